//! What a boss works with in one tick, and the attacks that more than one of them has.

use crate::arsenal::{Arsenal, Ray, blast};
use crate::fight::{Beat, Fight};
use crate::plan::Plan;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, AttackPhase, CableTarget, CableTargetKind, DamageKind, Defence, Event, Hitbox, Hurtbox, RoomContext, Team,
};
use hotsplice_kit::ease;

/// The bared weak spot.
pub const WEAK: ActorId = ActorId::Boss(0);
/// A limb that is stuck in the floor.
pub const LIMB: ActorId = ActorId::Boss(1);
pub const ARMOUR: ActorId = ActorId::Boss(2);
/// What a boss swings, and what it has sent out.
pub const WEAPON: ActorId = ActorId::Boss(3);
/// The first of the parts that a boss numbers for itself.
pub const PARTS: u32 = 10;

/// From a fist's origin to its knuckles.
pub const KNUCKLES_PX: f32 = 34.0;
/// A fist follows the hero for this share of its wind-up, and then holds still.
pub const TRACKING: f32 = 0.55;

pub struct BossContext<'a, 'b> {
    pub room: &'a mut RoomContext<'b>,
    pub plan: &'a Plan,
    pub fight: &'a mut Fight,
    pub arsenal: &'a mut Arsenal,
    pub hints: &'a mut Hints,
    pub beat: Beat<'a>,
    /// The screen in which it makes its stand. The bottom is the floor.
    pub stand: Rect,
}

/// What the player is shown of this tick, beside the boss itself.
#[derive(Serialize, Deserialize, Default)]
pub struct Hints {
    /// Where a blow is about to fall.
    pub dangers: Vec<Rect>,
    pub cable_targets: Vec<(Vec2, CableTargetKind)>,
    /// What to throw or shoot at.
    pub marks: Vec<Vec2>,
    /// What to do now, and where.
    pub want: String,
    pub point: Vec2,
}

/// A point that glides, and remembers the tick before so that it is drawn smoothly. Move it once in each tick.
#[derive(Serialize, Deserialize, Clone, Copy, Default)]
pub struct Eased {
    pub now: Vec2,
    before: Vec2,
}

/// Where a part is heading, and the seconds in which it closes half the distance.
pub type Goal = (Vec2, f32);

impl Eased {
    pub fn new(at: Vec2) -> Eased {
        Eased { now: at, before: at }
    }

    pub fn go(&mut self, (to, half_life_secs): Goal, secs: f32) {
        self.before = self.now;
        self.now = self.now.lerp(to, ease(half_life_secs, secs));
    }

    pub fn at(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.now, blend)
    }
}

impl BossContext<'_, '_> {
    pub fn floor(&self) -> f32 {
        self.stand.max.y
    }

    pub fn hero(&self) -> Vec2 {
        self.room.hero.area.center()
    }

    /// Which half of the stand the hero is in: 0 is the left.
    pub fn hero_side(&self) -> usize {
        usize::from(self.hero().x > self.stand.center().x)
    }

    pub fn cue(&mut self, name: &'static str, at: Vec2) {
        self.room.cue(name, at, 1.0);
    }

    /// Flashes and sounds at the weapon, as a wind-up begins.
    pub fn telegraph(&mut self, at: Vec2) {
        if self.beat.begins(AttackPhase::WindUp) {
            self.cue("boss_telegraph", at);
        }
    }

    /// Whether a clock that strikes `rate` times a second does so in this tick.
    pub fn every(&self, rate: f32) -> bool {
        (self.room.elapsed_secs * rate).floor() != ((self.room.elapsed_secs - self.room.delta_secs) * rate).floor()
    }

    pub fn settle(&self, value: &mut f32, to: f32, half_life_secs: f32) {
        *value += (to - *value) * ease(half_life_secs, self.room.delta_secs);
    }

    pub fn want(&mut self, verb: &str, point: Vec2) {
        verb.clone_into(&mut self.hints.want);
        self.hints.point = point;
    }

    pub fn add_cable_target(&mut self, actor: ActorId, at: Vec2, kind: CableTargetKind) {
        let label = if matches!(kind, CableTargetKind::Hook) { "hook" } else { "boss" };
        self.room.colliders.cable_targets.push(CableTarget { actor, at, kind, label });
        self.hints.cable_targets.push((at, kind));
    }

    pub fn add_hurtbox(&mut self, actor: ActorId, area: Rect, defence: Defence, only_kinds: &'static [DamageKind]) {
        self.room.colliders.hurtboxes.push(Hurtbox { defence, only_kinds, ..Hurtbox::new(actor, Team::Enemies, area) });
    }

    /// Offers a weak spot to the blade and the cable.
    pub fn bare(&mut self, at: Vec2) {
        self.add_hurtbox(WEAK, Rect::around(at, vec2(56.0, 60.0)), Defence::Open, &[]);
        self.add_cable_target(WEAK, at, CableTargetKind::Heavy);
        self.want("strike", at);
    }

    /// A blow that cannot be guarded, and that hurts again whenever the hero can be hurt.
    pub fn add_hitbox(&mut self, area: Rect) -> &mut Hitbox {
        self.room.colliders.hitboxes.push_mut(blast(self.arsenal.attack_id(), area))
    }

    pub fn signal(&mut self, name: &str) {
        self.room.events.emit(Event::Signal { name: name.to_owned(), secs: 0.1 });
    }

