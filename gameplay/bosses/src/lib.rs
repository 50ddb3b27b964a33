//! The three bosses. [`Boss`] is one of them in its arena; each has a folder for its moves and its drawing.

mod arsenal;
mod chassis;
mod context;
mod engine;
mod fight;
mod look;
mod plan;
mod show;
mod warden;

pub use plan::Plan;
pub use show::BossDrawContext;

use arsenal::Arsenal;
use chassis::Chassis;
use context::{BossContext, Eased, Hints, LIMB, WEAK};
use engine::Engine;
use fight::{Fight, Stage};
use hotsplice_api::prelude::*;
use hotsplice_common::world::FIGHT_SIGNAL;
use hotsplice_common::{AttackPhase, Event, Flag, HitOutcome, RoomContext};
use hotsplice_kit::{Events, Timer};
use std::collections::BTreeMap;
use warden::Warden;

/// Each boss's plan, by its kind.
pub type Plans = BTreeMap<String, Plan>;

const VIEW: Vec2 = vec2(640.0, 360.0);
/// How much of the floor shows in a fight. The health bar lies over it.
const FLOOR_SHOWN_PX: f32 = 52.0;
/// How far into the arena the hero comes before the fight begins, which clears the doors.
const THRESHOLD_PX: f32 = 36.0;
const LIMB_SHARE_OF_ROUND: f32 = 1.0 / 3.0;

#[derive(Serialize, Deserialize)]
pub struct Boss {
    kind: String,
    arena: Rect,
    body: Body,
    fight: Fight,
    arsenal: Arsenal,
    hints: Hints,
    /// The middle of the view.
    focus: Eased,
    flash: Timer,
}

#[derive(Serialize, Deserialize)]
enum Body {
    Engine(Engine),
    Warden(Warden),
    Chassis(Chassis),
}

/// What an event means to a boss's defence.
enum Harm {
    None,
    /// As much as a blow on a limb, at most.
    Graze(u32),
    Breach(Vec2),
}

impl Boss {
    /// Asleep in `arena`, whose bottom is the floor, or else a wreck.
    pub fn new(kind: &str, arena: Rect, is_beaten: bool, plans: &Plans) -> Result<Boss> {
        let stand = stand(arena);
        let body = match kind {
            "pursuit_engine" => Body::Engine(Engine::new(arena, stand, is_beaten)),
            "pump_warden" => Body::Warden(Warden::new(stand)),
            "command_chassis" => Body::Chassis(Chassis::new(stand)),
            _ => {
                return Err(Error::new(format!(
                    "`kind` is `{kind}`, not pursuit_engine, pump_warden or command_chassis"
                )));
            }
        };
        let boss = Boss {
            kind: kind.to_owned(),
            arena,
            body,
            fight: Fight::new(if is_beaten { Stage::Beaten } else { Stage::Asleep }),
            arsenal: Arsenal::default(),
            hints: Hints::default(),
            focus: Eased::default(),
            flash: Timer::default(),
        };
        boss.plan(plans)?;
        Ok(boss)
    }

    /// Puts it to sleep at the start of a round, counted from 1.
    pub fn skip_to(&mut self, round: usize, plans: &Plans) -> Result {
        let rounds = self.plan(plans)?.rounds.len();
        if !(1..=rounds).contains(&round) {
            return Err(Error::new(format!("the start value `round` must be from 1 to {rounds}")));
        }
        self.fight.round = round - 1;
        if let Body::Engine(engine) = &mut self.body {
            *engine = Engine::new(self.arena, stand(self.arena), round > 1);
        }
        Ok(())
    }

