//! How flying and swimming enemies steer.

use crate::enemy::{Enemy, EnemyContext, EnemyState};
use hotsplice_api::prelude::*;
use std::f32::consts::PI;

/// An enemy flies at the speed that would reach its goal in this time.
const EASE_SECS: f32 = 0.35;
const BOB_PX: f32 = 3.0;

impl Enemy {
    /// Keeps to the patrol if there is one, or to `hover_px` from a hero who is being chased, or else stays at home.
    pub fn hover(&mut self, tick: &EnemyContext) {
        let stats = tick.stats;
        self.ai_secs += tick.room.delta_secs;
        let goal = if self.patrol != Vec2::ZERO {
            // The hero crosses some rooms on patrolling drones, so a patrol goes on even in a fight.
            let turn = PI * self.ai_secs * stats.speed * 0.6 / self.patrol.length();
            self.home + self.patrol * (0.5 - 0.5 * vec2(1.0, 0.0).rotated(turn).x)
        } else if self.state == EnemyState::Chase {
            let side = -self.offset_to_hero(tick).x.signum();
            let wanted = tick.room.hero.area.feet() + stats.hover_px.unwrap_or_default() * vec2(side, 1.0) - self.home;
            self.home + wanted.normalized() * wanted.length().min(stats.pace_px)
        } else {
            self.home
        };
        let mut left = goal + vec2(0.0, vec2(BOB_PX, 0.0).rotated(self.ai_secs * 3.0).y) - self.mover.position;
        if tick.room.water.depth(self.mover.position + vec2(0.0, 16.0), tick.room.elapsed_secs) > 0.0 {
            left.y = -stats.speed;
        }
        self.fly_towards(tick, left);
    }

    /// Steers towards a goal at the offset `left`, and away from any other enemy that is too near.
    pub fn fly_towards(&mut self, tick: &EnemyContext, mut left: Vec2) {
        let near = self.mover.area().grown(8.0);
        for (_, other) in tick.crowd.iter().filter(|(id, other)| *id != self.id && other.overlaps(near)) {
            left += (self.center() - other.center()).normalized() * 24.0;
        }
        let wanted = left.normalized() * (left.length() / EASE_SECS).min(tick.stats.speed);
        self.mover.velocity = self.mover.velocity.lerp(wanted, hotsplice_kit::ease(0.08, tick.room.delta_secs));
        if self.state == EnemyState::Chase {
            self.face_hero(tick);
        } else if wanted.x.abs() > 8.0 {
            self.mover.facing = wanted.x.signum();
        }
    }
}
