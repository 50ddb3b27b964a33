//! A boss's camera, health bar, advice, sound, drawing and readouts. Nothing here changes the boss.

use crate::boss::{Body, Boss, VIEW, last_screen};
use crate::draw::{self, Painter};
use crate::hints::Suggestion;
use crate::moves::Move;
use crate::tuning::BossTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CableTargetKind, timing_cue};

/// The margin that lets the camera shake during a fight.
const SHAKE_PX: f32 = 6.0;
/// A `wall` comes with the advice to dash for this many rounds.
const DASH_ADVICE_ROUNDS: usize = 2;

/// What a boss needs to draw one frame.
#[derive(Clone, Copy)]
pub struct BossDrawContext<'a> {
    pub tuning: BossTuning<'a>,
    pub secs: f32,
    /// How far the frame is through the last tick, or 1 while time stands still.
    pub blend: f32,
    /// The player's setting for the strength of flashes, from 0 to 1.
    pub flash: f32,
}

impl Boss {
    /// The area that the camera must stay within during the fight.
    pub fn camera_bounds(&self, room: Rect) -> Rect {
        let Rect { min, max } = Rect::around(self.focus.now, VIEW).grown(SHAKE_PX);
        Rect {
            min: vec2(min.x.max(room.min.x), min.y.max(room.min.y)),
            max: vec2(max.x.min(room.max.x), max.y.min(room.max.y)),
        }
    }

    /// How full the health bar is, or `None` when it is hidden. The bar fills up during the entrance.
    pub fn health_bar(&self, tuning: BossTuning) -> Option<f32> {
        let fight_tuning = tuning.fight(self.kind).ok().filter(|_| self.is_awake())?;
        let current = self.fight.current_move(fight_tuning);
        Some(match (current.kind, current.phase) {
            (Move::Entrance, AttackPhase::WindUp) => return None,
            (Move::Entrance, AttackPhase::Active) => current.progress,
            _ => self.fight.health_bar(fight_tuning),
        })
    }

