//! Shapes and meshes. Whatever is drawn later lies in front.

use crate::{CYAN, Example, GOLD, PINK, Tuning, caption};
use hotsplice_api::prelude::*;
use std::f32::consts::TAU;

#[derive(Serialize, Deserialize)]
pub struct Shapes;

impl Example for Shapes {
    const HINT: &str = "Edit src/shapes.rs while this runs.";

    fn start(_: &mut Context) -> Result<Shapes> {
        Ok(Shapes)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        // Lengths are pixels from the top left corner, and y points down.
        canvas.rect(rect(28.0, 52.0, 64.0, 56.0), PINK);
        canvas.circle(vec2(180.0, 80.0), 30.0, GOLD);
        canvas.ring(vec2(300.0, 80.0), 28.0, 3.0, CYAN);
        canvas.line(vec2(390.0, 108.0), vec2(450.0, 52.0), 3.0, Paint::glowing(PINK));

        // A polygon may be concave, and a path has round joins.
        let tip = |index: usize| Vec2::from_angle(index as f32 * TAU / 10.0) * [36.0, 15.0][index % 2];
        let star: Vec<Vec2> = (0..10).map(|index| vec2(60.0, 190.0) + tip(index)).collect();
        canvas.polygon(&star, GOLD);
        canvas.path(&[vec2(148.0, 214.0), vec2(168.0, 166.0), vec2(192.0, 214.0), vec2(212.0, 166.0)], 8.0, CYAN);

        // Each three indices of a mesh make a triangle. With the default frame it has only its corners' colours.
        let corner = |at, color| MeshVertex { color, ..MeshVertex::new(at, Vec2::ZERO) };
        let corners =
            [corner(vec2(300.0, 158.0), PINK), corner(vec2(336.0, 220.0), GOLD), corner(vec2(264.0, 220.0), CYAN)];
        canvas.mesh(Frame::default(), &corners, &[0, 1, 2], Color::WHITE);

        // An image repeats where `uv` passes 1.
        let slanted = |uv: Vec2| MeshVertex::new(vec2(398.0 + uv.x * 32.0 - uv.y * 10.0, 158.0 + uv.y * 32.0), uv);
        let corners = [vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(2.0, 2.0), vec2(0.0, 2.0)].map(slanted);
        canvas.mesh(canvas.image("sprites/crate.png"), &corners, &[0, 1, 2, 0, 2, 3], Color::WHITE);

        let names = ["rect", "circle", "ring", "line", "polygon", "path", "mesh", "textured mesh"];
        for (index, name) in names.into_iter().enumerate() {
            caption(canvas, name, vec2(60.0 + 120.0 * (index % 4) as f32, 120.0 + 114.0 * (index / 4) as f32));
        }
        Ok(())
    }
}
