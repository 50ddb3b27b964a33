//! What hits, walls, water and falls do to a machine.

use crate::MachinesTuning;
use crate::breeds::Weight;
use crate::machine::{EnemyContext, Machine, State};
use hotsplice_api::prelude::*;
use hotsplice_common::{CombatHit, DamageKind, Event, HitOutcome, Hitbox, Impact, Team};
use hotsplice_kit::{Events, Moved};

/// A knockback that lifts faster than this, in px/s, leaves the ground.
const LAUNCH_SPEED: f32 = 250.0;

impl Machine {
    pub fn on_event(&mut self, event: &Event, all: &MachinesTuning, events: &mut Events<Event>) {
        if matches!(self.state, State::Dying | State::Gone) {
            return;
        }
        match *event {
            Event::EnemyThrown { actor, velocity } if actor == self.actor() => {
                self.go(State::Thrown);
                self.attack_id += 1;
                self.mover.velocity = velocity;
                self.handled.start(all.handled_secs);
            }
            Event::Hit(hit) if hit.to == self.actor() => {
                self.alert.start(all.memory_secs);
                match hit.outcome {
                    HitOutcome::Struck => self.suffer(hit, all, events),
                    _ => (self.breed().ward_off)(self, hit, events),
                }
            }
            Event::Hit(hit) if hit.from == self.actor() && hit.outcome == HitOutcome::Parried => {
                self.go(State::Stagger);
                self.mover.velocity = vec2(-self.mover.facing * 60.0, 0.0);
            }
            // A thrown machine takes what it deals.
            Event::Hit(hit)
                if hit.from == self.actor() && hit.kind == DamageKind::Thrown && self.state == State::Thrown =>
            {
                self.go(State::Tumble);
                self.mover.velocity = vec2(-hit.direction * 50.0, -160.0);
                self.bursts = true;
                self.wound(hit.impact.damage, all, events);
            }
            _ => {}
        }
    }

    fn suffer(&mut self, hit: CombatHit, all: &MachinesTuning, events: &mut Events<Event>) {
        let (own, weight, Impact { knockback, .. }) = (all.of(&self.kind), self.breed().weight, hit.impact);
        if hit.kind == DamageKind::Discharge {
            self.stunned.start(all.stun_secs);
            if self.breed().has_shield && !std::mem::replace(&mut self.is_bare, true) {
                events.emit(Event::Cue { name: "shield_break", at: self.middle(), facing: self.mover.facing });
            }
        }
        self.shaken += hit.impact.stagger as f32;
        let breaks = self.shaken >= own.poise as f32;
        let is_airborne = matches!(self.state, State::Tumble | State::Thrown);
        let is_launched = weight != Weight::Heavy && (is_airborne || knockback.y < -LAUNCH_SPEED);
        let is_braced = weight == Weight::Heavy || (weight == Weight::Medium && self.state == State::Attack);
        let next = match self.state {
            State::Held => None,
            _ if is_launched => Some(State::Tumble),
            // It is not kept staggered for ever.
            State::Stagger if hit.kind != DamageKind::Discharge => None,
            _ if breaks => Some(State::Stagger),
            _ => (!is_braced).then_some(State::Hurt),
        };
        if breaks {
            self.shaken = 0.0;
        }
        if next.is_some() || self.state == State::Stagger {
            let lift = if is_launched || self.breed().flies { knockback.y } else { self.mover.velocity.y };
            self.mover.velocity = vec2(knockback.x * own.knockback_share, lift);
        }
        next.into_iter().for_each(|state| self.go(state));
        self.wound(if hit.kind == DamageKind::Spikes { self.health } else { hit.impact.damage }, all, events);
    }

    fn wound(&mut self, damage: u32, all: &MachinesTuning, events: &mut Events<Event>) {
        let damage = damage.min(self.health);
        self.health -= damage;
        self.flash.start(all.flash_secs);
        self.wounded.start(all.memory_secs);
        events.emit(Event::EnemyDamaged { damage });
        match self.health {
            0 if self.breed().is_hostile => self.destroy(all, events),
            0 => self.health = all.of(&self.kind).health,
            _ => {}
        }
    }

    pub fn destroy(&mut self, all: &MachinesTuning, events: &mut Events<Event>) {
        if matches!(self.state, State::Dying | State::Gone) {
            return;
        }
        self.go(State::Dying);
        self.health = 0;
        let (at, is_big) = (self.middle(), all.of(&self.kind).size_px.y > 24.0);
        events.emit(Event::Cue { name: if is_big { "explode_big" } else { "explode" }, at, facing: self.mover.facing });
        events.emit(Event::EnemyDestroyed { at, scrap: self.scrap });
    }

    /// `flight` is its velocity before the move.
    pub fn meet_world(&mut self, tick: &mut EnemyContext, moved: Moved, flight: Vec2) {
        let (all, at, room) = (tick.all, self.middle(), &mut *tick.room);
        if matches!(self.state, State::Dying | State::Gone) {
            return;
        }
        let is_sunk = room.water.depth(at, room.elapsed_secs) > 0.0 && self.state != State::Held;
        if is_sunk {
            room.cue("splash", at, 1.0);
        }
        if is_sunk || moved.crushed || self.mover.area().min.y > room.bounds.max.y {
            return self.destroy(all, room.events);
        }

        let floor = self.mover.ground.map(|ground| ground.normal);
        let surfaces = [moved.wall.map(|hit| hit.normal), moved.bumped.then_some(vec2(0.0, 1.0)), floor];
        let hardest = surfaces
            .into_iter()
            .flatten()
            .map(|normal| (-flight.dot(normal), normal))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        match (self.state, hardest) {
            (State::Thrown, Some((speed, normal))) if speed >= all.harmless_speed => {
                self.go(State::Tumble);
                self.attack_id += 1;
                self.bursts = true;
                let impact = Impact { knockback: normal * 90.0 + vec2(0.0, -110.0), ..all.thrown }.at_speed(speed);
                let hitbox = Hitbox::new(
                    self.actor(),
                    self.attack_id,
                    Team::World,
                    DamageKind::Blast,
                    self.mover.area(),
                    impact,
                );
                // The knockback is already the right way round.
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
                    let wave = Rect::standing(self.mover.position, all.slam_wave_px);
                    room.colliders.hitboxes.push(Hitbox::new(
                        self.actor(),
                        self.attack_id,
                        Team::Hero,
                        DamageKind::Blast,
                        wave,
                        all.slam_wave,
                    ));
                }
            }
            (State::Tumble, _) if floor.is_some() && flight.y >= 0.0 => self.go(State::Stagger),
            (State::Attack, _) if moved.wall.is_some() => (self.breed().crash)(self, tick),
            _ => {}
        }
    }
}
