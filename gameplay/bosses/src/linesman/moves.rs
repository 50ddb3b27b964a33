//! The Linesman's attacks. Each gives the place of its feet and its pose for one tick.

use super::body::{FIST, Linesman, Pose, SIZE};
use crate::context::BossContext;
use crate::hints::{AimedLine, Suggestion};
use crate::moves::Move;
use hotsplice_api::prelude::*;
use hotsplice_common::{
    ActorId, AttackPhase, BossPart, CableTargetKind, DamageKind, Event, Hitbox, Shot, StoppedBy, Team,
};
use hotsplice_kit::approach;

/// The feet, from a hook that it hangs on.
const UNDER_HOOK: Vec2 = vec2(0.0, 62.0);
/// The shares of one cut's time: it steps up, holds still, and then strikes.
const STEP_SHARE: f32 = 0.25;
const STRIKE_SHARES: std::ops::Range<f32> = 0.62..0.78;
/// The share of a wind-up in which it reels to its hook.
const REEL_SHARE: f32 = 0.4;
/// A swing goes this far to each side of straight down, in radians.
const SWING_ANGLE: f32 = 1.15;

/// The hook for which `cost` is least. An arena without hooks gets one in the air.
fn best_hook(tick: &BossContext, cost: impl Fn(Vec2) -> f32) -> Vec2 {
    let targets = tick.room.colliders.cable_targets.iter();
    let hooks = targets.filter(|it| it.kind == CableTargetKind::Hook && tick.stand.contains(it.at)).map(|it| it.at);
    hooks.min_by(|a, b| cost(*a).total_cmp(&cost(*b))).unwrap_or(tick.stand.feet() - vec2(0.0, 170.0))
}

impl Linesman {
    /// Runs along the floor to `gap_px` from the hero, on the side where it is.
    fn run_to(&mut self, tick: &BossContext, gap_px: f32) -> (Vec2, Pose) {
        self.face_hero(tick);
        let (goal, step) =
            (tick.hero().x - self.facing * gap_px, tick.attacks.linesman.run_speed * tick.room.delta_secs);
        let x = approach(self.feet.now.x, goal, step);
        (vec2(x, self.dropped(tick).y), Pose::looping(if x == goal { "idle" } else { "run" }))
    }

    /// Casts at its hook as the wind-up begins, and reels to `to`. It gives `None` once it has arrived.
    fn reel_to(&mut self, tick: &mut BossContext, to: Vec2) -> Option<(Vec2, Pose)> {
        if tick.current.is_new {
            tick.cue("linesman_cast", self.weak_spot());
            self.facing = (to.x - self.from.x).signum();
        }
        let share = tick.current.progress / REEL_SHARE;
        let angle = (self.hook - self.weak_spot()).normalized().x * 0.6;
        (share < 1.0).then(|| (self.from.lerp(to, share * share), Pose { angle, ..self.on_hook("reel") }))
    }

    fn on_hook(&self, clip: &str) -> Pose {
        Pose { cable: Some(self.hook), ..Pose::looping(clip) }
    }

    fn land(&self, tick: &BossContext) -> (Vec2, Pose) {
        let feet = self.dropped(tick);
        (feet, if feet.y < tick.floor() { Pose::looping("reel") } else { Pose::at("land", tick.current.progress) })
    }

    /// It runs up to the hero, and makes `count` cuts. A held guard stops none, and a parry stops each.
    pub(super) fn cut(&mut self, tick: &mut BossContext) -> (Vec2, Pose) {
        let (current, tuning) = (tick.current, &tick.attacks.linesman);
        tick.telegraph(self.weak_spot());
        let gap_px = tuning.cut_px.x * 0.7;
        match current.phase {
            AttackPhase::WindUp => return self.run_to(tick, gap_px),
            AttackPhase::Active => {}
            _ => return (self.dropped(tick), Pose::looping("idle")),
        }
        let count = current.count.max(1);
        let (index, share) = ((current.progress * count as f32) as u32, (current.progress * count as f32).fract());
        let feet = if share < STEP_SHARE { self.run_to(tick, gap_px).0 } else { self.dropped(tick) };
        let area = Rect::standing(feet + vec2(self.facing * (4.0 + tuning.cut_px.x / 2.0), -4.0), tuning.cut_px);
        let secs_left = (STRIKE_SHARES.start - share) * current.secs[1] / count as f32;
        self.is_last_cut = index + 1 == count;
        if secs_left > 0.0 {
            tick.hints.danger_zones.push(area);
            tick.cue_parry(feet - vec2(0.0, SIZE.y + 18.0), secs_left, StoppedBy::Parry);
            return (feet, Pose::at("telegraph", share / STRIKE_SHARES.start));
        }
        if secs_left + tick.room.delta_secs > 0.0 {
            tick.cue("linesman_cut", area.center());
        }
        if STRIKE_SHARES.contains(&share) {
            let (from, attack_id) = (ActorId::Boss(BossPart::Sword), tick.fight.attack_id * count + index);
            let hitbox = Hitbox::new(from, attack_id, Team::Enemies, DamageKind::Blade, area, tick.blow());
            let (origin, facing, stopped_by) = (feet, self.facing, StoppedBy::Parry);
            tick.room.colliders.hitboxes.push(Hitbox { origin, facing, stopped_by, ..hitbox });
        }
        (feet, Pose::at("attack", (share - STRIKE_SHARES.start) / (1.0 - STRIKE_SHARES.start)))
    }

