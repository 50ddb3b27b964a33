//! How events hurt the hero, heal it and give it charge.

use crate::combat_state::CombatState;
use crate::hero::Hero;
use crate::move_state::MoveState;
use crate::tuning::HeroTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CombatHit, DamageKind, Event, FlagKind, HitOutcome, Module, Options, Progress};
use hotsplice_kit::Events;

impl Hero {
    /// Handles an enemy that cuts the hero's cable, or catches the hero with a cable of its own.
    pub(crate) fn obey_enemy_cables(&mut self, cx: &mut Context, event: &Event, tuning: HeroTuning) -> Result {
        match *event {
            Event::CableCut { .. } => {
                self.cable.cut.start(tuning.tether.cut_secs);
                if self.move_state.state() == MoveState::Reel {
                    self.mover.velocity *= tuning.tether.reel_keep / 2.0;
                }
                self.release_cable(cx)
            }
            Event::HeroPulled { velocity, .. } if self.move_state.state() != MoveState::Hurt => {
                self.release_cable(cx)?;
                self.knock_back(velocity, tuning)?;
                self.mover.facing = -self.mover.facing;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Takes control away for a moment, and leaves the hero facing against the push.
    fn knock_back(&mut self, velocity: Vec2, tuning: HeroTuning) -> Result {
        self.combat_state = CombatState::Staggered { secs: tuning.combat.stagger_secs };
        (self.mover.velocity, self.jump_start_y) = (velocity, None);
        if velocity.x != 0.0 {
            self.mover.facing = -velocity.x.signum();
        }
        if self.move_state.state() != MoveState::Air {
            self.move_state.go(MoveState::Air)?;
        }
        self.mover.ground.take_if(|_| velocity.y < 0.0);
        Ok(())
    }

    pub(crate) fn take_damage(
        &mut self,
        cx: &mut Context,
        event: &Event,
        options: &Options,
        tuning: HeroTuning,
        events: &mut Events<Event>,
    ) -> Result {
        let (at, damage, knockback) = match *event {
            _ if self.move_state.state() == MoveState::Hurt => return Ok(()),
            Event::Crushed { at, .. } => (at, 1, None),
            Event::Hit(CombatHit { to: ActorId::Hero(_), kind: DamageKind::Spikes, at, impact, .. }) => {
                (at, impact.damage, None)
            }
            Event::Hit(CombatHit { to: ActorId::Hero(_), outcome: HitOutcome::Struck, at, impact, .. }) => {
                (at, impact.damage, Some(impact.knockback))
            }
            Event::Hit(CombatHit { to: ActorId::Hero(_), outcome: HitOutcome::Blocked, direction, .. }) => {
                self.mover.velocity.x = direction * tuning.combat.block_push_speed;
                return Ok(());
            }
            _ => return Ok(()),
        };
        let damage = if options.no_damage { 0 } else { damage.min(self.health) };
        self.health -= damage;
        self.release_cable(cx)?;
        self.timers.dash.stop();
        match knockback.filter(|_| self.health > 0) {
            Some(knockback) => {
                self.timers.immune.start(tuning.combat.immune_secs);
                self.knock_back(knockback, tuning)?;
            }
            None => {
                self.combat_state = CombatState::None;
                self.move_state.go(MoveState::Hurt)?;
            }
        }
        events.emit(Event::HeroHurt {
            hero: self.id,
            at,
            damage,
            fatal: self.is_down(),
            lost_footing: knockback.is_none(),
        });
        Ok(())
    }

    pub(crate) fn collect_rewards(&mut self, event: &Event, progress: &Progress, tuning: HeroTuning) {
        let combat = tuning.combat;
        let cells = match *event {
            _ if self.move_state.state() == MoveState::Hurt => return,
            Event::Hit(CombatHit { to: ActorId::Hero(_), outcome: HitOutcome::Parried, from, kind, .. }) => {
                if kind != DamageKind::Shot {
                    self.weapon.queue_hit(from, DamageKind::Blast, tuning.attacks.riposte);
                    self.cable.fetch = progress.uses(Module::Snare).then_some((from, 0.0));
                }
                // A successful parry does not count as mashing, so the next one gets its full window.
                self.timers.mashing.stop();
                combat.parry_cells * if progress.uses(Module::Mirror) { 2.0 } else { 1.0 }
            }
            Event::Hit(hit @ CombatHit { from: ActorId::Hero(_), .. }) if hit.outcome != HitOutcome::Dodged => {
                self.on_own_hit(hit, tuning)
            }
            Event::EnemyDestroyed { .. } if progress.uses(Module::Siphon) => combat.siphon_cells,
            Event::Found { ref flag, .. } if flag.kind() == FlagKind::ChargeUpgrade => f32::MAX,
            Event::Found { ref flag, .. } if matches!(flag.kind(), FlagKind::Log | FlagKind::Cache) => return,
            Event::ReachedCheckpoint { .. } | Event::Found { .. } => {
                self.health = Hero::max_health(progress, tuning.player);
                0.0
            }
            _ => return,
        };
        self.charge = (self.charge + cells).min(Hero::max_charge(progress, combat) as f32);
    }

    /// Applies the recoil of the hero's own hit. Returns the charge that the hit earns.
    fn on_own_hit(&mut self, hit: CombatHit, tuning: HeroTuning) -> f32 {
        let (combat, is_enemy) = (tuning.combat, !matches!(hit.to, ActorId::Thing(_)));
        match hit.kind {
            DamageKind::DownStrike => {
                (self.mover.velocity.y, self.jump_start_y) = (-tuning.player.jump().0 * combat.bounce_lift, None);
            }
            DamageKind::Blade if hit.outcome == HitOutcome::Blocked => {
                self.mover.velocity.x = -hit.direction * combat.block_push_speed
            }
            // Each hit holds the hero up, which is what makes an air combo.
            DamageKind::Blade if self.move_state.state() == MoveState::Air && is_enemy => {
                self.mover.velocity = vec2(self.mover.velocity.x * 0.4, -combat.air_hit_lift_speed);
                self.jump_start_y = None;
            }
            DamageKind::Blade | DamageKind::Kick => {}
            _ => return 0.0,
        }
        self.dash_spent = false;
        if is_enemy && hit.outcome == HitOutcome::Struck { combat.hit_cells } else { 0.0 }
    }
}
