//! What the hero does with its hands: strikes, the guard, shots and repair.

use crate::attack::HeroAttack;
use crate::cable_state::CableState;
use crate::combat_state::CombatState;
use crate::context::HeroContext;
use crate::hero::Hero;
use crate::move_state::MoveState;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, AttackPhase, DamageKind, Defence, Event, Hitbox, Hurtbox, Impact, Module, Shot, StoppedBy, Strike, Team,
    Unlock,
};
use hotsplice_kit::approach;

/// A lunge stops this far short of the enemy ahead.
const LUNGE_GAP_PX: f32 = 12.0;

impl Hero {
    pub(crate) fn tick_combat(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let tuning = tick.tuning.combat;
        // Charge refills by itself up to one shot or discharge, so that the player can always open a lock.
        if self.charge < tuning.trickle_cells {
            self.charge = approach(self.charge, tuning.trickle_cells, tuning.trickle_rate * tick.delta_secs);
        }
        self.continue_combat_state(tick);
        if !self.can_act(tick) {
            return Ok(());
        }
        let has_hands = !matches!(
            self.cable.state,
            CableState::Holding { .. } | CableState::Pulling { .. } | CableState::Swinging { .. }
        );
        let is_guarding = matches!(self.combat_state, CombatState::Guard);
        if self.timers.shoot_buffer.is_running() {
            self.shoot(cx, tick)?;
        } else if !has_hands {
            return Ok(());
        } else if self.timers.guard_buffer.is_running() && self.move_state.state() != MoveState::Reel {
            self.raise_guard(tick);
        } else if self.timers.attack_buffer.is_running() {
            self.begin_strike(tick);
        } else if tick.intent.guard.held
            && !is_guarding
            && matches!(self.move_state.state(), MoveState::Stand | MoveState::Crouch)
        {
            self.combat_state = CombatState::Guard;
        } else if tick.intent.interact.held
            && matches!(self.combat_state, CombatState::None)
            && self.move_state.state() == MoveState::Stand
        {
            self.begin_repair(tick);
        }
        Ok(())
    }

    fn continue_combat_state(&mut self, tick: &mut HeroContext) {
        let (chest, facing, is_grounded) = (self.chest(), self.mover.facing, self.mover.ground.is_some());
        let is_over = match &mut self.combat_state {
            CombatState::None => false,
            CombatState::Strike(strike) => {
                let attack = tick.tuning.attacks.get(strike.name);
                if strike.advance(attack, tick.delta_secs) == Some(AttackPhase::Active) {
                    tick.room.cue(strike.name.cue(), chest, facing);
                    if is_grounded && self.move_state.state() != MoveState::Slide && attack.lunge.x != 0.0 {
                        self.mover.velocity.x = attack.lunge.x * facing;
                    }
                }
                let phase = strike.phase(attack);
                phase == AttackPhase::Over || (phase == AttackPhase::Recovery && is_grounded == strike.name.is_aerial())
            }
            // In the air the guard lasts only as long as its parry window.
            CombatState::Guard => !(self.timers.parry.is_running() || (tick.intent.guard.held && is_grounded)),
            CombatState::Staggered { secs } => {
                *secs -= tick.delta_secs;
                *secs <= 0.0
            }
            CombatState::Repair { secs } => {
                *secs += tick.delta_secs * if tick.uses(Module::Mend) { 2.0 } else { 1.0 };
                let is_done = *secs >= tick.tuning.combat.repair_secs;
                if is_done {
                    self.charge = (self.charge - tick.tuning.combat.repair_cells).max(0.0);
                    self.health += 1;
                    tick.room.cue("repaired", chest, facing);
                }
                is_done || !tick.intent.interact.held || !is_grounded
            }
        };
        if is_over {
            self.combat_state = CombatState::None;
        }
    }

