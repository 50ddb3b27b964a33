//! The types of enemy. A new type needs a file here, a line in [`ALL`] and a table of tuning.

mod drone;
mod duelist;
mod dummy;
mod enforcer;
mod hauler;
mod scout;
mod turret;
mod walker;

use crate::EnemiesTuning;
use crate::enemy::{Enemy, EnemyContext};
use crate::tuning::EnemyStats;
use hotsplice_api::prelude::*;
use hotsplice_common::{CombatHit, Defence, Event, Shot, Team};
use hotsplice_kit::Events;

const ALL: &[&EnemyType] = &[
    &scout::TYPE,
    &enforcer::TYPE,
    &hauler::TYPE,
    &walker::TYPE,
    &duelist::TYPE,
    &turret::TYPE,
    &drone::TYPE,
    &dummy::TYPE,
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
    /// Whether the hero is unable to walk through the enemy.
    pub blocks_hero: bool,
    pub is_hostile: bool,
    pub has_shield: bool,
    /// Whether the enemy backs away from a hero who is too near.
    pub backs_away: bool,
    /// Called in each tick while the enemy is idle, chasing or dodging.
    pub think: fn(&mut Enemy, &View, &mut EnemyContext) -> Result,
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
    blocks_hero: false,
    is_hostile: true,
    has_shield: false,
    backs_away: false,
    think: |_, _, _| Ok(()),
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

fn muzzle(enemy: &Enemy, stats: &EnemyStats) -> Vec2 {
    enemy.mover.position + stats.muzzle_px.unwrap_or_default() * vec2(enemy.mover.facing, 1.0)
}

fn fire(enemy: &Enemy, tick: &mut EnemyContext, direction: Vec2) {
    let at = muzzle(enemy, tick.stats);
    tick.room.events.emit(Event::Fired(Shot {
        team: Team::Enemies,
        at,
        velocity: direction * tick.stats.shot_speed.unwrap_or_default(),
        gravity: 0.0,
        radius_px: SHOT_RADIUS_PX,
        secs: SHOT_SECS,
        impact: tick.stats.attack.impact(),
        stopped_by: tick.stats.attack.stopped_by,
    }));
    tick.room.cue("muzzle", at, enemy.mover.facing);
}
