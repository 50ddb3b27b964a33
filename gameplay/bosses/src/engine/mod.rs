//! The Pursuit Engine. It chases the hero along a train, and then makes a stand, where the cable tears its plates off.

mod course;
mod look;

use crate::Harm;
use crate::arsenal::{Arsenal, Ray};
use crate::context::{ARMOUR, BossContext, Eased, Goal, LIMB, PARTS, TRACKING};
use crate::fight::{Fight, Stage};
use course::Course;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, AttackPhase, CableTargetKind, DamageKind, Defence, Event, layers};
use hotsplice_kit::{Timer, approach};

pub const VERBS: &[&str] = &["shell", "lunge", "slam", "saws", "lamp", "ram", "steam", "vent"];

/// From the origin, in the order that they are torn off, each with its part of the sheet.
const PLATES: [(Vec2, &str); 4] =
    [(vec2(-105.0, -90.0), "plate"), (vec2(-170.0, -90.0), "plate"), (vec2(-4.0, -46.0), "jaw"), (EYE, "mask")];
const EYE: Vec2 = vec2(10.0, -98.0);
const STACK: Vec2 = vec2(-118.0, -160.0);
const HAMMER: Vec2 = vec2(-20.0, -212.0);
/// From the origin to the tip of the plough.
const NOSE_PX: f32 = 62.0;
/// How far short of the arena it sleeps.
const BERTH_PX: f32 = 126.0;
/// How far into the stand it stops.
const HOME_PX: f32 = 236.0;
/// How far it sinks on its springs when stunned.
const SLUMP_PX: f32 = 20.0;
const CLOUD: Vec2 = vec2(120.0, 120.0);
const HANDLE: ActorId = ActorId::Boss(PARTS);

#[derive(Serialize, Deserialize)]
pub struct Engine {
    /// On the rail, under its head.
    at: Eased,
    hammer: Eased,
    speed: f32,
    slump: f32,
    /// How far its head is thrown back, in radians.
    gape: f32,
    /// How far its wheels have rolled or spun.
    rolled_px: f32,
    stall: Timer,
    course: Option<Course>,
    /// Closes the stand behind the hero.
    wall: Option<BodyId>,
    has_steamed: bool,
    /// Where the steam comes up.
    steam_x: f32,
}

impl Engine {
    pub fn new(arena: Rect, stand: Rect, is_past_chase: bool) -> Engine {
        let at = vec2(if is_past_chase { stand.min.x + HOME_PX } else { arena.min.x - BERTH_PX }, arena.max.y);
        Engine {
            at: Eased::new(at),
            hammer: Eased::new(at + HAMMER),
            speed: 0.0,
            slump: 0.0,
            gape: 0.0,
            rolled_px: 0.0,
            stall: Timer::default(),
            course: None,
            wall: None,
            has_steamed: false,
            steam_x: 0.0,
        }
    }

    pub fn heart(&self, fight: &Fight) -> Vec2 {
        self.body() + PLATES[plate(fight)].0
    }

    fn body(&self) -> Vec2 {
        self.at.now + vec2(0.0, self.slump)
    }

    /// Gives the x that the view is to centre on.
    pub fn tick(&mut self, cx: &mut Context, tick: &mut BossContext) -> Result<f32> {
        let (secs, x) = (tick.room.delta_secs, self.at.now.x);
        let is_chasing = tick.fight.round == 0 && tick.fight.stage != Stage::Beaten;
        if is_chasing && self.course.is_none() {
            self.course = Some(Course::lay(cx, tick.plan, self.at.now + vec2(NOSE_PX, 0.0))?);
        }
        self.stall.advance(secs);
        self.ward_off(tick);
        let hammer = self.attack(cx, tick)?;
        let next = if is_chasing { self.chase(tick) } else { self.hold_ground(cx, tick)? };
        self.at.go((vec2(next, tick.floor()), 0.0), secs);
        if let Some(course) = &mut self.course
            && course.tick(cx, tick, next, is_chasing)?
        {
            self.stall.start(0.5);
        }
        self.pose(tick, hammer, next - x);
        let chase = (next + 170.0).max(tick.hero().x - 60.0).min(tick.hero().x + 260.0);
        Ok(if is_chasing { chase.min(tick.stand.center().x) } else { tick.stand.center().x })
    }

    /// A hero who shelters by its wheels from what goes forwards is steamed first.
    fn ward_off(&mut self, tick: &mut BossContext) {
        if tick.beat.begins(AttackPhase::WindUp) && matches!(tick.beat.verb, "saws" | "ram") {
            let is_close = tick.fight.round > 0 && tick.hero().x < self.at.now.x;
            self.has_steamed = is_close && !self.has_steamed && tick.plan.moves.contains_key("steam");
            if self.has_steamed {
                tick.fight.interject("steam");
                tick.beat = tick.fight.beat(tick.plan);
            }
        }
    }

