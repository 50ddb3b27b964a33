//! The Pursuit Engine. It chases the hero along a train, and then makes a stand, where the cable tears its plates off.

mod course;
mod draw;
mod jaws;

use crate::attack_tuning::EngineTuning;
use crate::context::{BossContext, Reaction};
use crate::draw::sway;
use crate::fight::{Fight, FightState};
use crate::hints::Suggestion;
use crate::moves::Move;
use crate::projectiles::Projectiles;
use crate::smoothed::{Goal, Smoothed};
use course::Course;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, AttackPhase, BossPart, CableTargetKind, DamageKind, Defence, Event, layers};
use hotsplice_kit::{Timer, approach};
use jaws::Jaws;

/// The fight's first round is the chase.
pub const CHASE_ROUNDS: usize = 1;
const EYE: Vec2 = vec2(10.0, -98.0);
const STACK: Vec2 = vec2(-118.0, -160.0);
const HAMMER: Vec2 = vec2(-20.0, -212.0);
/// The distance from the Engine's origin to the tip of its plough.
const NOSE_PX: f32 = 62.0;
/// How far to the left of the arena the Engine waits before the fight.
const SLEEP_OFFSET_PX: f32 = 126.0;
/// How far into the last screen the Engine stops.
const STAND_OFFSET_PX: f32 = 236.0;
/// How far the body sinks on its springs when it is stunned.
const SLUMP_PX: f32 = 20.0;

#[derive(Serialize, Deserialize)]
pub struct Engine {
    /// The Engine's origin, which is on the rail under its head.
    at: Smoothed,
    hammer: Smoothed,
    speed: f32,
    slump: f32,
    /// How far its head is thrown back, in radians.
    head_angle: f32,
    /// How far its wheels have rolled or spun.
    rolled_px: f32,
    stall: Timer,
    jaws: Jaws,
    course: Option<Course>,
    /// The invisible wall that keeps the hero in the last screen.
    wall: Option<BodyId>,
    has_steamed: bool,
    /// The x at which the steam rises.
    steam_x: f32,
}

impl Engine {
    pub fn new(arena: Rect, stand: Rect, is_past_chase: bool) -> Engine {
        let at = vec2(
            if is_past_chase { stand.min.x + STAND_OFFSET_PX } else { arena.min.x - SLEEP_OFFSET_PX },
            arena.max.y,
        );
        Engine {
            at: Smoothed::new(at),
            hammer: Smoothed::new(at + HAMMER),
            speed: 0.0,
            slump: 0.0,
            head_angle: 0.0,
            rolled_px: 0.0,
            stall: Timer::default(),
            jaws: Jaws::default(),
            course: None,
            wall: None,
            has_steamed: false,
            steam_x: 0.0,
        }
    }

    pub fn weak_spot(&self, fight: &Fight) -> Vec2 {
        self.body() + Plate::of_round(fight).offset()
    }

    fn body(&self) -> Vec2 {
        self.at.now + vec2(0.0, self.slump)
    }

    /// Returns the x that the camera should centre on.
    pub fn tick(&mut self, cx: &mut Context, tick: &mut BossContext) -> Result<f32> {
        let (secs, x) = (tick.room.delta_secs, self.at.now.x);
        let is_chasing = FightHalf::of(tick.fight) == FightHalf::Chase && tick.fight.state != FightState::Beaten;
        if is_chasing && self.course.is_none() {
            self.course = Some(Course::lay(cx, tick.tuning, &tick.attacks.engine, self.at.now + vec2(NOSE_PX, 0.0))?);
        }
        self.stall.advance(secs);
        self.steam_hero_behind(tick);
        let hammer = self.attack(cx, tick)?;
        let next = if is_chasing { self.chase(tick) } else { self.tick_stand(cx, tick)? };
        self.at.move_towards((vec2(next, tick.floor()), 0.0), secs);
        if let Some(course) = &mut self.course
            && course.tick(cx, tick, next, next + NOSE_PX, is_chasing)?
        {
            self.stall.start(tick.attacks.engine.load_stall_secs);
        }
        let mouth = front_hitbox(self.at.now, tick.attacks.engine.jaws_px);
        let bite_angle = if is_chasing { None } else { self.jaws.tick(tick, mouth) };
        self.pose(tick, hammer, bite_angle, next - x);
        let chase = (next + 170.0).max(tick.hero().x - 60.0).min(tick.hero().x + 260.0);
        Ok(if is_chasing { chase.min(tick.stand.center().x) } else { tick.stand.center().x })
    }

