//! Sound, spray and shake. Nothing here changes who wins.

use hotsplice_api::prelude::*;
use hotsplice_kit::{Emitter, Particles, Rng, approach};
use std::collections::BTreeMap;

tuning! {
    pub struct FeedbackTuning {
        /// In px/s: the gentlest collision that is felt, and the one that is felt in full.
        hit_speed: Vec2 = 1..=900,
        /// How long the hardest throw freezes the game as it lands.
        hit_stop_ticks: f32 = 0..=12,
        shake_px: f32 = 0..=20,
        shake_secs: f32 = 0.05..=2,
        /// What moves this fast, in px/s, leaves foam in every tick.
        wake_speed: f32 = 10..=600,
        emitters: BTreeMap<String, Emitter>,
    }
}

#[derive(Serialize, Deserialize, Default)]
pub struct Feedback {
    rng: Rng,
    particles: Particles,
    /// From 0 to 1.
    shake: f32,
    /// How far the view is thrown in this tick.
    pub jolt: Vec2,
}

impl Feedback {
    pub fn new(seed: u64) -> Feedback {
        Feedback { rng: Rng::new(seed), ..Feedback::default() }
    }

    pub fn advance(&mut self, cx: &mut Context, secs: f32, tuning: &FeedbackTuning) -> Result {
        self.particles.advance(&tuning.emitters, secs);
        // In real time, so that it goes on through a hit-stop.
        self.shake = approach(self.shake, 0.0, TICK_SECS / tuning.shake_secs);
        self.jolt = vec2(self.shake * self.shake * tuning.shake_px, 0.0).rotated(self.rng.between(-3.0, 3.0));
        // A loop plays for as long as every tick asks for it.
        cx.keep_playing(
            "sounds/ambience/water.ogg",
            0,
            Sound { bus: Bus::Ambience, fade_secs: 1.0, ..Sound::default() },
        )
    }

    pub fn wake(&mut self, body: &Body, tuning: &FeedbackTuning) -> Result {
        if self.rng.between(0.0, tuning.wake_speed) >= body.velocity.length() {
            return Ok(());
        }
        self.burst("wake", body.position, -body.velocity, tuning)
    }

    /// Gives the collision's force, from 0 to 1.
    pub fn collision(
        &mut self,
        cx: &mut Context,
        hit: &Contact,
        is_ball: bool,
        tuning: &FeedbackTuning,
    ) -> Result<f32> {
        if hit.approach_speed < tuning.hit_speed.x {
            return Ok(0.0);
        }
        let force = (hit.approach_speed / tuning.hit_speed.y).min(1.0);
        let (pitch, pan) = (self.rng.between(0.8, 0.9) + 0.4 * force, (hit.point.x / 400.0).clamp(-1.0, 1.0));
        let sound = Sound { volume: 0.2 + 0.8 * force, pitch, pan, ..Sound::default() };
        cx.play_with(if is_ball { "sounds/bounce.wav" } else { "sounds/knock.wav" }, sound)?;
        self.shake = self.shake.max(if is_ball { 0.6 * force } else { 0.0 });
        (0..(force * 4.0).ceil() as u8).try_for_each(|_| self.burst("spray", hit.point, hit.normal, tuning))?;
        Ok(force)
    }

    pub fn goal(&mut self, cx: &mut Context, scorer: usize, at: Vec2, tuning: &FeedbackTuning) -> Result {
        self.shake = 1.0;
        // Each tug has its own note.
        cx.play_with("sounds/horn.wav", Sound { pitch: [1.0, 1.26][scorer], ..Sound::default() })?;
        cx.rumble(scorer as u8, 0.6, 0.5)?;
        self.burst(["coral_confetti", "lemon_confetti"][scorer], at, -at, tuning)
    }

    fn burst(&mut self, name: &str, at: Vec2, towards: Vec2, tuning: &FeedbackTuning) -> Result {
        self.particles.burst_towards(&tuning.emitters, name, at, towards.angle(), &mut self.rng)
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &FeedbackTuning) {
        self.particles.draw(canvas, &tuning.emitters);
    }
}
