//! Wind, or a current in water. A gust shows faintly before it blows.

use crate::cycle::Cycle;
use crate::properties::number;
use crate::thing::ThingContext;
use crate::{ThingDrawContext, ThingsTuning};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::RoomContext;
use hotsplice_kit::approach;

#[derive(Serialize, Deserialize)]
pub struct Flow {
    full: Vec2,
    cycle: Cycle,
    is_on: bool,
    /// How plainly it shows, from 0 to 1.
    shown: f32,
}

impl Flow {
    pub fn new(object: &Object) -> Flow {
        let full = vec2(number(object, "dx", 0.0), number(object, "dy", 0.0));
        Flow { full, cycle: Cycle::new(object), is_on: false, shown: 0.0 }
    }

    pub fn velocity(&self) -> Vec2 {
        if self.is_on { self.full } else { Vec2::ZERO }
    }

    /// Gives the sound that it is making.
    pub fn tick(&mut self, this: &ThingContext, room: &RoomContext, tuning: &ThingsTuning) -> Option<&'static str> {
        let wait = if this.is_live { self.cycle.secs_until_on(room.elapsed_secs) } else { f32::MAX };
        self.is_on = wait == 0.0;
        let wanted = if self.is_on { 1.0 } else { 0.35 * f32::from(wait < tuning.warning_secs) };
        self.shown = approach(self.shown, wanted, 5.0 * room.delta_secs);
        let is_wet = || room.water.depth(this.area.center(), room.elapsed_secs) > 0.0;
        self.is_on.then(|| if is_wet() { "sounds/water_rush.wav" } else { "sounds/wind_gust.wav" })
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        if self.shown > 0.0 {
            canvas.effect(
                "shaders/flow.wgsl",
                this.area,
                [self.full.x, self.full.y, self.shown, 0.0, drawing.secs, 0.0, 0.0, 0.0],
            );
        }
    }
}
