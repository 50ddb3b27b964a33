//! Plays the sound, particles, shake and rumble of each event. An event names a cue in `tuning/effects.toml`.

mod check;

pub use check::faults;

use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CombatHit, DamageKind, Event, FlagKind, HitOutcome, INK, Options};
use hotsplice_kit::{Animation, Camera, Emitter, GameTime, Listener, Particles, Rng};
use std::collections::BTreeMap;

const PUFFS: &str = "sprites/effects.json";
const FLARES: &str = "sprites/impacts.json";
const LIGHT_FLASH_SECS: f32 = 0.22;
const RUMBLE_SECS: f32 = 0.14;
/// Scrap picked up within this time of the last piece is added to the same floating number.
const POPUP_MERGE_SECS: f32 = 0.45;

tuning! {
    pub struct EffectsTuning {
        /// How far each sound's pitch varies at random, as a share.
        pitch_spread: f32 = 0..=0.5,
        /// A landing slower than this is silent, in px/s.
        soft_landing_speed: f32 = 0..=600,
        /// A landing faster than this shakes the camera.
        hard_landing_speed: f32 = 0..=1000,
        /// A hit that does this much damage is a heavy one.
        heavy_damage: u32 = 1..=1000,
        /// How long a floating number lasts.
        word_secs: f32 = 0.1..=4,
        word_rise_px: f32 = 0..=60,
        /// The cues by name. A cue that is not listed only plays the sound of the same name.
        cues: BTreeMap<String, Cue>,
        emitters: BTreeMap<String, Emitter>,
    }

    pub struct Cue {
        /// The name of a WAV in `sounds/`, or several with spaces between to pick from.
        sound: Option<String>,
        /// Whether the sound is musical. Its pitch then does not vary, and it is not dropped from a crowded mix.
        in_key: Option<bool>,
        /// How far the sound turns the music down.
        duck: Option<f32> = 0..=1,
        /// A clip of `sprites/effects.json` to play.
        puff: Option<String>,
        /// A clip of `sprites/impacts.json` to play.
        flare: Option<String>,
        /// The name of an entry of `emitters`, for a burst of particles.
        burst: Option<String>,
        shake: Option<f32> = 0..=1,
        stop_ticks: Option<u32> = 0..=30,
        rumble: Option<f32> = 0..=1,
        /// The radius of a flash of light.
        light: Option<f32> = 0..=600,
    }
}

/// What decides how an event is played.
#[derive(Clone, Copy)]
pub struct EffectsContext<'a> {
    pub effects: &'a EffectsTuning,
    /// A sound plays at full volume within this distance of the centre of the view.
    pub full_earshot_px: f32,
    /// Beyond that, it fades out over this distance.
    pub earshot_px: f32,
    /// The options of each hero's player.
    pub options: &'a [Options],
}

#[derive(Serialize, Deserialize, Default)]
pub struct Effects {
    rng: Rng,
    particles: Particles,
    sprites: Vec<SpriteEffect>,
    light_flashes: Vec<LightFlash>,
    scrap_popups: Vec<ScrapPopup>,
    /// The strength of the desaturation after the hero is hurt. It falls from 1 to 0.
    hurt_flash: f32,
}

#[derive(Serialize, Deserialize)]
struct SpriteEffect {
    is_flare: bool,
    animation: Animation,
    at: Vec2,
    facing: f32,
}

#[derive(Serialize, Deserialize)]
struct LightFlash {
    at: Vec2,
    radius_px: f32,
    secs: f32,
}

#[derive(Serialize, Deserialize)]
struct ScrapPopup {
    scrap: u32,
    at: Vec2,
    secs: f32,
}

impl SpriteEffect {
    fn sheet(&self) -> &'static str {
        if self.is_flare { FLARES } else { PUFFS }
    }
}

