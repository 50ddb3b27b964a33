//! One machine: its states, and its tick in the order that it happens.

use crate::breeds::{self, Breed, Weight};
use crate::tuning::BreedTuning;
use crate::{MachinesTuning, Post};
use hotsplice_api::prelude::*;
use hotsplice_common::{Attack, Blow, Defence, Grip, Kind, Latch, Phase, Scene, Side, Strike, Target, layers};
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
    pub serial: u32,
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
pub struct Mind<'a, 's> {
    pub scene: &'a mut Scene<'s>,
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
        let (secs, strike, serial, shaken, is_bare, alert, cooldown) = Default::default();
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
            serial,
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

    pub fn phase(&self, own: &BreedTuning) -> Option<Phase> {
        self.attack(own).map(|(strike, attack)| strike.phase(attack))
    }

    pub fn is_second_attack(&self) -> bool {
        self.strike.as_ref().is_some_and(|strike| strike.name == "attack_2")
    }

    /// Begins `attack` or `attack_2`, with its telegraph.
    pub fn begin(&mut self, mind: &mut Mind, name: &str) {
        self.go(State::Attack);
        (self.serial, self.waited_secs) = (self.serial + 1, 0.0);
        self.strike = Some(Strike::new(name, self.serial));
        let head = self.mover.position + vec2(self.mover.facing * 4.0, -self.mover.size().y);
        mind.scene.cue(self.breed().telegraph_cue, head, self.mover.facing);
    }

    pub fn tick(&mut self, cx: &mut Context, mind: &mut Mind) -> Result {
        let secs = mind.scene.secs;
        self.mover.resize(cx, mind.own.size_px)?;
        self.secs += secs;
        self.waited_secs += secs;
        self.shaken = approach(self.shaken, 0.0, mind.all.poise_recovery * secs);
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
        self.follow_cable(mind);
        self.behave(cx, mind)?;
        let flight = self.mover.velocity;
        let moved = self.travel(cx, mind)?;
        self.join_fray(mind, flight);
        self.meet_world(mind, moved, flight);
        self.animate(cx, mind);
        Ok(())
    }

    fn follow_cable(&mut self, mind: &Mind) {
        let held = mind.scene.hero.held.filter(|held| held.who == self.who());
        match (held, self.state) {
            (_, State::Dying | State::Gone) => {}
            (Some(held), state) => {
                if state != State::Held {
                    self.go(State::Held);
                }
                // One that has snagged makes for the hero's own feet, where there is always a way through.
                let is_snagged = held.is_caught && (held.to - self.middle()).length() > SNAG_PX;
                let left = if is_snagged { self.to_hero(mind) } else { held.to - self.middle() };
                let secs = mind.scene.secs;
                let speed = if held.is_caught { left.length() * 0.45 / secs } else { left.length() / secs };
                self.mover.velocity = left.normalized() * speed.min(mind.all.pull_speed);
                if held.is_caught {
                    self.handled.start(mind.all.handled_secs);
                    self.mover.facing = mind.scene.hero.facing;
                }
            }
            (None, State::Held) => {
                self.go(State::Tumble);
                self.mover.velocity = vec2(0.0, -mind.all.release_hop_speed);
            }
            (None, _) => {}
        }
    }

    fn behave(&mut self, cx: &mut Context, mind: &mut Mind) -> Result {
        let (all, breed) = (mind.all, self.breed());
        match self.state {
            State::WarpIn if self.secs >= all.warp_secs => self.recover(mind),
            State::Hurt if self.secs >= all.flinch_secs => self.recover(mind),
            State::Stagger if self.secs >= mind.own.stagger_secs && !self.stunned.is_running() => self.recover(mind),
            State::Tumble if breed.flies && self.secs >= mind.own.stagger_secs => self.recover(mind),
            State::Thrown if self.secs >= all.thrown_secs => self.go(State::Tumble),
            State::Dying if self.secs >= all.dying_secs => self.go(State::Gone),
            State::Attack => self.go_on_attacking(cx, mind)?,
            State::Idle | State::Chase | State::Dodge => {
                self.look_out(cx, mind)?;
                return (breed.think)(self, cx, mind);
            }
            _ => {}
        }
        let slides = self.mover.ground.is_some() || (breed.flies && matches!(self.state, State::Hurt | State::Attack));
        if slides && !matches!(self.state, State::Held | State::Thrown) && self.phase(mind.own) != Some(Phase::Active) {
            let (speed, way) = (self.mover.velocity.length(), self.mover.velocity.normalized());
            let slowed = way * approach(speed, 0.0, all.friction * mind.scene.secs);
            self.mover.velocity = vec2(slowed.x, if breed.flies { slowed.y } else { self.mover.velocity.y });
        }
        // Only a blow sends it over an edge.
        if self.state == State::Attack && !breed.flies && !self.has_footing(cx, mind, self.mover.velocity.x.signum())? {
            self.mover.velocity.x = 0.0;
        }
        Ok(())
    }

