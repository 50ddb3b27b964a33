//! The types of enemy. A new type needs a file here, a line in [`ALL`] and a table of tuning.

mod dredger;
mod drone;
mod duelist;
mod dummy;
mod enforcer;
mod hauler;
mod kite;
mod lamprey;
mod part;
mod scout;
mod shear;
mod turret;
mod walker;

use crate::EnemiesTuning;
use crate::enemy::{Enemy, EnemyContext};
use crate::tuning::EnemyStats;
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTargetKind, CombatHit, Defence, Event, Shot, Team};
use hotsplice_kit::Events;

const ALL: &[&EnemyType] = &[
    &scout::TYPE,
    &enforcer::TYPE,
    &hauler::TYPE,
    &walker::TYPE,
    &duelist::TYPE,
    &turret::TYPE,
    &drone::TYPE,
    &lamprey::TYPE,
    &dredger::TYPE,
    &shear::TYPE,
    &kite::TYPE,
    &dummy::TYPE,
    &part::PLATE,
    &part::SHIELD,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// Every hit interrupts it, and the cable pulls it.
    Light,
    /// Hits do not interrupt its attacks. The cable pulls it once it is staggered or launched.
    Medium,
    /// Only a stagger interrupts it, and nothing lifts it.
    Heavy,
}

/// The shield or the plates that a type of enemy begins with.
#[derive(Clone, Copy)]
pub struct Parts {
    /// The type of enemy that one becomes when it is torn off.
    pub kind: &'static str,
    /// How the names of the enemy's clips begin with no part left, with one, and so on up to all of them.
    pub clip_prefixes: &'static [&'static str],
    pub are_all_round: bool,
}

/// The sprites, traits and behaviour that make one type of enemy differ from the others.
pub struct EnemyType {
    pub name: &'static str,
    pub sheet: &'static str,
    pub telegraph_cue: &'static str,
    pub attack_cue: &'static str,
    pub hum: Option<&'static str>,
    pub stats: fn(&EnemiesTuning) -> &EnemyStats,
    pub weight: Weight,
    pub flies: bool,
    /// Whether a flying enemy stays up while it is staggered.
    pub floats: bool,
    /// Whether the enemy lives in water, which destroys any other.
    pub swims: bool,
    /// Whether the hero is unable to walk through the enemy.
    pub blocks_hero: bool,
    pub is_hostile: bool,
    pub parts: Option<Parts>,
    /// Whether this is itself a shield or a plate.
    pub is_part: bool,
    /// Whether the enemy shields those near it.
    pub has_wires: bool,
    /// Whether the enemy goes for whichever hero has a cable out.
    pub hunts_cables: bool,
    /// Whether the enemy backs away from a hero who is too near.
    pub backs_away: bool,
    /// Called in each tick while the enemy is idle, chasing or dodging.
    pub think: fn(&mut Enemy, &View, &mut EnemyContext) -> Result,
    /// Called in every tick, in any state, after the enemy has decided and before it moves.
    pub react: fn(&mut Enemy, &View, &mut EnemyContext) -> Result,
    /// What the cable does with the enemy, where its weight does not decide that.
    pub cable_kind: fn(&Enemy, &EnemyContext) -> Option<CableTargetKind>,
    /// Called when the active phase of an attack begins.
    pub on_attack_active: fn(&mut Enemy, &View, &mut EnemyContext) -> Result,
    /// Called when the enemy runs into a wall during an attack.
    pub on_wall_hit: fn(&mut Enemy, &mut EnemyContext),
    /// The enemy's defence while it is idle, chasing, attacking or dodging.
    pub defence: fn(&Enemy, &EnemyStats) -> Defence,
    /// Called when `defence` has stopped a hit.
    pub on_defended: fn(&mut Enemy, CombatHit, &mut Events<Event>),
}

