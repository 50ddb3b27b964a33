//! What makes each machine its own. A new one is a file here, a line in [`ALL`] and a table of tuning.

mod drone;
mod duelist;
mod dummy;
mod enforcer;
mod hauler;
mod scout;
mod turret;
mod walker;

use crate::MachinesTuning;
use crate::machine::{EnemyContext, Machine};
use crate::tuning::BreedTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{CombatHit, Defence, Event, Shot, Team};
use hotsplice_kit::Events;

const ALL: &[&Breed] = &[
    &scout::BREED,
    &enforcer::BREED,
    &hauler::BREED,
    &walker::BREED,
    &duelist::BREED,
    &turret::BREED,
    &drone::BREED,
    &dummy::BREED,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// Every hit interrupts it, and the cable pulls it.
    Light,
    /// It sees an attack through, and can be pulled once it is staggered or launched.
    Medium,
    /// Only a stagger stops it, and nothing lifts it.
    Heavy,
}

pub struct Breed {
    pub name: &'static str,
    pub sheet: &'static str,
    pub telegraph_cue: &'static str,
    pub attack_cue: &'static str,
    pub hum: Option<&'static str>,
    pub tuning: fn(&MachinesTuning) -> &BreedTuning,
    pub weight: Weight,
    pub flies: bool,
    /// The hero cannot walk through it.
    pub blocks_hero: bool,
    pub is_hostile: bool,
    pub has_shield: bool,
    /// It backs away from a hero who is too near.
    pub gives_ground: bool,
    /// Each tick that it is idle, chasing or dodging.
    pub think: fn(&mut Machine, &View, &mut EnemyContext) -> Result,
    /// As its blow begins.
    pub unleash: fn(&mut Machine, &View, &mut EnemyContext) -> Result,
    /// Its attack ran into a wall.
    pub crash: fn(&mut Machine, &mut EnemyContext),
    /// While it has its wits about it.
    pub defence: fn(&Machine, &BreedTuning) -> Defence,
    /// That defence stopped a hit.
    pub ward_off: fn(&mut Machine, CombatHit, &mut Events<Event>),
}

/// What a breed is where it says nothing else.
const PLAIN: Breed = Breed {
    name: "",
    sheet: "",
    telegraph_cue: "",
    attack_cue: "",
    hum: None,
    tuning: |all| &all.dummy,
    weight: Weight::Medium,
    flies: false,
    blocks_hero: false,
    is_hostile: true,
    has_shield: false,
    gives_ground: false,
    think: |_, _, _| Ok(()),
    unleash: |_, _, _| Ok(()),
    crash: |_, _| {},
    defence: |_, _| Defence::Open,
    ward_off: |_, _, _| {},
};

pub fn find(name: &str) -> Result<&'static Breed> {
    ALL.iter().copied().find(|breed| breed.name == name).ok_or_else(|| {
        let kinds: Vec<_> = ALL.iter().map(|breed| breed.name).collect();
        Error::new(format!("there is no machine `{name}`; the kinds are {}", kinds.join(", ")))
    })
}

/// A live machine whose breed an edit has removed stands in as the dummy.
pub fn of(name: &str) -> &'static Breed {
    // Every machine asks many times in a tick, and unoptimised a loop is much faster than `find`.
    for breed in ALL {
        if breed.name == name {
            return breed;
        }
    }
    &dummy::BREED
}

const SHOT_RADIUS_PX: f32 = 3.0;
const SHOT_SECS: f32 = 3.0;

fn muzzle(machine: &Machine, own: &BreedTuning) -> Vec2 {
    machine.mover.position + own.muzzle_px.unwrap_or_default() * vec2(machine.mover.facing, 1.0)
}

fn fire(machine: &Machine, tick: &mut EnemyContext, direction: Vec2) {
    let at = muzzle(machine, tick.own);
    tick.room.events.emit(Event::Fired(Shot {
        team: Team::Machines,
        at,
        velocity: direction * tick.own.shot_speed.unwrap_or_default(),
        gravity: 0.0,
        radius_px: SHOT_RADIUS_PX,
        secs: SHOT_SECS,
        impact: tick.own.attack.impact(),
    }));
    tick.room.cue("muzzle", at, machine.mover.facing);
}
