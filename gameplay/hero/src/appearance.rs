//! The state of the hero's animation. The module `animation` advances it, and `draw` shows it.

use hotsplice_api::prelude::*;
use hotsplice_common::{ActorId, CombatHit, Event, HitOutcome};
use hotsplice_kit::Animation;

/// Both heroes take their timing from this sheet.
pub const SHEET: &str = "sprites/hero.json";

/// How long a gesture such as a throw is shown. It is also the least time between two shots.
pub const GESTURE_SECS: f32 = 0.24;

/// A landing slower than this has no animation.
const SOFT_LANDING_SPEED: f32 = 120.0;

#[derive(Serialize, Deserialize)]
pub struct Appearance {
    pub animation: Animation,
    /// The clip of a gesture, which replaces the movement's clip for `gesture_secs`.
    pub gesture: String,
    pub gesture_secs: f32,
    /// The distance moved since the last footstep, rung or swimming stroke.
    pub stride_px: f32,
    /// How far down the sprite is drawn. The hero's box rests on a slope by its corner, which leaves a gap under the
    /// feet.
    pub sink_px: f32,
    /// How far the sprite leans towards the cable's anchor or along a slope, in radians.
    pub tilt: f32,
    /// How far the sprite has moved past an exit during a screen transition.
    pub coasted: Vec2,
    pub previous_coasted: Vec2,
}

impl Default for Appearance {
    fn default() -> Appearance {
        let (gesture, gesture_secs, stride_px, sink_px, tilt, coasted, previous_coasted) = Default::default();
        let animation = Animation::new("idle");
        Appearance { animation, gesture, gesture_secs, stride_px, sink_px, tilt, coasted, previous_coasted }
    }
}

impl Appearance {
    pub fn play_gesture(&mut self, clip: &str) {
        (self.gesture, self.gesture_secs) = (clip.to_owned(), GESTURE_SECS);
        self.animation.restart(clip);
    }

    pub fn is_playing_gesture(&self, clip: &str) -> bool {
        self.gesture_secs > 0.0 && self.gesture == clip
    }

    pub fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Jumped { .. } => self.animation.restart("jump"),
            Event::WallJumped { .. } => self.animation.restart("wall_jump"),
            Event::Landed { speed, .. }
                if speed > SOFT_LANDING_SPEED && matches!(self.animation.clip(), "apex" | "fall" | "fast_fall") =>
            {
                self.animation.restart("land");
            }
            Event::HeroHurt { fatal: true, .. } => self.animation.restart("death"),
            Event::HeroHurt { lost_footing, .. } => {
                self.animation.restart(if lost_footing { "hurt" } else { "knocked" })
            }
            Event::Hit(CombatHit { to: ActorId::Hero(_), outcome: HitOutcome::Parried, .. }) => {
                self.play_gesture("parry")
            }
            Event::Hit(CombatHit { to: ActorId::Hero(_), outcome: HitOutcome::Blocked, .. }) => {
                self.play_gesture("block")
            }
            Event::Found { .. } => self.play_gesture("take"),
            _ => {}
        }
    }
}