/// The default for every field that a type does not set.
const DEFAULT: EnemyType = EnemyType {
    name: "",
    sheet: "",
    telegraph_cue: "",
    attack_cue: "",
    hum: None,
    stats: |tuning| &tuning.dummy,
    weight: Weight::Medium,
    flies: false,
    floats: false,
    swims: false,
    hunts_cables: false,
    blocks_hero: false,
    is_hostile: true,
    parts: None,
    is_part: false,
    has_wires: false,
    backs_away: false,
    think: |_, _, _| Ok(()),
    react: |_, _, _| Ok(()),
    cable_kind: |_, _| None,
    on_attack_active: |_, _, _| Ok(()),
    on_wall_hit: |_, _| {},
    defence: |_, _| Defence::Open,
    on_defended: |_, _, _| {},
};

pub fn find(name: &str) -> Result<&'static EnemyType> {
    ALL.iter().copied().find(|enemy_type| enemy_type.name == name).ok_or_else(|| {
        let kinds: Vec<_> = ALL.iter().map(|enemy_type| enemy_type.name).collect();
        Error::new(format!("there is no machine `{name}`; the kinds are {}", kinds.join(", ")))
    })
}

/// The type with this name. If a code edit has removed the type of a living enemy, it becomes a dummy.
pub fn of(name: &str) -> &'static EnemyType {
    // This runs many times a tick for each enemy, and in an unoptimised build a loop is much faster than `find`.
    for enemy_type in ALL {
        if enemy_type.name == name {
            return enemy_type;
        }
    }
    &dummy::TYPE
}

const SHOT_RADIUS_PX: f32 = 3.0;
const SHOT_SECS: f32 = 3.0;
/// The gravity of a lobbed shot, in px/s².
const LOB_GRAVITY: f32 = 260.0;

fn muzzle(enemy: &Enemy, stats: &EnemyStats) -> Vec2 {
    enemy.mover.position + stats.muzzle_px.unwrap_or_default() * vec2(enemy.mover.facing, 1.0)
}

/// An `on_defended` that plays the clip `block`.
fn show_block(enemy: &mut Enemy, _: CombatHit, _: &mut Events<Event>) {
    enemy.animation.restart(&enemy.clip_named("block"));
}

fn to_hero(enemy: &Enemy, tick: &EnemyContext) -> Vec2 {
    tick.room.hero.area.center() - muzzle(enemy, tick.stats)
}

fn fire(enemy: &Enemy, tick: &mut EnemyContext, direction: Vec2) {
    launch(enemy, tick, direction * tick.stats.shot_speed.unwrap_or_default(), 0.0);
}

fn fire_at_hero(enemy: &Enemy, tick: &mut EnemyContext) {
    let direction = to_hero(enemy, tick).normalized();
    fire(enemy, tick, if direction == Vec2::ZERO { vec2(0.0, 1.0) } else { direction });
}

/// Fires a shot that arcs down on to where the hero is now.
fn lob(enemy: &Enemy, tick: &mut EnemyContext) {
    let offset = to_hero(enemy, tick);
    let secs = (offset.length() / tick.stats.shot_speed.unwrap_or(f32::MAX)).max(0.5);
    launch(enemy, tick, offset / secs - vec2(0.0, LOB_GRAVITY * secs / 2.0), LOB_GRAVITY);
}

fn launch(enemy: &Enemy, tick: &mut EnemyContext, velocity: Vec2, gravity: f32) {
    let (at, attack) = (muzzle(enemy, tick.stats), enemy.attack(tick.stats).map_or(&tick.stats.attack, |it| it.1));
    tick.room.events.emit(Event::Fired(Shot {
        team: Team::Enemies,
        at,
        velocity,
        gravity,
        radius_px: SHOT_RADIUS_PX,
        secs: SHOT_SECS,
        impact: attack.impact(),
        stopped_by: attack.stopped_by,
    }));
    tick.room.cue("muzzle", at, enemy.mover.facing);
}
