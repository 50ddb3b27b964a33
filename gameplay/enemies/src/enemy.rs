//! One enemy: its states, and its tick in the order that it happens.

use crate::tuning::{EnemyAttack, EnemyStats};
use crate::types::{self, EnemyType};
use crate::{EnemiesTuning, SpawnPoint};
use hotsplice_api::prelude::*;
use hotsplice_common::{Attack, AttackPhase, CableTargetKind, HeroId, RoomContext, Strike, layers};
use hotsplice_kit::{Animation, Forgiveness, Moved, Mover, Timer, approach};

/// An enemy can step up this far, as onto the foot of a slope.
const STEP_PX: u32 = 3;
/// A held enemy that is this far from where it should be is snagged on a wall.
const SNAG_PX: f32 = 36.0;

#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
pub enum EnemyState {
    WarpIn,
    Idle,
    Chase,
    Attack,
    Dodge,
    /// The hero hangs on by the cable, and goes where the enemy does.
    Towing,
    /// Flinching from a hit.
    Hurt,
    /// Unable to act or defend. The cable can pull it, unless it is heavy.
    Stagger,
    /// Knocked into the air.
    Tumble,
    Held,
    Thrown,
    Dying,
    Gone,
}

#[derive(Serialize, Deserialize)]
pub struct Enemy {
    pub id: u64,
    /// The key of the enemy's spawn point.
    pub spawn_point: String,
    pub kind: String,
    pub mover: Mover,
    pub health: u32,
    pub state: EnemyState,
    /// The time since `state` last changed.
    pub secs: f32,
    pub strike: Option<Strike<EnemyAttack>>,
    pub attack_id: u32,
    /// The time until the blow lands, once the attack has shown its cue. It goes on below 0.
    pub cue_secs: Option<f32>,
    /// Whether a down strike hit the enemy in the last tick, and it has yet to answer.
    pub was_bounced_on: bool,
    /// Recent stagger damage. It drains over time, and the enemy staggers when it reaches the enemy's `poise`.
    pub stagger_damage: f32,
    /// How many shields or plates the enemy still has.
    pub parts_left: u32,
    /// Whether a discharge has shaken one of them loose, so that it falls off in the next tick.
    pub sheds_part: bool,
    /// The id of the Kite that shields the enemy.
    pub warded_by: Option<u64>,
    /// Whether the enemy blocks everything until one of its own blows is parried.
    pub is_guarded: bool,
    /// It is set only for an enemy that swims.
    pub is_in_water: bool,
    /// What the cable would do with the enemy, and whether it would take a part of it instead.
    pub cable_offer: Option<(CableTargetKind, bool)>,
    /// The hero that the enemy is after.
    pub target: HeroId,
    pub home: Vec2,
    pub patrol: Vec2,
    /// The scrap that the enemy drops.
    pub scrap: u32,
    /// Whether the enemy belongs to an encounter, and so never gives up the chase.
    pub always_chases: bool,
    /// Runs while the enemy knows where the hero is.
    pub alert: Timer,
    pub cooldown: Timer,
    /// A timer that the type's `think` may use as it likes.
    pub ai_secs: f32,
    pub waited_secs: f32,
    /// Runs for a while after the hero holds the enemy. Only then does the enemy press a plate.
    pub presses_plates: Timer,
    pub stunned: Timer,
    /// Runs while a discharge cannot stun the enemy again.
    pub stun_proof: Timer,
    /// Runs after a blade has ended a stun. No blade interrupts the enemy meanwhile.
    pub roused: Timer,
    pub flash: Timer,
    /// Runs while the enemy's health bar is shown.
    pub health_bar: Timer,
    /// Whether the enemy explodes in the next tick, if the hero has the volatile module.
    pub will_burst: bool,
    pub animation: Animation,
}

/// What an enemy is given for one tick.
pub struct EnemyContext<'a, 's> {
    pub room: &'a mut RoomContext<'s>,
    pub tuning: &'a EnemiesTuning,
    pub stats: &'a EnemyStats,
    /// Whether the limits on simultaneous attackers let this enemy attack now.
    pub may_start_attack: bool,
    /// Whether this enemy is among those that have waited longest, so that it need not hang back.
    pub is_next_to_attack: bool,
    /// The id and area of each awake enemy that is on its feet.
    pub crowd: &'a [(u64, Rect)],
}

