//! The Enforcer: a baton overhead when near, and a lunge from further off. Stagger or launch it, and it can be caught.

use super::{Breed, PLAIN};
use crate::machine::{EnemyContext, Machine, State};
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

fn think(enforcer: &mut Machine, view: &View, tick: &mut EnemyContext) -> Result {
    if enforcer.state == State::Idle {
        return enforcer.pace(view, tick);
    }
    enforcer.face_hero(tick);
    // It lunges at a hero who keeps away, and never twice running.
    let keeps_away = enforcer.secs > 0.6 && enforcer.attack_id.is_multiple_of(2);
    if enforcer.may_attack(view, tick, tick.own.reach_px)? {
        enforcer.begin(tick, "attack");
    } else if keeps_away && enforcer.may_attack(view, tick, tick.own.reach_2_px.unwrap_or_default())? {
        enforcer.begin(tick, "attack_2");
    } else {
        enforcer.close_in(view, tick, tick.own.reach_px.x * 0.75)?;
    }
    Ok(())
}
