//! What is seen, heard and read of a boss. Nothing here changes it.

use crate::look::{self, Parts};
use crate::{Body, Boss, Plans, VIEW, stand};
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CableTargetKind};

/// The camera's room to shake.
const SHAKE_PX: f32 = 6.0;

/// What drawing a frame needs.
#[derive(Clone, Copy)]
pub struct BossDrawContext<'a> {
    pub plans: &'a Plans,
    pub secs: f32,
    /// How far the frame is through the last tick, or 1 while time stands still.
    pub blend: f32,
    /// The player's strength for flashes.
    pub flash: f32,
}

impl Boss {
    /// What the camera must keep within, during the fight.
    pub fn frame(&self, room: Rect) -> Rect {
        let Rect { min, max } = Rect::around(self.focus.now, VIEW).grown(SHAKE_PX);
        Rect {
            min: vec2(min.x.max(room.min.x), min.y.max(room.min.y)),
            max: vec2(max.x.min(room.max.x), max.y.min(room.max.y)),
        }
    }

    /// How full its health bar is, during the fight. The bar fills during the entrance.
    pub fn share(&self, plans: &Plans) -> Option<f32> {
        let plan = self.plan(plans).ok().filter(|_| self.is_awake())?;
        let beat = self.fight.beat(plan);
        Some(match (beat.verb, beat.phase) {
            ("entrance", AttackPhase::WindUp) => return None,
            ("entrance", AttackPhase::Active) => beat.t,
            _ => self.fight.share(plan),
        })
    }

    /// A line of `text/bosses.toml` for a player who is letting a breach go by, or is about to need the cable.
    pub fn advice(&self, plans: &Plans) -> Option<(Vec2, &'static str)> {
        let beat = self.fight.beat(self.plan(plans).ok()?);
        let key = match self.hints.want.as_str() {
            "hang" if beat.phase == AttackPhase::WindUp => "bosses.hang",
            _ if beat.verb == "wall" && self.fight.round < 2 => "bosses.dash",
            _ if beat.t < 0.3 => return None,
            "pull" => "bosses.pull",
            "throw" => "bosses.throw",
            "shoot" => "bosses.shoot",
            "discharge" => "bosses.discharge",
            _ => return None,
        };
        Some((vec2(self.focus.now.x, self.arena.max.y - 230.0), key))
    }

    /// The name of its music. The ending has none, only the explosions.
    pub fn music(&self, plans: &Plans) -> &str {
        if self.plan(plans).is_ok_and(|plan| self.fight.health(plan) > 0) { &self.kind } else { "" }
    }

    pub fn play_loops(&self, cx: &mut Context) -> Result {
        let hum = match self.body {
            Body::Engine(_) => "sounds/engine.wav",
            Body::Warden(_) => "sounds/warden_pump.wav",
            Body::Chassis(_) => "sounds/chassis_hum.wav",
        };
        if self.is_awake() {
            cx.keep_playing(hum, 0, Sound { fade_secs: 0.8, ..Sound::default() })?;
        }
        if self.arsenal.is_beaming() {
            cx.keep_playing("sounds/boss_laser.wav", 0, Sound::default())?;
        }
        Ok(())
    }

    fn parts<'a, 'b>(&self, canvas: &'a mut Canvas<'b>, secs: f32, blend: f32) -> Parts<'a, 'b> {
        let sheet = match self.body {
            Body::Engine(_) => "sprites/pursuit_engine.json",
            Body::Warden(_) => "sprites/pump_warden.json",
            Body::Chassis(_) => "sprites/command_chassis.json",
        };
        Parts { canvas, sheet, paint: Paint::default(), secs, blend, power: 1.0 }
    }

    /// Its body, behind the other actors.
    pub fn draw(&self, canvas: &mut Canvas, BossDrawContext { plans, secs, blend, flash }: BossDrawContext) -> Result {
        let plan = self.plan(plans)?;
        let (beat, mut parts) = (self.fight.beat(plan), self.parts(canvas, secs, blend));
        parts.power = match (beat.verb, beat.phase) {
            ("asleep" | "beaten", _) | ("ending", AttackPhase::Recovery) => 0.0,
            ("entrance", AttackPhase::WindUp) => beat.t,
            _ => 1.0,
        };
        if parts.power == 0.0 {
            parts.secs = 0.0;
        }
        let whiteness =
            if matches!((beat.verb, beat.phase), ("ending", AttackPhase::Active)) { beat.t * beat.t } else { 0.0 };
        let flash = Color::WHITE.faded(flash * if self.flash.is_running() { 0.12 } else { 0.8 * whiteness });
        let dark = rgb(0x0c0a18).faded(0.55 * (1.0 - parts.power));
        parts.paint.tint = look::HULL_TINT;
        parts.paint.flash = if parts.power < 1.0 { dark } else { flash };
        let is_torn = beat.verb == "beaten" || self.fight.round(plan).phase == 3;
        match &self.body {
            Body::Engine(engine) => engine.draw(&mut parts, &self.fight, beat, is_torn),
            Body::Warden(warden) => warden.draw(&mut parts, beat, is_torn),
            Body::Chassis(chassis) => chassis.draw(&mut parts, beat, is_torn),
        }
        // Hatching lies behind the hero, who is most often standing in it.
        self.hints.dangers.iter().for_each(|area| look::danger(canvas, *area, secs));
        self.arsenal.draw_marks(canvas, secs);
        self.hints.marks.iter().for_each(|&at| look::mark(canvas, at, secs));
        for &(at, kind) in &self.hints.cable_targets {
            let token = match kind {
                CableTargetKind::Handle => "pull_off",
                CableTargetKind::Conduit => "conduit_off",
                CableTargetKind::Heavy => continue,
                _ => "hook",
            };
            look::beacon(canvas, token, at, kind != CableTargetKind::Hook, secs);
        }
        Ok(())
    }

    /// What it has sent out, before the other actors and the water.
    pub fn draw_foreground(
        &self,
        canvas: &mut Canvas,
        BossDrawContext { plans, secs, blend, .. }: BossDrawContext,
    ) -> Result {
        let beat = self.fight.beat(self.plan(plans)?);
        self.arsenal.draw(&mut self.parts(canvas, secs, blend));
        match &self.body {
            Body::Engine(engine) => engine.draw_current(canvas, beat, secs),
            Body::Warden(warden) => warden.draw_current(canvas, stand(self.arena), beat, secs),
            Body::Chassis(chassis) => chassis.draw_current(canvas, stand(self.arena), beat, secs),
        }
        if let ("ending", AttackPhase::Active) = (beat.verb, beat.phase) {
            look::death_rays(canvas, self.heart(), beat.t);
        }
        Ok(())
    }

    pub fn watch(&self, out: &mut Readouts, plans: &Plans) -> Result {
        let plan = self.plan(plans)?;
        let beat = self.fight.beat(plan);
        out.count("boss.health", self.fight.health(plan).into());
        out.count("boss.phase", self.fight.round(plan).phase.into());
        out.count("boss.round", self.fight.round as i64 + 1);
        out.text("boss.state", beat.verb);
        out.text("boss.part", ["wind_up", "active", "recovery", "none"][beat.phase as usize]);
        out.text("boss.want", if self.hints.want.is_empty() { "wait" } else { &self.hints.want });
        out.number("boss.x", self.hints.point.x);
        out.number("boss.y", self.hints.point.y);
        out.count("boss.hazards", self.arsenal.count() as i64);
        Ok(())
    }
}
