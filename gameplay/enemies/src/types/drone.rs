//! The Drone: it hovers out of reach and fires down. The cable pulls it from the ground, and uses it as a hook from the
//! air.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;
use std::f32::consts::PI;

/// The drone flies at the speed that would reach its goal in this time.
const EASE_SECS: f32 = 0.35;
const BOB_PX: f32 = 3.0;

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
    let (stats, secs) = (tick.stats, tick.room.delta_secs);
    drone.ai_secs += secs;
    let goal = if drone.patrol != Vec2::ZERO {
        // The hero crosses some rooms on patrolling drones, so a drone keeps its patrol even while it fights.
        let turn = PI * drone.ai_secs * stats.speed * 0.6 / drone.patrol.length();
        drone.home + drone.patrol * (0.5 - 0.5 * vec2(1.0, 0.0).rotated(turn).x)
    } else if drone.state == EnemyState::Chase {
        let side = -drone.offset_to_hero(tick).x.signum();
        let wanted = tick.room.hero.area.feet() + stats.hover_px.unwrap_or_default() * vec2(side, 1.0) - drone.home;
        drone.home + wanted.normalized() * wanted.length().min(stats.pace_px)
    } else {
        drone.home
    };
    let mut left = goal + vec2(0.0, vec2(BOB_PX, 0.0).rotated(drone.ai_secs * 3.0).y) - drone.mover.position;
    for (_, other) in
        tick.crowd.iter().filter(|(id, other)| *id != drone.id && other.overlaps(drone.mover.area().grown(8.0)))
    {
        left += (drone.center() - other.center()).normalized() * 24.0;
    }
    if tick.room.water.depth(drone.mover.position + vec2(0.0, 16.0), tick.room.elapsed_secs) > 0.0 {
        left.y = -stats.speed;
    }
    let wanted = left.normalized() * (left.length() / EASE_SECS).min(stats.speed);
    drone.mover.velocity = drone.mover.velocity.lerp(wanted, hotsplice_kit::ease(0.08, secs));
    if drone.state == EnemyState::Chase {
        drone.face_hero(tick);
    } else if wanted.x.abs() > 8.0 {
        drone.mover.facing = wanted.x.signum();
    }
    if drone.offset_to_hero(tick).y > 0.0 && drone.may_attack(view, tick, stats.reach_px)? {
        drone.begin_attack(tick, EnemyAttack::First);
    }
    Ok(())
}

fn on_attack_active(drone: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    let direction = (tick.room.hero.area.center() - super::muzzle(drone, tick.stats)).normalized();
    super::fire(drone, tick, if direction == Vec2::ZERO { vec2(0.0, 1.0) } else { direction });
    Ok(())
}
