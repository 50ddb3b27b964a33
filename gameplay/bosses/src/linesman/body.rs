//! The Linesman's state, which its moves change and its drawing reads.

use crate::context::BossContext;
use crate::smoothed::Smoothed;
use hotsplice_api::prelude::*;
use hotsplice_kit::approach;

pub const SIZE: Vec2 = vec2(16.0, 38.0);
/// The fist that it casts with, from the feet.
pub const FIST: Vec2 = vec2(12.0, -26.0);
const DROP_SPEED: f32 = 420.0;

#[derive(Serialize, Deserialize)]
pub struct Linesman {
    pub(super) feet: Smoothed,
    pub(super) facing: f32,
    /// Where its feet were when the current phase began.
    pub(super) from: Vec2,
    /// The hook that the current move uses.
    pub(super) hook: Vec2,
    /// The point that the current move is aimed at.
    pub(super) aim: Vec2,
    /// Whether the current snare has caught the hero.
    pub(super) has_caught: bool,
    /// Whether the cut that is out is the last of its move. Parrying that one breaches its defence.
    pub(super) is_last_cut: bool,
    pub(super) pose: Pose,
}

/// How the Linesman is drawn in one tick.
#[derive(Serialize, Deserialize, Default)]
pub struct Pose {
    pub(super) clip: String,
    /// How far through its clip it is. Without this, the clip loops.
    pub(super) share: Option<f32>,
    pub(super) angle: f32,
    /// The far end of its cable, if that is out.
    pub(super) cable: Option<Vec2>,
}

impl Pose {
    pub(super) fn looping(clip: &str) -> Pose {
        Pose { clip: clip.to_owned(), ..Pose::default() }
    }

    pub(super) fn at(clip: &str, share: f32) -> Pose {
        Pose { share: Some(share), ..Pose::looping(clip) }
    }
}

impl Linesman {
    pub fn new(stand: Rect) -> Linesman {
        let feet = stand.feet() + vec2(stand.size().x / 4.0, 0.0);
        Linesman {
            feet: Smoothed::new(feet),
            facing: -1.0,
            from: feet,
            hook: feet,
            aim: feet,
            has_caught: false,
            is_last_cut: false,
            pose: Pose::looping("asleep"),
        }
    }

    pub(super) fn body(&self) -> Rect {
        Rect::standing(self.feet.now, SIZE)
    }

    pub fn weak_spot(&self) -> Vec2 {
        self.body().center()
    }

    /// Where its feet are after a tick of falling.
    pub(super) fn dropped(&self, tick: &BossContext) -> Vec2 {
        vec2(self.feet.now.x, approach(self.feet.now.y, tick.floor(), DROP_SPEED * tick.room.delta_secs))
    }

    pub(super) fn face_hero(&mut self, tick: &BossContext) {
        if tick.hero().x != self.feet.now.x {
            self.facing = (tick.hero().x - self.feet.now.x).signum();
        }
    }
}
