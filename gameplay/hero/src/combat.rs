//! What the hero does with its hands: strikes, the guard, shots and repair.

use crate::aim::LEVEL;
use crate::cable::Line;
use crate::{Hero, HeroContext, Verb};
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, AttackPhase, DamageKind, Defence, Event, Hitbox, Hurtbox, Impact, Module, Shot, Strike, Team, Unlock,
};
use hotsplice_kit::approach;

/// A lunge stops this far short of what it strikes at.
const LUNGE_GAP_PX: f32 = 12.0;

#[derive(Serialize, Deserialize, Default)]
pub enum Act {
    #[default]
    None,
    Strike(Strike<String>),
    Guard,
    Repair {
        secs: f32,
    },
    /// Knocked back, with no control.
    Staggered {
        secs: f32,
    },
}

#[derive(Serialize, Deserialize, Default)]
pub struct Blade {
    /// Counts attacks, so that each lands once.
    attack_id: u32,
    /// How many guards have followed each other too closely.
    pub mashes: u32,
    /// Blows that go straight to one victim in the next fray: a kick, a riposte, a discharge.
    owed: Vec<(ActorId, DamageKind, Impact)>,
}

impl Blade {
    pub fn owe(&mut self, victim: ActorId, kind: DamageKind, impact: Impact) {
        self.owed.push((victim, kind, impact));
    }

    fn next_attack_id(&mut self) -> u32 {
        self.attack_id = self.attack_id.wrapping_add(1);
        self.attack_id
    }
}

/// What follows each strike in a combo, and its sound.
fn sequel_and_cue(name: &str) -> (Option<&'static str>, &'static str) {
    match name {
        "slash_1" => (Some("slash_2"), "swing_1"),
        "slash_2" => (Some("slash_3"), "swing_2"),
        "slash_3" => (None, "swing_3"),
        "air_slash" => (Some("air_slash_2"), "swing_1"),
        "launcher" | "air_up" => (None, "swing_up"),
        "down_slash" => (None, "swing_down"),
        _ => (None, "swing_2"),
    }
}

pub(crate) fn is_aerial(name: &str) -> bool {
    name.starts_with("air_") || name == "down_slash"
}

impl Hero {
    /// Whether another move may begin.
    pub(crate) fn is_free(&self, tick: &HeroContext) -> bool {
        match &self.act {
            Act::None | Act::Guard | Act::Repair { .. } => true,
            Act::Strike(strike) => strike.can_cancel(tick.tuning.attacks.get(&strike.name)),
            Act::Staggered { .. } => false,
        }
    }

    /// A meter that was filled in parts may be a rounding short of a whole cell.
    pub(crate) fn can_spend(&self, cells: f32) -> bool {
        self.charge + 1e-3 >= cells
    }

    /// Whether its feet are planted.
    pub(crate) fn is_rooted(&self) -> bool {
        let hauls = matches!(self.cable.line, Line::Pulling { .. } | Line::Taut { .. });
        match &self.act {
            Act::Strike(strike) => !is_aerial(&strike.name),
            Act::Guard | Act::Repair { .. } | Act::Staggered { .. } => true,
            Act::None => hauls,
        }
    }

    pub(crate) fn act(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let tuning = tick.tuning.combat;
        // It trickles back as far as one shot or discharge, so that no lock can strand the player.
        if self.charge < tuning.trickle_cells {
            self.charge = approach(self.charge, tuning.trickle_cells, tuning.trickle_rate * tick.delta_secs);
        }
        self.go_on_acting(tick);
        if !self.is_free(tick) {
            return Ok(());
        }
        let has_hands = !matches!(self.cable.line, Line::Holding { .. } | Line::Pulling { .. } | Line::Swinging { .. });
        let is_guarding = matches!(self.act, Act::Guard);
        if self.timers.shoot_buffer.is_running() {
            self.shoot(cx, tick)?;
        } else if !has_hands {
        } else if self.timers.guard_buffer.is_running() && self.verb.state() != Verb::Reel {
            self.raise_guard(tick);
        } else if self.timers.attack_buffer.is_running() {
            self.begin_strike(tick);
        } else if tick.intent.guard.held && !is_guarding && matches!(self.verb.state(), Verb::Stand | Verb::Crouch) {
            self.act = Act::Guard;
        } else if tick.intent.interact.held && matches!(self.act, Act::None) && self.verb.state() == Verb::Stand {
            self.begin_repair(tick);
        }
        Ok(())
    }

