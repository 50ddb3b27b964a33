//! One boss in its arena: the order of its tick, and what damages it.

use crate::chassis::Chassis;
use crate::context::{BossContext, Reaction};
use crate::engine::{CHASE_ROUNDS, Engine};
use crate::fight::{Fight, FightState};
use crate::hints::Hints;
use crate::kind::BossKind;
use crate::linesman::Linesman;
use crate::moves::Move;
use crate::projectiles::Projectiles;
use crate::smoothed::Smoothed;
use crate::tuning::BossTuning;
use crate::warden::Warden;
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{ActorId, AttackPhase, BossPart, Event, Flag, HeroId, HeroInfo, HitOutcome, RoomContext};
use hotsplice_kit::{Events, Timer};

pub const VIEW: Vec2 = vec2(640.0, 360.0);
/// How much of the floor is on screen during a fight. The health bar is drawn over it.
const FLOOR_SHOWN_PX: f32 = 52.0;
/// The fight begins once the hero is this far into the arena, and so clear of the doors.
const THRESHOLD_PX: f32 = 36.0;

#[derive(Serialize, Deserialize)]
pub struct Boss {
    pub(crate) kind: BossKind,
    pub(crate) arena: Rect,
    pub(crate) body: Body,
    pub(crate) fight: Fight,
    pub(crate) projectiles: Projectiles,
    pub(crate) hints: Hints,
    /// The point that the camera centres on during the fight.
    pub(crate) focus: Smoothed,
    pub(crate) flash: Timer,
    /// The hero that the current move is aimed at, and that move's `attack_id`.
    target: (HeroId, u32),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Body {
    Engine(Engine),
    Warden(Warden),
    Linesman(Linesman),
    Chassis(Chassis),
}

impl Boss {
    /// Creates a boss in `arena`, whose bottom edge is the floor. It is asleep, or a wreck if it `is_beaten`.
    pub fn new(kind: &str, arena: Rect, is_beaten: bool, tuning: BossTuning) -> Result<Boss> {
        let stand = last_screen(arena);
        let kind = BossKind::from_name(kind)?;
        tuning.fight(kind)?;
        let body = match kind {
            BossKind::PursuitEngine => Body::Engine(Engine::new(arena, stand, is_beaten)),
            BossKind::PumpWarden => Body::Warden(Warden::new(stand)),
            BossKind::Linesman => Body::Linesman(Linesman::new(stand)),
            BossKind::CommandChassis => Body::Chassis(Chassis::new(stand)),
        };
        Ok(Boss {
            kind,
            arena,
            body,
            fight: Fight::new(if is_beaten { FightState::Beaten } else { FightState::Asleep }),
            projectiles: Projectiles::default(),
            hints: Hints::default(),
            focus: Smoothed::default(),
            flash: Timer::default(),
            target: Default::default(),
        })
    }

    /// Makes the fight begin at a later round, counted from 1.
    pub fn skip_to(&mut self, round: usize, tuning: BossTuning) -> Result {
        let rounds = tuning.fight(self.kind)?.rounds.len();
        if !(1..=rounds).contains(&round) {
            return Err(Error::new(format!("the start value `round` must be from 1 to {rounds}")));
        }
        self.fight.round = round - 1;
        if let Body::Engine(engine) = &mut self.body {
            *engine = Engine::new(self.arena, last_screen(self.arena), round > CHASE_ROUNDS);
        }
        Ok(())
    }

