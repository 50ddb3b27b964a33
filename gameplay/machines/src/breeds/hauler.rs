//! The Hauler: too heavy to pull. It slams the ground, and charges. Reel to it, throw things at it, or let it hit a wall.

use super::{Breed, PLAIN, Weight};
use crate::machine::{EnemyContext, Machine, State};
use hotsplice_api::prelude::*;
use hotsplice_common::AttackPhase;

pub const BREED: Breed = Breed {
    name: "hauler",
    sheet: "sprites/hauler.json",
    telegraph_cue: "hauler_telegraph",
    attack_cue: "hauler_attack",
    tuning: |all| &all.hauler,
    weight: Weight::Heavy,
    blocks_hero: true,
    think,
    unleash,
    crash,
    ..PLAIN
};

fn think(hauler: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    if hauler.state == State::Idle {
        return hauler.pace(view, tick);
    }
    if !super::walker::turn_slowly(hauler, tick) {
        return hauler.walk(view, tick, 0.0).map(drop);
    }
    let is_far = hauler.to_hero(tick).x.abs() > tick.own.reach_px.x * 1.4;
    if hauler.may_attack(view, tick, tick.own.reach_px)? {
        hauler.begin(tick, "attack");
    } else if is_far && hauler.may_attack(view, tick, tick.own.reach_2_px.unwrap_or_default())? {
        hauler.begin(tick, "attack_2");
    } else {
        hauler.close_in(view, tick, tick.own.reach_px.x * 0.75)?;
    }
    Ok(())
}

fn unleash(hauler: &mut Machine, _: &View, tick: &mut EnemyContext) -> Result {
    if !hauler.is_second_attack() {
        let facing = hauler.mover.facing;
        tick.room.cue("slam_impact", hauler.mover.position + vec2(facing * tick.own.size_px.x, 0.0), facing);
    }
    Ok(())
}

fn crash(hauler: &mut Machine, tick: &mut EnemyContext) {
    if hauler.is_second_attack() && hauler.phase(tick.own) == Some(AttackPhase::Active) {
        let facing = hauler.mover.facing;
        hauler.go(State::Stagger);
        hauler.mover.velocity.x = -facing * 90.0;
        tick.room.cue("impact", hauler.middle() + vec2(facing * tick.own.size_px.x / 2.0, 0.0), facing);
    }
}
