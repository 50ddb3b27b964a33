//! The timetable of a lift or a piston.

use crate::on_grid;
use hotsplice_api::{Rect, Vec2};
use serde::{Deserialize, Serialize};

/// There and back, with a wait at each end. Its place depends only on time, so nothing can block it or strand it.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// let mut route = Route { start: Vec2::ZERO, travel: vec2(0.0, -64.0), speed: 32.0, wait_secs: 1.0, secs: 0.0 };
/// route.advance(2.0);
/// assert_eq!(route.position(), vec2(0.0, -32.0)); // Where a `Motion::Glide` should take the lift.
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub struct Route {
    /// The starting point.
    pub start: Vec2,
    /// The offset from the start to the far end.
    pub travel: Vec2,
    /// The speed of travel, in px/s.
    pub speed: f32,
    /// How long the platform waits at each end.
    pub wait_secs: f32,
    /// The time into the present round trip, which begins with the wait at the start.
    pub secs: f32,
}

impl Route {
    /// Advances the time, and says whether the far end was reached in this step.
    pub fn advance(&mut self, secs: f32) -> bool {
        let (was, half) = (self.secs, self.wait_secs + self.leg_secs());
        self.secs = if half > 0.0 { (self.secs + secs) % (2.0 * half) } else { 0.0 };
        was < half && self.secs >= half
    }

    /// The present position on the route.
    pub fn position(&self) -> Vec2 {
        let leg = self.leg_secs().max(f32::MIN_POSITIVE);
        let done = |begins: f32| ((self.secs - begins) / leg).clamp(0.0, 1.0);
        self.start + on_grid(self.travel * (done(self.wait_secs) - done(2.0 * self.wait_secs + leg)))
    }

    /// The rectangle that a body of `size` passes through.
    pub fn swept(&self, size: Vec2) -> Rect {
        Rect::around(self.start, size).union(Rect::around(self.start + self.travel, size))
    }

    /// The time from one end to the other.
    pub fn leg_secs(&self) -> f32 {
        if self.speed > 0.0 { self.travel.length() / self.speed } else { 0.0 }
    }
}
