//! The creatures: how they come in waves, swim, bite and die.

use crate::dive::{CROWD, Dive, Position};
use crate::grid::Grid;
use crate::tuning::{Behaviour, Kind, Tuning};
use glam::Vec2;
use hecs::Entity;
use hotsplice_api::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use std::f32::consts::TAU;

/// Creatures come this far from a submersible, which is out of sight. One that is left further behind is moved.
const SPAWN_PX: f32 = 1500.0;
const LEFT_BEHIND_PX: f32 = 1900.0;
/// The radius at which a ring begins, and the most creatures in one.
const RING_PX: f32 = 1150.0;
const MAX_RING: f32 = 220.0;
/// A lunge or a spit is announced for this long, and a lunge then lasts as long.
pub const WIND_UP_SECS: f32 = 0.6;
const LUNGE_FACTOR: f32 = 4.5;
/// A creature that spits stays this far away.
const SPIT_PX: f32 = 480.0;
pub const SPIT_RADIUS_PX: f32 = 10.0;
/// A creature makes way for at most this many others in a tick.
const NEIGHBOURS: usize = 8;
/// The wave that swims behind the title screen.
const TITLE_SECS: f32 = 350.0;

#[derive(Serialize, Deserialize)]
pub struct Creature {
    /// Its place among the kinds of the tuning.
    pub kind: u8,
    pub health: f32,
    pub full_health: f32,
    /// A factor on the speed of its kind.
    haste: f32,
    pub velocity: Vec2,
    pub heading: Vec2,
    /// The seconds until its next lunge or spit. It is below zero during a lunge.
    pub timer: f32,
    /// From 1 at a hit down to 0.
    pub flash: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Spit {
    velocity: Vec2,
    secs_left: f32,
}

impl Creature {
    pub fn kind<'a>(&self, tuning: &'a Tuning) -> Option<&'a Kind> {
        tuning.creatures.kinds.get(usize::from(self.kind))
    }

    /// `push` is the speed that a creature of 20 pixels would be given.
    pub fn hurt(&mut self, damage: f32, push: Vec2, radius: f32) {
        (self.health, self.flash) = (self.health - damage, 1.0);
        self.velocity += push * (400.0 / (radius * radius)).min(1.0);
    }
}

/// Factors on a creature's health and speed.
#[derive(Clone, Copy)]
struct Vigour {
    toughness: f32,
    haste: f32,
}

fn add(dive: &mut Dive, kind: usize, at: Vec2, vigour: Vigour, tuning: &Tuning) {
    let Some(&Kind { health, every_secs, .. }) = tuning.creatures.kinds.get(kind) else { return };
    let (health, heading) = (health * vigour.toughness, Vec2::from_angle(dive.rng.random_range(0.0..TAU)));
    let (velocity, timer) = (heading * 200.0, every_secs * dive.rng.random_range(0.7..1.5));
    let (kind, haste) = (kind as u8, vigour.haste * dive.rng.random_range(0.85..1.15));
    let creature = Creature { kind, health, full_health: health, haste, velocity, heading, timer, flash: 0.0 };
    dive.sea.spawn((Position::new(at), creature));
}

/// A point at a distance from one of the submersibles. Half of them lie ahead of it, so that running away is no answer.
fn spawn_point(dive: &mut Dive, distance: f32) -> Vec2 {
    let (around, course) =
        dive.subs.choose(&mut dive.rng).map(|sub| (sub.position.at, sub.velocity)).unwrap_or_default();
    let ahead = course.try_normalize().filter(|_| dive.rng.random_bool(0.5));
    let spread = if ahead.is_some() { 0.8 } else { TAU / 2.0 };
    around + ahead.unwrap_or(Vec2::X).rotate(Vec2::from_angle(dive.rng.random_range(-spread..spread))) * distance
}