    /// It reels to a hook, takes aim, and kicks down along that line. With a `speed` it lands in shock waves.
    pub(super) fn dive(&mut self, tick: &mut BossContext) -> (Vec2, Pose) {
        let (current, hero) = (tick.current, tick.hero());
        match current.phase {
            AttackPhase::WindUp => {
                if current.is_new {
                    self.hook = best_hook(tick, |at| ((at.x - hero.x).abs() - 130.0).abs());
                }
                if let Some(reeling) = self.reel_to(tick, self.hook + UNDER_HOOK) {
                    self.aim = vec2(hero.x, tick.floor());
                    return reeling;
                }
                let share = (current.progress - REEL_SHARE) / (1.0 - REEL_SHARE);
                if share < tick.tuning.tracking_share {
                    self.aim = vec2(hero.x, tick.floor());
                    self.face_hero(tick);
                }
                let (to, secs_left) = (self.aim - vec2(0.0, SIZE.y / 2.0), current.secs[0] * (1.0 - current.progress));
                tick.hints.line = Some(AimedLine { from: self.weak_spot(), to, share, secs_left });
                tick.hints.danger_zones.push(Rect::standing(self.aim, tick.attacks.linesman.dive_px));
                (self.hook + UNDER_HOOK, self.on_hook("hang"))
            }
            AttackPhase::Active => {
                let feet = self.from.lerp(self.aim, current.progress);
                if current.is_new {
                    tick.cue("boss_swing", feet);
                }
                tick.add_hitbox(Rect::standing(feet, tick.attacks.linesman.dive_px));
                (feet, Pose { angle: -(self.aim - self.from).normalized().x * 0.7, ..Pose::looping("dive") })
            }
            _ => {
                if current.is_new {
                    tick.cue("slam_impact", self.aim);
                    for side in [-1.0, 1.0].into_iter().filter(|_| current.speed > 0.0) {
                        tick.projectiles.wave(self.aim + vec2(side * 10.0, 0.0), side * current.speed);
                    }
                }
                (self.aim, Pose::at("land", current.progress))
            }
        }
    }

    /// It swings from the hook above the hero, and skims the floor with its knife out.
    pub(super) fn swing(&mut self, tick: &mut BossContext) -> (Vec2, Pose) {
        let (current, hero, size) = (tick.current, tick.hero(), tick.attacks.linesman.swing_px);
        if current.begins(AttackPhase::WindUp) {
            self.hook = best_hook(tick, |at| (at.x - hero.x).abs());
            self.aim.x = if self.feet.now.x < self.hook.x { 1.0 } else { -1.0 };
        }
        let (hook, way, length) = (self.hook, self.aim.x, tick.floor() - self.hook.y - 2.0);
        let feet_at = |angle: f32| hook + vec2(0.0, length).rotated(angle * way);
        let hanging = |angle: f32| Pose { angle: angle * way * 0.5, cable: Some(hook), ..Pose::looping("swing") };
        // Outside this zone its feet pass over the hero's head.
        let half_width = (SIZE.y * (2.0 * length - SIZE.y)).max(0.0).sqrt() + size.x / 2.0;
        let zone = Rect::standing(vec2(hook.x, tick.floor()), vec2(2.0 * half_width, size.y));
        let is_coming = current.phase == AttackPhase::Active && (zone.center().x - self.feet.now.x) * way > half_width;
        tick.hints.danger_zones.extend((current.phase == AttackPhase::WindUp || is_coming).then_some(zone));
        match current.phase {
            AttackPhase::WindUp => self.reel_to(tick, feet_at(SWING_ANGLE)).unwrap_or_else(|| {
                self.facing = way;
                (feet_at(SWING_ANGLE), self.on_hook("hang"))
            }),
            AttackPhase::Active => {
                let angle = SWING_ANGLE * vec2(1.0, 0.0).rotated(current.progress * std::f32::consts::PI).x;
                if current.is_new {
                    tick.cue("boss_swing", self.weak_spot());
                }
                tick.add_hitbox(Rect::standing(feet_at(angle), size));
                (feet_at(angle), hanging(angle))
            }
            _ => self.land(tick),
        }
    }