    /// Saws and rams only go forwards, so a hero who shelters beside the wheels gets a `steam` attack first.
    fn steam_hero_behind(&mut self, tick: &mut BossContext) {
        if tick.current.begins(AttackPhase::WindUp) && matches!(tick.current.kind, Move::Saws | Move::Ram) {
            let is_close = FightHalf::of(tick.fight) == FightHalf::Stand && tick.hero().x < self.at.now.x;
            self.has_steamed = is_close && !self.has_steamed && tick.tuning.moves.contains_key(Move::Steam.name());
            if self.has_steamed {
                tick.fight.insert_move(Move::Steam);
                tick.current = tick.fight.current_move(tick.tuning);
            }
        }
    }

    /// Carries out the current attack. Returns the hammer's goal, if the attack uses the hammer.
    fn attack(&mut self, view: &View, tick: &mut BossContext) -> Result<Option<Goal>> {
        let (current, at, hero) = (tick.current, self.body(), tick.hero());
        match current.kind {
            Move::Shell => {
                // In the chase, aim where a running hero will be, so that the player has to stop or jump.
                let lead = if FightHalf::of(tick.fight) == FightHalf::Chase {
                    tick.room.hero.velocity.x * current.warn_secs
                } else {
                    0.0
                };
                tick.lob_shells(view, "shell", at + STACK, (hero.x + lead).min(tick.stand.max.x - 12.0))?;
            }
            Move::Slam => {
                let goal = tick.slam(self.hammer.now, at.x - 60.0);
                if current.phase == AttackPhase::Recovery && goal.is_some() {
                    tick.add_cable_target(BossPart::Limb, self.hammer.now - vec2(0.0, 16.0), CableTargetKind::Heavy);
                }
                return Ok(goal);
            }
            Move::Saws => {
                let mouth = at + vec2(30.0, -56.0);
                tick.telegraph(mouth);
                if current.shot.is_some() {
                    tick.projectiles.saw(mouth, current.speed);
                    tick.cue("boss_shot", mouth);
                }
            }
            Move::Lamp => tick.aimed_beams(at + EYE),
            Move::Steam => {
                if current.begins(AttackPhase::WindUp) {
                    self.steam_x = hero.x;
                    tick.cue("boss_hiss", hero);
                }
                let cloud = Rect::standing(vec2(self.steam_x, tick.floor()), tick.attacks.engine.steam_px);
                match current.phase {
                    AttackPhase::WindUp => tick.hints.danger_zones.push(cloud),
                    AttackPhase::Active => tick.add_hitbox(cloud).origin.x = cloud.min.x,
                    _ => {}
                }
            }
            Move::Ram | Move::Lunge if current.begins(AttackPhase::WindUp) => tick.cue("engine_horn", at + EYE),
            Move::Vent if current.begins(AttackPhase::WindUp) => tick.cue("boss_hiss", self.weak_spot(tick.fight)),
            _ => {}
        }
        Ok(None)
    }

    /// Returns the Engine's next x in the chase. It stays on screen, never passes the hero, and crashes where the track
    /// ends.
    fn chase(&mut self, tick: &mut BossContext) -> f32 {
        let (current, x, hero, tuning) = (tick.current, self.at.now.x, tick.hero(), &tick.attacks.engine);
        if tick.fight.state == FightState::Asleep {
            return x;
        }
        // A blocker pushes away from its centre, so this one is long enough never to push the hero behind it.
        tick.room.colliders.blockers.push(rect(x - 2000.0, tick.floor() - 400.0, 2020.0, 400.0));
        if !tick.fight.is_fighting() {
            return x;
        }
        let home = tick.stand.min.x + STAND_OFFSET_PX;
        let cruise = tick.tuning.moves.get(Move::Lunge.name()).and_then(|lunge| lunge.speed).unwrap_or(0.0) / 2.0;
        let wanted = match (current.kind, current.phase) {
            _ if self.stall.is_running() => tuning.stalled_speed,
            (Move::Lunge, AttackPhase::WindUp) => cruise * 0.6,
            (Move::Lunge, AttackPhase::Active) => current.speed,
            _ => cruise + tuning.catch_up_rate * (hero.x - x - tuning.chase_gap_px).max(0.0),
        };
        self.speed =
            approach(self.speed, wanted.min(tuning.chase_top_speed), tuning.chase_acceleration * tick.room.delta_secs);
        let next = (x + self.speed * tick.room.delta_secs).min((hero.x - 40.0).max(x)).min(home);
        let plough = tick.add_hitbox(front_hitbox(vec2(next, tick.floor()), tuning.plough_px));
        (plough.origin.x, plough.impact.knockback) = (next - 300.0, tuning.plough_knockback);
        if next >= home {
            let damage = tick.fight.take_damage(tick.tuning, u32::MAX, 1.0);
            tick.room.events.emit(Event::EnemyDamaged { damage });
            tick.cue("boss_phase", vec2(next + NOSE_PX, tick.floor() - 30.0));
        }
        next
    }

