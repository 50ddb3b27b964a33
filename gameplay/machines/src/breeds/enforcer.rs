//! The Enforcer: a baton overhead when near, and a lunge from further off. Stagger or launch it, and it can be caught.

use super::{Breed, PLAIN};
use crate::machine::{Machine, Mind, State};
use hotsplice_api::prelude::*;

pub const BREED: Breed = Breed {
    name: "enforcer",
    sheet: "sprites/enforcer.json",
    telegraph_cue: "enforcer_telegraph",
    attack_cue: "enforcer_attack",
    tuning: |all| &all.enforcer,
    think,
    ..PLAIN
};

fn think(enforcer: &mut Machine, view: &View, mind: &mut Mind) -> Result {
    if enforcer.state == State::Idle {
        return enforcer.pace(view, mind);
    }
    enforcer.face_hero(mind);
    // It lunges at a hero who keeps away, and never twice running.
    let keeps_away = enforcer.secs > 0.6 && enforcer.serial.is_multiple_of(2);
    if enforcer.may_attack(view, mind, mind.own.reach_px)? {
        enforcer.begin(mind, "attack");
    } else if keeps_away && enforcer.may_attack(view, mind, mind.own.reach_2_px.unwrap_or_default())? {
        enforcer.begin(mind, "attack_2");
    } else {
        enforcer.close_in(view, mind, mind.own.reach_px.x * 0.75)?;
    }
    Ok(())
}
