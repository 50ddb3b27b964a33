//! The Riot Walker: a shield covers its front, and it is slow to turn. Get behind it, parry its bash, or discharge.

use super::{Breed, PLAIN};
use crate::machine::{EnemyContext, Machine, State};
use crate::tuning::BreedTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::Defence;

/// Each side of straight ahead, in radians. A strike from above gets past.
const SHIELD_HALF_ANGLE: f32 = 1.2;

pub const BREED: Breed = Breed {
    name: "walker",
    sheet: "sprites/walker.json",
    telegraph_cue: "walker_telegraph",
    attack_cue: "walker_attack",
    tuning: |all| &all.walker,
    blocks_hero: true,
    has_shield: true,
    think,
    defence,
    ward_off: |walker, _, _| walker.animation.restart("block"),
    ..PLAIN
};

fn think(walker: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    if walker.state == State::Idle {
        walker.pace(view, tick)
    } else if !turn_slowly(walker, tick) {
        walker.walk(view, tick, 0.0).map(drop)
    } else if walker.may_attack(view, tick, tick.own.reach_px)? {
        walker.begin(tick, "attack");
        Ok(())
    } else {
        walker.close_in(view, tick, tick.own.reach_px.x * 0.7)
    }
}

/// Says whether it faces the hero.
pub fn turn_slowly(machine: &mut Machine, tick: &EnemyContext) -> bool {
    machine.musing_secs = if machine.faces_hero(tick) { 0.0 } else { machine.musing_secs + tick.room.delta_secs };
    if machine.musing_secs > tick.own.turn_secs.unwrap_or_default() {
        machine.face_hero(tick);
        machine.cooldown.start(machine.cooldown.left().max(tick.all.recover_secs));
    }
    machine.faces_hero(tick)
}

fn defence(walker: &Machine, _: &BreedTuning) -> Defence {
    if walker.is_bare {
        return Defence::Open;
    }
    Defence::Guard { facing: walker.mover.facing, half_angle: SHIELD_HALF_ANGLE, parries: false }
}
