//! The Hauler: too heavy to pull. It slams the ground, and charges. Reel to it, throw things at it, or let it hit a
//! wall.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

pub const TYPE: EnemyType = EnemyType {
    name: "hauler",
    sheet: "sprites/hauler.json",
    telegraph_cue: "hauler_telegraph",
    attack_cue: "hauler_attack",
    stats: |tuning| &tuning.hauler,
    weight: Weight::Heavy,
    blocks_hero: true,
    think,
    on_attack_active,
    on_wall_hit,
    ..DEFAULT
};

fn think(hauler: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if hauler.state == EnemyState::Idle {
        return hauler.wander(view, tick);
    }
    if !hauler.turn_slowly(tick) {
        return hauler.walk(view, tick, 0.0).map(drop);
    }
    let is_far = hauler.offset_to_hero(tick).x.abs() > tick.stats.reach_px.x * 1.4;
    if hauler.may_attack(view, tick, tick.stats.reach_px)? {
        hauler.begin_attack(tick, EnemyAttack::First);
    } else if is_far && hauler.may_attack(view, tick, tick.stats.reach_2_px.unwrap_or_default())? {
        hauler.begin_attack(tick, EnemyAttack::Second);
    } else {
        hauler.approach_hero(view, tick, tick.stats.reach_px.x * 0.75)?;
    }
    Ok(())
}

fn on_attack_active(hauler: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    if !hauler.is_second_attack() {
        let facing = hauler.mover.facing;
        tick.room.cue("slam_impact", hauler.mover.position + vec2(facing * tick.stats.size_px.x, 0.0), facing);
    }
    Ok(())
}

fn on_wall_hit(hauler: &mut Enemy, tick: &mut EnemyContext) {
    if hauler.is_second_attack() && hauler.phase(tick.stats) == Some(AttackPhase::Active) {
        let facing = hauler.mover.facing;
        hauler.set_state(EnemyState::Stagger);
        hauler.mover.velocity.x = -facing * 90.0;
        tick.room.cue("impact", hauler.center() + vec2(facing * tick.stats.size_px.x / 2.0, 0.0), facing);
    }
}
