//! The chase's track: wagons with live rail between them, and hooks whose loads drop on the Engine.

use crate::attack_tuning::EngineTuning;
use crate::context::BossContext;
use crate::draw::{self, Painter, sway};
use crate::hints::Suggestion;
use crate::smoothed::Smoothed;
use crate::tuning::{FightTuning, TrackPiece};
use hotsplice_api::prelude::*;
use hotsplice_common::{BossPart, CableTargetKind, Event, layers};

const WAGON: Vec2 = vec2(160.0, 48.0);
/// The length of clear track before the first wagon.
const RUN_UP_PX: f32 = 210.0;
const LOAD_HEIGHT_PX: f32 = 284.0;
/// The height of a load's top when it lands on the Engine.
const STRIKE_HEIGHT_PX: f32 = 165.0;
const LOAD_SPEED: f32 = 520.0;

#[derive(Serialize, Deserialize)]
pub struct Course {
    wagons: Vec<Wagon>,
    /// The live rail in each gap between wagons.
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
    part: BossPart,
    hook: Vec2,
    load: Option<Smoothed>,
    /// Whether the cable has pulled the pin. The load then drops when the Engine passes under it.
    is_loose: bool,
}

impl Course {
    /// Builds the track ahead of `nose`, which is the tip of the sleeping Engine.
    pub fn lay(cx: &mut Context, fight: &FightTuning, tuning: &EngineTuning, nose: Vec2) -> Result<Course> {
        let mut course = Course { wagons: Vec::new(), gaps: Vec::new(), hoists: Vec::new() };
        let mut at = nose + vec2(RUN_UP_PX, 0.0);
        for piece in fight.track() {
            if piece == TrackPiece::Wagon {
                let feet = at + vec2(WAGON.x / 2.0, 0.0);
                let settings = BodySettings { layers: layers::SOLID, ..BodySettings::FIXED };
                let body = cx.add_body(feet, Shape::rect(Rect::standing(Vec2::ZERO, WAGON)), settings)?;
                course.wagons.push(Wagon { feet, body, part: format!("wagon_{}", course.wagons.len() % 3) });
                at.x += WAGON.x;
                continue;
            }
            let width = if piece == TrackPiece::HookGap { tuning.hook_gap_px } else { tuning.jump_gap_px };
            course.gaps.push(rect(at.x, at.y - 8.0, width, 8.0));
            if piece == TrackPiece::HookGap {
                let (part, load) =
                    (BossPart::Hook(course.hoists.len() as u32), at + vec2(tuning.hook_offset_px.x, -LOAD_HEIGHT_PX));
                course.hoists.push(Hoist {
                    part,
                    hook: at + tuning.hook_offset_px,
                    load: Some(Smoothed::new(load)),
                    is_loose: false,
                });
            }
            at.x += width;
        }
        Ok(course)
    }

    /// Wrecks the wagons that the Engine has reached. `x` is its origin, and `nose` is the tip of its plough. Returns
    /// whether a load hit the Engine in this tick.
    pub fn tick(
        &mut self,
        cx: &mut Context,
        tick: &mut BossContext,
        x: f32,
        nose: f32,
        is_chasing: bool,
    ) -> Result<bool> {
        let (hero, knockback) = (tick.hero(), tick.attacks.engine.rail_knockback);
        // The wagon under the hero lasts until the Engine is on top of them.
        let is_wrecked = |wagon: &mut Wagon| {
            let is_ridden = (hero.x - wagon.feet.x).abs() < WAGON.x / 2.0 + 20.0;
            !is_chasing || nose > wagon.feet.x + if is_ridden { 60.0 } else { -WAGON.x / 2.0 }
        };
        for wagon in self.wagons.extract_if(.., is_wrecked) {
            cx.remove_body(wagon.body)?;
            let middle = wagon.feet - vec2(0.0, WAGON.y / 2.0);
            tick.projectiles.drop_part(&wagon.part, wagon.feet, vec2(-30.0, -560.0), -2.4);
            (0..5).for_each(|_| tick.projectiles.fling_part("shard", middle, tick.room.rng));
            tick.cue("boss_wreck", middle - vec2(60.0, 0.0));
        }
        self.gaps.retain(|gap| is_chasing && gap.min.x > nose);
        self.hoists.retain(|hoist| hoist.hook.x > x - 480.0 || !is_chasing);
        if !is_chasing || !tick.fight.is_fighting() {
            return Ok(false);
        }

        for gap in &self.gaps {
            // The rail throws the hero up, high enough to reach a wagon or a hook.
            let shock = tick.add_hitbox(*gap);
            (shock.origin.x, shock.impact.knockback) = (gap.min.x - 100.0, knockback);
        }
        let ahead = self.hoists.iter().find(|hoist| !hoist.is_loose && hoist.hook.x > hero.x);
        match ahead {
            Some(hoist) => tick.suggest(Suggestion::Hook, hoist.hook),
            None => tick.suggest(Suggestion::Run, vec2(tick.stand.max.x - 120.0, tick.floor() - 18.0)),
        }
        let mut has_struck = false;
        for hoist in &mut self.hoists {
            if hoist.hook.x > x {
                tick.add_cable_target(hoist.part, hoist.hook, CableTargetKind::Hook);
            }
            let Some(load) = hoist.load.as_mut().filter(|_| hoist.is_loose && x + 30.0 > hoist.hook.x) else {
                continue;
            };
            load.move_towards((load.now + vec2(0.0, LOAD_SPEED * tick.room.delta_secs), 0.0), tick.room.delta_secs);
            if load.now.y > tick.floor() - STRIKE_HEIGHT_PX {
                tick.projectiles.drop_part("load", load.now, vec2(-120.0, -260.0), -4.0);
                tick.cue("boss_wreck", load.now + vec2(0.0, 40.0));
                let damage =
                    tick.fight.take_damage(tick.tuning, tick.tuning.breach_damage, tick.tuning.breach_round_share);
                tick.room.events.emit(Event::EnemyDamaged { damage });
                (hoist.load, has_struck) = (None, true);
            }
        }
        Ok(has_struck)
    }

    pub fn release(&mut self, part: BossPart) {
        self.hoists.iter_mut().filter(|hoist| hoist.part == part).for_each(|hoist| hoist.is_loose = true);
    }

    pub fn remove(self, cx: &mut Context) -> Result {
        self.wagons.iter().try_for_each(|wagon| cx.remove_body(wagon.body))
    }

    pub fn draw(&self, painter: &mut Painter) {
        for hoist in &self.hoists {
            let top = vec2(hoist.hook.x, hoist.hook.y - 240.0);
            painter.canvas.line(top, hoist.hook, 3.0, rgb(0x14101f));
            painter.canvas.line(top, hoist.hook, 1.0, rgb(0x7c80a4));
            if let Some(load) = &hoist.load {
                let rock = if hoist.is_loose { 0.16 * sway(painter.secs, 0.6) } else { 0.0 };
                painter.put_rotated("load", load.at(painter.blend), rock, 1.0);
            }
        }
        self.wagons.iter().for_each(|wagon| painter.put(&wagon.part, wagon.feet));
    }

    pub fn draw_electricity(&self, canvas: &mut Canvas, secs: f32) {
        for gap in &self.gaps {
            draw::live_surface(canvas, vec2(gap.min.x, gap.max.y), gap.size().x, hotsplice_common::DANGER, secs);
        }
    }
}
