//! A checkpoint. Touching it heals the hero and saves the game.

use crate::context::ThingContext;
use hotsplice_api::prelude::*;
use hotsplice_common::Event;
use hotsplice_kit::Animation;

pub const SIZE: Vec2 = vec2(16.0, 40.0);
const SHEET: &str = "sprites/checkpoint.json";

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    animation: Animation,
}

impl Checkpoint {
    pub fn new(lit: bool) -> Checkpoint {
        Checkpoint { animation: Animation::new(if lit { "on" } else { "off" }) }
    }

    pub fn tick(&mut self, view: &View, secs: f32) {
        if self.animation.advance(view, SHEET, secs) {
            self.animation.play("on");
        }
    }

    pub fn on_touch(&mut self, this: &ThingContext) -> Event {
        self.animation.restart("activate");
        Event::ReachedCheckpoint { at: this.area.center(), object: this.object }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.sprite(self.animation.frame(canvas, SHEET), area.feet());
        canvas.hitbox(area);
        // An unlit checkpoint must still be visible, and a lit one must not wash out the hero.
        let (color, intensity) =
            if self.animation.clip() == "off" { (rgb(0xffe0c0), 0.25) } else { (rgb(0x50f0ff), 0.3) };
        canvas.light(Light { intensity, ..Light::point(area.center() - vec2(0.0, 12.0), 70.0, color) });
    }
}