    /// The text key of advice, for a player who is missing a breach or is about to need the cable.
    pub fn advice(&self, tuning: BossTuning) -> Option<&'static str> {
        let current = self.fight.current_move(tuning.fight(self.kind).ok()?);
        Some(match self.hints.suggestion {
            Suggestion::Hang if current.phase == AttackPhase::WindUp => "bosses.hang",
            _ if current.kind == Move::Wall && self.fight.round < DASH_ADVICE_ROUNDS => "bosses.dash",
            _ if current.progress < 0.3 => return None,
            Suggestion::Pull if current.kind == Move::Perch => "bosses.pull_down",
            Suggestion::Pull => "bosses.pull",
            Suggestion::Throw => "bosses.throw",
            Suggestion::Shoot => "bosses.shoot",
            Suggestion::Discharge => "bosses.discharge",
            _ => return None,
        })
    }

    /// The name of the fight's music. It is empty during the ending, which has only the explosions.
    pub fn music(&self, tuning: BossTuning) -> &str {
        if tuning.fight(self.kind).is_ok_and(|fight_tuning| self.fight.health(fight_tuning) > 0) {
            self.kind.name()
        } else {
            ""
        }
    }

    pub fn play_loops(&self, cx: &mut Context) -> Result {
        let hum = match self.body {
            Body::Engine(_) => "sounds/engine.wav",
            Body::Warden(_) => "sounds/warden_pump.wav",
            Body::Linesman(_) => "sounds/linesman_spool.wav",
            Body::Chassis(_) => "sounds/chassis_hum.wav",
        };
        if self.is_awake() {
            cx.keep_playing(hum, 0, Sound { fade_secs: 0.8, ..Sound::default() })?;
        }
        if self.projectiles.has_active_beam() {
            cx.keep_playing("sounds/boss_laser.wav", 0, Sound::default())?;
        }
        Ok(())
    }

    fn painter<'a, 'b>(&self, canvas: &'a mut Canvas<'b>, secs: f32, blend: f32) -> Painter<'a, 'b> {
        let sheet = match self.body {
            Body::Engine(_) => "sprites/pursuit_engine.json",
            Body::Warden(_) => "sprites/pump_warden.json",
            Body::Linesman(_) => "sprites/linesman.json",
            Body::Chassis(_) => "sprites/command_chassis.json",
        };
        Painter { canvas, sheet, paint: Paint::default(), secs, blend, power: 1.0 }
    }

    /// Draws the boss's body and its warnings, behind the other actors.
    pub fn draw(&self, canvas: &mut Canvas, BossDrawContext { tuning, secs, blend, flash }: BossDrawContext) -> Result {
        let fight_tuning = tuning.fight(self.kind)?;
        let (current, mut painter) = (self.fight.current_move(fight_tuning), self.painter(canvas, secs, blend));
        painter.power = match (current.kind, current.phase) {
            (Move::Asleep | Move::Beaten, _) | (Move::Ending, AttackPhase::Recovery) => 0.0,
            (Move::Entrance, AttackPhase::WindUp) => current.progress,
            _ => 1.0,
        };
        if painter.power == 0.0 {
            painter.secs = 0.0;
        }
        let whiteness = if matches!((current.kind, current.phase), (Move::Ending, AttackPhase::Active)) {
            current.progress * current.progress
        } else {
            0.0
        };
        let flash = Color::WHITE.faded(flash * if self.flash.is_running() { 0.12 } else { 0.8 * whiteness });
        let dark = rgb(0x0c0a18).faded(0.55 * (1.0 - painter.power));
        painter.paint.tint = draw::HULL_TINT;
        painter.paint.flash = if painter.power < 1.0 { dark } else { flash };
        let is_damaged = current.kind == Move::Beaten || self.fight.is_in_last_phase(fight_tuning);
        match &self.body {
            Body::Engine(engine) => engine.draw(&mut painter, &self.fight, current, is_damaged),
            Body::Warden(warden) => warden.draw(&mut painter, current, is_damaged),
            Body::Linesman(linesman) => linesman.draw(&mut painter),
            Body::Chassis(chassis) => chassis.draw(&mut painter, current, is_damaged, &tuning.attacks.chassis),
        }
        // Hatching lies behind the hero, who is most often standing in it.
        self.hints.danger_zones.iter().for_each(|area| draw::danger_zone(canvas, *area, secs));
        if let Some(line) = self.hints.line.filter(|line| line.secs_left > 0.0) {
            draw::beam_warning(canvas, line.from, line.to, tuning.attacks.beam.width_px, line.share);
        }
        self.projectiles.draw_warnings(canvas, tuning.attacks, secs);
        self.hints.throw_targets.iter().for_each(|&at| draw::throw_target(canvas, at, secs));
        for &(at, kind) in &self.hints.cable_targets {
            let token = match kind {
                // A token would hide the Linesman, so it gets only the rings.
                CableTargetKind::Handle if current.kind == Move::Perch => {
                    draw::closing_rings(canvas, at, secs);
                    continue;
                }
                CableTargetKind::Handle => "pull_off",
                CableTargetKind::Conduit => "conduit_off",
                CableTargetKind::Heavy => continue,
                _ => "hook",
            };
            draw::cable_target(canvas, token, at, kind != CableTargetKind::Hook, secs);
        }
        Ok(())
    }

    /// Draws the boss's projectiles and electricity, in front of the other actors and the water.
    pub fn draw_foreground(
        &self,
        canvas: &mut Canvas,
        BossDrawContext { tuning, secs, blend, .. }: BossDrawContext,
    ) -> Result {
        let current = self.fight.current_move(tuning.fight(self.kind)?);
        self.projectiles.draw(&mut self.painter(canvas, secs, blend), tuning.attacks);
        match &self.body {
            Body::Engine(engine) => engine.draw_electricity(canvas, current, secs),
            Body::Warden(warden) => warden.draw_electricity(canvas, last_screen(self.arena), current, secs),
            Body::Linesman(_) => {}
            Body::Chassis(chassis) => {
                chassis.draw_electricity(canvas, last_screen(self.arena), current, secs, &tuning.attacks.chassis)
            }
        }
        self.hints.blows.iter().for_each(|&area| canvas.hitbox(area));
        if let Some((at, secs_left, stopped_by)) = self.hints.parry_cue {
            timing_cue::draw(canvas, at, secs_left, stopped_by);
        }
        if (current.kind, current.phase) == (Move::Ending, AttackPhase::Active)
            && !matches!(self.body, Body::Linesman(_))
        {
            draw::death_rays(canvas, self.weak_spot(), current.progress);
        }
        Ok(())
    }

    pub fn watch(&self, out: &mut Readouts, tuning: BossTuning) -> Result {
        let fight_tuning = tuning.fight(self.kind)?;
        let current = self.fight.current_move(fight_tuning);
        out.count("boss.health", self.fight.health(fight_tuning).into());
        out.count("boss.phase", self.fight.round(fight_tuning).phase.into());
        out.count("boss.round", self.fight.round as i64 + 1);
        out.text("boss.state", current.kind.name());
        out.text("boss.part", ["wind_up", "active", "recovery", "none"][current.phase as usize]);
        out.text("boss.cue", if self.hints.parry_cue.is_some() { "parry" } else { "none" });
        out.text("boss.want", self.hints.suggestion.name());
        out.number("boss.x", self.hints.point.x);
        out.number("boss.y", self.hints.point.y);
        out.count("boss.hazards", self.projectiles.count() as i64);
        Ok(())
    }
}
