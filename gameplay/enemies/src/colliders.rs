//! What an enemy adds to a tick's colliders: where it can be hit, what it hits, and what the cable does with it.

use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyStats;
use crate::types::Weight;
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTarget, CableTargetKind, DamageKind, Defence, Hitbox, Hurtbox, Module, Team};

impl Enemy {
    fn cable_target_kind(&self, tick: &EnemyContext) -> CableTargetKind {
        let enemy_type = self.enemy_type();
        let is_loose =
            matches!(self.state, EnemyState::Stagger | EnemyState::Tumble | EnemyState::Held | EnemyState::Thrown);
        (enemy_type.cable_kind)(self, tick).unwrap_or(match enemy_type.weight {
            Weight::Heavy => CableTargetKind::Heavy,
            _ if is_loose => CableTargetKind::Light,
            _ if self.is_shielded() => CableTargetKind::Heavy,
            _ if enemy_type.flies => CableTargetKind::Flying,
            Weight::Medium if !tick.room.flags.progress.uses(Module::Winch) => CableTargetKind::Heavy,
            Weight::Light | Weight::Medium => CableTargetKind::Light,
        })
    }

    fn is_shielded(&self) -> bool {
        self.is_in_control() && (self.warded_by.is_some() || self.is_guarded)
    }

    pub fn defence(&self, stats: &EnemyStats) -> Defence {
        match self.is_in_control() {
            true if self.is_shielded() => Defence::Armour,
            true => (self.enemy_type().defence)(self, stats),
            false => Defence::Open,
        }
    }

    /// Adds the enemy's hurtbox, hitboxes and cable target for this tick.
    pub fn add_colliders(&mut self, tick: &mut EnemyContext, velocity_before_move: Vec2) {
        let (actor, area, enemy_type, tuning) = (self.actor(), self.mover.area(), self.enemy_type(), tick.tuning);
        let is_volatile = tick.room.flags.progress.uses(Module::Volatile);
        if std::mem::take(&mut self.will_burst) && is_volatile {
            self.attack_id += 1;
            let blast = Rect::around(area.center(), Vec2::ONE * (2.0 * tuning.burst_radius_px));
            tick.room.colliders.hitboxes.push(Hitbox::new(
                actor,
                self.attack_id,
                Team::Hero,
                DamageKind::Blast,
                blast,
                tuning.burst,
            ));
            tick.room.cue("burst", area.center(), 1.0);
        }
        let (kind, part) = (self.cable_target_kind(tick), self.part_in_reach(tick));
        self.cable_offer = Some((kind, part.is_some()));
        let colliders = &mut *tick.room.colliders;
        if self.presses_plates.is_running() && self.state != EnemyState::Held {
            colliders.plate_weights.push(area);
        }
        if matches!(self.state, EnemyState::WarpIn | EnemyState::Dying | EnemyState::Gone) {
            return;
        }
        // The hero's own shots pass through a held enemy, but a discharge hits it. Only spikes hit a part.
        let only_kinds: &[DamageKind] = match self.state {
            _ if enemy_type.is_part => &[DamageKind::Spikes],
            EnemyState::Held => &[DamageKind::Discharge, DamageKind::Blast],
            _ => &[],
        };
        let (defence, velocity) = (self.defence(tick.stats), self.mover.velocity);
        colliders.hurtboxes.push(Hurtbox { defence, only_kinds, velocity, ..Hurtbox::new(actor, Team::Enemies, area) });
        let target = CableTarget { actor, at: area.center(), kind, label: enemy_type.name };
        if let Some(actor) = part {
            let only_kinds = &[DamageKind::Discharge];
            colliders.hurtboxes.push(Hurtbox { only_kinds, ..Hurtbox::new(actor, Team::Enemies, area) });
            colliders.cable_targets.push(CableTarget { actor, kind: CableTargetKind::Light, ..target });
        }
        // A cable that is already on the enemy itself stays there.
        if part.is_none() || tick.room.hero.cable.is_some_and(|cable| cable.to == actor) {
            colliders.cable_targets.push(target);
        }
        if enemy_type.blocks_hero && self.is_in_control() {
            colliders.blockers.push(Rect { min: area.min + vec2(0.0, 6.0), ..area });
        }
        if let Some((strike, attack)) = self.attack(tick.stats) {
            colliders.hitboxes.extend(strike.hitboxes(
                attack,
                actor,
                Team::Enemies,
                self.mover.position,
                self.mover.facing,
            ));
        }
        if self.state == EnemyState::Thrown {
            let hitbox =
                Hitbox::new(actor, self.attack_id, Team::Hero, DamageKind::Thrown, area.grown(4.0), tuning.thrown);
            colliders.hitboxes.push(Hitbox { flight: Some(velocity_before_move), ..hitbox });
        }
    }
}
