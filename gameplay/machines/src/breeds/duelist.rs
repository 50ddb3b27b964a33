//! The Duelist: it steps away from a plain strike and counters at once. Parry the counter.

use super::{Breed, PLAIN};
use crate::machine::{Machine, Mind, State};
use crate::tuning::BreedTuning;
use hotsplice_api::prelude::*;
use hotsplice_common::{Defence, Event, Hit, Phase};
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

fn think(duelist: &mut Machine, view: &View, mind: &mut Mind) -> Result {
    if duelist.state == State::Idle {
        return duelist.pace(view, mind);
    }
    duelist.face_hero(mind);
    if duelist.state == State::Dodge {
        return step_back(duelist, view, mind);
    }
    if duelist.may_attack(view, mind, mind.own.reach_px)? {
        duelist.begin(mind, "attack");
        return Ok(());
    }
    duelist.close_in(view, mind, mind.own.reach_px.x * 0.6)
}

/// The counter waits for nobody's turn, since the hero asked for it.
fn step_back(duelist: &mut Machine, view: &View, mind: &mut Mind) -> Result {
    let (back, left) = (-duelist.mover.facing, 1.0 - duelist.secs / mind.own.dodge_secs.unwrap_or_default());
    let has_room = left > 0.0 && duelist.has_footing(view, mind, back)?;
    duelist.mover.velocity.x = if has_room { back * left * mind.own.dodge_speed.unwrap_or_default() } else { 0.0 };
    if left <= 0.0 {
        duelist.go(State::Chase);
        if mind.scene.view.overlaps(duelist.mover.area()) {
            duelist.begin(mind, "attack_2");
        }
    }
    Ok(())
}

/// It is open only as it recovers from a lunge of its own choosing.
fn defence(duelist: &Machine, own: &BreedTuning) -> Defence {
    if duelist.phase(own) == Some(Phase::Recovery) && !duelist.is_second_attack() {
        Defence::Open
    } else {
        Defence::Evade
    }
}

fn ward_off(duelist: &mut Machine, _: Hit, events: &mut Events<Event>) {
    if matches!(duelist.state, State::Idle | State::Chase) {
        duelist.go(State::Dodge);
        events.emit(Event::Cue { name: "duelist_dodge", at: duelist.mover.position, facing: -duelist.mover.facing });
    }
}
