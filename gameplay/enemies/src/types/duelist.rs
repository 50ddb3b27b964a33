//! The Duelist: it steps away from a plain strike and counters at once. Parry the counter.

use super::{DEFAULT, EnemyType};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::{EnemyAttack, EnemyStats};
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CombatHit, Defence, Event};
use hotsplice_kit::Events;

pub const TYPE: EnemyType = EnemyType {
    name: "duelist",
    sheet: "sprites/duelist.json",
    telegraph_cue: "duelist_telegraph",
    attack_cue: "duelist_attack",
    stats: |tuning| &tuning.duelist,
    backs_away: true,
    think,
    defence,
    on_defended,
    ..DEFAULT
};

fn think(duelist: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if duelist.state == EnemyState::Idle {
        return duelist.wander(view, tick);
    }
    duelist.face_hero(tick);
    if duelist.state == EnemyState::Dodge {
        return step_back(duelist, view, tick);
    }
    if duelist.may_attack(view, tick, tick.stats.reach_px)? {
        duelist.begin_attack(tick, EnemyAttack::First);
        return Ok(());
    }
    duelist.approach_hero(view, tick, tick.stats.reach_px.x * 0.6)
}

/// Dodges backwards and then counters. The counter ignores the limit on attackers, because the hero provoked it.
fn step_back(duelist: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    let (back, left) = (-duelist.mover.facing, 1.0 - duelist.secs / tick.stats.dodge_secs.unwrap_or_default());
    let has_room = left > 0.0 && duelist.has_floor_ahead(view, tick, back)?;
    duelist.mover.velocity.x = if has_room { back * left * tick.stats.dodge_speed.unwrap_or_default() } else { 0.0 };
    if left <= 0.0 {
        duelist.set_state(EnemyState::Chase);
        if tick.room.view.overlaps(duelist.mover.area()) {
            duelist.begin_attack(tick, EnemyAttack::Second);
        }
    }
    Ok(())
}

/// The Duelist dodges every plain attack, except while it recovers from its first attack.
fn defence(duelist: &Enemy, stats: &EnemyStats) -> Defence {
    if duelist.phase(stats) == Some(AttackPhase::Recovery) && !duelist.is_second_attack() {
        Defence::Open
    } else {
        Defence::Evade
    }
}

fn on_defended(duelist: &mut Enemy, _: CombatHit, events: &mut Events<Event>) {
    if matches!(duelist.state, EnemyState::Idle | EnemyState::Chase) {
        duelist.set_state(EnemyState::Dodge);
        events.emit(Event::Cue { name: "duelist_dodge", at: duelist.mover.position, facing: -duelist.mover.facing });
    }
}
