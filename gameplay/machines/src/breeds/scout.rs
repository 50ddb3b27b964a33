//! The Scout: light and quick. It skitters up, crouches and pounces. Pull it, catch it, throw it.

use super::{Breed, PLAIN, Weight};
use crate::machine::{Machine, Mind, State};
use hotsplice_api::prelude::*;

pub const BREED: Breed = Breed {
    name: "scout",
    sheet: "sprites/scout.json",
    telegraph_cue: "scout_telegraph",
    attack_cue: "scout_attack",
    tuning: |all| &all.scout,
    weight: Weight::Light,
    gives_ground: true,
    think,
    ..PLAIN
};

fn think(scout: &mut Machine, view: &View, mind: &mut Mind) -> Result {
    if scout.state == State::Idle {
        return scout.pace(view, mind);
    }
    scout.face_hero(mind);
    if scout.may_attack(view, mind, mind.own.reach_px)? {
        scout.begin(mind, "attack");
        return Ok(());
    }
    scout.close_in(view, mind, mind.own.reach_px.x * 0.7)
}
