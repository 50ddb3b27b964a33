//! Tuning: numbers that live in `assets/tuning/flower.toml`, and change while the game runs.

use crate::{Example, GOLD, PALE, Tuning};
use hotsplice_api::prelude::*;
use std::f32::consts::TAU;

tuning! {
    pub struct FlowerTuning {
        /// This comment is the slider's tooltip, and the range gives its ends.
        petals: u32 = 1..=40,
        radius_px: f32 = 10..=110,
        /// In radians a second.
        speed: f32 = -5..=5,
        color: Color,
        #[default(Petal::Disc)]
        petal: Petal, // The file may leave this out, or say: petal = "ring"
    }
    pub enum Petal { Disc, Ring }
}

#[derive(Serialize, Deserialize)]
pub struct Flower {
    angle: f32,
}

impl Example for Flower {
    const HINT: &str = "Press F1, or edit assets/tuning/flower.toml.";

    fn start(_: &mut Context) -> Result<Flower> {
        Ok(Flower { angle: 0.0 })
    }

    fn tick(&mut self, _: &mut Context, tuning: &Tuning) -> Result {
        // Read a tuning value where it is used. A copy in the state would not follow the file.
        self.angle += tuning.flower.speed * TICK_SECS;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        let (FlowerTuning { petals, radius_px, speed, color, petal }, center) = (&tuning.flower, vec2(320.0, 144.0));
        for index in 0..*petals {
            let at = center + Vec2::from_angle(self.angle + TAU * index as f32 / *petals as f32) * *radius_px;
            canvas.line(center, at, 2.0, *color);
            match petal {
                Petal::Disc => canvas.circle(at, 16.0, *color),
                Petal::Ring => canvas.ring(at, 16.0, 2.0, *color),
            }
        }
        canvas.circle(center, 24.0, GOLD);
        let values = format!("petals = {petals}\nradius_px = {radius_px}\nspeed = {speed}");
        canvas.text(&values, vec2(20.0, 110.0), TextStyle { scale: 2.0, ..PALE.into() });
        Ok(())
    }
}
