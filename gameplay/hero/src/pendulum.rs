//! A swing: a weight on a rope joint in the host's physics, which the hero's box follows.

use crate::intent::Intent;
use crate::tuning::TetherTuning;
use hotsplice_api::prelude::*;
use hotsplice_kit::approach;

#[derive(Serialize, Deserialize)]
pub struct Pendulum {
    pivot: BodyId,
    bob: BodyId,
    rope: JointId,
    pub length_px: f32,
}

fn rope(length: f32) -> Joint {
    Joint::new(JointKind::Rope { length })
}

impl Pendulum {
    /// Starts a swing from `at`. With `hops`, as from the ground, the hero first hops upwards.
    pub fn new(
        cx: &mut Context,
        anchor: Vec2,
        at: Vec2,
        velocity: Vec2,
        hops: bool,
        tuning: &TetherTuning,
    ) -> Result<Pendulum> {
        // Neither body collides with anything, because the hero's own mover handles the walls.
        let (dot, ghost) =
            (Shape::circle(Vec2::ZERO, 1.0), BodySettings { layers: 0, mask: 0, ..BodySettings::KINEMATIC });
        let weight = BodySettings { kind: BodyKind::Dynamic, gravity_scale: tuning.swing_gravity, ..ghost };
        let (pivot, bob) = (cx.add_body(anchor, dot, ghost)?, cx.add_body(at, dot, weight)?);
        let velocity = if hops { vec2(velocity.x, -tuning.swing_hop_speed) } else { velocity };
        // Speed towards the anchor would slacken the rope and be lost in the jerk, so it is turned into the swing.
        let down = (at - anchor).normalized();
        let is_closing = velocity.dot(down) < 0.0 && down.y > 0.0 && velocity.x.abs() > -velocity.y / 2.0 && !hops;
        let velocity = if is_closing { vec2(down.y, -down.x) * velocity.x } else { velocity };
        cx.push_body(bob, velocity * weight.mass)?;
        let length_px = (at - anchor).length().max(tuning.shortest_px);
        Ok(Pendulum { pivot, bob, rope: cx.add_joint(pivot, bob, rope(length_px))?, length_px })
    }

    pub fn remove(self, cx: &mut Context) -> Result {
        cx.remove_body(self.bob)?;
        cx.remove_body(self.pivot)
    }

    pub fn position(&self, view: &View) -> Result<Vec2> {
        Ok(view.body(self.bob)?.position)
    }

    pub fn velocity(&self, view: &View) -> Result<Vec2> {
        Ok(view.body(self.bob)?.velocity)
    }

    /// Follows the anchor, reels in or out, and leans into the swing.
    pub fn steer(
        &mut self,
        cx: &mut Context,
        anchor: Vec2,
        intent: &Intent,
        tuning: &TetherTuning,
        secs: f32,
    ) -> Result {
        let (pivot, bob) = (cx.body(self.pivot)?, cx.body(self.bob)?);
        cx.move_body(self.pivot, Motion::Velocity { linear: (anchor - pivot.position) / secs, spin: 0.0 })?;
        // The player holds a diagonal to aim at the anchor, so only straight up or down reels.
        let reeling = if intent.horizontal == 0.0 { intent.vertical } else { 0.0 };
        let wanted = (self.length_px + reeling * tuning.swing_reel_speed * secs)
            .clamp(tuning.shortest_px, tuning.longest_px.max(tuning.shortest_px));
        let length_px = approach(self.length_px, wanted, 2.0 * tuning.swing_reel_speed * secs);
        if length_px != self.length_px {
            self.length_px = length_px;
            cx.set_joint(self.rope, rope(length_px))?;
        }
        let down = (bob.position - anchor).normalized();
        if intent.horizontal != 0.0 && down.y > 0.0 && bob.velocity.length() < tuning.lean_top_speed {
            cx.push_body(self.bob, vec2(down.y, -down.x) * (intent.horizontal * down.y * tuning.lean * secs))?;
        }
        Ok(())
    }

    /// Moves the weight to the hero, after the hero has been stopped by a collision.
    pub fn catch_up(&self, cx: &mut Context, at: Vec2, velocity: Vec2) -> Result {
        cx.move_body(self.bob, Motion::Teleport { to: at, velocity })
    }
}
