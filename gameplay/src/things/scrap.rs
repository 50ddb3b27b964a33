//! A piece of scrap, which is the game's money.

use hotsplice_api::prelude::*;

/// Larger than it looks, so that a near miss takes it.
pub const SIZE: Vec2 = vec2(14.0, 14.0);

#[derive(Serialize, Deserialize)]
pub struct Scrap {
    pub object: u32,
}

impl Scrap {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, secs: f32) {
        // A row of them ripples.
        let secs = secs + area.center().x.abs() / 160.0;
        let bob = vec2(0.0, 1.5).rotated(secs * 3.0).y;
        canvas.sprite(canvas.frame("sprites/scrap.json", "spin", ClipAt::Secs(secs)), area.center() + vec2(0.0, bob));
        canvas.hitbox(area);
    }
}
