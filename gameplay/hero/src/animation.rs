//! Chooses and advances the hero's animation clip, and plays footsteps.

use crate::appearance::{GESTURE_SECS, SHEET};
use crate::cable_state::CableState;
use crate::combat_state::CombatState;
use crate::context::HeroContext;
use crate::hero::Hero;
use crate::move_state::MoveState;
use hotsplice_api::prelude::*;
use hotsplice_kit::approach;

/// The speed at which the run clip's feet match the ground.
const RUN_CLIP_SPEED: f32 = 190.0;
/// The hero is at the top of a jump while its vertical speed is under this.
const APEX_SPEED: f32 = 70.0;
const PLUMMET_SPEED: f32 = 430.0;

impl Hero {
    /// Keeps the sprite moving while the screen transition closes. The hero's body stays where it is.
    pub fn coast(&mut self, view: &View, secs: f32) {
        self.appearance.previous_coasted = self.appearance.coasted;
        if self.move_state.state() != MoveState::Hurt {
            self.appearance.coasted += self.mover.velocity * secs;
        }
        self.appearance.animation.advance(view, SHEET, secs);
    }

    /// Plays the gesture for using a switch or talking.
    pub fn play_interact_gesture(&mut self) {
        self.appearance.play_gesture("interact");
    }

    fn clip(&self, view: &View, horizontal: f32) -> (&'static str, f32) {
        let (velocity, animation) = (self.mover.velocity, &self.appearance.animation);
        let plays = |clip: &str| animation.clip() == clip && !animation.is_over(view, SHEET);
        let is_low = self.mover.size().y < 2.0 * self.mover.size().x;
        match (&self.combat_state, self.move_state.state()) {
            (CombatState::Guard, _) => (if is_low { "guard_low" } else { "guard" }, 1.0),
            (CombatState::Repair { .. }, _) => ("repair", 1.0),
            (CombatState::Staggered { .. }, _) => ("knocked", 1.0),
            (_, MoveState::Reel) => ("reel", 1.0),
            (_, MoveState::Swing) => ("swing", 1.0),
            (_, MoveState::Dash) => ("dash", 1.0),
            _ if !is_low && matches!(self.cable.state, CableState::Pulling { .. } | CableState::Taut { .. }) => {
                ("pull", 1.0)
            }
            (_, MoveState::Stand) if self.pushing => ("push", 1.0),
            (_, MoveState::Stand) if velocity.x * horizontal < 0.0 || (plays("turn") && horizontal != 0.0) => {
                ("turn", 1.0)
            }
            (_, MoveState::Stand) if plays("land") => ("land", if horizontal == 0.0 { 1.0 } else { 2.5 }),
            (_, MoveState::Stand) if velocity.x != 0.0 => ("run", (velocity.x.abs() / RUN_CLIP_SPEED).max(0.5)),
            (_, MoveState::Stand) => ("idle", 1.0),
            (_, MoveState::Crouch) if velocity.x != 0.0 => ("crouch_walk", 1.0),
            (_, MoveState::Crouch) => ("crouch", 1.0),
            (_, MoveState::Slide) => ("slide", 1.0),
            (_, MoveState::Air | MoveState::Swim) if is_low => ("crouch", 1.0),
            (_, MoveState::Air) if velocity.y < -APEX_SPEED => {
                (if animation.clip() == "wall_jump" { "wall_jump" } else { "jump" }, 1.0)
            }
            (_, MoveState::Air) if velocity.y < APEX_SPEED => ("apex", 1.0),
            (_, MoveState::Air) => (if velocity.y < PLUMMET_SPEED { "fall" } else { "fast_fall" }, 1.0),
            (_, MoveState::WallSlide) => ("wall_slide", 1.0),
            (_, MoveState::Climb) => ("climb", if velocity.y == 0.0 { 0.0 } else { -velocity.y.signum() }),
            (_, MoveState::Swim) => (if horizontal == 0.0 { "tread" } else { "swim" }, 1.0),
            (_, MoveState::Hurt) => ("hurt", 1.0),
        }
    }

    pub(crate) fn animate(&mut self, view: &View, tick: &mut HeroContext) -> Result {
        let (secs, (mut clip, mut rate)) = (tick.delta_secs, self.clip(view, tick.intent.horizontal));
        self.appearance.gesture_secs = (self.appearance.gesture_secs - secs).max(0.0);
        // Gestures are animated standing still, so at a run the feet would slide.
        let gestures = self.appearance.gesture_secs > 0.0
            && matches!(clip, "idle" | "jump" | "apex" | "fall" | "guard" | "pull" | "land");
        if let CombatState::Strike(strike) = &self.combat_state {
            let (phase, part) = strike.progress(tick.tuning.attacks.get(strike.name));
            let (first, count) = [(0, 2.0), (2, 3.0), (5, 3.0), (7, 0.0)][phase as usize];
            self.appearance.animation.play(strike.name.key());
            self.appearance.animation.hold(first + (part * count) as u32);
            clip = "";
        } else if gestures {
            self.appearance.animation.play(&self.appearance.gesture);
            (clip, rate) = ("", view.clip(SHEET, &self.appearance.gesture).secs / GESTURE_SECS);
        } else {
            self.appearance.animation.play(clip);
        }
        self.appearance.animation.advance(view, SHEET, secs * rate);

        let (mover, appearance) = (&self.mover, &mut self.appearance);
        let (at, facing) = (mover.position, mover.facing);
        let stride = match clip {
            "run" | "push" => Some((46.0, "step", at)),
            "climb" => Some((22.0, "climb", at)),
            "swim" => Some((55.0, "swim", at)),
            "wall_slide" => Some((14.0, "scrape", at + vec2(facing * mover.size().x / 2.0, 0.0))),
            "dash" | "reel" => Some((10.0, "streak", mover.area().center())),
            _ => None,
        };
        appearance.stride_px += mover.velocity.length() * secs;
        match stride {
            Some((length, ..)) if appearance.stride_px < length => {}
            stride => {
                appearance.stride_px = 0.0;
                stride.into_iter().for_each(|(_, cue, at)| tick.room.cue(cue, at, facing));
            }
        }

        let reach = mover.size().x / 2.0 + 1.0;
        let mut sink = 0.0;
        if mover.ground.is_some_and(|ground| ground.normal.x != 0.0 || appearance.sink_px > 0.0) {
            let below = view.cast_ray(at - vec2(0.0, 0.5), vec2(0.0, reach), mover.filter())?;
            sink = below.map_or(0.0, |hit| (hit.fraction * reach - 0.5).max(0.0));
        }
        appearance.sink_px = approach(appearance.sink_px, sink, 120.0 * secs);
        // Up to 45°, the sine is near enough to the angle.
        let tilt = match self.move_state.state() {
            MoveState::Reel | MoveState::Swing => (self.cable.tip - mover.area().center()).normalized().x,
            MoveState::Slide => mover.ground.map_or(0.0, |ground| ground.normal.x),
            _ => 0.0,
        };
        appearance.tilt = approach(appearance.tilt, tilt, 12.0 * secs);
        Ok(())
    }
}