    fn recover(&mut self, mind: &Mind) {
        self.go(State::Chase);
        self.alert.start(mind.all.memory_secs);
        self.cooldown.start(self.cooldown.left().max(mind.all.recover_secs));
    }

    fn go_on_attacking(&mut self, cx: &mut Context, mind: &mut Mind) -> Result {
        let Some(strike) = &mut self.strike else {
            self.recover(mind);
            return Ok(());
        };
        let attack = mind.own.attack_named(&strike.name);
        match strike.advance(attack, mind.scene.secs) {
            // The camera may have left it during the wind-up.
            Some(Phase::Active) if !mind.scene.view.overlaps(self.mover.area()) => self.recover(mind),
            Some(Phase::Active) => {
                self.mover.velocity = attack.lunge * vec2(self.mover.facing, 1.0);
                mind.scene.cue(self.breed().attack_cue, self.mover.position, self.mover.facing);
                (self.breed().unleash)(self, cx, mind)?;
            }
            Some(Phase::Over) => {
                self.cooldown.start(mind.scene.rng.between(mind.own.cooldown_secs.x, mind.own.cooldown_secs.y));
                self.go(State::Chase);
            }
            _ => {}
        }
        Ok(())
    }

    fn travel(&mut self, cx: &mut Context, mind: &Mind) -> Result<Moved> {
        let (all, secs, breed) = (mind.all, mind.scene.secs, self.breed());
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

    fn grip(&self) -> Grip {
        let is_loose = matches!(self.state, State::Stagger | State::Tumble | State::Held | State::Thrown);
        match self.breed().weight {
            Weight::Heavy => Grip::Heavy,
            _ if is_loose => Grip::Light,
            _ if self.breed().flies => Grip::Flying,
            Weight::Light => Grip::Light,
            Weight::Medium => Grip::Heavy,
        }
    }

    /// `flight` is its velocity before it met anything.
    fn join_fray(&mut self, mind: &mut Mind, flight: Vec2) {
        let (who, area, breed, all) = (self.who(), self.mover.area(), self.breed(), mind.all);
        let is_volatile = mind.scene.flags.progress.has("mod_volatile");
        if std::mem::take(&mut self.bursts) && is_volatile {
            self.serial += 1;
            let blast = Rect::around(area.center(), Vec2::ONE * (2.0 * all.burst_radius_px));
            mind.scene.fray.blows.push(Blow::new(who, self.serial, Side::Hero, Kind::Blast, blast, all.burst));
            mind.scene.cue("burst", area.center(), 1.0);
        }
        let fray = &mut *mind.scene.fray;
        if self.handled.is_running() && self.state != State::Held {
            fray.loads.push(area);
        }
        if matches!(self.state, State::WarpIn | State::Dying | State::Gone) {
            return;
        }
        let is_alert = matches!(self.state, State::Idle | State::Chase | State::Attack | State::Dodge);
        let defence = if is_alert { (breed.defence)(self, mind.own) } else { Defence::Open };
        // What is being carried is out of the way of the hero's own shots, but not of its discharge.
        let feels: &[Kind] = if self.state == State::Held { &[Kind::Discharge, Kind::Blast] } else { &[] };
        fray.targets.push(Target {
            defence,
            feels,
            velocity: self.mover.velocity,
            ..Target::new(who, Side::Machines, area)
        });
        fray.latches.push(Latch { who, at: area.center(), grip: self.grip(), label: breed.name });
        if breed.is_bulky && is_alert {
            fray.bulks.push(Rect { min: area.min + vec2(0.0, 6.0), ..area });
        }
        if let Some((strike, attack)) = self.attack(mind.own) {
            fray.blows.extend(strike.blows(attack, who, Side::Machines, self.mover.position, self.mover.facing));
        }
        if self.state == State::Thrown {
            let blow = Blow::new(who, self.serial, Side::Hero, Kind::Thrown, area.grown(4.0), all.thrown);
            fray.blows.push(Blow { flight: Some(flight), ..blow });
        }
    }
}
