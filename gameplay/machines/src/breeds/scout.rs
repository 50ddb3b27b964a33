//! The Scout: light and quick. It skitters up, crouches and pounces. Pull it, catch it, throw it.

use super::{Breed, PLAIN, Weight};
use crate::machine::{EnemyContext, Machine, State};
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

fn think(scout: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    if scout.state == State::Idle {
        return scout.pace(view, tick);
    }
    scout.face_hero(tick);
    if scout.may_attack(view, tick, tick.own.reach_px)? {
        scout.begin(tick, "attack");
        return Ok(());
    }
    scout.close_in(view, tick, tick.own.reach_px.x * 0.7)
}
