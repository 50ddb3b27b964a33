//! The Turret: bolted down, it fires level at chest height. Slide under its shots, or parry them back.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;

pub const TYPE: EnemyType = EnemyType {
    name: "turret",
    sheet: "sprites/turret.json",
    telegraph_cue: "turret_telegraph",
    attack_cue: "turret_attack",
    stats: |tuning| &tuning.turret,
    weight: Weight::Heavy,
    think,
    on_attack_active,
    ..DEFAULT
};

fn think(turret: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    turret.mover.velocity.x = 0.0;
    if turret.state == EnemyState::Chase
        && turret.turn_slowly(tick)
        && turret.may_attack(view, tick, tick.stats.reach_px)?
    {
        turret.begin_attack(tick, EnemyAttack::First);
    }
    Ok(())
}

fn on_attack_active(turret: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    super::fire(turret, tick, vec2(turret.mover.facing, 0.0));
    Ok(())
}
