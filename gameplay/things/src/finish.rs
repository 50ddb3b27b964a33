//! The end of a cable course. Touching it raises the signal `finish`.

use hotsplice_api::prelude::*;
use hotsplice_common::{Event, world::FINISH_SIGNAL};

pub const SIZE: Vec2 = vec2(28.0, 44.0);

pub fn on_touch() -> Event {
    Event::Signal { name: FINISH_SIGNAL.to_owned(), secs: 2.0 }
}

pub fn draw(canvas: &mut Canvas, area: Rect, secs: f32) {
    canvas.sprite(canvas.frame("sprites/tokens.json", "finish", ClipAt::Secs(secs)), area.center());
    canvas.light(Light { intensity: 0.5, ..Light::point(area.center(), 70.0, Color::WHITE) });
    canvas.hitbox(area);
}
