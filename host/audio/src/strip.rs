//! What each bus goes through: its volume, its ducking and its muffling, each gliding sample by sample.

use kira::{Frame, effect::Effect, info::Info};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

const GLIDE_SECS: f64 = 0.03;
/// Ducked music comes back slowly, or it would pump between two sounds.
const RECOVERY_SECS: f64 = 0.25;
const MUFFLED_HERTZ: f64 = 400.0;
/// Anything smaller is zero. Left to decay, it would become a denormal, which is slow.
const TINY: f32 = 1e-9;

/// The goals, as the bits of `f32`s: volume, duck and muffle.
#[derive(Clone, Default)]
pub struct Knobs(Arc<[AtomicU32; 3]>);

impl Knobs {
    pub fn set(&self, goals: [f32; 3]) {
        self.0.iter().zip(goals).for_each(|(knob, goal)| knob.store(goal.to_bits(), Ordering::Relaxed));
    }
}

pub struct Strip {
    knobs: Knobs,
    now: [f32; 3],
    /// Two one-pole low-pass filters in a row.
    poles: [Frame; 2],
}

impl Strip {
    pub fn new(knobs: Knobs) -> Strip {
        Strip { knobs, now: [0.0; 3], poles: [Frame::ZERO; 2] }
    }
}

impl Effect for Strip {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let goals = [0, 1, 2].map(|n| f32::from_bits(self.knobs.0[n].load(Ordering::Relaxed)));
        let is_silent = |frame: &Frame| frame.left.abs().max(frame.right.abs()) < TINY;
        // Silence needs no glide, so a bus that the player has turned off never lets a first sound through.
        if self.poles.iter().all(is_silent) {
            (self.now, self.poles) = (goals, [Frame::ZERO; 2]);
        }
        let duck_secs = if goals[1] < self.now[1] { RECOVERY_SECS } else { GLIDE_SECS };
        let rates = [GLIDE_SECS, duck_secs, 3.0 * GLIDE_SECS].map(|secs| (dt / secs) as f32);
        // When this is 1, the filter passes each sample unchanged.
        let follow = (1.0 - (-std::f64::consts::TAU * MUFFLED_HERTZ * dt).exp()).powf(self.now[2].into()) as f32;
        for frame in frames {
            for ((now, goal), rate) in self.now.iter_mut().zip(goals).zip(rates) {
                *now = if (goal - *now).abs() < 1e-3 { goal } else { *now + (goal - *now) * rate };
            }
            for pole in &mut self.poles {
                *pole += (*frame - *pole) * follow;
                *frame = *pole;
            }
            *frame *= self.now[0] * (1.0 - self.now[1]);
        }
    }
}
