//! The player's hands: each change of the buttons arrives a little late, and never exactly when it was meant to.

use crate::pad::Keys;
use hotsplice_api::TICK_SECS;
use hotsplice_kit::Rng;
use std::collections::VecDeque;

/// The mean time from a decision to its press. It is part of the reaction time, and the player allows for it.
pub const LAG_TICKS: u64 = 6;

pub struct Hands {
    noise_secs: f32,
    rng: Rng,
    held: Keys,
    /// Each change of the buttons, with the tick at which it arrives.
    pending: VecDeque<(u64, Keys)>,
}

impl Hands {
    /// `noise_secs` is the standard deviation of a press's time.
    pub fn new(noise_secs: f32, seed: u64) -> Hands {
        Hands { noise_secs, rng: Rng::new(seed), held: 0, pending: VecDeque::new() }
    }

    /// Changes arrive in the order that they were decided, and each lasts at least a tick.
    pub fn decide(&mut self, tick: u64, keys: Keys) {
        let (earliest, last) = self.pending.back().map_or((tick, self.held), |&(due, keys)| (due + 1, keys));
        if keys != last {
            let lag = LAG_TICKS as f32 + normal(&mut self.rng) * self.noise_secs / TICK_SECS;
            self.pending.push_back(((tick + lag.round().max(0.0) as u64).max(earliest), keys));
        }
    }

    pub fn held(&self) -> Keys {
        self.held
    }

    pub fn keys(&mut self, tick: u64) -> Keys {
        if let Some((_, keys)) = self.pending.pop_front_if(|(due, _)| *due <= tick) {
            self.held = keys;
        }
        self.held
    }
}

/// A number from close to the standard normal distribution.
pub fn normal(rng: &mut Rng) -> f32 {
    (0..12).map(|_| rng.between(-0.5, 0.5)).sum()
}
