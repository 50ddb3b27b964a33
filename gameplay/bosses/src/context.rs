//! What a boss is given for one tick, with helpers for adding its colliders, cues and hints.

use crate::attack_tuning::BossAttacksTuning;
use crate::fight::{Fight, MoveProgress};
use crate::hints::{Hints, Suggestion};
use crate::projectiles::{Projectiles, blast};
use crate::side::Side;
use crate::tuning::FightTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::timing_cue::{self, CUE_SECS};
use hotsplice_common::{
    ActorId, AttackPhase, BossPart, CableTarget, CableTargetKind, DamageKind, Defence, Event, Hitbox, Hurtbox, Impact,
    RoomContext, StoppedBy, Team,
};
use hotsplice_kit::ease;

/// What a boss reads and changes in one tick.
pub struct BossContext<'a, 'b> {
    pub room: &'a mut RoomContext<'b>,
    /// This boss's own tuning file.
    pub tuning: &'a FightTuning,
    pub attacks: &'a BossAttacksTuning,
    pub fight: &'a mut Fight,
    pub projectiles: &'a mut Projectiles,
    pub hints: &'a mut Hints,
    pub current: MoveProgress,
    /// The screen in which the fight is held. Its bottom edge is the floor.
    pub stand: Rect,
}

impl BossContext<'_, '_> {
    pub fn floor(&self) -> f32 {
        self.stand.max.y
    }

    pub fn hero(&self) -> Vec2 {
        self.room.hero.area.center()
    }

    /// Which half of the screen the hero is in.
    pub fn hero_side(&self) -> Side {
        if self.hero().x > self.stand.center().x { Side::Right } else { Side::Left }
    }

    pub fn cue(&mut self, name: &'static str, at: Vec2) {
        self.room.cue(name, at, 1.0);
    }

    /// Plays the warning flash and sound at `at`, if a wind-up began in this tick.
    pub fn telegraph(&mut self, at: Vec2) {
        if self.current.begins(AttackPhase::WindUp) {
            self.cue("boss_telegraph", at);
        }
    }

    /// Shows the parry's cue if the blow lands within its time, which is `secs` from now.
    pub fn cue_parry(&mut self, at: Vec2, secs: f32, stopped_by: StoppedBy) {
        if secs <= CUE_SECS {
            self.hints.parry_cue = Some((at, secs, stopped_by));
            if secs + self.room.delta_secs > CUE_SECS {
                self.cue(timing_cue::effect(stopped_by), at);
            }
        }
    }

    /// Returns true in `rate` ticks of each second, evenly spaced.
    pub fn every(&self, rate: f32) -> bool {
        (self.room.elapsed_secs * rate).floor() != ((self.room.elapsed_secs - self.room.delta_secs) * rate).floor()
    }

    pub fn ease_towards(&self, value: &mut f32, to: f32, half_life_secs: f32) {
        *value += (to - *value) * ease(half_life_secs, self.room.delta_secs);
    }

    pub fn suggest(&mut self, suggestion: Suggestion, point: Vec2) {
        self.hints.suggestion = suggestion;
        self.hints.point = point;
    }

    pub fn add_cable_target(&mut self, part: BossPart, at: Vec2, kind: CableTargetKind) {
        let label = if matches!(kind, CableTargetKind::Hook) { "hook" } else { "boss" };
        self.room.colliders.cable_targets.push(CableTarget { actor: ActorId::Boss(part), at, kind, label });
        self.hints.cable_targets.push((at, kind));
    }

    pub fn add_hurtbox(&mut self, part: BossPart, area: Rect, defence: Defence, only_kinds: &'static [DamageKind]) {
        if matches!(part, BossPart::Limb | BossPart::WeakSpot) && defence == Defence::Open && only_kinds.is_empty() {
            self.hints.open_parts.push(area);
        }
        self.room.colliders.hurtboxes.push(Hurtbox {
            defence,
            only_kinds,
            ..Hurtbox::new(ActorId::Boss(part), Team::Enemies, area)
        });
    }

    /// Adds the weak spot's hurtbox and cable target.
    pub fn expose_weak_spot(&mut self, at: Vec2) {
        self.add_hurtbox(BossPart::WeakSpot, Rect::around(at, self.tuning.weak_spot_px), Defence::Open, &[]);
        self.add_cable_target(BossPart::WeakSpot, at, CableTargetKind::Heavy);
        self.suggest(Suggestion::Strike, at);
    }

    /// Adds a hitbox that cannot be guarded. It is a new attack in each tick, so it hits whenever the hero can be hurt.
    pub fn add_hitbox(&mut self, area: Rect) -> &mut Hitbox {
        self.hints.blows.push(area);
        let hitbox = blast(self.projectiles.next_attack_id(), area, self.blow());
        self.room.colliders.hitboxes.push_mut(hitbox)
    }

    /// What the current move's own blow does to the hero.
    pub fn blow(&self) -> Impact {
        Impact { damage: self.current.damage.unwrap_or(self.tuning.hit.damage), ..self.tuning.hit }
    }

    pub fn signal(&mut self, name: &str) {
        self.room.events.emit(Event::Signal { name: name.to_owned(), secs: 0.1 });
    }

    /// Sets off `rate` small explosions a second, at random points in `area`.
    pub fn explode_at_random(&mut self, area: Rect, rate: f32) {
        if self.every(rate) {
            let rng = &mut self.room.rng;
            let at = vec2(rng.between(area.min.x, area.max.x), rng.between(area.min.y, area.max.y));
            self.cue("boss_burst", at);
            self.projectiles.fling_part("shard", at, self.room.rng);
        }
    }
}

/// What an event does to a boss, beyond the damage of an ordinary hit.
pub enum Reaction {
    None,
    /// The boss takes this damage as if a limb had been hit.
    LimbDamage(u32),
    /// The boss's defence is breached at this point.
    Breach(Vec2),
}
