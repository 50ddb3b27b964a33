//! The Kite: it rides high, drops bolts, and shields the machines that it is wired to. Hanging from it drags it down,
//! and a discharge runs down its wires. The module `wires` has the shielding.

use super::{DEFAULT, EnemyType};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::EnemyAttack;
use hotsplice_api::prelude::*;
use hotsplice_common::CableTargetKind;

pub const TYPE: EnemyType = EnemyType {
    name: "kite",
    sheet: "sprites/kite.json",
    telegraph_cue: "kite_telegraph",
    attack_cue: "kite_attack",
    stats: |tuning| &tuning.kite,
    flies: true,
    has_wires: true,
    think,
    react,
    on_attack_active: |kite, _, tick| {
        super::fire_at_hero(kite, tick);
        Ok(())
    },
    cable_kind: |kite, _| kite.is_in_control().then_some(CableTargetKind::Glider),
    ..DEFAULT
};

fn think(kite: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    kite.hover(tick);
    if kite.offset_to_hero(tick).y > 0.0 && kite.may_attack(view, tick, tick.stats.reach_px)? {
        kite.begin_attack(tick, EnemyAttack::First);
    }
    Ok(())
}

fn react(kite: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    let is_hung_from = tick.room.hero.cable.is_some_and(|cable| cable.to == kite.actor() && cable.is_swinging);
    match kite.state {
        EnemyState::Towing if !is_hung_from => kite.recover(tick),
        EnemyState::Towing if kite.secs > tick.stats.dodge_secs.unwrap_or_default() => {
            kite.set_state(EnemyState::Stagger);
            tick.room.cue("tear", kite.center(), kite.mover.facing);
        }
        EnemyState::Towing => kite.mover.velocity = vec2(0.0, tick.stats.dodge_speed.unwrap_or_default()),
        _ if is_hung_from && kite.is_in_control() => kite.set_state(EnemyState::Towing),
        _ => {}
    }
    Ok(())
}
