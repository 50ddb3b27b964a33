//! The palette, and the one shape that everything afloat is made of.

use hotsplice_api::prelude::*;

pub const INK: Color = rgb(0x1d2f4a);
pub const CREAM: Color = rgb(0xfff6e0);
const SHADOW: Color = rgb(0x1c7f9c);

pub struct Team {
    pub name: &'static str,
    pub color: Color,
}

pub const TEAMS: [Team; 2] =
    [Team { name: "Coral", color: rgb(0xff5a4e) }, Team { name: "Lemon", color: rgb(0xffd23c) }];

/// Draws what `Shape::capsule` collides as, with an outline and a shadow on the water.
pub fn float(canvas: &mut Canvas, at: Vec2, angle: f32, size: Vec2, color: Color) {
    let radius = size.x.min(size.y) / 2.0;
    let half = (size / 2.0 - Vec2::ONE * radius).rotated(angle);
    for (at, radius, color) in [(at + vec2(2.0, 3.0), radius, SHADOW), (at, radius, INK), (at, radius - 1.5, color)] {
        canvas.line(at - half, at + half, 2.0 * radius, color);
        canvas.circle(at - half, radius, color);
        canvas.circle(at + half, radius, color);
    }
}