    pub fn tick(&mut self, cx: &mut Context, room: &mut RoomContext, tuning: BossTuning) -> Result {
        let (fight_tuning, stand, was) = (tuning.fight(self.kind)?, last_screen(self.arena), self.fight.state);
        self.choose_target(room);
        if was == FightState::Asleep && self.has_entered(&room.hero) {
            room.events.emit(Event::ShutIn { hero: room.hero.id, area: self.inside() });
            (self.fight.state, self.focus) = (FightState::Awake, Smoothed::new(room.view.center()));
            self.fight.begin(Move::Entrance);
        }
        if self.fight.state == FightState::Awake {
            self.fight.habits.observe(&room.hero, stand.max.y, room.delta_secs);
            self.fight.advance(self.kind, fight_tuning, room.delta_secs, room.rng);
            self.choose_target(room);
        }
        self.flash.advance(room.delta_secs);
        self.hints = Hints { point: room.hero.area.center(), ..Hints::default() };

        let weak_spot = self.weak_spot();
        let Boss { body, fight, projectiles, hints, .. } = self;
        let mut tick = BossContext {
            current: fight.current_move(fight_tuning),
            room,
            tuning: fight_tuning,
            attacks: tuning.attacks,
            fight,
            projectiles,
            hints,
            stand,
        };
        if tick.fight.state == FightState::Awake {
            tick.signal(FIGHT_SIGNAL);
            play_shared_effects(&mut tick, weak_spot, self.kind != BossKind::Linesman);
            tick.overlap(self.kind, weak_spot);
        }
        let focus_x = match body {
            Body::Engine(engine) => engine.tick(cx, &mut tick)?,
            Body::Warden(warden) => warden.tick(cx, &mut tick).map(|()| stand.center().x)?,
            Body::Linesman(linesman) => {
                linesman.tick(&mut tick);
                stand.center().x
            }
            Body::Chassis(chassis) => {
                chassis.tick(&mut tick);
                stand.center().x
            }
        };
        self.projectiles.tick(room, self.arena, fight_tuning.hit, tuning.attacks);
        self.focus.move_towards((vec2(focus_x, stand.max.y + FLOOR_SHOWN_PX - VIEW.y / 2.0), 0.16), room.delta_secs);
        // At peace, a boss that was never fought counts as beaten too.
        if self.fight.state == FightState::Beaten && !room.flags.has(self.kind.name()) {
            room.events.emit(Event::SetFlag { flag: Flag::new(self.kind.name()), on: true });
        }
        if was == FightState::Awake && self.fight.state == FightState::Beaten {
            room.events
                .emit(Event::EnemyDestroyed { at: vec2(weak_spot.x, stand.max.y - 40.0), scrap: fight_tuning.scrap });
        }
        Ok(())
    }

    /// The arena, without the strips by its doors.
    fn inside(&self) -> Rect {
        Rect { min: self.arena.min + vec2(THRESHOLD_PX, 0.0), max: self.arena.max - vec2(THRESHOLD_PX, 0.0) }
    }

    fn has_entered(&self, hero: &HeroInfo) -> bool {
        hero.is_active && self.inside().contains(hero.area.center())
    }

    /// With two heroes, each move is aimed at one of them at random, and keeps to that one.
    fn choose_target(&mut self, room: &mut RoomContext) {
        if self.fight.state != FightState::Awake {
            return room.attend_to(|hero| f32::from(!self.has_entered(hero)));
        }
        // The Engine paces its chase by the leader.
        if matches!(self.body, Body::Engine(_)) && self.fight.round < CHASE_ROUNDS {
            self.target.0 = room.heroes[0].id;
        } else if room.heroes.len() > 1 && self.target.1 != self.fight.attack_id {
            self.target = (room.heroes[room.rng.index(room.heroes.len())].id, self.fight.attack_id);
        }
        room.attend_to(|hero| f32::from(hero.id != self.target.0));
    }

    /// The position of the weak spot, whether or not it is exposed.
    pub(crate) fn weak_spot(&self) -> Vec2 {
        match &self.body {
            Body::Engine(engine) => engine.weak_spot(&self.fight),
            Body::Warden(warden) => warden.weak_spot(),
            Body::Linesman(linesman) => linesman.weak_spot(),
            Body::Chassis(chassis) => chassis.weak_spot(),
        }
    }

