//! A few words in the world.

use hotsplice_api::map::Object;
use hotsplice_api::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct Sign {
    text: String,
}

impl Sign {
    pub fn new(object: &Object) -> Sign {
        Sign { text: object.properties.text("text").unwrap_or_default().to_owned() }
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let style = TextStyle { align: 0.5, wrap: 140.0, ..Color::WHITE.into() };
        let size = canvas.measure_text(&self.text, style);
        let panel = Rect::standing(at, vec2((size.x / 2.0).ceil() * 2.0 + 14.0, size.y + 7.0));
        canvas.nine_slice(
            canvas.frame("sprites/machinery.json", "panel", ClipAt::Frame(0)),
            panel,
            8,
            Paint::default(),
        );
        canvas.text(&self.text, vec2(at.x, panel.min.y + 4.0), style);
    }
}
