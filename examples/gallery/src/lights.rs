//! Lights, shadows, bloom, and an effect that is written in WGSL.

use crate::{CYAN, Example, GOLD, PINK, Tuning};
use hotsplice_api::prelude::*;

/// The physics layer that `BodySettings::FIXED` is on.
const WALLS: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Lights {
    crates: Vec<BodyId>,
}

impl Example for Lights {
    const HINT: &str = "Move the mouse. Edit assets/shaders/water.wgsl.";

    fn start(cx: &mut Context) -> Result<Lights> {
        // Fixed bodies cast the shadows.
        let shape = Shape::rect(Rect::around(Vec2::ZERO, Vec2::splat(24.0)));
        let places = [vec2(110.0, 110.0), vec2(240.0, 120.0), vec2(340.0, 90.0), vec2(370.0, 170.0)];
        let crates = places.into_iter().map(|at| cx.add_body(at, shape, BodySettings::FIXED));
        Ok(Lights { crates: crates.collect::<Result<_>>()? })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Tuning) -> Result {
        let lamp = if canvas.pointer().inside { canvas.pointer().at } else { vec2(300.0, 150.0) };
        canvas.look(Look { ambient: rgb(0x282850), bloom: 0.8, shadow_mask: WALLS, ..Look::default() });
        canvas.light(Light::point(lamp, 190.0, GOLD));
        canvas.light(Light {
            direction: 1.0,
            spread: 0.9,
            intensity: 2.0,
            ..Light::point(vec2(60.0, 30.0), 240.0, PINK)
        });

        canvas.rect(canvas.view(), rgb(0xa0a8c8));
        for &body in &self.crates {
            canvas.sprite(canvas.image("sprites/crate.png"), canvas.body(body)?.position);
        }
        // The pixels of `lantern.glow.png` shine in the dark, and bloom.
        canvas.sprite(canvas.image("sprites/lantern.png"), lamp);

        let pool = rect(0.0, 200.0, 480.0, 70.0);
        canvas.effect_with("shaders/water.wgsl", pool, &[("tint", CYAN.into()), ("ripple_px", 3.0.into())]);
        Ok(())
    }

    fn stop(&mut self, cx: &mut Context) -> Result {
        self.crates.drain(..).try_for_each(|body| cx.remove_body(body))
    }
}