fn cue_of_hit(hit: &CombatHit, effects: &EffectsTuning) -> Option<&'static str> {
    Some(match (hit.outcome, hit.to, hit.kind) {
        (HitOutcome::Parried, _, DamageKind::Shot) => "reflect",
        (HitOutcome::Parried, ..) => "parry",
        (HitOutcome::Dodged, ..) => return None,
        (HitOutcome::Blocked, ActorId::Hero(_), _) => "block",
        (HitOutcome::Blocked, ..) => "hit_shield",
        (_, ActorId::Hero(_), DamageKind::Spikes) => "spikes",
        (_, ActorId::Hero(_), _) => return None,
        (_, ActorId::Thing(_), DamageKind::DownStrike) => "bounce",
        (_, ActorId::Thing(_), _) => "hit_thing",
        (.., DamageKind::Discharge) => "stun",
        (.., DamageKind::Shot) => "pulse_hit",
        _ if hit.impact.damage >= effects.heavy_damage => "hit_heavy",
        _ => "hit",
    })
}

/// The name, position and facing of the cue that an event plays.
fn cue_of(event: &Event, effects: &EffectsTuning) -> Option<(&'static str, Vec2, f32)> {
    Some(match *event {
        Event::Cue { name, at, facing } => (name, at, facing),
        Event::Jumped { at, .. } => ("jump", at, 1.0),
        Event::WallJumped { at, away, .. } => ("wall_jump", at, -away),
        Event::Landed { at, speed, .. } if speed > effects.hard_landing_speed => ("land_hard", at, 1.0),
        Event::Landed { at, speed, .. } => (if speed > effects.soft_landing_speed { "land" } else { "step" }, at, 1.0),
        Event::Crushed { at, .. } => ("crush", at, 1.0),
        Event::HeroHurt { at, fatal, .. } => (if fatal { "death" } else { "hurt" }, at, 1.0),
        Event::Hit(ref hit) => (cue_of_hit(hit, effects)?, hit.at, hit.direction),
        Event::CableAttached { at, .. } => ("cable_latch", at, 1.0),
        Event::CableCut { at, .. } => ("cable_cut", at, 1.0),
        Event::TookScrap { at, .. } => ("pickup", at, 1.0),
        Event::ReachedCheckpoint { at, .. } => ("checkpoint", at, 1.0),
        Event::Found { ref flag, at } => match flag.kind() {
            FlagKind::Log => ("log", at, 1.0),
            FlagKind::Cache => ("cache", at, 1.0),
            FlagKind::Unlock => ("unlock", at, 1.0),
            _ => ("find", at, 1.0),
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
        self.particles.count() + self.sprites.len() + self.light_flashes.len() + self.scrap_popups.len()
    }

    pub fn on_event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        EffectsContext { effects, full_earshot_px, earshot_px, options }: EffectsContext,
        camera: &mut Camera,
        time: &mut GameTime,
    ) -> Result {
        match *event {
            Event::Hit(hit) if hit.outcome == HitOutcome::Struck => time.hit_stop(hit.impact.hit_stop_ticks),
            Event::HeroHurt { .. } => self.hurt_flash = 1.0,
            Event::ReachedExit { .. } => cx.play("sounds/door.wav"),
            Event::TookScrap { at, amount, .. } => {
                match self.scrap_popups.last_mut().filter(|last| last.secs < POPUP_MERGE_SECS) {
                    Some(last) => *last = ScrapPopup { scrap: last.scrap + amount, at, secs: 0.0 },
                    None => self.scrap_popups.push(ScrapPopup { scrap: amount, at, secs: 0.0 }),
                }
            }
            _ => {}
        }
        let Some((name, at, facing)) = cue_of(event, effects) else { return Ok(()) };
        // Anything on screen is heard at full volume.
        let outside = (at - camera.center()).length() - full_earshot_px;
        let near = (1.0 - outside / earshot_px).clamp(0.0, 1.0);
        if near == 0.0 {
            return Ok(());
        }
        let cue = effects.cues.get(name);
        let sounds: Vec<_> =
            cue.map_or(Some(name), |cue| cue.sound.as_deref()).unwrap_or_default().split_whitespace().collect();
        if !sounds.is_empty() {
            let is_in_key = cue.is_some_and(|cue| cue.in_key == Some(true));
            let spread = if is_in_key { 0.0 } else { effects.pitch_spread };
            let sound = Sound {
                volume: near * near,
                pan: Listener { at: camera.center(), earshot_px: 2.0 * earshot_px }.hear(at, Sound::default()).pan,
                pitch: self.rng.between(1.0 - spread, 1.0 + spread),
                duck: cue.and_then(|cue| cue.duck).unwrap_or(0.0),
                priority: if is_in_key { 220 } else { 128 },
                ..Sound::default()
            };
            cx.play_with(&format!("sounds/{}.wav", sounds[self.rng.index(sounds.len())]), sound)?;
        }
        let Some(cue) = cue else { return Ok(()) };
        for (clip, is_flare) in [(&cue.puff, false), (&cue.flare, true)] {
            self.sprites.extend(clip.iter().map(|clip| SpriteEffect {
                is_flare,
                animation: Animation::new(clip),
                at,
                facing,
            }));
        }
        if let Some(burst) = &cue.burst {
            self.particles.burst(&effects.emitters, burst, at, facing, &mut self.rng)?;
        }
        self.light_flashes.extend(cue.light.map(|radius_px| LightFlash { at, radius_px, secs: 0.0 }));
        // The camera's shake is the square of its strength.
        camera.shake(cue.shake.unwrap_or(0.0) * near * options[0].shake.sqrt());
        time.hit_stop(cue.stop_ticks.unwrap_or(0));
        for (player, options) in (0..).zip(options).filter(|it| event.hero().is_none_or(|hero| hero.player() == it.0)) {
            if let Some(strength) = cue.rumble.map(|rumble| rumble * near * options.rumble).filter(|it| *it > 0.0) {
                cx.rumble(player, strength.min(1.0), RUMBLE_SECS)?;
            }
        }
        Ok(())
    }

    pub fn advance(&mut self, view: &View, tuning: &EffectsTuning, secs: f32) {
        self.particles.advance(&tuning.emitters, secs);
        self.sprites.iter_mut().for_each(|sprite| _ = sprite.animation.advance(view, sprite.sheet(), secs));
        self.sprites.retain(|sprite| !sprite.animation.is_over(view, sprite.sheet()));
        self.light_flashes.iter_mut().for_each(|light_flash| light_flash.secs += secs);
        self.light_flashes.retain(|light_flash| light_flash.secs < LIGHT_FLASH_SECS);
        self.scrap_popups.iter_mut().for_each(|popup| popup.secs += secs);
        self.scrap_popups.retain(|popup| popup.secs < tuning.word_secs);
        self.hurt_flash = (self.hurt_flash - secs / (2.0 * LIGHT_FLASH_SECS)).max(0.0);
    }

    pub fn apply_to(&self, look: Look, flash: f32) -> Look {
        let hurt_flash = self.hurt_flash * flash;
        let grade = Grade { saturation: look.grade.saturation * (1.0 - 0.6 * hurt_flash), ..look.grade };
        Look { grade, vignette: (look.vignette + 0.45 * hurt_flash).min(1.0), ..look }
    }

    pub fn draw(&self, canvas: &mut Canvas, tuning: &EffectsTuning, flash: f32) {
        for sprite in &self.sprites {
            let style = Style { scale: vec2(sprite.facing, 1.0), ..Style::default() };
            canvas.sprite_with(sprite.animation.frame(canvas, sprite.sheet()), sprite.at, style);
        }
        self.particles.draw(canvas, &tuning.emitters);
        for light_flash in &self.light_flashes {
            let intensity = 0.4 * flash * (1.0 - light_flash.secs / LIGHT_FLASH_SECS);
            canvas.light(Light { intensity, ..Light::point(light_flash.at, light_flash.radius_px, rgb(0xffe8c8)) });
        }
        for popup in &self.scrap_popups {
            let left = 1.0 - popup.secs / tuning.word_secs;
            let style =
                TextStyle { align: 0.5, outline: INK.faded(3.0 * left), ..rgb(0xffe9a8).faded(3.0 * left).into() };
            let rise = 26.0 + tuning.word_rise_px * (1.0 - left * left * left);
            canvas.text(&format!("+{}", popup.scrap), popup.at - vec2(0.0, rise), style);
        }
    }
}
