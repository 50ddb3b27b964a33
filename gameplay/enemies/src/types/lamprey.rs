//! The Lamprey: it bites swimmers, and spits at anyone on the bank. The cable fishes it out, and on land it is
//! helpless. A swimmer who latches on is towed.

use super::{DEFAULT, EnemyType, Weight};
use crate::enemy::{Enemy, EnemyContext, EnemyState};
use crate::tuning::{EnemyAttack, EnemyStats};
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTargetKind, Defence};

/// It cruises this far under the surface, and stays at least half as deep.
const DEPTH_PX: f32 = 8.0;
/// A hero whose feet are this deep is swimming.
const SWIMMING_PX: f32 = 14.0;
/// A bite climbs or dives by at most this share of its speed.
const STEEPEST_BITE: f32 = 0.6;

pub const TYPE: EnemyType = EnemyType {
    name: "lamprey",
    sheet: "sprites/lamprey.json",
    telegraph_cue: "lamprey_telegraph",
    attack_cue: "lamprey_attack",
    stats: |tuning| &tuning.lamprey,
    weight: Weight::Light,
    swims: true,
    think,
    react,
    on_attack_active,
    defence,
    cable_kind,
    ..DEFAULT
};

fn is_hero_swimming(tick: &EnemyContext) -> bool {
    tick.room.water.depth(tick.room.hero.area.feet(), tick.room.elapsed_secs) > SWIMMING_PX
}

fn depth(tick: &EnemyContext, at: Vec2) -> f32 {
    tick.room.water.depth(at, tick.room.elapsed_secs)
}

fn think(lamprey: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    let (stats, hero, center) = (tick.stats, tick.room.hero.area.center(), lamprey.center());
    lamprey.ai_secs += tick.room.delta_secs;
    let (side, surface) = ((center.x - hero.x).signum(), center.y - depth(tick, center));
    let goal = match lamprey.state {
        EnemyState::Chase if is_hero_swimming(tick) => hero + vec2(side * stats.reach_px.x * 0.7, 6.0),
        EnemyState::Chase => vec2(hero.x + side * stats.hover_px.unwrap_or_default().x, surface + DEPTH_PX),
        _ => lamprey.home + vec2(vec2(stats.pace_px, 0.0).rotated(lamprey.ai_secs).y, -stats.size_px.y / 2.0),
    };
    lamprey.fly_towards(tick, goal - center);
    if is_hero_swimming(tick) && lamprey.may_attack(view, tick, stats.reach_px)? {
        lamprey.begin_attack(tick, EnemyAttack::First);
    } else if !is_hero_swimming(tick)
        && depth(tick, center) < 2.0 * DEPTH_PX
        && lamprey.may_attack(view, tick, stats.reach_2_px.unwrap_or_default())?
    {
        lamprey.begin_attack(tick, EnemyAttack::Second);
    }
    Ok(())
}

fn react(lamprey: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    let is_latched = tick.room.hero.cable.is_some_and(|it| it.to == lamprey.actor()) && tick.room.hero.held.is_none();
    match lamprey.state {
        EnemyState::Held | EnemyState::WarpIn | EnemyState::Dying | EnemyState::Gone => return Ok(()),
        _ if !lamprey.is_in_water => {
            flop(lamprey, tick);
            return Ok(());
        }
        EnemyState::Tumble | EnemyState::Thrown => lamprey.set_state(EnemyState::Hurt),
        EnemyState::Towing if !is_latched => lamprey.recover(tick),
        EnemyState::Towing => tow(lamprey, view, tick)?,
        _ if is_latched && lamprey.is_in_control() && is_hero_swimming(tick) => {
            lamprey.set_state(EnemyState::Towing);
            lamprey.mover.facing = -lamprey.offset_to_hero(tick).x.signum();
        }
        _ => {}
    }
    // It never leaves the water by itself.
    let (center, velocity) = (lamprey.center(), &mut lamprey.mover.velocity);
    if depth(tick, center + *velocity * vec2(tick.room.delta_secs, 0.0) * 2.0) <= 0.0 {
        velocity.x = 0.0;
    }
    let room_above_px = depth(tick, center) - DEPTH_PX / 2.0;
    velocity.y = velocity.y.max(-room_above_px / tick.room.delta_secs / 2.0);
    Ok(())
}

/// On land it stays staggered, and now and then hops towards its pool.
fn flop(lamprey: &mut Enemy, tick: &EnemyContext) {
    if lamprey.is_in_control() {
        lamprey.set_state(EnemyState::Stagger);
    } else if lamprey.state == EnemyState::Stagger && lamprey.secs >= tick.stats.stagger_secs {
        lamprey.secs = 0.0;
        if lamprey.mover.ground.take().is_some() {
            let hop = tick.stats.dodge_speed.unwrap_or_default() / 2.0;
            lamprey.mover.velocity = vec2((lamprey.home.x - lamprey.mover.position.x).signum() * 0.5, -1.0) * hop;
        }
    }
}

/// It bolts straight ahead, until it tires or runs out of water.
fn tow(lamprey: &mut Enemy, view: &View, tick: &mut EnemyContext) -> Result {
    let ahead = vec2(lamprey.mover.facing, 0.0);
    let is_stopped =
        lamprey.mover.probe(view, ahead * 2.0)?.is_some() || depth(tick, lamprey.center() + ahead * 24.0) <= 0.0;
    if is_stopped || lamprey.secs > tick.stats.dodge_secs.unwrap_or_default() {
        lamprey.set_state(EnemyState::Stagger);
        lamprey.mover.velocity = Vec2::ZERO;
    } else {
        lamprey.mover.velocity = ahead * tick.stats.dodge_speed.unwrap_or_default();
    }
    Ok(())
}

fn on_attack_active(lamprey: &mut Enemy, _: &View, tick: &mut EnemyContext) -> Result {
    if lamprey.is_second_attack() {
        super::lob(lamprey, tick);
    } else {
        let climb = (tick.room.hero.area.center() - lamprey.center()).normalized().y;
        lamprey.mover.velocity.y = tick.stats.attack.lunge.x * climb.clamp(-STEEPEST_BITE, STEEPEST_BITE);
    }
    Ok(())
}

/// It slips every blade and shot, except while its head is out of the water.
fn defence(lamprey: &Enemy, _: &EnemyStats) -> Defence {
    if lamprey.is_second_attack() { Defence::Open } else { Defence::Evade }
}

fn cable_kind(lamprey: &Enemy, tick: &EnemyContext) -> Option<CableTargetKind> {
    let is_towing = lamprey.state == EnemyState::Towing;
    (is_towing || (lamprey.is_in_control() && is_hero_swimming(tick))).then_some(CableTargetKind::Tow)
}
