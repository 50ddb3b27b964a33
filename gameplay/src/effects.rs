//! What an event looks, sounds and feels like. Each names a cue, and the cues are data in `tuning/effects.toml`.

use crate::Tuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CombatHit, DamageKind, Event, HitOutcome, INK, Options, UNLOCKS};
use hotsplice_kit::{Animation, Camera, Emitter, GameTime, Listener, Particles, Rng};
use std::collections::BTreeMap;

const PUFFS: &str = "sprites/effects.json";
const FLARES: &str = "sprites/impacts.json";
const GLARE_SECS: f32 = 0.22;
const RUMBLE_SECS: f32 = 0.14;
/// Scrap that is taken within this long of the last adds to its number.
const TALLY_SECS: f32 = 0.45;

tuning! {
    pub struct EffectsTuning {
        /// How far each sound's pitch may stray, as a share.
        pitch_spread: f32 = 0..=0.5,
        /// A landing slower than this is silent, in px/s.
        soft_landing_speed: f32 = 0..=600,
        /// One faster than this shakes the camera.
        hard_landing_speed: f32 = 0..=1000,
        /// A hit that does this much damage is a heavy one.
        heavy_damage: u32 = 1..=1000,
        /// How long a floating number lasts.
        word_secs: f32 = 0.1..=4,
        word_rise_px: f32 = 0..=60,
        /// A cue that is not listed is only the sound of its name.
        cues: BTreeMap<String, Cue>,
        emitters: BTreeMap<String, Emitter>,
    }

    pub struct Cue {
        /// The name of a WAV in `sounds/`, or several with spaces between to pick from.
        sound: Option<String>,
        /// It has a tune, so its pitch does not stray, and it is not dropped from a crowded mix.
        in_key: Option<bool>,
        /// How far it turns the music down.
        duck: Option<f32> = 0..=1,
        /// A clip of `effects`.
        puff: Option<String>,
        /// A clip of `impacts`.
        flare: Option<String>,
        /// An emitter.
        burst: Option<String>,
        shake: Option<f32> = 0..=1,
        stop_ticks: Option<u32> = 0..=30,
        rumble: Option<f32> = 0..=1,
        /// The radius of a flash of light.
        light: Option<f32> = 0..=600,
    }
}

#[derive(Serialize, Deserialize, Default)]
pub struct Effects {
    rng: Rng,
    particles: Particles,
    puffs: Vec<Puff>,
    glares: Vec<Glare>,
    tallies: Vec<Tally>,
    /// The view pales for a moment when the hero is hurt: from 1 to 0.
    shock: f32,
}

#[derive(Serialize, Deserialize)]
struct Puff {
    is_flare: bool,
    animation: Animation,
    at: Vec2,
    facing: f32,
}

#[derive(Serialize, Deserialize)]
struct Glare {
    at: Vec2,
    radius_px: f32,
    secs: f32,
}

#[derive(Serialize, Deserialize)]
struct Tally {
    scrap: u32,
    at: Vec2,
    secs: f32,
}

impl Puff {
    fn sheet(&self) -> &'static str {
        if self.is_flare { FLARES } else { PUFFS }
    }
}

fn cue_of_hit(hit: &CombatHit, tuning: &EffectsTuning) -> Option<&'static str> {
    Some(match (hit.outcome, hit.to, hit.kind) {
        (HitOutcome::Parried, _, DamageKind::Shot) => "reflect",
        (HitOutcome::Parried, ..) => "parry",
        (HitOutcome::Dodged, ..) => return None,
        (HitOutcome::Blocked, ActorId::Hero, _) => "block",
        (HitOutcome::Blocked, ..) => "hit_shield",
        (_, ActorId::Hero, DamageKind::Spikes) => "spikes",
        (_, ActorId::Hero, _) => return None,
        (_, ActorId::Thing(_), DamageKind::DownStrike) => "bounce",
        (_, ActorId::Thing(_), _) => "hit_thing",
        (.., DamageKind::Discharge) => "stun",
        (.., DamageKind::Shot) => "pulse_hit",
        _ if hit.impact.damage >= tuning.heavy_damage => "hit_heavy",
        _ => "hit",
    })
}