    /// Gives where the hammer is wanted, if anywhere.
    fn attack(&mut self, view: &View, tick: &mut BossContext) -> Result<Option<Goal>> {
        let (beat, at, hero) = (tick.beat, self.body(), tick.hero());
        match beat.verb {
            "shell" => {
                // In the chase it leads a runner, who must check or jump.
                let lead = if tick.fight.round == 0 { tick.room.hero.velocity.x * beat.warn_secs } else { 0.0 };
                tick.lob(view, "shell", at + STACK, (hero.x + lead).min(tick.stand.max.x - 12.0))?;
            }
            "slam" => {
                let goal = tick.slam(self.hammer.now, at.x - 60.0..=tick.stand.max.x - 30.0);
                if beat.phase == AttackPhase::Recovery && goal.is_some() {
                    tick.add_cable_target(LIMB, self.hammer.now - vec2(0.0, 16.0), CableTargetKind::Heavy);
                }
                return Ok(goal);
            }
            "saws" => {
                let mouth = at + vec2(30.0, -56.0);
                tick.telegraph(mouth);
                if beat.stroke.is_some() {
                    tick.arsenal.saw(mouth, beat.speed);
                    tick.cue("boss_shot", mouth);
                }
            }
            "lamp" => tick.aim_beams(at + EYE, Ray::Heat),
            "steam" => {
                if beat.begins(AttackPhase::WindUp) {
                    self.steam_x = hero.x;
                    tick.cue("boss_hiss", hero);
                }
                let cloud = Rect::standing(vec2(self.steam_x, tick.floor()), CLOUD);
                match beat.phase {
                    AttackPhase::WindUp => tick.hints.dangers.push(cloud),
                    AttackPhase::Active => tick.add_hitbox(cloud).origin.x = cloud.min.x,
                    _ => {}
                }
            }
            "ram" | "lunge" if beat.begins(AttackPhase::WindUp) => tick.cue("engine_horn", at + EYE),
            "vent" if beat.begins(AttackPhase::WindUp) => tick.cue("boss_hiss", self.heart(tick.fight)),
            _ => {}
        }
        Ok(None)
    }

    /// Gives its next x. It keeps on screen, never passes the hero, and crashes where the line ends.
    fn chase(&mut self, tick: &mut BossContext) -> f32 {
        let (beat, x, hero) = (tick.beat, self.at.now.x, tick.hero());
        if tick.fight.stage == Stage::Asleep {
            return x;
        }
        // A bulk pushes away from its middle, so this one is long enough never to push the hero behind it.
        tick.room.colliders.blockers.push(rect(x - 2000.0, tick.floor() - 400.0, 2020.0, 400.0));
        if !tick.fight.is_fighting() {
            return x;
        }
        let home = tick.stand.min.x + HOME_PX;
        let cruise = tick.plan.moves.get("lunge").and_then(|lunge| lunge.speed).unwrap_or(0.0) / 2.0;
        let wanted = match (beat.verb, beat.phase) {
            _ if self.stall.is_running() => 20.0,
            ("lunge", AttackPhase::WindUp) => cruise * 0.6,
            ("lunge", AttackPhase::Active) => beat.speed,
            _ => cruise + 2.0 * (hero.x - x - 280.0).max(0.0),
        };
        self.speed = approach(self.speed, wanted.min(420.0), 600.0 * tick.room.delta_secs);
        let next = (x + self.speed * tick.room.delta_secs).min((hero.x - 40.0).max(x)).min(home);
        let plough = tick.add_hitbox(rect(next - 40.0, tick.floor() - 118.0, 84.0, 118.0));
        (plough.origin.x, plough.impact.knockback) = (next - 300.0, vec2(330.0, -380.0));
        if next >= home {
            let damage = tick.fight.wound(tick.plan, u32::MAX, 1.0);
            tick.room.events.emit(Event::EnemyDamaged { damage });
            tick.cue("boss_phase", vec2(next + NOSE_PX, tick.floor() - 30.0));
        }
        next
    }