impl Enemy {
    pub(crate) fn new(
        cx: &mut Context,
        id: u64,
        spawn_point: &SpawnPoint,
        state: EnemyState,
        stats: &EnemyStats,
    ) -> Result<Enemy> {
        let mut mover = Mover::new(cx, spawn_point.feet, stats.size_px, layers::ENEMY, layers::WALLS)?;
        mover.facing = spawn_point.facing;
        let (secs, strike, attack_id, stagger_damage, stun_proof, alert, cooldown) = Default::default();
        let (ai_secs, waited_secs, presses_plates, stunned, flash, health_bar, will_burst) = Default::default();
        Ok(Enemy {
            id,
            spawn_point: spawn_point.key.clone(),
            kind: spawn_point.kind.clone(),
            health: stats.health,
            always_chases: !spawn_point.encounter.is_empty(),
            home: spawn_point.feet,
            patrol: spawn_point.patrol,
            scrap: if spawn_point.respawns || spawn_point.key.is_empty() { 0 } else { stats.scrap },
            animation: Animation::new("idle"),
            parts_left: types::of(&spawn_point.kind).parts.map_or(0, |parts| parts.clip_prefixes.len() as u32 - 1),
            sheds_part: false,
            target: HeroId::Wren,
            roused: Timer::default(),
            warded_by: None,
            is_guarded: spawn_point.is_guarded,
            is_in_water: false,
            cable_offer: None,
            cue_secs: None,
            was_bounced_on: false,
            mover,
            state,
            secs,
            strike,
            attack_id,
            stagger_damage,
            stun_proof,
            alert,
            cooldown,
            ai_secs,
            waited_secs,
            presses_plates,
            stunned,
            flash,
            health_bar,
            will_burst,
        })
    }