    fn begin_strike(&mut self, tick: &mut HeroContext) {
        let (vertical, is_grounded) = (tick.intent.vertical, self.mover.ground.is_some());
        // A ground strike would cancel the buffered jump, so jump first and strike in the air.
        if is_grounded && self.timers.jump_buffer.is_running() {
            return;
        }
        let next_in_combo =
            if let CombatState::Strike(strike) = &self.combat_state { Some(strike.name.next_in_combo()) } else { None };
        // The last strike of a ground combo cannot be cancelled into another strike.
        if next_in_combo == Some(None)
            && is_grounded
            && !matches!(&self.combat_state, CombatState::Strike(it) if it.name.is_aerial())
        {
            return;
        }
        let next_in_combo = next_in_combo.flatten().filter(|name| name.is_aerial() != is_grounded);
        let name = match self.move_state.state() {
            MoveState::Crouch | MoveState::Slide => HeroAttack::LowSlash,
            // Holding down makes the hero crouch later in this tick.
            _ if is_grounded && vertical > 0.0 => HeroAttack::LowSlash,
            _ if is_grounded && vertical < 0.0 => HeroAttack::Launcher,
            _ if is_grounded => next_in_combo.unwrap_or(HeroAttack::Slash1),
            _ if vertical > 0.0 => HeroAttack::DownSlash,
            _ if vertical < 0.0 => HeroAttack::AirUp,
            _ => next_in_combo.unwrap_or(HeroAttack::AirSlash),
        };
        if tick.intent.horizontal != 0.0 && self.move_state.state() != MoveState::Slide {
            self.mover.facing = tick.intent.horizontal;
        }
        self.timers.attack_buffer.stop();
        self.timers.parry.stop();
        self.combat_state = CombatState::Strike(Strike::new(name, self.weapon.next_attack_id()));
    }

    fn raise_guard(&mut self, tick: &mut HeroContext) {
        let tuning = tick.tuning.combat;
        self.weapon.mashes = if self.timers.mashing.is_running() { self.weapon.mashes + 1 } else { 0 };
        let whole = if tick.surroundings.options.wide_parry { tuning.wide_parry_secs } else { tuning.parry_secs };
        let window = (0..self.weapon.mashes.min(8)).fold(whole, |window, _| window * tuning.mash_shrink);
        self.timers.parry.start(window);
        self.timers.mashing.start(tuning.mash_secs);
        self.timers.guard_buffer.stop();
        if tick.intent.horizontal != 0.0 {
            self.mover.facing = tick.intent.horizontal;
        }
        self.combat_state = CombatState::Guard;
        tick.room.cue("guard_up", self.chest(), self.mover.facing);
    }

    fn begin_repair(&mut self, tick: &mut HeroContext) {
        if self.health >= Hero::max_health(tick.room.flags.progress, tick.tuning.player) {
            return;
        }
        if self.can_spend(tick.tuning.combat.repair_cells) {
            self.combat_state = CombatState::Repair { secs: 0.0 };
        } else if tick.intent.interact.pressed {
            tick.room.cue("no_charge", self.chest(), 1.0);
        }
    }

    /// Discharges if the cable is on an enemy, or if down is held with the reticle on one. Otherwise fires a pulse.
    fn shoot(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let (tuning, facing) = (tick.tuning.combat, self.mover.facing);
        let is_stowed = matches!(self.cable.state, CableState::Stowed | CableState::Returning);
        // Things are left out: a discharge does nothing to an anchor, and a conduit is discharged automatically.
        let is_enemy = |actor: ActorId| !matches!(actor, ActorId::Thing(_) | ActorId::Hero(_));
        let casts = is_stowed
            && tick.intent.vertical > 0.0
            && self.cable.reticle.as_ref().is_some_and(|reticle| is_enemy(reticle.actor));
        let discharges = tick.has(Unlock::Discharge) && (casts || self.cable.attached_to().is_some_and(is_enemy));
        if !discharges && self.appearance.is_playing_gesture("shoot") {
            return Ok(());
        }
        self.timers.shoot_buffer.stop();
        let cells = if discharges { tuning.discharge_cells } else { tuning.pulse_cells };
        if !discharges && !tick.has(Unlock::Pulse) {
            return Ok(());
        }
        if !self.can_spend(cells) {
            tick.room.cue("no_charge", self.chest(), 1.0);
        } else if discharges {
            if casts {
                self.fire(cx, tick, true)?;
            }
            if casts || self.discharge_attached(tick) {
                self.charge = (self.charge - cells).max(0.0);
            }
        } else {
            self.charge = (self.charge - cells).max(0.0);
            let pointed = tick.intent.aim_direction();
            let is_level =
                pointed.y.abs() < tick.tuning.tether.level_aim_sine || (pointed.y > 0.0 && self.mover.ground.is_some());
            let direction = if is_level { vec2(facing, 0.0) } else { pointed };
            let at = self.mover.position - vec2(0.0, self.mover.size().y * 2.0 / 3.0);
            tick.room.events.emit(Event::Fired(Shot {
                team: Team::Hero,
                at,
                velocity: direction * tuning.pulse_speed,
                gravity: 0.0,
                radius_px: tuning.pulse_radius_px,
                secs: tuning.pulse_range_px / tuning.pulse_speed,
                impact: tick.tuning.attacks.pulse,
                stopped_by: StoppedBy::Guard,
            }));
            tick.room.cue("pulse", at + direction * 16.0, facing);
            self.combat_state = CombatState::None;
            self.appearance.play_gesture("shoot");
        }
        Ok(())
    }

