//! Water that stands still, follows a tide, or is raised or drained while a condition holds.

use crate::context::ThingContext;
use crate::properties::{number, text};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::RoomContext;
use hotsplice_kit::{Water, approach};

#[derive(Serialize, Deserialize)]
pub struct Pool {
    rise_px: f32,
    /// The period of the tide, or 0 if the level follows the `when` condition.
    period_secs: f32,
    speed: f32,
    pub raised_px: f32,
}

impl Pool {
    pub fn new(object: &Object, is_enabled: bool) -> Pool {
        let (rise_px, is_tide) = (number(object, "rise", 0.0), text(object, "when").is_empty());
        let period_secs = if is_tide { number(object, "period", 0.0) } else { 0.0 };
        let (speed, raised_px) =
            if is_tide { (0.0, 0.0) } else { (number(object, "speed", 40.0), rise_px * f32::from(is_enabled)) };
        Pool { rise_px, period_secs, speed, raised_px }
    }

    /// Returns the looping sound to play, if any.
    pub fn tick(&mut self, this: &ThingContext, room: &RoomContext) -> Option<&'static str> {
        let was = self.raised_px;
        self.raised_px =
            approach(was, self.rise_px * f32::from(this.is_enabled), self.speed.max(0.0) * room.delta_secs);
        (self.raised_px != was).then_some("sounds/water_rush.wav")
    }

    pub fn add_to(&self, water: &mut Water, mut area: Rect) {
        area.min.y -= self.raised_px;
        if area.size().y > 0.0 || self.period_secs > 0.0 {
            water.add(area, self.rise_px, self.period_secs);
        }
    }
}
