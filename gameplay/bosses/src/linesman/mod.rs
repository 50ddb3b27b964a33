//! The Linesman. It is the hero's size, and fights as she does: with a blade, and with a cable on the arena's hooks.

mod body;
mod draw;
mod moves;

pub use body::Linesman;

use crate::context::{BossContext, Reaction};
use crate::hints::Suggestion;
use crate::moves::Move;
use body::Pose;
use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, AttackPhase, BossPart, CableTargetKind, Defence, Event, HitOutcome};

/// It keeps this far from the arena's walls.
const WALL_GAP_PX: f32 = 28.0;
/// When the hero's cable pulls it down, it lands this far from her.
const PULLED_GAP_PX: f32 = 34.0;

impl Linesman {
    pub fn tick(&mut self, tick: &mut BossContext) {
        let current = tick.current;
        if current.is_new {
            self.from = self.feet.now;
        }
        let (feet, pose) = match current.kind {
            Move::Cut => self.cut(tick),
            Move::Dive => self.dive(tick),
            Move::Swing => self.swing(tick),
            Move::Snare => self.snare(tick),
            Move::Perch => self.perch(tick),
            Move::Stunned if current.phase == AttackPhase::WindUp => {
                let landing = vec2(self.aim.x, tick.floor());
                (self.from.lerp(landing, current.progress), Pose::at("hurt", current.progress))
            }
            _ => (self.dropped(tick), resting_pose(tick)),
        };
        let x = feet.x.max(tick.stand.min.x + WALL_GAP_PX).min(tick.stand.max.x - WALL_GAP_PX);
        self.feet.move_towards((vec2(x, feet.y.min(tick.floor())), 0.0), tick.room.delta_secs);
        self.pose = pose;
        // A hook takes one cable at a time.
        if self.pose.cable == Some(self.hook) {
            tick.room.colliders.cable_targets.retain(|target| target.at != self.hook);
        }
        self.add_hurtbox(tick);
    }

    /// It turns a blade aside, except while it recovers from a move.
    fn add_hurtbox(&self, tick: &mut BossContext) {
        match (tick.current.kind, tick.current.phase) {
            _ if !tick.fight.is_fighting() => {}
            (Move::Stunned, AttackPhase::Recovery) => {}
            (Move::Stunned, _) => tick.expose_weak_spot(self.weak_spot()),
            (Move::Snare, AttackPhase::Recovery) if self.has_caught => {}
            (_, AttackPhase::Recovery) => {
                tick.add_hurtbox(BossPart::Limb, self.body().grown(4.0), Defence::Open, &[]);
                tick.add_cable_target(BossPart::Limb, self.weak_spot(), CableTargetKind::Heavy);
                tick.suggest(Suggestion::Strike, self.weak_spot());
            }
            _ => tick.add_hurtbox(BossPart::Armour, self.body(), Defence::Armour, &[]),
        }
    }

    pub fn on_event(&mut self, event: &Event, parry_damage: u32) -> Reaction {
        match *event {
            Event::HandlePulled { actor: ActorId::Boss(BossPart::Handle), towards } => {
                self.aim.x = towards.x + (self.feet.now.x - towards.x).signum() * PULLED_GAP_PX;
                Reaction::Breach(self.weak_spot())
            }
            Event::Hit(hit) if hit.from == ActorId::Boss(BossPart::Sword) && hit.outcome == HitOutcome::Parried => {
                self.aim.x = self.feet.now.x;
                if self.is_last_cut { Reaction::Breach(self.weak_spot()) } else { Reaction::LimbDamage(parry_damage) }
            }
            _ => Reaction::None,
        }
    }
}

/// The pose of a move that is no attack.
fn resting_pose(tick: &BossContext) -> Pose {
    let progress = tick.current.progress;
    match (tick.current.kind, tick.current.phase) {
        (Move::Asleep, _) => Pose::looping("asleep"),
        (Move::Beaten, _) | (Move::Ending, AttackPhase::Recovery) => Pose::looping("wreck"),
        (Move::Entrance, AttackPhase::WindUp) => Pose::at("wake", progress),
        (Move::Entrance | Move::Roar, AttackPhase::Active) => Pose::looping("roar"),
        (Move::Ending, AttackPhase::Active) => Pose::at("death", progress),
        (Move::Stunned, AttackPhase::Active) | (_, AttackPhase::WindUp) => Pose::looping("stagger"),
        _ => Pose::looping("idle"),
    }
}