pub fn spawn(dive: &mut Dive, cx: &mut Context, tuning: &Tuning) {
    let (waves, kinds, since_start) = (&tuning.dive.waves, &tuning.creatures.kinds, dive.secs());
    let secs = if dive.subs.is_empty() { TITLE_SECS } else { since_start };
    let Some(index) = waves.iter().rposition(|wave| wave.secs <= secs) else { return };
    let (wave, next) = (&waves[index], waves.get(index + 1).unwrap_or(&waves[index]));
    let now =
        |from: f32, to: f32| from + (to - from) * ((secs - wave.secs) / (next.secs - wave.secs).max(1.0)).min(1.0);
    let vigour = Vigour { toughness: now(wave.toughness, next.toughness), haste: now(wave.haste, next.haste) };
    let (population, team) =
        (now(wave.population, next.population), 1.0 + 0.5 * dive.subs.len().saturating_sub(1) as f32);
    dive.owed += now(wave.per_sec, next.per_sec) * team * TICK_SECS;
    let due = (dive.owed as usize).min((population as usize).saturating_sub(dive.creatures()));
    dive.owed = dive.owed.fract();
    for _ in 0..due {
        // The first creatures begin nearer, so that a dive does not open with a wait.
        let at = spawn_point(dive, SPAWN_PX * (0.6 + since_start / 60.0).min(1.0));
        let share_of = |kind: &Kind| wave.kinds.get(&kind.name).map_or(0, |&often| u64::from(often));
        let mut roll = dive.rng.random_range(0..kinds.iter().map(share_of).sum::<u64>().max(1));
        let kind = kinds.iter().position(|kind| roll.checked_sub(share_of(kind)).map(|rest| roll = rest).is_none());
        kind.into_iter().for_each(|kind| add(dive, kind, at, vigour, tuning));
    }
    let ticks = |secs: f32| (secs / TICK_SECS).round() as u32;
    let Some(around) = dive.subs.choose(&mut dive.rng).map(|sub| sub.position.at) else { return };
    if dive.ticks.is_multiple_of(ticks(tuning.dive.ring_every_secs)) {
        let count = (population * tuning.dive.ring_share).min(MAX_RING);
        for place in 0..count as u32 {
            add(dive, 0, around + Vec2::from_angle(TAU * place as f32 / count) * RING_PX, vigour, tuning);
        }
    }
    let queen = kinds.iter().position(|kind| kind.behaviour == Behaviour::Queen);
    if let Some(queen) = queen.filter(|_| tuning.dive.queens_secs.iter().any(|&secs| ticks(secs) == dive.ticks)) {
        let at = spawn_point(dive, SPAWN_PX);
        add(dive, queen, at, Vigour { toughness: vigour.toughness * team, ..vigour }, tuning);
        cx.play("sounds/queen.wav");
    }
}

pub fn swim(dive: &mut Dive, grid: &Grid, tuning: &Tuning) {
    let afloat = dive.subs.iter().filter(|sub| sub.is_afloat());
    let mut lures: Vec<(Vec2, Vec2)> = afloat.map(|sub| (sub.position.at, sub.velocity)).collect();
    // With nobody to chase, they follow a point that circles the middle.
    let circling = Vec2::from_angle(dive.secs() * 0.35) * Vec2::new(900.0, 500.0);
    lures.extend(lures.is_empty().then_some((circling, Vec2::ZERO)));
    let mut spits = Vec::new();
    for (entity, position, creature) in dive.sea.query_mut::<(Entity, &mut Position, &mut Creature)>() {
        let Some(kind) = creature.kind(tuning) else { continue };
        let ways = lures.iter().map(|&(lure, course)| (lure - position.at, course));
        let (way, course) = ways.min_by_key(|(way, _)| way.length_squared() as u64).unwrap_or_default();
        let (toward, distance) = (way.normalize_or(Vec2::X), way.length());
        if distance > LEFT_BEHIND_PX {
            *position = Position::new(position.at + way + toward * SPAWN_PX);
        }
        let is_in_range = distance < SPIT_PX * 1.4 || kind.behaviour == Behaviour::Queen;
        if kind.behaviour != Behaviour::Chase && (is_in_range || creature.timer < WIND_UP_SECS) {
            creature.timer -= TICK_SECS;
        }
        let (is_winding_up, is_due) = (creature.timer < WIND_UP_SECS, creature.timer <= 0.0);
        // A lunge keeps the heading that it had halfway through its wind-up, so it can be sidestepped.
        if kind.behaviour != Behaviour::Lunge || creature.timer > WIND_UP_SECS / 2.0 {
            // Each heads for its own point ahead of its prey, so a crowd fans out and cuts off a player who circles it.
            let lead = course.clamp_length_max(300.0) * (distance / 320.0) * (entity.id() % 5) as f32 / 4.0;
            creature.heading = creature.heading.lerp((way + lead).normalize_or(toward), 0.12).normalize_or(toward);
        }
        let factor = match kind.behaviour {
            Behaviour::Lunge if is_due => LUNGE_FACTOR,
            Behaviour::Spit if distance < SPIT_PX => -0.3,
            _ if is_winding_up => 0.0,
            _ => 1.0,
        };
        match kind.behaviour {
            Behaviour::Spit if is_due => spits.push((position.at, toward)),
            Behaviour::Queen if is_due => {
                spits.extend((0..14).map(|n| (position.at, toward.rotate(Vec2::from_angle(TAU * n as f32 / 14.0)))));
            }
            _ => {}
        }
        if creature.timer <= if kind.behaviour == Behaviour::Lunge { -WIND_UP_SECS } else { 0.0 } {
            creature.timer = kind.every_secs;
        }
        let others =
            grid.near(position.at, kind.radius_px).filter(|it| it.entity != entity && it.radius >= kind.radius_px);
        let apart: Vec2 = (others.take(NEIGHBOURS))
            .map(|it| {
                (position.at - it.at).normalize_or(creature.heading)
                    * (kind.radius_px + it.radius - position.at.distance(it.at))
            })
            .sum();
        creature.velocity = creature.velocity.lerp(creature.heading * kind.speed * creature.haste * factor, 0.12);
        creature.flash = (creature.flash - 8.0 * TICK_SECS).max(0.0);
        position.step(creature.velocity + apart * tuning.creatures.crowding);
    }
    for (at, way) in spits {
        dive.sea.spawn((Position::new(at), Spit { velocity: way * tuning.creatures.spit_speed, secs_left: 4.0 }));
    }
}

