//! Someone to talk to, or only to see.

use crate::ThingDrawContext;
use crate::context::ThingContext;
use crate::properties::{number, text};
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, RoomContext};
use hotsplice_kit::approach;

pub const SIZE: Vec2 = vec2(36.0, 42.0);
/// A person turns to face a hero who is this near.
const NOTICE_PX: f32 = 60.0;
/// In px/s. The clip `carried` matches it.
const WALK_SPEED: f32 = 24.0;

#[derive(Serialize, Deserialize)]
pub struct Person {
    look: String,
    script: String,
    facing: f32,
    /// How far the person has yet to walk, to the right.
    walk_px: f32,
}

impl Person {
    pub fn new(object: &Object) -> Person {
        let facing = if number(object, "facing", 1.0) < 0.0 { -1.0 } else { 1.0 };
        Person { look: text(object, "look"), script: text(object, "talk"), facing, walk_px: number(object, "dx", 0.0) }
    }

    pub fn talks(&self) -> bool {
        !self.script.is_empty()
    }

    /// Returns the person's new centre, while they walk.
    pub fn tick(&mut self, this: &ThingContext, room: &RoomContext) -> Option<Vec2> {
        if self.walk_px != 0.0 && this.is_enabled {
            let step = approach(0.0, self.walk_px, WALK_SPEED * room.delta_secs);
            (self.walk_px, self.facing) = (self.walk_px - step, step.signum());
            return Some(this.area.center() + vec2(step, 0.0));
        }
        let offset = room.hero.area.center() - this.area.center();
        if self.talks() && offset.length() < NOTICE_PX && offset.x.abs() > 10.0 {
            self.facing = offset.x.signum();
        }
        None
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
