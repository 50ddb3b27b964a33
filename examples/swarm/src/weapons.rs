//! The gun, and the three weapons that cards add: blades, the nova and chain lightning.

use crate::cards::Stats;
use crate::creatures::Creature;
use crate::dive::{CROWD, Dive, Position, Sea};
use crate::grid::{Grid, Target};
use crate::sub::{COLORS, Sub};
use crate::tuning::Tuning;
use glam::Vec2;
use hecs::Entity;
use hotsplice_api::prelude::*;
use rand::RngExt;
use std::f32::consts::TAU;

const BOLT_RADIUS_PX: f32 = 12.0;
pub const BLADE_RADIUS_PX: f32 = 28.0;
/// In radians a second.
const BLADE_SPEED: f32 = 3.4;

#[derive(Serialize, Deserialize)]
pub struct Bolt {
    pub player: u8,
    pub velocity: Vec2,
    secs_left: f32,
    /// The creatures that it has gone through.
    pierced: Vec<Entity>,
}

/// Where each of a submersible's blades is, from its middle.
pub fn blades(sub: &Sub, secs: f32, tuning: &Tuning) -> impl Iterator<Item = Vec2> {
    let angle = move |blade: u32| secs * BLADE_SPEED + TAU * blade as f32 / sub.blades as f32;
    (0..sub.blades).map(move |blade| Vec2::from_angle(angle(blade)) * tuning.sub.blade_orbit_px)
}

fn hurt(sea: &Sea, target: &Target, damage: f32, push: Vec2) -> Result {
    sea.get::<&mut Creature>(target.entity)?.hurt(damage, push, target.radius);
    Ok(())
}

pub fn fire(dive: &mut Dive, cx: &mut Context, grid: &Grid, stats: &Stats, tuning: &Tuning) -> Result {
    let (secs, numbers) = (dive.secs(), &tuning.sub);
    for sub in dive.subs.iter_mut().filter(|sub| sub.is_afloat()) {
        let (at, color) = (sub.position.at, COLORS[usize::from(sub.player)]);
        if sub.shot_wait == 0.0 && sub.has_target {
            sub.shot_wait = 1.0 / stats.shots_per_sec;
            let spread = numbers.spread * (1.0 - 0.8 * cx.input_of(sub.player).right_trigger());
            for bolt in 0..stats.bolts {
                let turn = (bolt as f32 - (stats.bolts - 1) as f32 / 2.0 + dive.rng.random_range(-0.2..0.2)) * spread;
                let velocity = sub.aim.rotate(Vec2::from_angle(turn)) * numbers.shot_speed;
                let bolt = Bolt { player: sub.player, velocity, secs_left: numbers.shot_secs, pierced: Vec::new() };
                dive.sea.spawn((Position::new(at + sub.aim * 24.0), bolt));
            }
            cx.play_with("sounds/shoot.wav", Sound { pitch: dive.rng.random_range(0.9..1.1), ..Sound::on(CROWD) })?;
        }
        for blade in blades(sub, secs, tuning) {
            let damage = numbers.blade_damage * stats.power * TICK_SECS;
            let push = blade.normalize_or_zero() * 25.0;
            grid.near(at + blade, BLADE_RADIUS_PX).try_for_each(|target| hurt(&dive.sea, target, damage, push))?;
        }
        if stats.novas > 0 && sub.nova_wait == 0.0 {
            let reach = numbers.nova_px * (0.8 + 0.2 * stats.novas as f32);
            sub.nova_wait = numbers.nova_every_secs / (0.85 + 0.15 * stats.novas as f32);
            for target in grid.near(at, reach) {
                hurt(
                    &dive.sea,
                    target,
                    numbers.nova_damage * stats.power,
                    (target.at - at).normalize_or_zero() * 700.0,
                )?;
            }
            dive.sparks.ring(at, reach, color);
            cx.play("sounds/nova.wav");
        }
        if stats.chain_jumps > 0 && sub.chain_wait == 0.0 {
            let mut struck = Vec::<Target>::new();
            while struck.len() < stats.chain_jumps as usize {
                let is_new = |target: &Target| !struck.iter().any(|it| it.entity == target.entity);
                let Some(next) = grid.nearest(struck.last().map_or(at, |it| it.at), numbers.chain_px, is_new) else {
                    break;
                };
                hurt(&dive.sea, &next, numbers.chain_damage * stats.power, Vec2::ZERO)?;
                struck.push(next);
            }
            if !struck.is_empty() {
                sub.chain_wait = numbers.chain_every_secs;
                dive.sparks.arc([at].into_iter().chain(struck.iter().map(|it| it.at)).collect(), color, &mut dive.rng);
            }
        }
    }
    fly_bolts(dive, cx, grid, stats, tuning)
}

fn fly_bolts(dive: &mut Dive, cx: &mut Context, grid: &Grid, stats: &Stats, tuning: &Tuning) -> Result {
    let (mut spent, mut has_hit) = (Vec::new(), false);
    for (entity, position, bolt) in &mut dive.sea.query::<(Entity, &mut Position, &mut Bolt)>() {
        position.step(bolt.velocity);
        bolt.secs_left -= TICK_SECS;
        let is_alive = |target: &Target| dive.sea.get::<&Creature>(target.entity).is_ok_and(|it| it.health > 0.0);
        let hit = grid.near(position.at, BOLT_RADIUS_PX).find(|it| !bolt.pierced.contains(&it.entity) && is_alive(it));
        if let Some(target) = hit {
            hurt(&dive.sea, target, tuning.sub.shot_damage * stats.power, bolt.velocity * 0.2)?;
            dive.sparks.burst(position.at, COLORS[usize::from(bolt.player)], 2, 300.0, &mut dive.rng);
            bolt.pierced.push(target.entity);
            has_hit = true;
        }
        spent.extend((bolt.secs_left <= 0.0 || bolt.pierced.len() > stats.pierce as usize).then_some(entity));
    }
    if has_hit && dive.ticks.is_multiple_of(3) {
        cx.play_with("sounds/hit.wav", Sound::on(CROWD))?;
    }
    Ok(spent.into_iter().try_for_each(|entity| dive.sea.despawn(entity))?)
}
