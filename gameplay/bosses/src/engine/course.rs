//! The chase's track: wagons with live rail between them, and hooks whose loads drop on the Engine.

use super::NOSE_PX;
use crate::context::{BossContext, Eased, PARTS};
use crate::look::{self, Parts};
use crate::plan::Plan;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CableTargetKind, Event, layers};

const WAGON: Vec2 = vec2(160.0, 48.0);
/// Clear track before the first wagon.
const RUN_UP_PX: f32 = 210.0;
const JUMP_GAP_PX: f32 = 56.0;
/// Too wide for a running jump.
const HOOK_GAP_PX: f32 = 176.0;
/// From the start of its gap, on the rail.
const HOOK: Vec2 = vec2(100.0, -122.0);
const LOAD_HEIGHT_PX: f32 = 284.0;
/// Where a load's top is when it lands on the Engine.
const STRIKE_HEIGHT_PX: f32 = 165.0;
const LOAD_SPEED: f32 = 520.0;
const HOOKS: u32 = PARTS + 10;

#[derive(Serialize, Deserialize)]
pub struct Course {
    wagons: Vec<Wagon>,
    /// The rail in each gap.
    gaps: Vec<Rect>,
    hoists: Vec<Hoist>,
}

#[derive(Serialize, Deserialize)]
struct Wagon {
    feet: Vec2,
    body: BodyId,
    part: String,
}

#[derive(Serialize, Deserialize)]
struct Hoist {
    actor: ActorId,
    hook: Vec2,
    load: Option<Eased>,
    /// The cable has pulled its pin, so the load drops when the Engine shakes the gantry.
    is_loose: bool,
}

impl Course {
    /// `nose` is the tip of the sleeping Engine.
    pub fn lay(cx: &mut Context, plan: &Plan, nose: Vec2) -> Result<Course> {
        let mut course = Course { wagons: Vec::new(), gaps: Vec::new(), hoists: Vec::new() };
        let mut at = nose + vec2(RUN_UP_PX, 0.0);
        for letter in plan.course.iter().flat_map(|course| course.chars()) {
            if letter == 'W' {
                let feet = at + vec2(WAGON.x / 2.0, 0.0);
                let settings = BodySettings { layers: layers::SOLID, ..BodySettings::FIXED };
                let body = cx.add_body(feet, Shape::rect(Rect::standing(Vec2::ZERO, WAGON)), settings)?;
                course.wagons.push(Wagon { feet, body, part: format!("wagon_{}", course.wagons.len() % 3) });
                at.x += WAGON.x;
                continue;
            }
            let width = if letter == 'H' { HOOK_GAP_PX } else { JUMP_GAP_PX };
            course.gaps.push(rect(at.x, at.y - 8.0, width, 8.0));
            if letter == 'H' {
                let (actor, load) =
                    (ActorId::Boss(HOOKS + course.hoists.len() as u32), at + vec2(HOOK.x, -LOAD_HEIGHT_PX));
                course.hoists.push(Hoist { actor, hook: at + HOOK, load: Some(Eased::new(load)), is_loose: false });
            }
            at.x += width;
        }
        Ok(course)
    }

    /// Wrecks what the Engine at `x` has reached, and says whether a load has just hit it.
    pub fn tick(&mut self, cx: &mut Context, tick: &mut BossContext, x: f32, is_chasing: bool) -> Result<bool> {
        let (nose, hero) = (x + NOSE_PX, tick.hero());
        // The wagon under the hero lasts until the Engine is on top of them.
        let is_wrecked = |wagon: &mut Wagon| {
            let is_ridden = (hero.x - wagon.feet.x).abs() < WAGON.x / 2.0 + 20.0;
            !is_chasing || nose > wagon.feet.x + if is_ridden { 60.0 } else { -WAGON.x / 2.0 }
        };
        for wagon in self.wagons.extract_if(.., is_wrecked) {
            cx.remove_body(wagon.body)?;
            let middle = wagon.feet - vec2(0.0, WAGON.y / 2.0);
            tick.arsenal.shed(&wagon.part, wagon.feet, vec2(-30.0, -560.0), -2.4);
            (0..5).for_each(|_| tick.arsenal.fling("shard", middle, tick.room.rng));
            tick.cue("boss_wreck", middle - vec2(60.0, 0.0));
        }
        self.gaps.retain(|gap| is_chasing && gap.min.x > nose);
        self.hoists.retain(|hoist| hoist.hook.x > x - 480.0 || !is_chasing);
        if !is_chasing || !tick.fight.is_fighting() {
            return Ok(false);
        }

        for gap in &self.gaps {
            // It throws the hero up, high enough to reach a wagon or a hook.
            let shock = tick.add_hitbox(*gap);
            (shock.origin.x, shock.impact.knockback) = (gap.min.x - 100.0, vec2(130.0, -520.0));
        }
        let ahead = self.hoists.iter().find(|hoist| !hoist.is_loose && hoist.hook.x > hero.x);
        match ahead {
            Some(hoist) => tick.want("hook", hoist.hook),
            None => tick.want("run", vec2(tick.stand.max.x - 120.0, tick.floor() - 18.0)),
        }
        let mut has_struck = false;
        for hoist in &mut self.hoists {
            if hoist.hook.x > x {
                tick.add_cable_target(hoist.actor, hoist.hook, CableTargetKind::Hook);
            }
            let Some(load) = hoist.load.as_mut().filter(|_| hoist.is_loose && x + 30.0 > hoist.hook.x) else {
                continue;
            };
            load.go((load.now + vec2(0.0, LOAD_SPEED * tick.room.delta_secs), 0.0), tick.room.delta_secs);
            if load.now.y > tick.floor() - STRIKE_HEIGHT_PX {
                tick.arsenal.shed("load", load.now, vec2(-120.0, -260.0), -4.0);
                tick.cue("boss_wreck", load.now + vec2(0.0, 40.0));
                let damage = tick.fight.wound(tick.plan, tick.plan.breach_damage, 0.9);
                tick.room.events.emit(Event::EnemyDamaged { damage });
                (hoist.load, has_struck) = (None, true);
            }
        }
        Ok(has_struck)
    }

    pub fn release(&mut self, actor: ActorId) {
        self.hoists.iter_mut().filter(|hoist| hoist.actor == actor).for_each(|hoist| hoist.is_loose = true);
    }

    pub fn remove(self, cx: &mut Context) -> Result {
        self.wagons.iter().try_for_each(|wagon| cx.remove_body(wagon.body))
    }

    pub fn draw(&self, parts: &mut Parts) {
        for hoist in &self.hoists {
            let top = vec2(hoist.hook.x, hoist.hook.y - 240.0);
            parts.canvas.line(top, hoist.hook, 3.0, rgb(0x14101f));
            parts.canvas.line(top, hoist.hook, 1.0, rgb(0x7c80a4));
            if let Some(load) = &hoist.load {
                let rock = if hoist.is_loose { 0.16 * look::sway(parts.secs, 0.6) } else { 0.0 };
                parts.put_rotated("load", load.at(parts.blend), rock, 1.0);
            }
        }
        self.wagons.iter().for_each(|wagon| parts.put(&wagon.part, wagon.feet));
    }

    pub fn draw_current(&self, canvas: &mut Canvas, secs: f32) {
        for gap in &self.gaps {
            look::live(canvas, vec2(gap.min.x, gap.max.y), gap.size().x, rgb(0xffd23c), secs);
        }
    }
}
