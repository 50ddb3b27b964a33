//! A transit station. Once touched, it can be travelled to from any other.

use crate::ThingDrawContext;
use crate::context::ThingContext;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Flag, RoomContext};

pub const SIZE: Vec2 = vec2(40.0, 56.0);

#[derive(Serialize, Deserialize)]
pub struct Station {
    flag: Flag,
}

impl Station {
    pub fn new(room_name: &str) -> Station {
        Station { flag: Flag::station(room_name) }
    }

    pub fn on_touch(&self, this: &ThingContext, room: &mut RoomContext) {
        if !room.flags.has(&self.flag) {
            room.events.emit(Event::SetFlag { flag: self.flag.clone(), on: true });
            room.cue("station", this.area.center(), 1.0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        let is_on = drawing.flags.has(&self.flag);
        let clip = if is_on { "station_on" } else { "station_off" };
        canvas.sprite(canvas.frame("sprites/fixtures.json", clip, ClipAt::Secs(drawing.secs)), this.area.feet());
        let intensity = if is_on { 0.55 } else { 0.25 };
        canvas.light(Light { intensity, ..Light::point(this.area.center(), 80.0, rgb(0xb0ffd8)) });
    }
}
