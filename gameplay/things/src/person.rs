//! Someone to talk to.

use crate::Show;
use crate::properties::{number, word};
use crate::thing::Spot;
use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;
use hotsplice_common::{Event, Scene};

pub const SIZE: Vec2 = vec2(36.0, 42.0);
/// They turn to a hero who is this near.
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
        Person { look: word(object, "look"), script: word(object, "talk"), facing }
    }

    pub fn tick(&mut self, spot: &Spot, scene: &Scene) {
        let offset = scene.hero.area.center() - spot.area.center();
        if offset.length() < NOTICE_PX && offset.x.abs() > 10.0 {
            self.facing = offset.x.signum();
        }
    }

    pub fn talk(&self) -> Event {
        Event::Talk { script: self.script.clone() }
    }

    pub fn draw(&self, canvas: &mut Canvas, spot: &Spot, show: &Show) {
        let frame = canvas.frame("sprites/people.json", &self.look, ClipAt::Secs(show.secs));
        canvas.sprite_with(frame, spot.area.feet(), Style { scale: vec2(self.facing, 1.0), ..Style::default() });
        canvas.light(Light { intensity: 0.25, ..Light::point(spot.area.center(), 56.0, rgb(0xffe0c0)) });
    }
}
