//! One machine: its states, and its tick in the order that it happens.

use crate::breeds::{self, Breed, Weight};
use crate::tuning::BreedTuning;
use crate::{MachinesTuning, Post};
use hotsplice_api::prelude::*;
use hotsplice_common::{
    Attack, AttackPhase, CableTarget, CableTargetKind, DamageKind, Defence, Hitbox, Hurtbox, RoomContext, Strike, Team,
    layers,
};
use hotsplice_kit::{Animation, Forgiveness, Moved, Mover, Timer, approach};

/// A machine steps up this far, as onto the foot of a slope.
const STEP_PX: u32 = 3;
/// A held machine this far from its place has snagged.
const SNAG_PX: f32 = 36.0;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum State {
    WarpIn,
    Idle,
    Chase,
    Attack,
    Dodge,
    /// A flinch.
    Hurt,
    /// Open to anything, the cable included.
    Stagger,
    /// Knocked into the air.
    Tumble,
    Held,
    Thrown,
    Dying,
    Gone,
}

#[derive(Serialize, Deserialize)]
pub struct Machine {
    pub id: u64,
    /// The key of its post.
    pub post: String,
    pub kind: String,
    pub mover: Mover,
    pub health: u32,
    pub state: State,
    /// In that state.
    pub secs: f32,
    pub strike: Option<Strike>,
    pub attack_id: u32,
    /// Stagger taken. It drains, and at its poise the machine staggers.
    pub shaken: f32,
    /// A discharge has stripped its shield.
    pub is_bare: bool,
    pub home: Vec2,
    pub patrol: Vec2,
    /// What it is worth.
    pub scrap: u32,
    /// It came for a fight, and never gives up the chase.
    pub hunts: bool,
    /// It knows where the hero is.
    pub alert: Timer,
    pub cooldown: Timer,
    /// A clock of the breed's own.
    pub musing_secs: f32,
    pub waited_secs: f32,
    /// It was lately on the cable, so it counts as a weight.
    pub handled: Timer,
    pub stunned: Timer,
    pub flash: Timer,
    /// Its health shows.
    pub wounded: Timer,
    /// It bursts in the next fray, if the hero has the module.
    pub bursts: bool,
    pub animation: Animation,
}

/// What a machine knows in a tick.
pub struct EnemyContext<'a, 's> {
    pub room: &'a mut RoomContext<'s>,
    pub all: &'a MachinesTuning,
    pub own: &'a BreedTuning,
    /// The pack lets it attack now.
    pub has_turn: bool,
    /// It is among those that have waited longest, so it does not hang back.
    pub is_next: bool,
    /// The others that are on their feet.
    pub crowd: &'a [(u64, Rect)],
}

impl Machine {
    pub(crate) fn new(cx: &mut Context, id: u64, post: &Post, state: State, own: &BreedTuning) -> Result<Machine> {
        let mut mover = Mover::new(cx, post.feet, own.size_px, layers::MACHINE, layers::WALLS)?;
        mover.facing = post.facing;
        let (secs, strike, attack_id, shaken, is_bare, alert, cooldown) = Default::default();
        let (musing_secs, waited_secs, handled, stunned, flash, wounded, bursts) = Default::default();
        Ok(Machine {
            id,
            post: post.key.clone(),
            kind: post.kind.clone(),
            health: own.health,
            hunts: !post.encounter.is_empty(),
            home: post.feet,
            patrol: post.patrol,
            scrap: if post.respawns || post.key.is_empty() { 0 } else { own.scrap },
            animation: Animation::new("idle"),
            mover,
            state,
            secs,
            strike,
            attack_id,
            shaken,
            is_bare,
            alert,
            cooldown,
            musing_secs,
            waited_secs,
            handled,
            stunned,
            flash,
            wounded,
            bursts,
        })
    }