    /// Keeps a lunge from carrying the hero through an enemy, and keeps the hero out of blockers.
    pub(crate) fn stop_at_enemies(&mut self, tick: &HeroContext) {
        let (area, colliders) = (self.mover.area(), &tick.room.colliders);
        let velocity = &mut self.mover.velocity;
        if matches!(&self.combat_state, CombatState::Strike(strike) if !strike.name.is_aerial())
            && self.move_state.state() != MoveState::Slide
        {
            let reach = area.moved(vec2(velocity.x.signum() * LUNGE_GAP_PX, 0.0));
            let is_ahead =
                |it: &Hurtbox| it.area.overlaps(reach) && (it.area.center().x - area.center().x) * velocity.x > 0.0;
            if colliders.hurtboxes.iter().any(|hurtbox| hurtbox.team == Team::Enemies && is_ahead(hurtbox)) {
                velocity.x = 0.0;
            }
        }
        let reach = area.moved(vec2(velocity.x * tick.delta_secs, 0.0));
        for blocker in
            colliders.blockers.iter().filter(|blocker| blocker.overlaps(reach) && self.cable.state.lets_bodies_block())
        {
            let out = if area.center().x == blocker.center().x {
                1.0
            } else {
                (area.center().x - blocker.center().x).signum()
            };
            let least = if blocker.overlaps(area) { tick.tuning.combat.shoulder_speed } else { 0.0 };
            velocity.x = out * (velocity.x * out).max(least);
        }
    }

    /// Adds the hero's hurtbox and hitboxes. Call it after the hero has moved.
    pub(crate) fn add_colliders(&mut self, tick: &mut HeroContext) {
        let (feet, facing) = (self.mover.position, self.mover.facing);
        let defence = match self.combat_state {
            _ if self.timers.immune.is_running() || !tick.surroundings.has_control => Defence::Immune,
            CombatState::Guard => Defence::Guard {
                facing,
                half_angle: tick.tuning.combat.guard_cone_degrees.to_radians() / 2.0,
                parries: self.timers.parry.is_running(),
            },
            _ => Defence::Open,
        };
        // The hurtbox is a little smaller than the body, so that a graze is a miss.
        let area = self.mover.area().grown(-tick.tuning.combat.graze_px);
        let hurtbox =
            Hurtbox { defence, velocity: self.mover.velocity, ..Hurtbox::new(self.actor(), Team::Hero, area) };
        tick.room.colliders.hurtboxes.push(hurtbox);

        if let CombatState::Strike(strike) = &self.combat_state {
            let edge = if tick.uses(Module::Edge) { tick.tuning.combat.edge_factor } else { 1.0 };
            let kind = if strike.name == HeroAttack::DownSlash { DamageKind::DownStrike } else { DamageKind::Blade };
            for hitbox in strike.hitboxes(tick.tuning.attacks.get(strike.name), self.actor(), Team::Hero, feet, facing)
            {
                let impact = Impact { damage: (hitbox.impact.damage as f32 * edge) as u32, ..hitbox.impact };
                tick.room.colliders.hitboxes.push(Hitbox { kind, impact, ..hitbox });
            }
        }
        for (victim, kind, impact) in std::mem::take(&mut self.weapon.queued_hits) {
            let hitbox =
                Hitbox::new(self.actor(), self.weapon.next_attack_id(), Team::Hero, kind, tick.room.bounds, impact);
            tick.room.colliders.hitboxes.push(Hitbox { origin: feet, facing, only: Some(victim), ..hitbox });
        }
    }
}
