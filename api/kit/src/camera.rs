//! A camera for a side view: a dead zone, look-ahead, a vertical anchor, room bounds and shake.

use crate::{approach, ease};
use hotsplice_api::{Canvas, Rect, Vec2, tuning, vec2};
use serde::{Deserialize, Serialize};

tuning! {
    /// The settings of a [`Camera`].
    #[non_exhaustive]
    pub struct CameraTuning {
        /// How far the subject may move sideways before the camera follows.
        dead_zone_px: f32 = 0..=120,
        /// How far the view leads in the direction of travel.
        look_ahead_px: f32 = 0..=200,
        /// How far the subject must travel to reverse the look-ahead fully.
        look_turn_px: f32 = 1..=400,
        /// How far the middle of the view is above the subject's feet.
        height_px: f32 = -120..=120,
        /// How far the subject may rise above the ground that it left before the camera follows.
        rise_zone_px: f32 = 0..=200,
        /// How far the subject may fall before the camera follows.
        fall_zone_px: f32 = 0..=200,
        /// The time in which the camera closes half its distance, sideways.
        half_life_x_secs: f32 = 0..=1,
        /// The time in which the camera closes half its distance, up and down.
        half_life_y_secs: f32 = 0..=1,
        /// The amplitude of the strongest shake.
        shake_px: f32 = 0..=30,
        /// How long the strongest shake lasts.
        shake_secs: f32 = 0.01..=2,
        /// The frequency of the shake, in swings a second.
        shake_rate: f32 = 1..=30,
    }
}

/// What the camera follows, as it is in this tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject {
    /// The position of the subject's feet.
    pub position: Vec2,
    /// How far a platform took it. The camera is taken as far, so a rider holds still on screen.
    pub carried: Vec2,
    /// Whether the subject stands, climbs or swims, so that the camera may settle on its height.
    pub supported: bool,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

/// All of its smoothing is state, so it goes on after a reload as if unbroken.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// # fn example(canvas: &mut Canvas, mover: &Mover, view: Vec2, room: Rect, tuning: &CameraTuning) -> Result {
/// // As a room begins:
/// let mut camera = Camera::snapped(mover.position, view, room, tuning);
/// // In a tick:
/// let subject = Subject { position: mover.position, supported: mover.ground.is_some(), ..Subject::default() };
/// camera.follow(subject, view, room, tuning, TICK_SECS);
/// // In `draw`:
/// camera.aim(canvas);
/// # Ok(()) }
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Camera {
    /// The middle of the dead zone, and the height of the last support.
    anchor: Vec2,
    /// The direction of the look-ahead, from -1 to 1.
    lead: f32,
    eased: Vec2,
    shake: f32,
    shake_phase: f32,
    center: Vec2,
    previous: Vec2,
    /// What the shake adds to `previous` and to `center`.
    jolts: [Vec2; 2],
}

impl Camera {
    /// Already settled on the subject, with no motion and no shake: for a new room or a teleport.
    pub fn snapped(subject: Vec2, view: Vec2, bounds: Rect, tuning: &CameraTuning) -> Camera {
        let center = confined(subject - vec2(0.0, tuning.height_px), view, bounds);
        Camera { anchor: subject, eased: center, center, previous: center, ..Camera::default() }
    }

    /// Call it in every tick, after the subject has moved, and with 0 seconds while time stands still.
    pub fn follow(&mut self, subject: Subject, view: Vec2, bounds: Rect, tuning: &CameraTuning, secs: f32) {
        (self.previous, self.jolts[0]) = (self.center, self.jolts[1]);
        if secs <= 0.0 {
            return;
        }
        let target = |camera: &Camera| {
            confined(camera.anchor + vec2(camera.lead * tuning.look_ahead_px, -tuning.height_px), view, bounds)
        };
        let before = target(self);
        self.anchor += subject.carried;
        self.eased += target(self) - before;

        let (at, was) = (subject.position, self.anchor.x);
        self.anchor.x = was.clamp(at.x - tuning.dead_zone_px, at.x + tuning.dead_zone_px);
        self.lead = (self.lead + 2.0 * (self.anchor.x - was) / tuning.look_turn_px).clamp(-1.0, 1.0);
        let free = self.anchor.y.clamp(at.y - tuning.fall_zone_px, at.y + tuning.rise_zone_px);
        self.anchor.y = if subject.supported { at.y } else { free };
        self.eased += (target(self) - self.eased)
            * vec2(ease(tuning.half_life_x_secs, secs), ease(tuning.half_life_y_secs, secs));

        self.shake = approach(self.shake, 0.0, secs / tuning.shake_secs);
        self.shake_phase =
            if self.shake > 0.0 { self.shake_phase + secs * tuning.shake_rate * std::f32::consts::TAU } else { 0.0 };
        let swing = vec2(libm::sinf(self.shake_phase * 0.73), libm::cosf(self.shake_phase));
        self.center = confined(self.eased + swing * (self.shake * self.shake * tuning.shake_px), view, bounds);
        self.jolts[1] = self.center - confined(self.eased, view, bounds);
    }

    /// Shakes the camera, with a strength from 0 to 1. Shakes add up.
    pub fn shake(&mut self, strength: f32) {
        self.shake = (self.shake + strength).min(1.0);
    }

    /// The present strength of the shake, from 0 to 1.
    pub fn shaking(&self) -> f32 {
        self.shake
    }

    /// The middle of the view after the last tick.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// Sets the canvas's camera, and gives the middle of this frame's view.
    pub fn aim(&self, canvas: &mut Canvas) -> Vec2 {
        self.aim_with_shake(canvas, 1.0)
    }

    /// The same with only a share of the shake, from 0 to 1. Online, that lets each player have their own setting.
    pub fn aim_with_shake(&self, canvas: &mut Canvas, share: f32) -> Vec2 {
        let center =
            canvas.between(self.previous, self.center) - canvas.between(self.jolts[0], self.jolts[1]) * (1.0 - share);
        canvas.camera(center);
        center
    }
}

/// A room smaller than the view is shown in its middle.
fn confined(center: Vec2, view: Vec2, bounds: Rect) -> Vec2 {
    let (slack, middle) = ((bounds.size() - view) / 2.0, bounds.center());
    let part = |at: f32, middle: f32, slack: f32| at.clamp(middle - slack.max(0.0), middle + slack.max(0.0));
    vec2(part(center.x, middle.x, slack.x), part(center.y, middle.y, slack.y))
}