    fn go_on_acting(&mut self, tick: &mut HeroContext) {
        let (chest, facing, is_grounded) = (self.chest(), self.mover.facing, self.mover.ground.is_some());
        let is_over = match &mut self.act {
            Act::None => false,
            Act::Strike(strike) => {
                let attack = tick.tuning.attacks.get(&strike.name);
                if strike.advance(attack, tick.delta_secs) == Some(AttackPhase::Active) {
                    tick.room.cue(sequel_and_cue(&strike.name).1, chest, facing);
                    if is_grounded && self.verb.state() != Verb::Slide && attack.lunge.x != 0.0 {
                        self.mover.velocity.x = attack.lunge.x * facing;
                    }
                }
                let phase = strike.phase(attack);
                phase == AttackPhase::Over || (phase == AttackPhase::Recovery && is_grounded == is_aerial(&strike.name))
            }
            // In the air there is only the parry.
            Act::Guard => !(self.timers.parry.is_running() || (tick.intent.guard.held && is_grounded)),
            Act::Staggered { secs } => {
                *secs -= tick.delta_secs;
                *secs <= 0.0
            }
            Act::Repair { secs } => {
                *secs += tick.delta_secs * if tick.has(Module::Mend) { 2.0 } else { 1.0 };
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
            self.act = Act::None;
        }
    }

    fn begin_strike(&mut self, tick: &mut HeroContext) {
        let (upright, is_grounded) = (tick.intent.upright, self.mover.ground.is_some());
        // A strike would root the hero and swallow the jump, so the jump goes first and the strike follows in the air.
        if is_grounded && self.timers.jump_buffer.is_running() {
            return;
        }
        let sequel = if let Act::Strike(strike) = &self.act { Some(sequel_and_cue(&strike.name).0) } else { None };
        // The end of a combo has to be seen out.
        if sequel == Some(None) && is_grounded && !matches!(&self.act, Act::Strike(it) if is_aerial(&it.name)) {
            return;
        }
        let sequel = sequel.flatten().filter(|name| is_aerial(name) != is_grounded);
        let name = match self.verb.state() {
            Verb::Crouch | Verb::Slide => "low_slash",
            // The crouch that down asks for comes later in this tick.
            _ if is_grounded && upright > 0.0 => "low_slash",
            _ if is_grounded && upright < 0.0 => "launcher",
            _ if is_grounded => sequel.unwrap_or("slash_1"),
            _ if upright > 0.0 => "down_slash",
            _ if upright < 0.0 => "air_up",
            _ => sequel.unwrap_or("air_slash"),
        };
        if tick.intent.across != 0.0 && self.verb.state() != Verb::Slide {
            self.mover.facing = tick.intent.across;
        }
        self.timers.attack_buffer.stop();
        self.timers.parry.stop();
        self.act = Act::Strike(Strike::new(name.to_owned(), self.blade.next_attack_id()));
    }

    fn raise_guard(&mut self, tick: &mut HeroContext) {
        let tuning = tick.tuning.combat;
        self.blade.mashes = if self.timers.mashing.is_running() { self.blade.mashes + 1 } else { 0 };
        let whole = if tick.surroundings.options.wide_parry { tuning.wide_parry_secs } else { tuning.parry_secs };
        let window = (0..self.blade.mashes.min(8)).fold(whole, |window, _| window * tuning.mash_shrink);
        self.timers.parry.start(window);
        self.timers.mashing.start(tuning.mash_secs);
        self.timers.guard_buffer.stop();
        if tick.intent.across != 0.0 {
            self.mover.facing = tick.intent.across;
        }
        self.act = Act::Guard;
        tick.room.cue("guard_up", self.chest(), self.mover.facing);
    }

    fn begin_repair(&mut self, tick: &mut HeroContext) {
        if self.health >= Hero::max_health(tick.room.flags.progress, tick.tuning.player) {
            return;
        }
        if self.can_spend(tick.tuning.combat.repair_cells) {
            self.act = Act::Repair { secs: 0.0 };
        } else if tick.intent.interact.pressed {
            tick.room.cue("no_charge", self.chest(), 1.0);
        }
    }

    /// A discharge if the cable is on a foe or down is held at one, and otherwise a pulse.
    fn shoot(&mut self, cx: &mut Context, tick: &mut HeroContext) -> Result {
        let (tuning, facing) = (tick.tuning.combat, self.mover.facing);
        let is_stowed = matches!(self.cable.line, Line::Stowed | Line::Returning);
        // Anchors and cords feel no current, and a conduit needs no asking.
        let is_foe = |actor: ActorId| !matches!(actor, ActorId::Thing(_));
        let casts =
            is_stowed && tick.intent.upright > 0.0 && self.cable.mark.as_ref().is_some_and(|mark| is_foe(mark.actor));
        let discharges = tick.has(Unlock::Discharge) && (casts || self.cable.latched().is_some_and(is_foe));
        if !discharges && self.look.is_flourishing("shoot") {
            return Ok(());
        }
        self.timers.shoot_buffer.stop();
        let cells = if discharges { tuning.discharge_cells } else { tuning.pulse_cells };
        if !discharges && !tick.has(Unlock::Pulse) {
        } else if !self.can_spend(cells) {
            tick.room.cue("no_charge", self.chest(), 1.0);
        } else if discharges {
            if casts {
                self.fire(cx, tick, true)?;
            }
            if casts || self.discharge_latched(tick) {
                self.charge = (self.charge - cells).max(0.0);
            }
        } else {
            self.charge = (self.charge - cells).max(0.0);
            let pointed = tick.intent.pointed();
            let is_level = pointed.y.abs() < LEVEL || (pointed.y > 0.0 && self.mover.ground.is_some());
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
            }));
            tick.room.cue("pulse", at + direction * 16.0, facing);
            self.act = Act::None;
            self.look.flourish("shoot");
        }
        Ok(())
    }

    /// A lunge does not carry the hero through its victim, and nothing walks through a bulk.
    pub(crate) fn mind_bodies(&mut self, tick: &HeroContext) {
        let (area, colliders) = (self.mover.area(), &tick.room.colliders);
        let velocity = &mut self.mover.velocity;
        if matches!(&self.act, Act::Strike(strike) if !is_aerial(&strike.name)) && self.verb.state() != Verb::Slide {
            let reach = area.moved(vec2(velocity.x.signum() * LUNGE_GAP_PX, 0.0));
            let is_ahead =
                |it: &Hurtbox| it.area.overlaps(reach) && (it.area.center().x - area.center().x) * velocity.x > 0.0;
            if colliders.hurtboxes.iter().any(|hurtbox| hurtbox.team == Team::Enemies && is_ahead(hurtbox)) {
                velocity.x = 0.0;
            }
        }
        let reach = area.moved(vec2(velocity.x * tick.delta_secs, 0.0));
        for blocker in
            colliders.blockers.iter().filter(|blocker| blocker.overlaps(reach) && self.cable.line.lets_bodies_block())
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

    /// After it has moved.
    pub(crate) fn add_colliders(&mut self, tick: &mut HeroContext) {
        let (feet, facing) = (self.mover.position, self.mover.facing);
        let defence = match self.act {
            _ if self.timers.immune.is_running() || !tick.surroundings.has_control => Defence::Immune,
            Act::Guard => Defence::Guard {
                facing,
                half_angle: tick.tuning.combat.guard_cone_degrees.to_radians() / 2.0,
                parries: self.timers.parry.is_running(),
            },
            _ => Defence::Open,
        };
        // A little smaller than the body, so that a graze is a miss.
        let area = self.mover.area().grown(-tick.tuning.combat.graze_px);
        let hurtbox =
            Hurtbox { defence, velocity: self.mover.velocity, ..Hurtbox::new(ActorId::Hero, Team::Hero, area) };
        tick.room.colliders.hurtboxes.push(hurtbox);

        if let Act::Strike(strike) = &self.act {
            let edge = if tick.has(Module::Edge) { tick.tuning.combat.edge_factor } else { 1.0 };
            let kind = if strike.name == "down_slash" { DamageKind::DownStrike } else { DamageKind::Blade };
            for hitbox in
                strike.hitboxes(tick.tuning.attacks.get(&strike.name), ActorId::Hero, Team::Hero, feet, facing)
            {
                let impact = Impact { damage: (hitbox.impact.damage as f32 * edge) as u32, ..hitbox.impact };
                tick.room.colliders.hitboxes.push(Hitbox { kind, impact, ..hitbox });
            }
        }
        for (victim, kind, impact) in std::mem::take(&mut self.blade.owed) {
            let hitbox =
                Hitbox::new(ActorId::Hero, self.blade.next_attack_id(), Team::Hero, kind, tick.room.bounds, impact);
            tick.room.colliders.hitboxes.push(Hitbox { origin: feet, facing, only: Some(victim), ..hitbox });
        }
    }
}

impl Line {
    fn lets_bodies_block(&self) -> bool {
        !matches!(self, Line::Reeling { .. } | Line::Swinging { .. })
    }
}
