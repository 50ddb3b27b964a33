//! Aim assist: picks the target that the cable would attach to, so that the reticle can show it before the press.

use crate::context::HeroContext;
use crate::hero::Hero;
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTarget, CableTargetKind, Unlock, has_line_of_sight};

/// The other hero is no anchor while the two walk side by side.
const NEAREST_PARTNER_PX: f32 = 72.0;
/// More than any other cost. The other hero is the last choice, or the first when down.
const PARTNER_COST: f32 = 10.0;

impl Hero {
    /// The direction that the cable is aimed in, and half the angle of the cone that it searches.
    pub(crate) fn aim(&self, tick: &HeroContext) -> (Vec2, f32) {
        let (pointed, tuning) = (tick.intent.aim_direction(), tick.tuning.tether);
        let is_crouching = pointed.y > 0.0 && self.mover.ground.is_some();
        if pointed.y.abs() > tuning.level_aim_sine && !is_crouching {
            return (pointed, tuning.aimed_cone_degrees.to_radians() / 2.0);
        }
        let side = if tick.intent.horizontal == 0.0 { self.mover.facing } else { tick.intent.horizontal };
        let ahead = vec2(1.0, 0.0).rotated(-tuning.rest_aim_degrees.to_radians());
        (ahead * vec2(side, 1.0), tuning.rest_cone_degrees.to_radians() / 2.0)
    }

    pub(crate) fn best_target(&self, view: &View, tick: &HeroContext) -> Result<Option<CableTarget>> {
        let tuning = tick.tuning.tether;
        let (from, range) = (self.chest(), tick.cable_range_px());
        let others = tick.room.heroes.iter().filter(|hero| hero.id != self.id);
        let is_held_by_other = |actor| others.clone().any(|hero| hero.held.is_some_and(|held| held.actor == actor));
        let mut best: Option<(f32, CableTarget)> = None;
        for target in &tick.room.colliders.cable_targets {
            let offset = target.at - from;
            if offset.x.abs() > range || offset.y.abs() > range {
                continue;
            }
            let (distance, (aim, half_angle)) = (offset.length(), self.aim(tick));
            let usable = match target.kind {
                _ if target.actor == self.actor() || is_held_by_other(target.actor) => false,
                CableTargetKind::Hook if target.actor.hero().is_some() => distance > NEAREST_PARTNER_PX,
                CableTargetKind::Hook => distance > tuning.nearest_anchor_px,
                CableTargetKind::Pivot | CableTargetKind::Elastic => {
                    distance > tuning.nearest_anchor_px && tick.has(Unlock::Swing)
                }
                CableTargetKind::Conduit => tick.has(Unlock::Discharge),
                _ => true,
            };
            let along = offset.normalized().dot(aim);
            if !usable
                || distance > range
                || along < vec2(1.0, 0.0).rotated(half_angle).x
                || self.cable.is_ignoring(target.actor)
            {
                continue;
            }
            let sticky_bonus = if self.cable.reticle.as_ref().is_some_and(|reticle| reticle.actor == target.actor) {
                tuning.aim_sticky_bonus
            } else {
                0.0
            };
            let is_launched = target.kind == CableTargetKind::Light
                && offset.y < -offset.x.abs()
                && distance < range * tuning.aim_launched_range_share;
            let launched_bonus = if is_launched { tuning.aim_launched_bonus } else { 0.0 };
            let partner_cost = match target.kind {
                _ if target.actor.hero().is_none() => 0.0,
                CableTargetKind::Handle => -PARTNER_COST,
                _ => PARTNER_COST,
            };
            let cost = 1.0 - along + tuning.aim_distance_cost * distance / range - sticky_bonus - launched_bonus
                + partner_cost;
            if best.is_none_or(|(least, _)| cost < least) && can_see(view, from, target.at)? {
                best = Some((cost, *target));
            }
        }
        Ok(best.map(|(_, target)| target))
    }
}

/// Whether the cable has a clear line to a target, which may sit a little way inside the wall that it is fixed to.
pub(crate) fn can_see(view: &View, from: Vec2, target: Vec2) -> Result<bool> {
    const SUNK_PX: f32 = 6.0;
    let offset = target - from;
    Ok(offset.length() <= SUNK_PX || has_line_of_sight(view, from, target - offset.normalized() * SUNK_PX)?)
}
