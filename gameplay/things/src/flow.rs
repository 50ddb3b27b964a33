//! Wind, or a current in water. A gust shows faintly before it blows.

use crate::context::ThingContext;
use crate::cycle::Cycle;
use crate::properties::number;
use crate::{ThingDrawContext, ThingsTuning};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::RoomContext;
use hotsplice_kit::approach;

#[derive(Serialize, Deserialize)]
pub struct Flow {
    full_velocity: Vec2,
    cycle: Cycle,
    is_on: bool,
    /// How visible the flow is, from 0 to 1.
    opacity: f32,
}

impl Flow {
    pub fn new(object: &Object) -> Flow {
        let full_velocity = vec2(number(object, "dx", 0.0), number(object, "dy", 0.0));
        Flow { full_velocity, cycle: Cycle::new(object), is_on: false, opacity: 0.0 }
    }

    pub fn velocity(&self) -> Vec2 {
        if self.is_on { self.full_velocity } else { Vec2::ZERO }
    }

    /// Returns the looping sound to play, if any.
    pub fn tick(&mut self, this: &ThingContext, room: &RoomContext, tuning: &ThingsTuning) -> Option<&'static str> {
        let wait = if this.is_enabled { self.cycle.secs_until_on(room.elapsed_secs) } else { f32::MAX };
        self.is_on = wait == 0.0;
        let wanted = if self.is_on { 1.0 } else { 0.35 * f32::from(wait < tuning.warning_secs) };
        self.opacity = approach(self.opacity, wanted, 5.0 * room.delta_secs);
        let is_wet = || room.water.depth(this.area.center(), room.elapsed_secs) > 0.0;
        self.is_on.then(|| if is_wet() { "sounds/water_rush.wav" } else { "sounds/wind_gust.wav" })
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        if self.opacity > 0.0 {
            canvas.effect(
                "shaders/flow.wgsl",
                this.area,
                [self.full_velocity.x, self.full_velocity.y, self.opacity, 0.0, drawing.secs, 0.0, 0.0, 0.0],
            );
        }
    }
}
