//! Sparks, dust and spray. What a burst looks like is tuning data, so it can be edited while it flies.

use crate::Rng;
use hotsplice_api::{Canvas, Color, Error, Paint, Rect, Result, Vec2, tuning, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Past this many particles, the oldest are removed.
const MAX_PARTICLES: usize = 2000;

tuning! {
    /// One kind of burst. A pair is a range to pick from, unless it says otherwise.
    #[non_exhaustive]
    pub struct Emitter {
        /// The number of particles in a burst.
        count: u32 = 0..=200,
        /// The particles' speed, in px/s.
        speed: Vec2 = 0..=600,
        /// In degrees clockwise from the right, for a burst that faces right.
        direction: Vec2 = -360..=360,
        /// How long each particle lasts.
        life_secs: Vec2 = 0.01..=4,
        /// The downward acceleration, in px/s².
        gravity: f32 = -1500..=1500,
        /// The time in which a particle loses half its speed.
        drag_half_life_secs: f32 = 0.01..=4,
        /// A particle's size at birth, and at death.
        size_px: Vec2 = 0..=12,
        /// The colour, as red, green and blue.
        color: Color,
        /// Whether the particles glow.
        glows: bool,
    }
}

/// All live particles.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// tuning! {
///     struct Tuning { bursts: std::collections::BTreeMap<String, Emitter> } // Each table of `tuning/bursts.toml`.
/// }
/// # fn example(canvas: &mut Canvas, particles: &mut Particles, rng: &mut Rng, tuning: &Tuning) -> Result {
/// // In a tick:
/// particles.burst(&tuning.bursts, "dust", vec2(100.0, 200.0), 1.0, rng)?;
/// particles.advance(&tuning.bursts, TICK_SECS);
/// // In `draw`:
/// particles.draw(canvas, &tuning.bursts);
/// # Ok(()) }
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, Default)]
pub struct Particles(Vec<Particle>);

#[derive(Serialize, Deserialize, Clone, Debug)]
struct Particle {
    emitter: String,
    at: Vec2,
    moved: Vec2,
    velocity: Vec2,
    age_secs: f32,
    life_secs: f32,
}

impl Particles {
    /// Sends out the burst of that name, mirrored if `facing` is negative. One that is not in `emitters` is an error.
    #[track_caller]
    pub fn burst(
        &mut self,
        emitters: &BTreeMap<String, Emitter>,
        name: &str,
        at: Vec2,
        facing: f32,
        rng: &mut Rng,
    ) -> Result {
        self.emit(emitters, name, at, rng, |velocity| velocity * vec2(facing.signum(), 1.0))
    }

    /// As [`burst`](Self::burst), but turned clockwise by `radians`.
    #[track_caller]
    pub fn burst_towards(
        &mut self,
        emitters: &BTreeMap<String, Emitter>,
        name: &str,
        at: Vec2,
        radians: f32,
        rng: &mut Rng,
    ) -> Result {
        self.emit(emitters, name, at, rng, |velocity| velocity.rotated(radians))
    }

    #[track_caller]
    fn emit(
        &mut self,
        emitters: &BTreeMap<String, Emitter>,
        name: &str,
        at: Vec2,
        rng: &mut Rng,
        aim: impl Fn(Vec2) -> Vec2,
    ) -> Result {
        let Some(emitter) = emitters.get(name) else {
            return Err(Error::new(format!("there is no emitter `{name}`")));
        };
        let mut pick = |range: Vec2| rng.between(range.x, range.y);
        for _ in 0..emitter.count {
            let velocity = aim(vec2(pick(emitter.speed), 0.0).rotated(pick(emitter.direction).to_radians()));
            let (emitter, life_secs) = (name.to_owned(), pick(emitter.life_secs));
            self.0.push(Particle { emitter, at, moved: Vec2::ZERO, velocity, age_secs: 0.0, life_secs });
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_PARTICLES));
        Ok(())
    }

    /// Moves the particles. Call it in every tick, with 0 seconds while the game is paused.
    pub fn advance(&mut self, emitters: &BTreeMap<String, Emitter>, secs: f32) {
        self.0.retain_mut(|particle| {
            let Some(emitter) = emitters.get(&particle.emitter) else { return false };
            particle.velocity *= 1.0 - crate::ease(emitter.drag_half_life_secs, secs);
            particle.velocity.y += emitter.gravity * secs;
            particle.moved = particle.velocity * secs;
            particle.at += particle.moved;
            particle.age_secs += secs;
            particle.age_secs < particle.life_secs
        });
    }

    /// The number of live particles.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Draws the particles as squares that shrink and fade.
    pub fn draw(&self, canvas: &mut Canvas, emitters: &BTreeMap<String, Emitter>) {
        for (particle, emitter) in
            self.0.iter().filter_map(|particle| Some((particle, emitters.get(&particle.emitter)?)))
        {
            let age = particle.age_secs / particle.life_secs;
            let size = (emitter.size_px.x + (emitter.size_px.y - emitter.size_px.x) * age).round().max(1.0);
            let color = emitter.color.faded(3.0 * (1.0 - age));
            let area = Rect::around(canvas.between(particle.at - particle.moved, particle.at), vec2(size, size));
            canvas.rect(area, if emitter.glows { Paint::glowing(color) } else { color.into() });
        }
    }
}
