//! The Riot Walker: a shield covers its front, and it is slow to turn. Get behind it, parry its bash, or discharge.

use super::{Breed, PLAIN};
use crate::machine::{Machine, Mind, State};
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
    is_bulky: true,
    has_shield: true,
    think,
    defence,
    ward_off: |walker, _, _| walker.animation.restart("block"),
    ..PLAIN
};

fn think(walker: &mut Machine, view: &View, mind: &mut Mind) -> Result {
    if walker.state == State::Idle {
        walker.pace(view, mind)
    } else if !turn_slowly(walker, mind) {
        walker.walk(view, mind, 0.0).map(drop)
    } else if walker.may_attack(view, mind, mind.own.reach_px)? {
        walker.begin(mind, "attack");
        Ok(())
    } else {
        walker.close_in(view, mind, mind.own.reach_px.x * 0.7)
    }
}

/// Says whether it faces the hero.
pub fn turn_slowly(machine: &mut Machine, mind: &Mind) -> bool {
    machine.musing_secs = if machine.faces_hero(mind) { 0.0 } else { machine.musing_secs + mind.scene.secs };
    if machine.musing_secs > mind.own.turn_secs.unwrap_or_default() {
        machine.face_hero(mind);
        machine.cooldown.start(machine.cooldown.left().max(mind.all.recover_secs));
    }
    machine.faces_hero(mind)
}

fn defence(walker: &Machine, _: &BreedTuning) -> Defence {
    if walker.is_bare {
        return Defence::Open;
    }
    Defence::Guard { facing: walker.mover.facing, half_angle: SHIELD_HALF_ANGLE, parries: false }
}
