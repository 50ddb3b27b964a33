//! Game time, which pauses, stops for a hit and can be scaled, and timers that run on it.

use hotsplice_api::TICK_SECS;
use serde::{Deserialize, Serialize};

/// Decides how much game time passes in each tick.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// let (mut time, mut cooldown) = (GameTime::default(), Timer::default());
/// cooldown.start(TICK_SECS);
/// time.hit_stop(1);
/// cooldown.advance(time.advance());
/// assert!(cooldown.is_running()); // That tick was frozen.
/// cooldown.advance(time.advance());
/// assert!(!cooldown.is_running());
/// ```
#[derive(Serialize, Deserialize, Clone, Debug)]
pub struct GameTime {
    /// While this is set, no game time passes.
    pub paused: bool,
    /// The speed of game time: 1 is real time.
    pub scale: f32,
    hit_stop_ticks: u32,
    total_secs: f64,
    last_secs: f32,
}

impl Default for GameTime {
    fn default() -> GameTime {
        GameTime { paused: false, scale: 1.0, hit_stop_ticks: 0, total_secs: 0.0, last_secs: 0.0 }
    }
}

impl GameTime {
    /// Call once in each tick. It gives the seconds to pass to everything else. A pause holds a hit-stop too.
    pub fn advance(&mut self) -> f32 {
        let stopped = self.paused || self.hit_stop_ticks > 0;
        self.hit_stop_ticks -= u32::from(stopped && !self.paused);
        self.last_secs = if stopped { 0.0 } else { TICK_SECS * self.scale };
        self.total_secs += f64::from(self.last_secs);
        self.last_secs
    }

    /// Freezes game time for the next ticks. If two stops overlap, the longer applies.
    pub fn hit_stop(&mut self, ticks: u32) {
        self.hit_stop_ticks = self.hit_stop_ticks.max(ticks);
    }

    /// Whether a hit-stop has ticks left.
    pub fn is_stopped(&self) -> bool {
        self.hit_stop_ticks > 0
    }

    /// The game time so far.
    pub fn secs(&self) -> f32 {
        self.total_secs as f32
    }

    /// The game time to draw at, `blend` of the way through the last tick.
    pub fn secs_at(&self, blend: f32) -> f32 {
        self.secs() - self.last_secs * (1.0 - blend)
    }
}

/// Counts down: a buffer, a cooldown, a grace period. The default has run out.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
pub struct Timer(f32);

impl Timer {
    /// Starts the timer from the beginning.
    pub fn start(&mut self, secs: f32) {
        self.0 = secs;
    }

    /// Stops the timer.
    pub fn stop(&mut self) {
        self.0 = 0.0;
    }

    /// Counts the timer down.
    pub fn advance(&mut self, secs: f32) {
        // A tolerance, so that six ticks add up to a tenth of a second despite rounding.
        self.0 = if self.0 - secs > 1e-5 { self.0 - secs } else { 0.0 };
    }

    /// Whether the timer has time left.
    pub fn is_running(self) -> bool {
        self.0 > 0.0
    }

    /// The seconds left.
    pub fn left(self) -> f32 {
        self.0
    }
}
