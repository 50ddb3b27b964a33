//! The Riot Walker: a shield covers its front, and it is slow to turn. Get behind it, parry its bash, or discharge.

use super::{DEFAULT, EnemyType};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::{EnemyAttack, EnemyStats};
use hotsplice_api::prelude::*;
use hotsplice_common::Defence;

/// The shield covers this angle to each side of straight ahead, in radians. A strike from above gets past.
const SHIELD_HALF_ANGLE: f32 = 1.2;

pub const TYPE: EnemyType = EnemyType {
    name: "walker",
    sheet: "sprites/walker.json",
    telegraph_cue: "walker_telegraph",
    attack_cue: "walker_attack",
    stats: |tuning| &tuning.walker,
    blocks_hero: true,
    has_shield: true,
    think,
    defence,
    on_defended: |walker, _, _| walker.animation.restart("block"),
    ..DEFAULT
};

fn think(walker: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if walker.state == EnemyState::Idle {
        walker.wander(view, tick)
    } else if !turn_slowly(walker, tick) {
        walker.walk(view, tick, 0.0).map(drop)
    } else if walker.may_attack(view, tick, tick.stats.reach_px)? {
        walker.begin_attack(tick, EnemyAttack::First);
        Ok(())
    } else {
        walker.approach_hero(view, tick, tick.stats.reach_px.x * 0.7)
    }
}

/// Turns round once the hero has been behind the enemy for `turn_secs`. Returns whether it faces the hero.
pub fn turn_slowly(enemy: &mut Enemy, tick: &EnemyContext) -> bool {
    enemy.ai_secs = if enemy.faces_hero(tick) { 0.0 } else { enemy.ai_secs + tick.room.delta_secs };
    if enemy.ai_secs > tick.stats.turn_secs.unwrap_or_default() {
        enemy.face_hero(tick);
        enemy.cooldown.start(enemy.cooldown.left().max(tick.tuning.recover_secs));
    }
    enemy.faces_hero(tick)
}

fn defence(walker: &Enemy, _: &EnemyStats) -> Defence {
    if walker.has_lost_shield {
        return Defence::Open;
    }
    Defence::Guard { facing: walker.mover.facing, half_angle: SHIELD_HALF_ANGLE, parries: false }
}
