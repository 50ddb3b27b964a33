//! The Dredger: plates armour it all round. The cable tears them off, and they are then the best thing to throw at it.

use super::{DEFAULT, EnemyType, Parts, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::{EnemyAttack, EnemyStats};
use hotsplice_api::prelude::*;
use hotsplice_common::Defence;

pub const TYPE: EnemyType = EnemyType {
    name: "dredger",
    sheet: "sprites/dredger.json",
    telegraph_cue: "dredger_telegraph",
    attack_cue: "dredger_attack",
    stats: |tuning| &tuning.dredger,
    weight: Weight::Heavy,
    blocks_hero: true,
    parts: Some(Parts { kind: "plate", clip_prefixes: &["bare_", "one_", "two_", ""], are_all_round: true }),
    think,
    on_attack_active,
    defence,
    on_defended: super::show_block,
    ..DEFAULT
};

fn think(dredger: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if dredger.state == EnemyState::Idle {
        return dredger.wander(view, tick);
    }
    if !dredger.turn_slowly(tick) {
        return dredger.walk(view, tick, 0.0).map(drop);
    }
    let is_far = dredger.offset_to_hero(tick).length() > tick.stats.reach_px.x * 1.5;
    if dredger.may_attack(view, tick, tick.stats.reach_px)? {
        dredger.begin_attack(tick, EnemyAttack::First);
    } else if is_far && dredger.may_attack(view, tick, tick.stats.reach_2_px.unwrap_or_default())? {
        dredger.begin_attack(tick, EnemyAttack::Second);
    } else {
        dredger.approach_hero(view, tick, tick.stats.reach_px.x * 0.75)?;
    }
    Ok(())
}

fn on_attack_active(dredger: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    if dredger.is_second_attack() {
        super::lob(dredger, tick);
    }
    Ok(())
}

fn defence(dredger: &Enemy, _: &EnemyStats) -> Defence {
    if dredger.parts_left > 0 { Defence::Plating } else { Defence::Open }
}