    /// It casts its cable at the hero. If that catches her, it pulls her in and cuts.
    pub(super) fn snare(&mut self, tick: &mut BossContext) -> (Vec2, Pose) {
        let (current, tuning) = (tick.current, &tick.attacks.linesman);
        tick.telegraph(self.weak_spot());
        let fist = self.feet.now + FIST * vec2(self.facing, 1.0);
        match current.phase {
            AttackPhase::WindUp => {
                let mut feet = self.dropped(tick);
                if current.progress < tick.tuning.tracking_share {
                    feet = self.run_to(tick, tuning.snare_px * 0.6).0;
                    self.aim = fist + (tick.hero() - fist).normalized() * tuning.snare_px;
                }
                let (share, secs_left) = (current.progress, current.secs[0] * (1.0 - current.progress));
                tick.hints.line = Some(AimedLine { from: fist, to: self.aim, share, secs_left });
                self.has_caught = false;
                (feet, Pose::looping("cast_ready"))
            }
            AttackPhase::Active if !self.has_caught => {
                let (hero, span) = (tick.room.hero, (self.aim - fist) * current.progress);
                let along = ((tick.hero() - fist).dot(span) / span.dot(span).max(1.0)).clamp(0.0, 1.0);
                if current.is_new {
                    tick.cue("linesman_cast", fist);
                }
                tick.hints.line = Some(AimedLine { from: fist, to: self.aim, share: 1.0, secs_left: 0.0 });
                self.has_caught = hero.is_active && !hero.is_dashing && hero.area.contains(fist + span * along);
                if self.has_caught {
                    let across = fist.x + self.facing * tuning.cut_px.x / 2.0 - tick.hero().x;
                    let velocity = vec2(across / tuning.pull_secs, -tuning.pull_lift_speed);
                    tick.room.events.emit(Event::HeroPulled { hero: hero.id, velocity });
                    tick.cue("cable_latch", tick.hero());
                }
                (self.dropped(tick), Pose { cable: Some(fist + span), ..Pose::at("cast", current.progress) })
            }
            AttackPhase::Active => (self.dropped(tick), Pose { cable: Some(tick.hero()), ..Pose::looping("pull") }),
            _ => {
                if self.has_caught && current.secs[2] * current.progress > tuning.pull_secs / 2.0 {
                    tick.fight.begin(Move::Cut);
                }
                let cable = Some(if self.has_caught { tick.hero() } else { self.aim.lerp(fist, current.progress) });
                (self.dropped(tick), Pose { cable, ..Pose::looping("pull") })
            }
        }
    }

    /// It hangs from a far hook to wind its spool, and throws bolts. The hero's cable pulls it down.
    pub(super) fn perch(&mut self, tick: &mut BossContext) -> (Vec2, Pose) {
        let (current, hero) = (tick.current, tick.hero());
        if current.begins(AttackPhase::WindUp) {
            self.hook = best_hook(tick, |at| -(at.x - hero.x).abs());
        }
        let feet = self.hook + UNDER_HOOK;
        match current.phase {
            AttackPhase::WindUp => self.reel_to(tick, feet).unwrap_or((feet, self.on_hook("hang"))),
            AttackPhase::Active => {
                let at = self.weak_spot();
                self.face_hero(tick);
                tick.add_cable_target(BossPart::Handle, at, CableTargetKind::Handle);
                tick.suggest(Suggestion::Pull, at);
                if current.shot.is_some() {
                    tick.cue("drone_attack", at);
                    tick.room.events.emit(Event::Fired(Shot {
                        team: Team::Enemies,
                        at,
                        velocity: (hero - at).normalized() * current.speed,
                        gravity: 0.0,
                        radius_px: 4.0,
                        secs: 4.0,
                        impact: tick.tuning.hit,
                        stopped_by: StoppedBy::Guard,
                    }));
                }
                (feet, self.on_hook("hang"))
            }
            _ => self.land(tick),
        }
    }
}