    /// Small explosions at random in `area`.
    pub fn burn(&mut self, area: Rect, rate: f32) {
        if self.every(rate) {
            let rng = &mut self.room.rng;
            let at = vec2(rng.between(area.min.x, area.max.x), rng.between(area.min.y, area.max.y));
            self.cue("boss_burst", at);
            self.arsenal.fling("shard", at, self.room.rng);
        }
    }

    /// A fist hangs over the hero, holds still, drops, and sticks in the floor. With a speed, it sends out waves.
    pub fn slam(&mut self, fist: Vec2, reach: std::ops::RangeInclusive<f32>) -> Option<Goal> {
        const HOVER_PX: f32 = 205.0;
        let (Beat { phase, t, speed, .. }, floor) = (self.beat, self.floor());
        let body = |at: Vec2| rect(at.x - 28.0, at.y - 16.0, 56.0, 16.0 + KNUCKLES_PX);
        let landed = vec2(fist.x, floor - KNUCKLES_PX + 4.0);
        self.telegraph(fist);
        if phase <= AttackPhase::Active {
            self.hints.dangers.push(rect(fist.x - 30.0, fist.y + KNUCKLES_PX, 60.0, floor - fist.y - KNUCKLES_PX));
        }
        Some(match phase {
            AttackPhase::WindUp if t < TRACKING => {
                (vec2(self.hero().x.clamp(*reach.start(), *reach.end()), floor - HOVER_PX + 20.0), 0.08)
            }
            AttackPhase::WindUp => (vec2(fist.x, floor - HOVER_PX), 0.07),
            AttackPhase::Active => {
                let to = vec2(fist.x, floor - HOVER_PX).lerp(landed, t * t);
                self.add_hitbox(body(to));
                (to, 0.0)
            }
            _ if t > 0.85 => return None,
            _ => {
                if self.beat.is_new {
                    self.add_hitbox(body(landed));
                    self.cue("boss_slam", vec2(fist.x, floor));
                    for direction in [-1.0, 1.0].into_iter().filter(|_| speed > 0.0) {
                        self.arsenal.wave(vec2(fist.x + direction * 10.0, floor), direction * speed);
                    }
                }
                self.add_hurtbox(LIMB, body(landed), Defence::Open, &[]);
                self.want("strike", landed);
                (landed, 0.0)
            }
        })
    }

    /// Something `size` large waits at `from`, and then rushes along the floor to `to`. Gives its middle.
    pub fn sweep(&mut self, from: f32, to: f32, size: Vec2) -> Goal {
        let at = |x: f32| vec2(x, self.stand.max.y - size.y / 2.0);
        let (start, end) = (at(from), at(to));
        match self.beat.phase {
            AttackPhase::WindUp => {
                self.hints.dangers.push(Rect::around(start, size).union(Rect::around(end, size)));
                (start, 0.1)
            }
            AttackPhase::Active => {
                let now = start.lerp(end, self.beat.t * (0.5 + 0.5 * self.beat.t));
                self.add_hitbox(Rect::around(now, size)).origin.x = from;
                if self.beat.is_new {
                    self.cue("boss_swing", now);
                } else if self.every(20.0) {
                    self.cue("boss_sparks", vec2(now.x, self.floor()));
                }
                (now, 0.0)
            }
            _ => (end, 0.0),
        }
    }

    /// Each stroke marks a line through the hero, and then fires along it.
    pub fn aim_beams(&mut self, from: Vec2, ray: Ray) {
        self.telegraph(from);
        if self.beat.stroke.is_some() {
            let direction = (self.hero() - from).normalized();
            let to_floor = if direction.y > 0.0 { (self.floor() - from.y) / direction.y } else { f32::MAX };
            self.arsenal.beam(from, from + direction * to_floor.min(640.0), ray, self.beat.warn_secs);
        }
    }

    /// Each stroke marks a column where the hero is.
    pub fn stalk(&mut self, ray: Ray) {
        if self.beat.stroke.is_some() {
            self.column(self.hero().x, ray);
        }
    }

    /// Each stroke marks columns all across the stand, in the gaps of the stroke before.
    pub fn comb(&mut self, ray: Ray) {
        const PITCH_PX: f32 = 104.0;
        let Some(stroke) = self.beat.stroke else { return };
        let first = self.stand.min.x + 18.0 + (stroke % 2) as f32 * PITCH_PX / 2.0;
        for index in 0..=((self.stand.max.x - first) / PITCH_PX) as u32 {
            self.column(first + index as f32 * PITCH_PX, ray);
        }
    }

    fn column(&mut self, x: f32, ray: Ray) {
        self.arsenal.beam(vec2(x, self.floor() - 330.0), vec2(x, self.floor()), ray, self.beat.warn_secs);
    }

    /// Each stroke lobs a shell that lands on whatever is under `x`.
    pub fn lob(&mut self, view: &View, part: &str, from: Vec2, x: f32) -> Result {
        self.telegraph(from);
        if self.beat.stroke.is_some() {
            let above = vec2(x, self.room.hero.area.min.y.min(self.floor() - 60.0));
            let under = view.cast_ray(
                above,
                vec2(0.0, 400.0),
                Filter { mask: hotsplice_common::layers::SOLID, ..Filter::default() },
            )?;
            let y = under.map_or(self.floor(), |hit| above.y + 400.0 * hit.fraction).min(self.floor());
            self.arsenal.shell(part, from, vec2(x, y), self.beat.warn_secs);
            self.cue("boss_shot", from);
        }
        Ok(())
    }
}