/// Its name, its place and the way that it faces.
fn cue_of(event: &Event, tuning: &EffectsTuning) -> Option<(&'static str, Vec2, f32)> {
    Some(match *event {
        Event::Cue { name, at, facing } => (name, at, facing),
        Event::Jumped { at } => ("jump", at, 1.0),
        Event::WallJumped { at, away } => ("wall_jump", at, -away),
        Event::Landed { at, speed } if speed > tuning.hard_landing_speed => ("land_hard", at, 1.0),
        Event::Landed { at, speed } => (if speed > tuning.soft_landing_speed { "land" } else { "step" }, at, 1.0),
        Event::Crushed { at } => ("crush", at, 1.0),
        Event::HeroHurt { at, fatal, .. } => (if fatal { "death" } else { "hurt" }, at, 1.0),
        Event::Hit(ref hit) => (cue_of_hit(hit, tuning)?, hit.at, hit.direction),
        Event::CableAttached { at, .. } => ("cable_latch", at, 1.0),
        Event::TookScrap { at, .. } => ("pickup", at, 1.0),
        Event::ReachedCheckpoint { at, .. } => ("checkpoint", at, 1.0),
        Event::Found { ref flag, at } => match flag.split('_').next() {
            Some("log") => ("log", at, 1.0),
            Some("cache") => ("cache", at, 1.0),
            _ => (if UNLOCKS.contains(&flag.as_str()) { "unlock" } else { "find" }, at, 1.0),
        },
        _ => return None,
    })
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects { rng: Rng::new(seed), ..Effects::default() }
    }

    pub fn clear(&mut self) {
        *self = Effects { rng: self.rng.clone(), ..Effects::default() };
    }

    pub fn count(&self) -> usize {
        self.particles.count() + self.puffs.len() + self.glares.len() + self.tallies.len()
    }

    pub fn on_event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        all: &Tuning,
        options: &Options,
        camera: &mut Camera,
        time: &mut GameTime,
    ) -> Result {
        let tuning = &all.effects;
        match *event {
            Event::Hit(hit) if hit.outcome == HitOutcome::Struck => time.hit_stop(hit.impact.hit_stop_ticks),
            Event::HeroHurt { .. } => self.shock = 1.0,
            Event::ReachedExit { .. } => cx.play("sounds/door.wav"),
            Event::TookScrap { at, amount, .. } => {
                match self.tallies.last_mut().filter(|last| last.secs < TALLY_SECS) {
                    Some(last) => *last = Tally { scrap: last.scrap + amount, at, secs: 0.0 },
                    None => self.tallies.push(Tally { scrap: amount, at, secs: 0.0 }),
                }
            }
            _ => {}
        }
        let Some((name, at, facing)) = cue_of(event, tuning) else { return Ok(()) };
        // All that is on screen is heard in full.
        let outside = (at - camera.center()).length() - all.world.full_earshot_px;
        let near = (1.0 - outside / all.world.earshot_px).clamp(0.0, 1.0);
        if near == 0.0 {
            return Ok(());
        }
        let cue = tuning.cues.get(name);
        let sounds: Vec<_> =
            cue.map_or(Some(name), |cue| cue.sound.as_deref()).unwrap_or_default().split_whitespace().collect();
        if !sounds.is_empty() {
            let is_in_key = cue.is_some_and(|cue| cue.in_key == Some(true));
            let spread = if is_in_key { 0.0 } else { tuning.pitch_spread };
            let sound = Sound {
                volume: near * near,
                pan: Listener { at: camera.center(), earshot_px: 2.0 * all.world.earshot_px }
                    .hear(at, Sound::default())
                    .pan,
                pitch: self.rng.between(1.0 - spread, 1.0 + spread),
                duck: cue.and_then(|cue| cue.duck).unwrap_or(0.0),
                priority: if is_in_key { 220 } else { 128 },
                ..Sound::default()
            };
            cx.play_with(&format!("sounds/{}.wav", sounds[self.rng.index(sounds.len())]), sound)?;
        }
        let Some(cue) = cue else { return Ok(()) };
        for (clip, is_flare) in [(&cue.puff, false), (&cue.flare, true)] {
            self.puffs.extend(clip.iter().map(|clip| Puff { is_flare, animation: Animation::new(clip), at, facing }));
        }
        if let Some(burst) = &cue.burst {
            self.particles.burst(&tuning.emitters, burst, at, facing, &mut self.rng)?;
        }
        self.glares.extend(cue.light.map(|radius_px| Glare { at, radius_px, secs: 0.0 }));
        // The camera's shake is the square of its strength.
        camera.shake(cue.shake.unwrap_or(0.0) * near * options.shake.sqrt());
        time.hit_stop(cue.stop_ticks.unwrap_or(0));
        match cue.rumble.map(|rumble| rumble * near * options.rumble) {
            Some(strength) if strength > 0.0 => cx.rumble(0, strength.min(1.0), RUMBLE_SECS),
            _ => Ok(()),
        }
    }

    pub fn advance(&mut self, view: &View, tuning: &Tuning, secs: f32) {
        self.particles.advance(&tuning.effects.emitters, secs);
        self.puffs.iter_mut().for_each(|puff| _ = puff.animation.advance(view, puff.sheet(), secs));
        self.puffs.retain(|puff| !puff.animation.is_over(view, puff.sheet()));
        self.glares.iter_mut().for_each(|glare| glare.secs += secs);
        self.glares.retain(|glare| glare.secs < GLARE_SECS);
        self.tallies.iter_mut().for_each(|tally| tally.secs += secs);
        self.tallies.retain(|tally| tally.secs < tuning.effects.word_secs);
        self.shock = (self.shock - secs / (2.0 * GLARE_SECS)).max(0.0);
    }

    pub fn over(&self, look: Look, flash: f32) -> Look {
        let shock = self.shock * flash;
        let grade = Grade { saturation: look.grade.saturation * (1.0 - 0.6 * shock), ..look.grade };
        Look { grade, vignette: (look.vignette + 0.45 * shock).min(1.0), ..look }
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &Tuning, flash: f32) {
        for puff in &self.puffs {
            let style = Style { scale: vec2(puff.facing, 1.0), ..Style::default() };
            canvas.sprite_with(puff.animation.frame(canvas, puff.sheet()), puff.at, style);
        }
        self.particles.draw(canvas, &tuning.effects.emitters);
        for glare in &self.glares {
            let intensity = 0.4 * flash * (1.0 - glare.secs / GLARE_SECS);
            canvas.light(Light { intensity, ..Light::point(glare.at, glare.radius_px, rgb(0xffe8c8)) });
        }
        for tally in &self.tallies {
            let left = 1.0 - tally.secs / tuning.effects.word_secs;
            let style =
                TextStyle { align: 0.5, outline: INK.faded(3.0 * left), ..rgb(0xffe9a8).faded(3.0 * left).into() };
            let rise = 26.0 + tuning.effects.word_rise_px * (1.0 - left * left * left);
            canvas.text(&format!("+{}", tally.scrap), tally.at - vec2(0.0, rise), style);
        }
    }
}
