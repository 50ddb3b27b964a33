//! A bad network, made in the process: lag, jitter, loss, duplication and reordering of datagrams.

use crate::Options;
use crate::wire::Datagram;
use std::time::Duration;

/// The datagrams that are on their way in one direction.
pub struct Impairment {
    /// Each with the time that it has left to wait.
    on_the_way: Vec<(Duration, Datagram)>,
    rng: fastrand::Rng,
}

impl Impairment {
    pub fn new(seed: u64) -> Impairment {
        Impairment { on_the_way: Vec::new(), rng: fastrand::Rng::with_seed(seed) }
    }

    pub fn add(&mut self, datagram: Datagram, options: &Options) {
        let [is_lost, is_doubled] = [(); 2].map(|()| self.rng.u32(..100) < options.loss_percent);
        for _ in 0..if is_lost { 0 } else { 1 + u32::from(is_doubled) } {
            let share = 0.5 + 0.4 * (self.rng.f32() - 0.5);
            self.on_the_way.push((Duration::from_millis(options.lag_ms.into()).mul_f32(share), datagram.clone()));
        }
    }

    pub fn pass(&mut self, elapsed: Duration) {
        self.on_the_way.iter_mut().for_each(|(wait, _)| *wait = wait.saturating_sub(elapsed));
    }

    pub fn take_due(&mut self) -> Vec<Datagram> {
        self.on_the_way.extract_if(.., |(wait, _)| wait.is_zero()).map(|(_, datagram)| datagram).collect()
    }
}
