//! What an event looks and sounds like: puffs, sparks, floating words, shake and sound.

use crate::{Event, Tuning};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Animation, Camera, Emitter, GameTime, Particles, Rng};
use std::collections::BTreeMap;

const SHEET: &str = "sprites/effects.json";

tuning! {
    pub struct EffectsTuning {
        /// How far each sound's pitch may stray, as a share.
        pitch_spread: f32 = 0..=0.5,
        /// A landing slower than this is silent, in px/s.
        soft_landing_speed: f32 = 0..=600,
        /// One faster than this shakes the camera.
        hard_landing_speed: f32 = 0..=1000,
        landing_shake: f32 = 0..=1,
        piston_shake: f32 = 0..=1,
        hurt_shake: f32 = 0..=1,
        hurt_stop_ticks: u32 = 0..=30,
        /// How long a floating word lasts.
        word_secs: f32 = 0.1..=4,
        word_rise_px: f32 = 0..=60,
        emitters: BTreeMap<String, Emitter>,
    }
}

#[derive(Serialize, Deserialize, Default)]
pub struct Effects {
    rng: Rng,
    particles: Particles,
    puffs: Vec<Puff>,
    words: Vec<Word>,
}

#[derive(Serialize, Deserialize)]
struct Puff {
    animation: Animation,
    at: Vec2,
    facing: f32,
}

#[derive(Serialize, Deserialize)]
struct Word {
    text: String,
    at: Vec2,
    secs: f32,
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects { rng: Rng::new(seed), ..Effects::default() }
    }

    pub fn clear(&mut self) {
        *self = Effects { rng: self.rng.clone(), ..Effects::default() };
    }

    pub fn count(&self) -> usize {
        self.particles.count() + self.puffs.len() + self.words.len()
    }

    pub fn hear(
        &mut self,
        cx: &mut Context,
        event: &Event,
        all: &Tuning,
        camera: &mut Camera,
        time: &mut GameTime,
    ) -> Result {
        let tuning = &all.effects;
        let mut volume = 1.0;
        let (sound, puff, burst, at, facing) = match *event {
            Event::Jumped { at } => ("jump", "dust_jump", "", at, 1.0),
            Event::WallJumped { at, away } => ("wall_jump", "dust_wall", "scrape", at, -away),
            Event::Landed { at, speed } if speed > tuning.hard_landing_speed => {
                camera.shake(tuning.landing_shake);
                ("land_hard", "dust_land", "grit", at, 1.0)
            }
            Event::Landed { at, speed } if speed > tuning.soft_landing_speed => ("land", "dust_land", "", at, 1.0),
            Event::Landed { .. } | Event::Stepped => {
                (["step_1", "step_2", "step_3"][self.rng.index(3)], "", "", Vec2::ZERO, 1.0)
            }
            Event::Climbed => ("climb", "", "", Vec2::ZERO, 1.0),
            Event::Stroked => ("swim", "", "", Vec2::ZERO, 1.0),
            Event::Slid { at, facing } => ("slide", "dust_slide", "scrape", at, facing),
            Event::Scraped { at, facing } => ("", "", "scrape", at, facing),
            Event::Splashed { at } => ("splash", "splash", "spray", at, 1.0),
            Event::Crushed { at } => ("crush", "", "", at, 1.0),
            Event::Hurt { at, fatal } => {
                camera.shake(if fatal { 1.0 } else { tuning.hurt_shake });
                time.hit_stop(tuning.hurt_stop_ticks);
                ("hurt", "spark", "hurt", at, 1.0)
            }
            Event::TookScrap { at, .. } => {
                self.words.push(Word { text: "+1".to_owned(), at, secs: 0.0 });
                ("pickup", "", "scrap", at, 1.0)
            }
            Event::Rested { at, .. } => {
                self.words.push(Word { text: "Saved".to_owned(), at: at - vec2(0.0, 24.0), secs: 0.0 });
                ("checkpoint", "", "splice", at, 1.0)
            }
            Event::PistonStruck { at } => {
                volume = 1.0 - (at - camera.center()).length() / all.world.earshot_px;
                if volume <= 0.0 {
                    return Ok(());
                }
                camera.shake(tuning.piston_shake * volume);
                ("piston_hit", "", "grit", at, 1.0)
            }
            Event::ReachedExit { .. } => ("door", "", "", Vec2::ZERO, 1.0),
        };
        if !sound.is_empty() {
            // The checkpoint's tune has to stay in key.
            let spread = if sound == "checkpoint" { 0.0 } else { tuning.pitch_spread };
            let pitch = self.rng.between(1.0 - spread, 1.0 + spread);
            cx.play_with(&format!("sounds/{sound}.wav"), Sound { volume, pitch, ..Sound::default() })?;
        }
        if !puff.is_empty() {
            self.puffs.push(Puff { animation: Animation::new(puff), at, facing });
        }
        if !burst.is_empty() {
            self.particles.burst(&tuning.emitters, burst, at, facing, &mut self.rng)?;
        }
        Ok(())
    }

    pub fn advance(&mut self, view: &View, tuning: &Tuning, secs: f32) {
        self.particles.advance(&tuning.effects.emitters, secs);
        self.puffs.iter_mut().for_each(|puff| _ = puff.animation.advance(view, SHEET, secs));
        self.puffs.retain(|puff| !puff.animation.is_over(view, SHEET));
        self.words.iter_mut().for_each(|word| word.secs += secs);
        self.words.retain(|word| word.secs < tuning.effects.word_secs);
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &Tuning) {
        for Puff { animation, at, facing } in &self.puffs {
            canvas.sprite_with(
                animation.frame(canvas, SHEET),
                *at,
                Style { scale: vec2(*facing, 1.0), ..Style::default() },
            );
        }
        self.particles.draw(canvas, &tuning.effects.emitters);
        for word in &self.words {
            let left = 1.0 - word.secs / tuning.effects.word_secs;
            let style = TextStyle { align: 0.5, outline: rgb(0x120c20), ..rgb(0xffe9a8).faded(3.0 * left).into() };
            canvas.text(
                &word.text,
                word.at - vec2(0.0, 12.0 + tuning.effects.word_rise_px * (1.0 - left * left * left)),
                style,
            );
        }
    }
}
