//! Turns the time between frames into whole ticks and a fraction.

use hotsplice_api::TICK_RATE;
use std::time::Duration;

const NANOS_PER_SEC: u64 = 1_000_000_000;
/// A longer frame counts as this long. The game slows down, and never spirals trying to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Clock {
    /// Time not yet ticked, in billionths of a tick, so that nothing is lost to rounding.
    owed: u64,
}

impl Clock {
    /// How many ticks to run for a frame that took `elapsed`, at a speed where 1 is real time.
    pub fn advance(&mut self, elapsed: Duration, speed: f64) -> u32 {
        self.owed += (elapsed.min(LONGEST_FRAME).as_nanos() as f64 * speed) as u64 * u64::from(TICK_RATE);
        let ticks = self.owed / NANOS_PER_SEC;
        self.owed %= NANOS_PER_SEC;
        ticks as u32
    }

    /// How far the present lies past the last tick, from 0 to 1.
    pub fn blend(&self) -> f32 {
        (self.owed as f64 / NANOS_PER_SEC as f64) as f32
    }
}