    /// Gives its next x, and offers the plate of this round.
    fn hold_ground(&mut self, cx: &mut Context, tick: &mut BossContext) -> Result<f32> {
        let (beat, x, stand) = (tick.beat, self.at.now.x, tick.stand);
        if tick.fight.stage == Stage::Beaten {
            return self.open_stand(cx).map(|()| x);
        }
        if self.wall.is_none() && tick.room.hero.area.min.x > stand.min.x {
            let settings = BodySettings { layers: layers::SOLID, ..BodySettings::KINEMATIC };
            self.wall = Some(cx.add_body(
                stand.min,
                Shape::rect(rect(-32.0, -400.0, 32.0, 400.0 + stand.size().y)),
                settings,
            )?);
        }
        let heart = self.heart(tick.fight);
        if tick.fight.is_fighting() && tick.fight.is_breached {
            tick.bare(heart);
        } else if (beat.verb, beat.phase) == ("vent", AttackPhase::Active) {
            tick.add_cable_target(HANDLE, heart, CableTargetKind::Handle);
            tick.want("pull", heart);
        } else if tick.fight.is_fighting() {
            tick.add_hurtbox(
                ARMOUR,
                Rect::around(heart, vec2(48.0, 44.0)),
                Defence::Armour,
                &[DamageKind::Blade, DamageKind::DownStrike],
            );
            tick.add_hurtbox(LIMB, Rect::around(heart, vec2(48.0, 44.0)), Defence::Open, &[DamageKind::Shot]);
        }

        let (home, end) = (stand.min.x + HOME_PX, stand.max.x - NOSE_PX);
        let (goal, speed) = match (beat.verb, beat.phase) {
            ("ram", AttackPhase::WindUp) => {
                tick.hints.dangers.push(rect(x + NOSE_PX, tick.floor() - 84.0, end - x, 84.0));
                (home - 70.0, 90.0)
            }
            ("ram", AttackPhase::Active) => (end, beat.speed),
            ("ram", _) if beat.t < 0.3 => (x, 0.0),
            ("ram", _) => (home, 300.0),
            ("slam", AttackPhase::WindUp) if beat.t < TRACKING => ((tick.hero().x - 170.0).max(home), 200.0),
            ("slam" | "stunned" | "ending" | "steam", _) => (x, 0.0),
            _ => (home, 170.0),
        };
        let next = approach(x, goal, speed * tick.room.delta_secs);
        if (beat.verb, beat.phase) == ("ram", AttackPhase::Active) && x < end {
            tick.add_hitbox(rect(next - 40.0, tick.floor() - 96.0, 92.0, 96.0)).origin.x = next - 300.0;
            tick.want("hook", vec2(tick.hero().x, tick.floor() - 140.0));
            if next >= end {
                tick.cue("boss_slam", vec2(stand.max.x, tick.floor()));
                tick.cue("boss_blast", vec2(stand.max.x, tick.floor() - 30.0));
            }
        }
        Ok(next)
    }

    fn pose(&mut self, tick: &mut BossContext, hammer: Option<Goal>, moved_px: f32) {
        let beat = tick.beat;
        let (slump, gape) = match (beat.verb, beat.phase) {
            ("asleep", _) => (6.0, -0.08),
            ("stunned" | "beaten", _) | ("ending", AttackPhase::Recovery) => (SLUMP_PX, -0.08),
            ("entrance" | "roar" | "ending", AttackPhase::Active) => (-4.0, 0.42),
            ("saws" | "lunge" | "ram", AttackPhase::WindUp | AttackPhase::Active) | ("reeling", _) => (0.0, 0.26),
            ("vent", _) => (8.0, 0.1),
            _ => (0.0, 0.03 + 0.03 * crate::look::sway(tick.room.elapsed_secs, 1.1)),
        };
        tick.settle(&mut self.slump, slump, 0.07);
        tick.settle(&mut self.gape, gape, 0.07);
        let is_spinning =
            matches!((beat.verb, beat.phase), ("ram", AttackPhase::WindUp) | ("entrance", AttackPhase::Active));
        self.rolled_px += if is_spinning { 420.0 * tick.room.delta_secs } else { moved_px };
        if (is_spinning || moved_px.abs() > 3.0) && tick.every(14.0) {
            tick.cue("boss_sparks", self.at.now - vec2(96.0, 0.0));
        }
        let rest = if slump >= 6.0 && beat.verb != "vent" { vec2(-70.0, -176.0) } else { HAMMER };
        self.hammer.go(hammer.unwrap_or((self.body() + rest, 0.12)), tick.room.delta_secs);
    }

    pub fn on_event(&mut self, event: &Event, fight: &Fight, arsenal: &mut Arsenal) -> Harm {
        match (event, &mut self.course) {
            (Event::HandlePulled { actor: HANDLE, towards }, _) if !fight.is_breached => {
                let at = self.heart(fight);
                let direction = (towards.x - at.x).signum();
                arsenal.shed(PLATES[plate(fight)].1, at, vec2(direction * 260.0, -300.0), direction * 7.0);
                return Harm::Breach(at);
            }
            (Event::CableAttached { actor, .. }, Some(course)) => course.release(*actor),
            // A hero who was hit has time to get away.
            (Event::HeroHurt { .. }, _) => self.stall.start(1.3),
            _ => {}
        }
        Harm::None
    }

    pub fn leave(&mut self, cx: &mut Context) -> Result {
        self.course.take().map_or(Ok(()), |course| course.remove(cx))?;
        self.open_stand(cx)
    }

    fn open_stand(&mut self, cx: &mut Context) -> Result {
        self.wall.take().map_or(Ok(()), |wall| cx.remove_body(wall))
    }
}

/// Which of the [`PLATES`] this round is about. The first round is the chase.
fn plate(fight: &Fight) -> usize {
    fight.round.saturating_sub(1).min(PLATES.len() - 1)
}
