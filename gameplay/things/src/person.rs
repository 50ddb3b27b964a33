//! Someone to talk to.

use crate::ThingDrawContext;
use crate::context::ThingContext;
use crate::properties::{number, text};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, RoomContext};

pub const SIZE: Vec2 = vec2(36.0, 42.0);
/// A person turns to face a hero who is this near.
const NOTICE_PX: f32 = 60.0;

#[derive(Serialize, Deserialize)]
pub struct Person {
    look: String,
    script: String,
    facing: f32,
}

impl Person {
    pub fn new(object: &Object) -> Person {
        let facing = if number(object, "facing", 1.0) < 0.0 { -1.0 } else { 1.0 };
        Person { look: text(object, "look"), script: text(object, "talk"), facing }
    }

    pub fn tick(&mut self, this: &ThingContext, room: &RoomContext) {
        let offset = room.hero.area.center() - this.area.center();
        if offset.length() < NOTICE_PX && offset.x.abs() > 10.0 {
            self.facing = offset.x.signum();
        }
    }

    pub fn talk(&self) -> Event {
        Event::Talk { script: self.script.clone() }
    }

    pub fn draw(&self, canvas: &mut Canvas, this: &ThingContext, drawing: &ThingDrawContext) {
        let frame = canvas.frame("sprites/people.json", &self.look, ClipAt::Secs(drawing.secs));
        canvas.sprite_with(frame, this.area.feet(), Style { scale: vec2(self.facing, 1.0), ..Style::default() });
        canvas.light(Light { intensity: 0.25, ..Light::point(this.area.center(), 56.0, rgb(0xffe0c0)) });
    }
}