    pub fn on_event(&mut self, event: &Event, events: &mut Events<Event>, tuning: BossTuning) -> Result {
        if !self.fight.is_fighting() {
            return Ok(());
        }
        let (fight_tuning, weak_spot) = (tuning.fight(self.kind)?, self.weak_spot());
        let reaction = match &mut self.body {
            Body::Engine(engine) => engine.on_event(event, &self.fight, &mut self.projectiles, &tuning.attacks.engine),
            Body::Warden(warden) => warden.on_event(event),
            Body::Linesman(linesman) => linesman.on_event(event, tuning.attacks.linesman.parry_damage),
            Body::Chassis(chassis) => chassis.on_event(event, &mut self.projectiles, events, &tuning.attacks.chassis),
        };
        if let Event::Hit(hit) = event {
            self.fight.is_rattled |= hit.to.hero().is_some() && hit.outcome == HitOutcome::Parried;
            self.projectiles.on_event(hit, weak_spot, tuning.attacks.engine.returned_saw_speed);
        }
        let limb_damage =
            |damage: u32| ((damage as f32 * fight_tuning.limb_share).ceil() as u32, fight_tuning.limb_round_share);
        let (damage, share) = match (reaction, event) {
            (Reaction::Breach(at), _) => {
                events.emit(Event::Cue { name: "boss_tear", at, facing: 1.0 });
                self.fight.is_breached = true;
                self.fight.begin(Move::Stunned);
                (fight_tuning.breach_damage, fight_tuning.breach_round_share)
            }
            (Reaction::LimbDamage(damage), _) => limb_damage(damage),
            (_, Event::Hit(hit))
                if hit.outcome == HitOutcome::Struck && hit.to == ActorId::Boss(BossPart::WeakSpot) =>
            {
                (hit.impact.damage, 1.0)
            }
            (_, Event::Hit(hit)) if hit.outcome == HitOutcome::Struck && hit.to == ActorId::Boss(BossPart::Limb) => {
                limb_damage(hit.impact.damage)
            }
            _ => return Ok(()),
        };
        let (round, wanted) = (self.fight.round, damage);
        let damage = self.fight.take_damage(fight_tuning, damage, share);
        // A limb has taken all that it can.
        self.fight.is_rattled |= damage < wanted && self.fight.round == round && !self.fight.is_breached;
        if damage > 0 {
            self.flash.start(0.07);
            events.emit(Event::EnemyDamaged { damage });
        }
        if self.fight.round != round {
            events.emit(Event::Cue { name: "boss_phase", at: weak_spot, facing: 1.0 });
        }
        Ok(())
    }

    /// Removes the boss's physics bodies when the hero leaves the room.
    pub fn leave(&mut self, cx: &mut Context) -> Result {
        if let Body::Engine(engine) = &mut self.body { engine.leave(cx) } else { Ok(()) }
    }

    pub fn kind(&self) -> &'static str {
        self.kind.name()
    }

    /// Whether the hero has to run from it.
    pub(crate) fn is_chasing(&self) -> bool {
        self.is_awake() && matches!(self.body, Body::Engine(_)) && self.fight.round < CHASE_ROUNDS
    }

    pub fn is_awake(&self) -> bool {
        self.fight.state == FightState::Awake
    }
}

/// The rightmost screen of the arena, where the fight is held. Only the Engine's arena is wider than that.
pub fn last_screen(arena: Rect) -> Rect {
    Rect { min: vec2(arena.min.x.max(arena.max.x - VIEW.x), arena.min.y), max: arena.max }
}

/// Plays the sounds and explosions of the moves that every boss has. Only a large one falls to pieces.
fn play_shared_effects(tick: &mut BossContext, weak_spot: Vec2, is_large: bool) {
    let current = tick.current;
    let body = Rect::around(weak_spot - vec2(0.0, 20.0), vec2(220.0, 120.0));
    if current.begins(AttackPhase::WindUp)
        && matches!(current.kind, Move::Stunned | Move::Reeling | Move::Roar | Move::Ending)
    {
        tick.projectiles.remove_harmful();
        tick.room.events.emit(Event::DismissSummons);
    }
    match (current.kind, current.phase) {
        (Move::Entrance | Move::Roar, AttackPhase::Active) if current.is_new => tick.cue("boss_roar", weak_spot),
        (Move::Entrance | Move::Roar, AttackPhase::Active) if tick.every(8.0) => tick.cue("boss_rumble", weak_spot),
        (Move::Reeling | Move::Roar | Move::Ending, AttackPhase::WindUp) if !is_large && tick.every(4.0) => {
            tick.cue("stun", weak_spot)
        }
        _ if !is_large => {}
        (Move::Reeling | Move::Roar, AttackPhase::WindUp) => tick.explode_at_random(body, 7.0),
        (Move::Ending, AttackPhase::WindUp) => tick.explode_at_random(body, 6.0),
        (Move::Ending, AttackPhase::Active) => tick.explode_at_random(body.grown(20.0), 14.0),
        (Move::Ending, AttackPhase::Recovery) if current.is_new => {
            tick.cue("boss_death", weak_spot);
            for index in 0..24 {
                let at = weak_spot + vec2(12.0 + 4.0 * index as f32, 0.0).rotated(2.4 * index as f32);
                tick.projectiles.fling_part("shard", at, tick.room.rng);
                if index % 3 == 0 {
                    tick.cue("boss_fireball", at);
                }
            }
        }
        _ => {}
    }
}