pub fn bite(dive: &mut Dive, cx: &mut Context, grid: &Grid, tuning: &Tuning) -> Result {
    let mut spent = Vec::new();
    for (entity, position, spit) in dive.sea.query_mut::<(Entity, &mut Position, &mut Spit)>() {
        position.step(spit.velocity);
        spit.secs_left -= TICK_SECS;
        let reach = tuning.sub.radius_px + SPIT_RADIUS_PX;
        let hit = dive.subs.iter_mut().find(|sub| sub.grace == 0.0 && sub.position.at.distance(position.at) < reach);
        spent.extend((hit.is_some() || spit.secs_left <= 0.0).then_some(entity));
        hit.map_or(Ok(()), |sub| sub.hurt(cx, tuning.creatures.spit_damage, tuning))?;
    }
    spent.into_iter().try_for_each(|entity| dive.sea.despawn(entity))?;
    for sub in dive.subs.iter_mut().filter(|sub| sub.is_afloat() && sub.grace == 0.0) {
        let at = sub.position.at;
        let damage_of = |entity| Some(dive.sea.get::<&Creature>(entity).ok()?.kind(tuning)?.damage);
        let Some(damage) = grid.near(at, tuning.sub.radius_px).filter_map(|it| damage_of(it.entity)).reduce(f32::max)
        else {
            continue;
        };
        sub.hurt(cx, damage, tuning)?;
        dive.sparks.burst(at, rgb(0xff5a4a), 24, 500.0, &mut dive.rng);
        // A bite throws the crowd back, which leaves a way out.
        for target in grid.near(at, 170.0) {
            dive.sea.get::<&mut Creature>(target.entity)?.hurt(
                0.0,
                (target.at - at).normalize_or_zero() * 700.0,
                target.radius,
            );
        }
    }
    Ok(())
}

pub fn die(dive: &mut Dive, cx: &mut Context, tuning: &Tuning) -> Result {
    let creatures = dive.sea.query_mut::<(Entity, &Position, &Creature)>().into_iter();
    let dead = creatures.filter(|(.., creature)| creature.health <= 0.0 || creature.kind(tuning).is_none());
    let dead: Vec<_> = dead.map(|(entity, position, creature)| (entity, position.at, creature.kind(tuning))).collect();
    if !dead.is_empty() && dive.rng.random_bool(0.7) {
        cx.play_with("sounds/pop.wav", Sound { pitch: dive.rng.random_range(0.8..1.3), ..Sound::on(CROWD) })?;
    }
    for (entity, at, kind) in dead {
        dive.sea.despawn(entity)?;
        let Some(kind) = kind else { continue };
        dive.kills += 1;
        dive.sparks.burst(at, kind.color, (kind.radius_px * 0.5) as u32, 160.0 + 6.0 * kind.radius_px, &mut dive.rng);
        let at = at.clamp_length_max(tuning.dive.radius_px - 40.0);
        if kind.pearls > 0 {
            dive.drop_pickup(at, kind.pearls);
        }
        if dive.rng.random_bool(kind.repair_chance.into()) {
            dive.drop_pickup(at + Vec2::Y * 24.0, 0);
        }
        (0..kind.young).for_each(|_| add(dive, 0, at, Vigour { toughness: 1.0, haste: 1.6 }, tuning));
    }
    Ok(())
}
