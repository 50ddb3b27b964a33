//! The Enforcer: a baton overhead when near, and a lunge from further off. Stagger or launch it, and it can be caught.

use super::{DEFAULT, EnemyType};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;

pub const TYPE: EnemyType = EnemyType {
    name: "enforcer",
    sheet: "sprites/enforcer.json",
    telegraph_cue: "enforcer_telegraph",
    attack_cue: "enforcer_attack",
    stats: |tuning| &tuning.enforcer,
    think,
    ..DEFAULT
};

fn think(enforcer: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if enforcer.state == EnemyState::Idle {
        return enforcer.wander(view, tick);
    }
    enforcer.face_hero(tick);
    // It uses the lunge against a hero who keeps away, but never twice in a row.
    let keeps_away = enforcer.secs > 0.6 && enforcer.attack_id.is_multiple_of(2);
    if enforcer.may_attack(view, tick, tick.stats.reach_px)? {
        enforcer.begin_attack(tick, EnemyAttack::First);
    } else if keeps_away && enforcer.may_attack(view, tick, tick.stats.reach_2_px.unwrap_or_default())? {
        enforcer.begin_attack(tick, EnemyAttack::Second);
    } else {
        enforcer.approach_hero(view, tick, tick.stats.reach_px.x * 0.75)?;
    }
    Ok(())
}
