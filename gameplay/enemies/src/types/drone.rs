//! The Drone: it hovers out of reach and fires down. The cable pulls it from the ground, and uses it as a hook from the
//! air.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;

pub const TYPE: EnemyType = EnemyType {
    name: "drone",
    sheet: "sprites/drone.json",
    telegraph_cue: "drone_telegraph",
    attack_cue: "drone_attack",
    stats: |tuning| &tuning.drone,
    hum: Some("sounds/drone_hum.wav"),
    weight: Weight::Light,
    flies: true,
    think,
    on_attack_active,
    ..DEFAULT
};

fn think(drone: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    drone.hover(tick);
    if drone.offset_to_hero(tick).y > 0.0 && drone.may_attack(view, tick, tick.stats.reach_px)? {
        drone.begin_attack(tick, EnemyAttack::First);
    }
    Ok(())
}

fn on_attack_active(drone: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    super::fire_at_hero(drone, tick);
    Ok(())
}