    /// Returns the Engine's next x in the stand, and adds the colliders of this round's plate.
    fn tick_stand(&mut self, cx: &mut Context, tick: &mut BossContext) -> Result<f32> {
        let (current, x, stand, tuning) = (tick.current, self.at.now.x, tick.stand, &tick.attacks.engine);
        if tick.fight.state == FightState::Beaten {
            return self.open_stand(cx).map(|()| x);
        }
        let first = tick.room.heroes.iter().find(|hero| self.wall.is_none() && hero.area.min.x > stand.min.x);
        if let Some(hero) = first {
            let area = Rect { min: stand.min + vec2(hero.area.size().x / 2.0, -400.0), ..stand };
            tick.room.events.emit(Event::ShutIn { hero: hero.id, area });
            let settings = BodySettings { layers: layers::SOLID, ..BodySettings::KINEMATIC };
            self.wall = Some(cx.add_body(
                stand.min,
                Shape::rect(rect(-32.0, -400.0, 32.0, 400.0 + stand.size().y)),
                settings,
            )?);
        }
        let weak_spot = self.weak_spot(tick.fight);
        if tick.fight.is_fighting() && tick.fight.is_breached {
            tick.expose_weak_spot(weak_spot);
        } else if (current.kind, current.phase) == (Move::Vent, AttackPhase::Active) {
            tick.add_cable_target(BossPart::Handle, weak_spot, CableTargetKind::Handle);
            tick.suggest(Suggestion::Pull, weak_spot);
        } else if tick.fight.is_fighting() {
            tick.add_hurtbox(
                BossPart::Armour,
                Rect::around(weak_spot, tuning.plate_px),
                Defence::Armour,
                &[DamageKind::Blade, DamageKind::DownStrike],
            );
            tick.add_hurtbox(
                BossPart::Limb,
                Rect::around(weak_spot, tuning.plate_px),
                Defence::Open,
                &[DamageKind::Shot],
            );
        }

        let (home, end) = (stand.min.x + STAND_OFFSET_PX, stand.max.x - NOSE_PX);
        let (goal, speed) = match (current.kind, current.phase) {
            (Move::Ram, AttackPhase::WindUp) => {
                let height = tuning.ram_px.y - 12.0;
                tick.hints.danger_zones.push(rect(x + NOSE_PX, tick.floor() - height, end - x, height));
                (home - 70.0, 90.0)
            }
            (Move::Ram, AttackPhase::Active) => (end, current.speed),
            (Move::Ram, _) if current.progress < 0.3 => (x, 0.0),
            (Move::Ram, _) => (home, 300.0),
            (Move::Slam, AttackPhase::WindUp) if current.progress < tick.tuning.tracking_share => {
                ((tick.hero().x - tuning.slam_gap_px).max(home), tuning.slam_drive_speed)
            }
            (Move::Slam | Move::Stunned | Move::Ending | Move::Steam, _) => (x, 0.0),
            _ => (home, 170.0),
        };
        let next = approach(x, goal, speed * tick.room.delta_secs);
        if (current.kind, current.phase) == (Move::Ram, AttackPhase::Active) && x < end {
            tick.add_hitbox(front_hitbox(vec2(next, tick.floor()), tuning.ram_px)).origin.x = next - 300.0;
            tick.suggest(Suggestion::Hook, vec2(tick.hero().x, tick.floor() - 140.0));
            if next >= end {
                tick.cue("boss_slam", vec2(stand.max.x, tick.floor()));
                tick.cue("boss_blast", vec2(stand.max.x, tick.floor() - 30.0));
            }
        }
        Ok(next)
    }

