//! The Duelist: it steps away from a plain strike and counters at once. Parry the counter.

use super::{Breed, PLAIN};
use crate::machine::{EnemyContext, Machine, State};
use crate::tuning::BreedTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CombatHit, Defence, Event};
use hotsplice_kit::Events;

pub const BREED: Breed = Breed {
    name: "duelist",
    sheet: "sprites/duelist.json",
    telegraph_cue: "duelist_telegraph",
    attack_cue: "duelist_attack",
    tuning: |all| &all.duelist,
    gives_ground: true,
    think,
    defence,
    ward_off,
    ..PLAIN
};

fn think(duelist: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    if duelist.state == State::Idle {
        return duelist.pace(view, tick);
    }
    duelist.face_hero(tick);
    if duelist.state == State::Dodge {
        return step_back(duelist, view, tick);
    }
    if duelist.may_attack(view, tick, tick.own.reach_px)? {
        duelist.begin(tick, "attack");
        return Ok(());
    }
    duelist.close_in(view, tick, tick.own.reach_px.x * 0.6)
}

/// The counter waits for nobody's turn, since the hero asked for it.
fn step_back(duelist: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    let (back, left) = (-duelist.mover.facing, 1.0 - duelist.secs / tick.own.dodge_secs.unwrap_or_default());
    let has_room = left > 0.0 && duelist.has_footing(view, tick, back)?;
    duelist.mover.velocity.x = if has_room { back * left * tick.own.dodge_speed.unwrap_or_default() } else { 0.0 };
    if left <= 0.0 {
        duelist.go(State::Chase);
        if tick.room.view.overlaps(duelist.mover.area()) {
            duelist.begin(tick, "attack_2");
        }
    }
    Ok(())
}

/// It is open only as it recovers from a lunge of its own choosing.
fn defence(duelist: &Machine, own: &BreedTuning) -> Defence {
    if duelist.phase(own) == Some(AttackPhase::Recovery) && !duelist.is_second_attack() {
        Defence::Open
    } else {
        Defence::Evade
    }
}

fn ward_off(duelist: &mut Machine, _: CombatHit, events: &mut Events<Event>) {
    if matches!(duelist.state, State::Idle | State::Chase) {
        duelist.go(State::Dodge);
        events.emit(Event::Cue { name: "duelist_dodge", at: duelist.mover.position, facing: -duelist.mover.facing });
    }
}
