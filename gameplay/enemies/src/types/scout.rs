//! The Scout: light and quick. It skitters up, crouches and pounces. Pull it, catch it, throw it.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;

pub const TYPE: EnemyType = EnemyType {
    name: "scout",
    sheet: "sprites/scout.json",
    telegraph_cue: "scout_telegraph",
    attack_cue: "scout_attack",
    stats: |tuning| &tuning.scout,
    weight: Weight::Light,
    backs_away: true,
    think,
    ..DEFAULT
};

fn think(scout: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if scout.state == EnemyState::Idle {
        return scout.wander(view, tick);
    }
    scout.face_hero(tick);
    if scout.may_attack(view, tick, tick.stats.reach_px)? {
        scout.begin_attack(tick, EnemyAttack::First);
        return Ok(());
    }
    scout.approach_hero(view, tick, tick.stats.reach_px.x * 0.7)
}
