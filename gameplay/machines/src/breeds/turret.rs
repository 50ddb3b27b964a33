//! The Turret: bolted down, it fires level at chest height. Slide under its shots, or parry them back.

use super::{Breed, PLAIN, Weight};
use crate::machine::{EnemyContext, Machine, State};
use hotsplice_api::prelude::*;

pub const BREED: Breed = Breed {
    name: "turret",
    sheet: "sprites/turret.json",
    telegraph_cue: "turret_telegraph",
    attack_cue: "turret_attack",
    tuning: |all| &all.turret,
    weight: Weight::Heavy,
    think,
    unleash,
    ..PLAIN
};

fn think(turret: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    turret.mover.velocity.x = 0.0;
    if turret.state == State::Chase
        && super::walker::turn_slowly(turret, tick)
        && turret.may_attack(view, tick, tick.own.reach_px)?
    {
        turret.begin(tick, "attack");
    }
    Ok(())
}

fn unleash(turret: &mut Machine, _: &View, tick: &mut EnemyContext) -> Result {
    super::fire(turret, tick, vec2(turret.mover.facing, 0.0));
    Ok(())
}
