//! The Shear: its open blades stop everything, and cut a cable that is out too long. A cut jams them shut, and only
//! then can it be pulled in.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::{EnemyAttack, EnemyStats};
use hotsplice_api::prelude::*;
use hotsplice_common::{AttackPhase, CableTargetKind, Defence, Event, has_line_of_sight};

/// It cuts a cable within this distance of its centre.
const BLADES_PX: f32 = 16.0;

pub const TYPE: EnemyType = EnemyType {
    name: "shear",
    sheet: "sprites/shear.json",
    telegraph_cue: "shear_telegraph",
    attack_cue: "shear_attack",
    stats: |tuning| &tuning.shear,
    weight: Weight::Medium,
    flies: true,
    floats: true,
    hunts_cables: true,
    think,
    react,
    defence,
    on_defended: super::show_block,
    cable_kind: |shear, _| shear.is_in_control().then_some(CableTargetKind::Heavy),
    ..DEFAULT
};

fn think(shear: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if shear.state != EnemyState::Dodge {
        shear.hover(tick);
        if shear.may_attack(view, tick, tick.stats.reach_px)? {
            shear.begin_attack(tick, EnemyAttack::First);
        }
    }
    Ok(())
}

/// The state `Dodge` is its dash at the cable. It cannot stop, so a cable that is let go in time makes it cut the air.
fn react(shear: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    if !shear.is_in_control() || tick.room.is_at_peace() {
        return Ok(());
    }
    let (hero, stats) = (tick.room.hero, tick.stats);
    let to_cable = hero.cable.map(|cable| hero.area.center().lerp(cable.tip, 0.6) - shear.center());
    let is_on_it = hero.cable.is_some_and(|cable| cable.to == shear.actor());
    let is_dashing = shear.state == EnemyState::Dodge;
    if is_on_it || (is_dashing && to_cable.is_some_and(|offset| offset.length() < BLADES_PX)) {
        tick.room.events.emit(Event::CableCut { hero: hero.id, at: shear.center() });
        jam(shear);
    } else if is_dashing && shear.secs > stats.dodge_secs.unwrap_or_default() {
        tick.room.cue("shear_attack", shear.center(), shear.mover.facing);
        jam(shear);
    } else if let Some(offset) = to_cable {
        let is_tempted = shear.state == EnemyState::Chase
            && hero.cable.is_some_and(|cable| cable.secs > stats.turn_secs.unwrap_or_default())
            && offset.length() < stats.reach_2_px.unwrap_or_default().x
            && has_line_of_sight(view, shear.center(), shear.center() + offset)?;
        if is_tempted {
            shear.set_state(EnemyState::Dodge);
            tick.room.cue("shear_telegraph", shear.center(), shear.mover.facing);
        }
        if is_tempted || is_dashing {
            shear.mover.velocity = offset.normalized() * stats.dodge_speed.unwrap_or_default();
            shear.mover.facing = offset.x.signum();
        }
    }
    Ok(())
}

fn jam(shear: &mut Enemy) {
    shear.set_state(EnemyState::Stagger);
    shear.mover.velocity = Vec2::ZERO;
}

/// Its blades are also shut while it recovers from a snip at the hero.
fn defence(shear: &Enemy, stats: &EnemyStats) -> Defence {
    if shear.phase(stats) == Some(AttackPhase::Recovery) { Defence::Open } else { Defence::Armour }
}
