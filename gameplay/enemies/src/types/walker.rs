//! The Riot Walker: a shield covers its front, and it is slow to turn. Tear the shield off, get behind it, or parry its
//! bash.

use super::{DEFAULT, EnemyType, Parts};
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
    parts: Some(Parts { kind: "shield", clip_prefixes: &["bare_", ""], are_all_round: false }),
    think,
    defence,
    on_defended: super::show_block,
    ..DEFAULT
};

fn think(walker: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if walker.state == EnemyState::Idle {
        walker.wander(view, tick)
    } else if !walker.turn_slowly(tick) {
        walker.walk(view, tick, 0.0).map(drop)
    } else if walker.may_attack(view, tick, tick.stats.reach_px)? {
        walker.begin_attack(tick, EnemyAttack::First);
        Ok(())
    } else {
        walker.approach_hero(view, tick, tick.stats.reach_px.x * 0.7)
    }
}

fn defence(walker: &Enemy, _: &EnemyStats) -> Defence {
    if walker.parts_left == 0 {
        return Defence::Open;
    }
    Defence::Guard { facing: walker.mover.facing, half_angle: SHIELD_HALF_ANGLE, parries: false }
}