    pub fn enemy_type(&self) -> &'static EnemyType {
        types::of(&self.kind)
    }

    pub fn center(&self) -> Vec2 {
        self.mover.area().center()
    }

    /// Whether the enemy flies, or swims and is in the water.
    pub fn is_afloat(&self) -> bool {
        self.is_in_water || self.enemy_type().flies
    }

    pub fn set_state(&mut self, state: EnemyState) {
        (self.state, self.secs, self.strike, self.cue_secs) = (state, 0.0, None, None);
    }

    pub fn sleeps(&self, awake: Rect) -> bool {
        // An enemy on a lift has to ride it, and a patrol has to keep its timing, so neither sleeps.
        let is_still = self.is_afloat() || (self.mover.ground.is_some() && self.mover.position.y == self.home.y);
        !awake.contains(self.mover.position) && self.state == EnemyState::Idle && is_still && self.patrol == Vec2::ZERO
    }

    pub fn occupied_area(&self) -> Option<(u64, Rect)> {
        matches!(self.state, EnemyState::Idle | EnemyState::Chase | EnemyState::Attack)
            .then(|| (self.id, self.mover.area()))
    }

    pub fn attack<'a>(&self, stats: &'a EnemyStats) -> Option<(&Strike<EnemyAttack>, &'a Attack)> {
        self.strike.as_ref().map(|strike| (strike, stats.attack_named(strike.name)))
    }

    pub fn phase(&self, stats: &EnemyStats) -> Option<AttackPhase> {
        self.attack(stats).map(|(strike, attack)| strike.phase(attack))
    }

    pub fn is_second_attack(&self) -> bool {
        self.strike.as_ref().is_some_and(|strike| strike.name == EnemyAttack::Second)
    }

    /// Whether an upward swing is being wound up or is out.
    pub fn is_swinging_upward(&self, stats: &EnemyStats) -> bool {
        self.attack(stats)
            .is_some_and(|(it, attack)| it.name == EnemyAttack::Upward && it.phase(attack) <= AttackPhase::Active)
    }

    fn can_swing_upward(&self, stats: &EnemyStats) -> bool {
        use EnemyState::*;
        stats.attack_up.is_some()
            && matches!(self.state, Idle | Chase | Attack | Hurt)
            && !self.is_swinging_upward(stats)
    }

    /// Begins an attack, and plays its telegraph.
    pub fn begin_attack(&mut self, tick: &mut EnemyContext, name: EnemyAttack) {
        self.set_state(EnemyState::Attack);
        (self.attack_id, self.waited_secs) = (self.attack_id + 1, 0.0);
        self.strike = Some(Strike::new(name, self.attack_id));
        let head = self.mover.position + vec2(self.mover.facing * 4.0, -self.mover.size().y);
        tick.room.cue(self.enemy_type().telegraph_cue, head, self.mover.facing);
    }

    pub fn tick(&mut self, cx: &mut Context, tick: &mut EnemyContext) -> Result {
        let secs = tick.room.delta_secs;
        self.mover.resize(cx, tick.stats.size_px)?;
        self.secs += secs;
        self.waited_secs += secs;
        self.stagger_damage = approach(self.stagger_damage, 0.0, tick.tuning.poise_recovery * secs);
        for timer in [
            &mut self.alert,
            &mut self.cooldown,
            &mut self.presses_plates,
            &mut self.stunned,
            &mut self.stun_proof,
            &mut self.roused,
            &mut self.flash,
            &mut self.health_bar,
        ] {
            timer.advance(secs);
        }
        self.is_in_water =
            self.enemy_type().swims && tick.room.water.depth(self.center(), tick.room.elapsed_secs) > 0.0;
        self.follow_cable(tick);
        if std::mem::take(&mut self.was_bounced_on) && self.can_swing_upward(tick.stats) && !tick.room.is_at_peace() {
            self.begin_attack(tick, EnemyAttack::Upward);
        }
        self.behave(cx, tick)?;
        (self.enemy_type().react)(self, cx, tick)?;
        self.update_cue(tick);
        let velocity_before_move = self.mover.velocity;
        let moved = self.apply_motion(cx, tick)?;
        self.add_colliders(tick, velocity_before_move);
        self.collide_with_world(tick, moved, velocity_before_move);
        self.animate(cx, tick);
        Ok(())
    }

    fn follow_cable(&mut self, tick: &EnemyContext) {
        let held = tick.room.hero.held.filter(|held| held.actor == self.actor());
        match (held, self.state) {
            (_, EnemyState::Dying | EnemyState::Gone) => {}
            (Some(held), state) => {
                if state != EnemyState::Held {
                    self.set_state(EnemyState::Held);
                }
                // A snagged enemy heads for the hero's feet, where there is always a way through.
                let is_snagged = held.is_caught && (held.to - self.center()).length() > SNAG_PX;
                let left = if is_snagged { self.offset_to_hero(tick) } else { held.to - self.center() };
                let secs = tick.room.delta_secs;
                let speed = if held.is_caught { left.length() * 0.45 / secs } else { left.length() / secs };
                self.mover.velocity = left.normalized() * speed.min(tick.tuning.pull_speed);
                if held.is_caught {
                    self.presses_plates.start(tick.tuning.handled_secs);
                    self.mover.facing = tick.room.hero.facing;
                }
            }
            (None, EnemyState::Held) => {
                self.set_state(EnemyState::Tumble);
                self.mover.velocity = vec2(0.0, -tick.tuning.release_hop_speed);
            }
            (None, _) => {}
        }
    }

    fn behave(&mut self, cx: &mut Context, tick: &mut EnemyContext) -> Result {
        let (tuning, enemy_type) = (tick.tuning, self.enemy_type());
        match self.state {
            EnemyState::WarpIn if self.secs >= tuning.warp_secs => self.recover(tick),
            EnemyState::Hurt if self.secs >= tuning.flinch_secs => self.recover(tick),
            // A swimmer that is out of the water stays helpless.
            EnemyState::Stagger if enemy_type.swims && !self.is_in_water => {}
            EnemyState::Stagger if self.secs >= tick.stats.stagger_secs && !self.stunned.is_running() => {
                self.recover(tick)
            }
            EnemyState::Tumble if enemy_type.flies && self.secs >= tick.stats.stagger_secs => self.recover(tick),
            EnemyState::Thrown if self.secs >= tuning.thrown_secs => self.set_state(EnemyState::Tumble),
            EnemyState::Dying if self.secs >= tuning.dying_secs => self.set_state(EnemyState::Gone),
            EnemyState::Attack => self.continue_attack(cx, tick)?,
            EnemyState::Idle | EnemyState::Chase | EnemyState::Dodge => {
                self.update_alertness(cx, tick)?;
                if tick.room.is_at_peace() && enemy_type.is_hostile && !self.is_afloat() {
                    self.set_state(EnemyState::Idle);
                    return self.walk(cx, tick, 0.0).map(drop);
                }
                return (enemy_type.think)(self, cx, tick);
            }
            _ => {}
        }
        let slides = self.mover.ground.is_some() || (self.is_afloat() && self.gravity(tuning) == 0.0);
        if slides
            && !matches!(self.state, EnemyState::Held | EnemyState::Thrown)
            && self.phase(tick.stats) != Some(AttackPhase::Active)
        {
            let (speed, direction) = (self.mover.velocity.length(), self.mover.velocity.normalized());
            let slowed = direction * approach(speed, 0.0, tuning.friction * tick.room.delta_secs);
            self.mover.velocity = vec2(slowed.x, if self.is_afloat() { slowed.y } else { self.mover.velocity.y });
        }
        // An attack's lunge stops at a ledge. Only knockback sends an enemy over one.
        if self.state == EnemyState::Attack
            && !self.is_afloat()
            && !self.has_floor_ahead(cx, tick, self.mover.velocity.x.signum())?
        {
            self.mover.velocity.x = 0.0;
        }
        Ok(())
    }

    pub fn recover(&mut self, tick: &EnemyContext) {
        self.set_state(EnemyState::Chase);
        self.alert.start(tick.tuning.memory_secs);
        self.cooldown.start(self.cooldown.left().max(tick.tuning.recover_secs));
    }

    fn continue_attack(&mut self, cx: &mut Context, tick: &mut EnemyContext) -> Result {
        let Some(strike) = &mut self.strike else {
            self.recover(tick);
            return Ok(());
        };
        let attack = tick.stats.attack_named(strike.name);
        match strike.advance(attack, tick.room.delta_secs) {
            // Cancel the attack if the camera left the enemy during the wind-up.
            Some(AttackPhase::Active) if !tick.room.view.overlaps(self.mover.area()) => self.recover(tick),
            Some(AttackPhase::Active) => {
                self.mover.velocity = attack.lunge * vec2(self.mover.facing, 1.0);
                tick.room.cue(self.enemy_type().attack_cue, self.mover.position, self.mover.facing);
                (self.enemy_type().on_attack_active)(self, cx, tick)?;
            }
            Some(AttackPhase::Over) => {
                self.cooldown.start(tick.room.rng.between(tick.stats.cooldown_secs.x, tick.stats.cooldown_secs.y));
                self.set_state(EnemyState::Chase);
            }
            _ => {}
        }
        Ok(())
    }

    fn gravity(&self, tuning: &EnemiesTuning) -> f32 {
        match self.state {
            EnemyState::WarpIn | EnemyState::Held => 0.0,
            EnemyState::Dying => tuning.gravity,
            _ if self.is_in_water => 0.0,
            EnemyState::Thrown => tuning.thrown_gravity,
            EnemyState::Tumble => tuning.tumble_gravity,
            EnemyState::Stagger if !self.enemy_type().floats => tuning.gravity,
            _ if self.enemy_type().flies => 0.0,
            _ => tuning.gravity,
        }
    }

    fn apply_motion(&mut self, cx: &mut Context, tick: &EnemyContext) -> Result<Moved> {
        let (tuning, secs, gravity) = (tick.tuning, tick.room.delta_secs, self.gravity(tick.tuning));
        if gravity > 0.0 && self.mover.velocity.y < tuning.fall_speed {
            self.mover.velocity.y = (self.mover.velocity.y + gravity * secs).min(tuning.fall_speed);
        }
        let passes = self.state == EnemyState::Held || (self.is_afloat() && gravity == 0.0);
        if cx.body_settings(self.mover.body)?.drop_through != passes {
            self.mover.set_drop_through(cx, passes)?;
        }
        if gravity == 0.0 || self.state == EnemyState::Thrown {
            self.mover.ground = None;
        }
        let reach = if self.state == EnemyState::Held { 8 } else { STEP_PX };
        self.mover.step(cx, secs, Forgiveness { ceiling_px: reach, ledge_px: reach, ..Forgiveness::default() })
    }

    pub fn is_in_control(&self) -> bool {
        use EnemyState::*;
        matches!(self.state, Idle | Chase | Attack | Dodge | Towing)
    }
}
