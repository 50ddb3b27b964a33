//! The Hauler: too heavy to pull. It slams the ground, and charges. Reel to it, throw things at it, or let it hit a wall.

use super::{Breed, PLAIN, Weight};
use crate::machine::{Machine, Mind, State};
use hotsplice_api::prelude::*;
use hotsplice_common::Phase;

pub const BREED: Breed = Breed {
    name: "hauler",
    sheet: "sprites/hauler.json",
    telegraph_cue: "hauler_telegraph",
    attack_cue: "hauler_attack",
    tuning: |all| &all.hauler,
    weight: Weight::Heavy,
    is_bulky: true,
    think,
    unleash,
    crash,
    ..PLAIN
};

fn think(hauler: &mut Machine, view: &View, mind: &mut Mind) -> Result {
    if hauler.state == State::Idle {
        return hauler.pace(view, mind);
    }
    if !super::walker::turn_slowly(hauler, mind) {
        return hauler.walk(view, mind, 0.0).map(drop);
    }
    let is_far = hauler.to_hero(mind).x.abs() > mind.own.reach_px.x * 1.4;
    if hauler.may_attack(view, mind, mind.own.reach_px)? {
        hauler.begin(mind, "attack");
    } else if is_far && hauler.may_attack(view, mind, mind.own.reach_2_px.unwrap_or_default())? {
        hauler.begin(mind, "attack_2");
    } else {
        hauler.close_in(view, mind, mind.own.reach_px.x * 0.75)?;
    }
    Ok(())
}

fn unleash(hauler: &mut Machine, _: &View, mind: &mut Mind) -> Result {
    if !hauler.is_second_attack() {
        let facing = hauler.mover.facing;
        mind.scene.cue("slam_impact", hauler.mover.position + vec2(facing * mind.own.size_px.x, 0.0), facing);
    }
    Ok(())
}

fn crash(hauler: &mut Machine, mind: &mut Mind) {
    if hauler.is_second_attack() && hauler.phase(mind.own) == Some(Phase::Active) {
        let facing = hauler.mover.facing;
        hauler.go(State::Stagger);
        hauler.mover.velocity.x = -facing * 90.0;
        mind.scene.cue("impact", hauler.middle() + vec2(facing * mind.own.size_px.x / 2.0, 0.0), facing);
    }
}