    fn pose(&mut self, tick: &mut BossContext, hammer: Option<Goal>, bite_angle: Option<f32>, moved_px: f32) {
        let current = tick.current;
        let (slump, head_angle) = match (current.kind, current.phase) {
            (Move::Asleep, _) => (6.0, -0.08),
            (Move::Stunned | Move::Beaten, _) | (Move::Ending, AttackPhase::Recovery) => (SLUMP_PX, -0.08),
            (Move::Entrance | Move::Roar | Move::Ending, AttackPhase::Active) => (-4.0, 0.42),
            (Move::Saws | Move::Lunge | Move::Ram, AttackPhase::WindUp | AttackPhase::Active) | (Move::Reeling, _) => {
                (0.0, 0.26)
            }
            (Move::Vent, _) => (8.0, 0.1),
            _ => (0.0, 0.03 + 0.03 * sway(tick.room.elapsed_secs, 1.1)),
        };
        tick.ease_towards(&mut self.slump, slump, 0.07);
        let (head_angle, half_life_secs) = bite_angle.map_or((head_angle, 0.07), |angle| (angle, 0.02));
        tick.ease_towards(&mut self.head_angle, head_angle, half_life_secs);
        let is_spinning = matches!(
            (current.kind, current.phase),
            (Move::Ram, AttackPhase::WindUp) | (Move::Entrance, AttackPhase::Active)
        );
        self.rolled_px += if is_spinning { 420.0 * tick.room.delta_secs } else { moved_px };
        if (is_spinning || moved_px.abs() > 3.0) && tick.every(14.0) {
            tick.cue("boss_sparks", self.at.now - vec2(96.0, 0.0));
        }
        let rest = if slump >= 6.0 && current.kind != Move::Vent { vec2(-70.0, -176.0) } else { HAMMER };
        self.hammer.move_towards(hammer.unwrap_or((self.body() + rest, 0.12)), tick.room.delta_secs);
    }

    pub fn on_event(
        &mut self,
        event: &Event,
        fight: &Fight,
        projectiles: &mut Projectiles,
        tuning: &EngineTuning,
    ) -> Reaction {
        match (event, &mut self.course) {
            (Event::HandlePulled { actor: ActorId::Boss(BossPart::Handle), towards }, _) if !fight.is_breached => {
                let at = self.weak_spot(fight);
                let direction = (towards.x - at.x).signum();
                projectiles.drop_part(
                    Plate::of_round(fight).clip(),
                    at,
                    vec2(direction * 260.0, -300.0),
                    direction * 7.0,
                );
                return Reaction::Breach(at);
            }
            (Event::CableAttached { actor: ActorId::Boss(hook), .. }, Some(course)) => course.release(*hook),
            // A hero who was hit has time to get away.
            (Event::HeroHurt { .. }, _) => self.stall.start(tuning.hit_stall_secs),
            _ => {}
        }
        Reaction::None
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.course.take().map_or(Ok(()), |course| course.remove(cx))?;
        self.open_stand(cx)
    }

    fn open_stand(&mut self, cx: &mut Context) -> Result {
        self.wall.take().map_or(Ok(()), |wall| cx.remove_body(wall))
    }
}

/// A hitbox at the front of the Engine, whose origin is `at`.
fn front_hitbox(at: Vec2, size: Vec2) -> Rect {
    rect(at.x - 40.0, at.y - size.y, size.x, size.y)
}

/// Which half of the Engine's fight it is.
#[derive(Clone, Copy, PartialEq)]
enum FightHalf {
    /// The Engine chases the hero along a train.
    Chase,
    /// The Engine fights in the last screen of its arena.
    Stand,
}

impl FightHalf {
    fn of(fight: &Fight) -> FightHalf {
        if fight.round < CHASE_ROUNDS { FightHalf::Chase } else { FightHalf::Stand }
    }
}

/// An armour plate. The hero tears one off in each round of the stand, in this order.
#[derive(Clone, Copy, PartialEq)]
enum Plate {
    FrontBoiler,
    RearBoiler,
    Jaw,
    Mask,
}

impl Plate {
    const ALL: [Plate; 4] = [Plate::FrontBoiler, Plate::RearBoiler, Plate::Jaw, Plate::Mask];

    /// The plate that covers this round's weak spot.
    fn of_round(fight: &Fight) -> Plate {
        Plate::ALL[fight.round.saturating_sub(CHASE_ROUNDS).min(Plate::ALL.len() - 1)]
    }

    /// Where the plate is, from the Engine's origin.
    fn offset(self) -> Vec2 {
        match self {
            Plate::FrontBoiler => vec2(-105.0, -90.0),
            Plate::RearBoiler => vec2(-170.0, -90.0),
            Plate::Jaw => vec2(-4.0, -46.0),
            Plate::Mask => EYE,
        }
    }

    /// The plate's clip in the sprite sheet.
    fn clip(self) -> &'static str {
        match self {
            Plate::FrontBoiler | Plate::RearBoiler => "plate",
            Plate::Jaw => "jaw",
            Plate::Mask => "mask",
        }
    }
}
