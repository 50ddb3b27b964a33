//! Which latch the cable would take, so that it can be marked before the press.

use crate::{Hero, HeroContext};
use hotsplice_api::prelude::*;
use hotsplice_common::{CableTarget, CableTargetKind, Unlock, has_line_of_sight};

/// Pointing less steeply than this, as a sine, is only running.
pub(crate) const LEVEL: f32 = 0.35;
/// A latch at the end of the range is as bad as one this far off the aim, in 1 - cos.
const DISTANCE_COST: f32 = 0.3;
/// The mark stays on its latch unless another is better by this, so that it does not flicker.
const LOYALTY: f32 = 0.03;
/// A machine that has just been launched overhead is what the player is after.
const LAUNCHED_LURE: f32 = 0.25;
/// Nearer than this, an anchor is not worth reeling to.
const NEAREST_ANCHOR_PX: f32 = 20.0;

impl Hero {
    /// The way that the cable is aimed, and half the angle of its cone.
    pub(crate) fn aim(&self, tick: &HeroContext) -> (Vec2, f32) {
        let (pointed, tuning) = (tick.intent.pointed(), tick.tuning.tether);
        let is_crouching = pointed.y > 0.0 && self.mover.ground.is_some();
        if pointed.y.abs() > LEVEL && !is_crouching {
            return (pointed, tuning.aimed_cone_degrees.to_radians() / 2.0);
        }
        let side = if tick.intent.across == 0.0 { self.mover.facing } else { tick.intent.across };
        let ahead = vec2(1.0, 0.0).rotated(-tuning.rest_aim_degrees.to_radians());
        (ahead * vec2(side, 1.0), tuning.rest_cone_degrees.to_radians() / 2.0)
    }

    pub(crate) fn best_target(&self, view: &View, tick: &HeroContext) -> Result<Option<CableTarget>> {
        let (from, range) = (self.chest(), tick.tuning.tether.range_px);
        let mut best: Option<(f32, CableTarget)> = None;
        for target in &tick.room.colliders.cable_targets {
            let offset = target.at - from;
            if offset.x.abs() > range || offset.y.abs() > range {
                continue;
            }
            let (distance, (aim, half_angle)) = (offset.length(), self.aim(tick));
            let usable = match target.kind {
                CableTargetKind::Hook => distance > NEAREST_ANCHOR_PX,
                CableTargetKind::Pivot | CableTargetKind::Elastic => {
                    distance > NEAREST_ANCHOR_PX && tick.has(Unlock::Swing)
                }
                CableTargetKind::Conduit => tick.has(Unlock::Discharge),
                CableTargetKind::Handle | CableTargetKind::Light | CableTargetKind::Heavy | CableTargetKind::Flying => {
                    true
                }
            };
            let along = offset.normalized().dot(aim);
            if !usable
                || distance > range
                || along < vec2(1.0, 0.0).rotated(half_angle).x
                || self.cable.shuns(target.actor)
            {
                continue;
            }
            let loyalty =
                if self.cable.mark.as_ref().is_some_and(|mark| mark.actor == target.actor) { LOYALTY } else { 0.0 };
            let is_launched =
                target.kind == CableTargetKind::Light && offset.y < -offset.x.abs() && distance < range * 0.7;
            let lure = if is_launched { LAUNCHED_LURE } else { 0.0 };
            let cost = 1.0 - along + DISTANCE_COST * distance / range - loyalty - lure;
            if best.is_none_or(|(least, _)| cost < least) && can_see(view, from, target.at)? {
                best = Some((cost, *target));
            }
        }
        Ok(best.map(|(_, target)| target))
    }
}

/// A latch may sit a little way into the wall that it is fixed to.
pub(crate) fn can_see(view: &View, from: Vec2, target: Vec2) -> Result<bool> {
    const SUNK_PX: f32 = 6.0;
    let offset = target - from;
    Ok(offset.length() <= SUNK_PX || has_line_of_sight(view, from, target - offset.normalized() * SUNK_PX)?)
}
