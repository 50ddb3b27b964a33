//! A position that eases towards a goal.

use hotsplice_api::prelude::*;
use hotsplice_kit::ease;

/// A position that also remembers its value a tick ago, so that drawing can interpolate. Move it once in each tick.
#[derive(Serialize, Deserialize, Clone, Copy, Default)]
pub struct Smoothed {
    pub now: Vec2,
    before: Vec2,
}

/// A position to move towards, and the time in seconds to close half the distance.
pub type Goal = (Vec2, f32);

impl Smoothed {
    pub fn new(at: Vec2) -> Smoothed {
        Smoothed { now: at, before: at }
    }

    pub fn move_towards(&mut self, (to, half_life_secs): Goal, secs: f32) {
        self.before = self.now;
        self.now = self.now.lerp(to, ease(half_life_secs, secs));
    }

    pub fn at(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.now, blend)
    }
}
