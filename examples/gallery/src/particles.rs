//! The kit's particles. Each kind of burst is a table of `assets/tuning/bursts.toml`.

use crate::{Example, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Particles, Rng};

#[derive(Serialize, Deserialize)]
pub struct Fireworks {
    particles: Particles,
    /// Random numbers come from the state, so a rewind or a replay gives the same ones again.
    rng: Rng,
    ticks: u64,
}

impl Example for Fireworks {
    const HINT: &str = "Click for a burst. F1 opens the sliders.";

    fn start(cx: &mut Context) -> Result<Fireworks> {
        Ok(Fireworks { particles: Particles::default(), rng: Rng::new(cx.seed()), ticks: 0 })
    }

    fn tick(&mut self, cx: &mut Context, tuning: &Tuning) -> Result {
        self.ticks += 1;
        // A small burst in every tick makes a stream.
        self.particles.burst(&tuning.bursts, "fountain", vec2(110.0, 240.0), 1.0, &mut self.rng)?;
        self.particles.burst(&tuning.bursts, "fire", vec2(240.0, 230.0), 1.0, &mut self.rng)?;
        if cx.pointer().clicked || self.ticks.is_multiple_of(40) {
            let at = if cx.pointer().clicked { cx.pointer().at } else { vec2(370.0, 110.0) };
            self.particles.burst(&tuning.bursts, "firework", at, 1.0, &mut self.rng)?;
        }
        self.particles.advance(&tuning.bursts, TICK_SECS);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) -> Result {
        self.particles.draw(canvas, &tuning.bursts);
        Ok(())
    }
}
