//! What hits, walls, water and falls do to an enemy.

use crate::EnemiesTuning;
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::types::Weight;
use hotsplice_api::prelude::*;
use hotsplice_common::{CombatHit, DamageKind, Event, HitOutcome, Hitbox, Impact, Team};
use hotsplice_kit::{Events, Moved};

/// Knockback that is faster upwards than this, in px/s, launches the enemy into the air.
const LAUNCH_SPEED: f32 = 250.0;

impl Enemy {
    pub fn on_event(&mut self, event: &Event, tuning: &EnemiesTuning, events: &mut Events<Event>) {
        if matches!(self.state, EnemyState::Dying | EnemyState::Gone) {
            return;
        }
        match *event {
            Event::EnemyThrown { actor, velocity } if actor == self.actor() => {
                self.set_state(EnemyState::Thrown);
                self.attack_id += 1;
                self.mover.velocity = velocity;
                self.presses_plates.start(tuning.handled_secs);
            }
            Event::Hit(hit) if hit.to == self.actor() || Some(hit.to) == self.next_part() => {
                self.alert.start(tuning.memory_secs);
                self.target = hit.from.hero().filter(|_| self.state != EnemyState::Attack).unwrap_or(self.target);
                match hit.outcome {
                    HitOutcome::Struck => self.take_hit(hit, tuning, events),
                    _ if self.warded_by.is_some() => {
                        events.emit(Event::Cue { name: "kite_shield", at: hit.at, facing: 1.0 })
                    }
                    _ => (self.enemy_type().on_defended)(self, hit, events),
                }
            }
            Event::Hit(hit) if hit.from == self.actor() && hit.outcome == HitOutcome::Parried => {
                self.is_guarded = false;
                self.set_state(EnemyState::Stagger);
                self.mover.velocity = vec2(-self.mover.facing * 60.0, 0.0);
            }
            // A thrown enemy takes the damage that it deals.
            Event::Hit(hit)
                if hit.from == self.actor() && hit.kind == DamageKind::Thrown && self.state == EnemyState::Thrown =>
            {
                self.set_state(EnemyState::Tumble);
                self.mover.velocity = vec2(-hit.direction * 50.0, -160.0);
                self.will_burst = true;
                self.take_damage(hit.impact.damage, tuning, events);
            }
            _ => {}
        }
    }

    fn take_hit(&mut self, hit: CombatHit, tuning: &EnemiesTuning, events: &mut Events<Event>) {
        let (stats, weight, Impact { knockback, .. }) =
            (tuning.stats(&self.kind), self.enemy_type().weight, hit.impact);
        if hit.kind == DamageKind::Discharge {
            self.sheds_part = true;
            if self.stun_proof.is_running() {
                return self.take_damage(hit.impact.damage, tuning, events);
            }
            self.stunned.start(tuning.stun_secs);
            self.stun_proof.start(tuning.stun_proof_secs);
        }
        // A stun is a chance to pull a machine in or get behind it, and no chance for a whole combo.
        let is_blade = matches!(hit.kind, DamageKind::Blade | DamageKind::DownStrike);
        if self.stunned.is_running() && is_blade {
            self.stunned.stop();
            self.cooldown.stop();
            self.roused.start(tuning.roused_secs);
            if self.state == EnemyState::Stagger {
                self.set_state(EnemyState::Chase);
            }
        }
        self.was_bounced_on = hit.kind == DamageKind::DownStrike;
        if is_blade && self.roused.is_running() && self.is_in_control() {
            return self.take_damage(hit.impact.damage, tuning, events);
        }
        if !(self.was_bounced_on && self.is_swinging_upward(stats)) {
            self.stagger_damage += hit.impact.stagger as f32;
        }
        let breaks = self.stagger_damage >= stats.poise as f32;
        let is_airborne = matches!(self.state, EnemyState::Tumble | EnemyState::Thrown);
        let is_launched = weight != Weight::Heavy && (is_airborne || knockback.y < -LAUNCH_SPEED);
        let is_braced = weight == Weight::Heavy || (weight == Weight::Medium && self.state == EnemyState::Attack);
        let next = match self.state {
            EnemyState::Held => None,
            _ if is_launched => Some(EnemyState::Tumble),
            // Further hits do not restart a stagger, or it could last for ever.
            EnemyState::Stagger if hit.kind != DamageKind::Discharge => None,
            _ if breaks => Some(EnemyState::Stagger),
            _ => (!is_braced).then_some(EnemyState::Hurt),
        };
        if breaks {
            self.stagger_damage = 0.0;
        }
        if next.is_some() || self.state == EnemyState::Stagger {
            let lift = if is_launched || self.is_afloat() { knockback.y } else { self.mover.velocity.y };
            self.mover.velocity = vec2(knockback.x * stats.knockback_share, lift);
        }
        next.into_iter().for_each(|state| self.set_state(state));
        self.take_damage(if hit.kind == DamageKind::Spikes { self.health } else { hit.impact.damage }, tuning, events);
    }

