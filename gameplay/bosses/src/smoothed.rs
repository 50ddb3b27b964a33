//! A position that eases towards a goal.

use hotsplice_api::prelude::*;
use hotsplice_kit::ease;

/// A point that glides, and remembers the tick before so that it is drawn smoothly. Move it once in each tick.
#[derive(Serialize, Deserialize, Clone, Copy, Default)]
pub struct Smoothed {
    pub now: Vec2,
    before: Vec2,
}

/// Where a part is heading, and the seconds in which it closes half the distance.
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