    pub fn breed(&self) -> &'static Breed {
        breeds::of(&self.kind)
    }

    pub fn middle(&self) -> Vec2 {
        self.mover.area().center()
    }

    pub fn go(&mut self, state: State) {
        (self.state, self.secs, self.strike) = (state, 0.0, None);
    }

    pub fn sleeps(&self, awake: Rect) -> bool {
        // One on a lift has to ride it, and a patrol keeps its time.
        let is_still = self.breed().flies || (self.mover.ground.is_some() && self.mover.position.y == self.home.y);
        !awake.contains(self.mover.position) && self.state == State::Idle && is_still && self.patrol == Vec2::ZERO
    }

    pub fn standing_room(&self) -> Option<(u64, Rect)> {
        matches!(self.state, State::Idle | State::Chase | State::Attack).then(|| (self.id, self.mover.area()))
    }

    pub fn attack<'a>(&self, own: &'a BreedTuning) -> Option<(&Strike, &'a Attack)> {
        self.strike.as_ref().map(|strike| (strike, own.attack_named(&strike.name)))
    }

    pub fn phase(&self, own: &BreedTuning) -> Option<AttackPhase> {
        self.attack(own).map(|(strike, attack)| strike.phase(attack))
    }

    pub fn is_second_attack(&self) -> bool {
        self.strike.as_ref().is_some_and(|strike| strike.name == "attack_2")
    }

    /// Begins `attack` or `attack_2`, with its telegraph.
    pub fn begin(&mut self, tick: &mut EnemyContext, name: &str) {
        self.go(State::Attack);
        (self.attack_id, self.waited_secs) = (self.attack_id + 1, 0.0);
        self.strike = Some(Strike::new(name, self.attack_id));
        let head = self.mover.position + vec2(self.mover.facing * 4.0, -self.mover.size().y);
        tick.room.cue(self.breed().telegraph_cue, head, self.mover.facing);
    }

    pub fn tick(&mut self, cx: &mut Context, tick: &mut EnemyContext) -> Result {
        let secs = tick.room.delta_secs;
        self.mover.resize(cx, tick.own.size_px)?;
        self.secs += secs;
        self.waited_secs += secs;
        self.shaken = approach(self.shaken, 0.0, tick.all.poise_recovery * secs);
        for timer in [
            &mut self.alert,
            &mut self.cooldown,
            &mut self.handled,
            &mut self.stunned,
            &mut self.flash,
            &mut self.wounded,
        ] {
            timer.advance(secs);
        }
        self.follow_cable(tick);
        self.behave(cx, tick)?;
        let flight = self.mover.velocity;
        let moved = self.travel(cx, tick)?;
        self.add_colliders(tick, flight);
        self.meet_world(tick, moved, flight);
        self.animate(cx, tick);
        Ok(())
    }

    fn follow_cable(&mut self, tick: &EnemyContext) {
        let held = tick.room.hero.held.filter(|held| held.actor == self.actor());
        match (held, self.state) {
            (_, State::Dying | State::Gone) => {}
            (Some(held), state) => {
                if state != State::Held {
                    self.go(State::Held);
                }
                // One that has snagged makes for the hero's own feet, where there is always a way through.
                let is_snagged = held.is_caught && (held.to - self.middle()).length() > SNAG_PX;
                let left = if is_snagged { self.to_hero(tick) } else { held.to - self.middle() };
                let secs = tick.room.delta_secs;
                let speed = if held.is_caught { left.length() * 0.45 / secs } else { left.length() / secs };
                self.mover.velocity = left.normalized() * speed.min(tick.all.pull_speed);
                if held.is_caught {
                    self.handled.start(tick.all.handled_secs);
                    self.mover.facing = tick.room.hero.facing;
                }
            }
            (None, State::Held) => {
                self.go(State::Tumble);
                self.mover.velocity = vec2(0.0, -tick.all.release_hop_speed);
            }
            (None, _) => {}
        }
    }

    fn behave(&mut self, cx: &mut Context, tick: &mut EnemyContext) -> Result {
        let (all, breed) = (tick.all, self.breed());
        match self.state {
            State::WarpIn if self.secs >= all.warp_secs => self.recover(tick),
            State::Hurt if self.secs >= all.flinch_secs => self.recover(tick),
            State::Stagger if self.secs >= tick.own.stagger_secs && !self.stunned.is_running() => self.recover(tick),
            State::Tumble if breed.flies && self.secs >= tick.own.stagger_secs => self.recover(tick),
            State::Thrown if self.secs >= all.thrown_secs => self.go(State::Tumble),
            State::Dying if self.secs >= all.dying_secs => self.go(State::Gone),
            State::Attack => self.go_on_attacking(cx, tick)?,
            State::Idle | State::Chase | State::Dodge => {
                self.look_out(cx, tick)?;
                return (breed.think)(self, cx, tick);
            }
            _ => {}
        }
        let slides = self.mover.ground.is_some() || (breed.flies && matches!(self.state, State::Hurt | State::Attack));
        if slides
            && !matches!(self.state, State::Held | State::Thrown)
            && self.phase(tick.own) != Some(AttackPhase::Active)
        {
            let (speed, direction) = (self.mover.velocity.length(), self.mover.velocity.normalized());
            let slowed = direction * approach(speed, 0.0, all.friction * tick.room.delta_secs);
            self.mover.velocity = vec2(slowed.x, if breed.flies { slowed.y } else { self.mover.velocity.y });
        }
        // Only a blow sends it over an edge.
        if self.state == State::Attack && !breed.flies && !self.has_footing(cx, tick, self.mover.velocity.x.signum())? {
            self.mover.velocity.x = 0.0;
        }
        Ok(())
    }

    fn recover(&mut self, tick: &EnemyContext) {
        self.go(State::Chase);
        self.alert.start(tick.all.memory_secs);
        self.cooldown.start(self.cooldown.left().max(tick.all.recover_secs));
    }

    fn go_on_attacking(&mut self, cx: &mut Context, tick: &mut EnemyContext) -> Result {
        let Some(strike) = &mut self.strike else {
            self.recover(tick);
            return Ok(());
        };
        let attack = tick.own.attack_named(&strike.name);
        match strike.advance(attack, tick.room.delta_secs) {
            // The camera may have left it during the wind-up.
            Some(AttackPhase::Active) if !tick.room.view.overlaps(self.mover.area()) => self.recover(tick),
            Some(AttackPhase::Active) => {
                self.mover.velocity = attack.lunge * vec2(self.mover.facing, 1.0);
                tick.room.cue(self.breed().attack_cue, self.mover.position, self.mover.facing);
                (self.breed().unleash)(self, cx, tick)?;
            }
            Some(AttackPhase::Over) => {
                self.cooldown.start(tick.room.rng.between(tick.own.cooldown_secs.x, tick.own.cooldown_secs.y));
                self.go(State::Chase);
            }
            _ => {}
        }
        Ok(())
    }

    fn travel(&mut self, cx: &mut Context, tick: &EnemyContext) -> Result<Moved> {
        let (all, secs, breed) = (tick.all, tick.room.delta_secs, self.breed());
        let gravity = match self.state {
            State::WarpIn | State::Held => 0.0,
            State::Thrown => all.thrown_gravity,
            State::Tumble => all.tumble_gravity,
            State::Stagger | State::Dying => all.gravity,
            _ if breed.flies => 0.0,
            _ => all.gravity,
        };
        if gravity > 0.0 && self.mover.velocity.y < all.fall_speed {
            self.mover.velocity.y = (self.mover.velocity.y + gravity * secs).min(all.fall_speed);
        }
        let passes = self.state == State::Held || (breed.flies && gravity == 0.0);
        if cx.body_settings(self.mover.body)?.drop_through != passes {
            self.mover.set_drop_through(cx, passes)?;
        }
        if gravity == 0.0 || self.state == State::Thrown {
            self.mover.ground = None;
        }
        let reach = if self.state == State::Held { 8 } else { STEP_PX };
        self.mover.step(cx, secs, Forgiveness { ceiling_px: reach, ledge_px: reach, ..Forgiveness::default() })
    }

    fn cable_target_kind(&self) -> CableTargetKind {
        let is_loose = matches!(self.state, State::Stagger | State::Tumble | State::Held | State::Thrown);
        match self.breed().weight {
            Weight::Heavy => CableTargetKind::Heavy,
            _ if is_loose => CableTargetKind::Light,
            _ if self.breed().flies => CableTargetKind::Flying,
            Weight::Light => CableTargetKind::Light,
            Weight::Medium => CableTargetKind::Heavy,
        }
    }

    /// `flight` is its velocity before it met anything.
    fn add_colliders(&mut self, tick: &mut EnemyContext, flight: Vec2) {
        let (actor, area, breed, all) = (self.actor(), self.mover.area(), self.breed(), tick.all);
        let is_volatile = tick.room.flags.progress.has("mod_volatile");
        if std::mem::take(&mut self.bursts) && is_volatile {
            self.attack_id += 1;
            let blast = Rect::around(area.center(), Vec2::ONE * (2.0 * all.burst_radius_px));
            tick.room.colliders.hitboxes.push(Hitbox::new(
                actor,
                self.attack_id,
                Team::Hero,
                DamageKind::Blast,
                blast,
                all.burst,
            ));
            tick.room.cue("burst", area.center(), 1.0);
        }
        let colliders = &mut *tick.room.colliders;
        if self.handled.is_running() && self.state != State::Held {
            colliders.plate_weights.push(area);
        }
        if matches!(self.state, State::WarpIn | State::Dying | State::Gone) {
            return;
        }
        let is_alert = matches!(self.state, State::Idle | State::Chase | State::Attack | State::Dodge);
        let defence = if is_alert { (breed.defence)(self, tick.own) } else { Defence::Open };
        // What is being carried is out of the way of the hero's own shots, but not of its discharge.
        let only_kinds: &[DamageKind] =
            if self.state == State::Held { &[DamageKind::Discharge, DamageKind::Blast] } else { &[] };
        colliders.hurtboxes.push(Hurtbox {
            defence,
            only_kinds,
            velocity: self.mover.velocity,
            ..Hurtbox::new(actor, Team::Machines, area)
        });
        colliders.cable_targets.push(CableTarget {
            actor,
            at: area.center(),
            kind: self.cable_target_kind(),
            label: breed.name,
        });
        if breed.blocks_hero && is_alert {
            colliders.blockers.push(Rect { min: area.min + vec2(0.0, 6.0), ..area });
        }
        if let Some((strike, attack)) = self.attack(tick.own) {
            colliders.hitboxes.extend(strike.hitboxes(
                attack,
                actor,
                Team::Machines,
                self.mover.position,
                self.mover.facing,
            ));
        }
        if self.state == State::Thrown {
            let hitbox =
                Hitbox::new(actor, self.attack_id, Team::Hero, DamageKind::Thrown, area.grown(4.0), all.thrown);
            colliders.hitboxes.push(Hitbox { flight: Some(flight), ..hitbox });
        }
    }
}