    fn take_damage(&mut self, damage: u32, tuning: &EnemiesTuning, events: &mut Events<Event>) {
        if self.enemy_type().is_part {
            return self.destroy(tuning, events);
        }
        let damage = damage.min(self.health);
        self.health -= damage;
        self.flash.start(tuning.flash_secs);
        self.health_bar.start(tuning.memory_secs);
        events.emit(Event::EnemyDamaged { damage });
        match self.health {
            0 if self.enemy_type().is_hostile => self.destroy(tuning, events),
            0 => self.health = tuning.stats(&self.kind).health,
            _ => {}
        }
    }

    pub fn destroy(&mut self, tuning: &EnemiesTuning, events: &mut Events<Event>) {
        if matches!(self.state, EnemyState::Dying | EnemyState::Gone) {
            return;
        }
        self.set_state(EnemyState::Dying);
        self.health = 0;
        let (at, is_big) = (self.center(), tuning.stats(&self.kind).size_px.y > 24.0);
        if self.enemy_type().is_part {
            self.set_state(EnemyState::Gone);
            return events.emit(Event::Cue { name: "part_break", at, facing: self.mover.facing });
        }
        events.emit(Event::Cue { name: if is_big { "explode_big" } else { "explode" }, at, facing: self.mover.facing });
        events.emit(Event::EnemyDestroyed { at, scrap: self.scrap });
    }

    /// Applies the water, falls and collisions that the enemy met in this tick's move.
    pub fn collide_with_world(&mut self, tick: &mut EnemyContext, moved: Moved, velocity_before_move: Vec2) {
        let (tuning, at, room) = (tick.tuning, self.center(), &mut *tick.room);
        if matches!(self.state, EnemyState::Dying | EnemyState::Gone) {
            return;
        }
        let is_sunk = room.water.depth(at, room.elapsed_secs) > 0.0 && self.state != EnemyState::Held;
        if is_sunk && !self.is_in_water {
            room.cue("splash", at, 1.0);
        }
        if (is_sunk && !self.enemy_type().swims) || moved.crushed || self.mover.area().min.y > room.bounds.max.y {
            return self.destroy(tuning, room.events);
        }

        let floor = self.mover.ground.map(|ground| ground.normal);
        let surfaces = [moved.wall.map(|hit| hit.normal), moved.bumped.then_some(vec2(0.0, 1.0)), floor];
        let hardest = surfaces
            .into_iter()
            .flatten()
            .map(|normal| (-velocity_before_move.dot(normal), normal))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        match (self.state, hardest) {
            (EnemyState::Thrown, Some((speed, _))) if speed >= tuning.harmless_speed && self.enemy_type().is_part => {
                self.destroy(tuning, room.events)
            }
            (EnemyState::Thrown, Some((speed, normal))) if speed >= tuning.harmless_speed => {
                self.set_state(EnemyState::Tumble);
                self.attack_id += 1;
                self.will_burst = true;
                let impact = Impact { knockback: normal * 90.0 + vec2(0.0, -110.0), ..tuning.thrown }.at_speed(speed);
                let hitbox = Hitbox::new(
                    self.actor(),
                    self.attack_id,
                    Team::World,
                    DamageKind::Blast,
                    self.mover.area(),
                    impact,
                );
                // An origin to the left keeps the knockback, which already follows the normal, from being mirrored.
                room.colliders.hitboxes.push(Hitbox {
                    origin: at - vec2(1.0, 0.0),
                    only: Some(self.actor()),
                    ..hitbox
                });
                room.cue(
                    if normal.y < -0.5 { "slam_impact" } else { "impact" },
                    at - normal * (self.mover.size().x / 2.0),
                    1.0,
                );
                if normal.y < -0.5 {
                    let wave = Rect::standing(self.mover.position, tuning.slam_wave_px);
                    room.colliders.hitboxes.push(Hitbox::new(
                        self.actor(),
                        self.attack_id,
                        Team::Hero,
                        DamageKind::Blast,
                        wave,
                        tuning.slam_wave,
                    ));
                }
            }
            (EnemyState::Tumble, _) if floor.is_some() && velocity_before_move.y >= 0.0 => {
                self.set_state(EnemyState::Stagger)
            }
            (EnemyState::Attack, _) if moved.wall.is_some() => (self.enemy_type().on_wall_hit)(self, tick),
            _ => {}
        }
    }
}