    /// An edit may spoil the plan in mid-fight, so it is checked whenever it is used.
    fn plan<'a>(&self, plans: &'a Plans) -> Result<&'a Plan> {
        let verbs = match self.body {
            Body::Engine(_) => engine::VERBS,
            Body::Warden(_) => warden::VERBS,
            Body::Chassis(_) => chassis::VERBS,
        };
        let error = |fault: &str| Error::new(format!("tuning/bosses/{}.toml: {fault}", self.kind));
        let plan = plans.get(&self.kind).ok_or_else(|| error("the file is missing"))?;
        plan.fault(verbs).map_or(Ok(plan), |fault| Err(error(&fault)))
    }

    pub fn tick(&mut self, cx: &mut Context, room: &mut RoomContext, plans: &Plans) -> Result {
        let (plan, stand, was) = (self.plan(plans)?, stand(self.arena), self.fight.stage);
        if was == Stage::Asleep && self.is_disturbed(room) {
            (self.fight.stage, self.focus) = (Stage::Awake, Eased::new(room.view.center()));
            self.fight.begin("entrance");
        }
        if self.fight.stage == Stage::Awake {
            self.fight.advance(plan, room.delta_secs);
        }
        self.flash.advance(room.delta_secs);
        self.hints = Hints { want: "wait".to_owned(), point: room.hero.area.center(), ..Hints::default() };

        let heart = self.heart();
        let Boss { body, fight, arsenal, hints, .. } = self;
        let mut tick = BossContext { beat: fight.beat(plan), room, plan, fight, arsenal, hints, stand };
        if tick.fight.stage == Stage::Awake {
            tick.signal(FIGHT_SIGNAL);
            announce(&mut tick, heart);
        }
        let focus_x = match body {
            Body::Engine(engine) => engine.tick(cx, &mut tick)?,
            Body::Warden(warden) => warden.tick(cx, &mut tick).map(|()| stand.center().x)?,
            Body::Chassis(chassis) => {
                chassis.tick(&mut tick);
                stand.center().x
            }
        };
        self.arsenal.tick(room, self.arena);
        self.focus.go((vec2(focus_x, stand.max.y + FLOOR_SHOWN_PX - VIEW.y / 2.0), 0.16), room.delta_secs);
        if was == Stage::Awake && self.fight.stage == Stage::Beaten {
            room.events.emit(Event::SetFlag { flag: Flag::new(&self.kind), on: true });
            room.events.emit(Event::EnemyDestroyed { at: vec2(heart.x, stand.max.y - 40.0), scrap: plan.scrap });
        }
        Ok(())
    }

    fn is_disturbed(&self, room: &RoomContext) -> bool {
        let at = room.hero.area.center();
        let inner = self.arena.min.x + THRESHOLD_PX..self.arena.max.x - THRESHOLD_PX;
        room.hero.is_active && self.arena.contains(at) && inner.contains(&at.x)
    }

    /// Its weak spot, or where that will be.
    fn heart(&self) -> Vec2 {
        match &self.body {
            Body::Engine(engine) => engine.heart(&self.fight),
            Body::Warden(warden) => warden.heart(),
            Body::Chassis(chassis) => chassis.heart(),
        }
    }

    pub fn on_event(&mut self, event: &Event, events: &mut Events<Event>, plans: &Plans) -> Result {
        if !self.fight.is_fighting() {
            return Ok(());
        }
        let (plan, heart) = (self.plan(plans)?, self.heart());
        let harm = match &mut self.body {
            Body::Engine(engine) => engine.on_event(event, &self.fight, &mut self.arsenal),
            Body::Warden(warden) => warden.on_event(event),
            Body::Chassis(chassis) => chassis.on_event(event, &mut self.arsenal, events),
        };
        if let Event::Hit(hit) = event {
            self.arsenal.on_event(hit, heart);
        }
        let graze = |damage: u32| ((damage as f32 * plan.limb_share).ceil() as u32, LIMB_SHARE_OF_ROUND);
        let (damage, share) = match (harm, event) {
            (Harm::Breach(at), _) => {
                events.emit(Event::Cue { name: "boss_tear", at, facing: 1.0 });
                self.fight.is_breached = true;
                self.fight.begin("stunned");
                // The blade always has the last word.
                (plan.breach_damage, 0.9)
            }
            (Harm::Graze(damage), _) => graze(damage),
            (_, Event::Hit(hit)) if hit.outcome == HitOutcome::Struck && hit.to == WEAK => (hit.impact.damage, 1.0),
            (_, Event::Hit(hit)) if hit.outcome == HitOutcome::Struck && hit.to == LIMB => graze(hit.impact.damage),
            _ => return Ok(()),
        };
        let round = self.fight.round;
        let damage = self.fight.wound(plan, damage, share);
        if damage > 0 {
            self.flash.start(0.07);
            events.emit(Event::EnemyDamaged { damage });
        }
        if self.fight.round != round {
            events.emit(Event::Cue { name: "boss_phase", at: heart, facing: 1.0 });
        }
        Ok(())
    }

    /// Removes its bodies, as its room goes.
    pub fn leave(&mut self, cx: &mut Context) -> Result {
        if let Body::Engine(engine) = &mut self.body { engine.leave(cx) } else { Ok(()) }
    }

    pub fn kind(&self) -> &str {
        &self.kind
    }

    pub fn is_awake(&self) -> bool {
        self.fight.stage == Stage::Awake
    }
}

/// The last screen of the arena, which for most is all of it.
fn stand(arena: Rect) -> Rect {
    Rect { min: vec2(arena.min.x.max(arena.max.x - VIEW.x), arena.min.y), max: arena.max }
}

/// The sounds and explosions of the moves that every boss has.
fn announce(tick: &mut BossContext, heart: Vec2) {
    let beat = tick.beat;
    let body = Rect::around(heart - vec2(0.0, 20.0), vec2(220.0, 120.0));
    if beat.begins(AttackPhase::WindUp) && matches!(beat.verb, "stunned" | "reeling" | "roar" | "ending") {
        tick.arsenal.disarm();
        tick.room.events.emit(Event::DismissSummons);
    }
    match (beat.verb, beat.phase) {
        ("entrance" | "roar", AttackPhase::Active) if beat.is_new => tick.cue("boss_roar", heart),
        ("entrance" | "roar", AttackPhase::Active) if tick.every(8.0) => tick.cue("boss_rumble", heart),
        ("reeling" | "roar", AttackPhase::WindUp) => tick.burn(body, 7.0),
        ("ending", AttackPhase::WindUp) => tick.burn(body, 6.0),
        ("ending", AttackPhase::Active) => tick.burn(body.grown(20.0), 14.0),
        ("ending", AttackPhase::Recovery) if beat.is_new => {
            tick.cue("boss_death", heart);
            for index in 0..24 {
                let at = heart + vec2(12.0 + 4.0 * index as f32, 0.0).rotated(2.4 * index as f32);
                tick.arsenal.fling("shard", at, tick.room.rng);
                if index % 3 == 0 {
                    tick.cue("boss_fireball", at);
                }
            }
        }
        _ => {}
    }
}
