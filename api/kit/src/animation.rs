//! Plays the clips of a sheet. Frames and their lengths come from the sheet, so an artist's edit needs no code.

use hotsplice_api::{ClipAt, Frame, View};
use serde::{Deserialize, Serialize};

/// Which clip is showing, and for how long it has. For a clip that is simply a function of time, such as a spinning
/// pickup, [`View::frame`] needs no state at all.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # use hotsplice_kit::*;
/// # fn example(cx: &mut Context, canvas: &mut Canvas, animation: &mut Animation, speed: f32, at: Vec2) -> Result {
/// // In a tick:
/// animation.play(if speed > 1.0 { "run" } else { "idle" });
/// animation.advance(cx, "robot.json", TICK_SECS);
/// // In `draw`:
/// canvas.sprite(animation.frame(canvas, "robot.json"), at);
/// # Ok(()) }
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Animation {
    clip: String,
    secs: f32,
    held: Option<u32>,
}

impl Animation {
    /// An animation at the start of a clip.
    pub fn new(clip: &str) -> Animation {
        Animation { clip: clip.to_owned(), secs: 0.0, held: None }
    }

    /// The clip's name.
    pub fn clip(&self) -> &str {
        &self.clip
    }

    /// Shows a clip. A clip that is already showing carries on.
    pub fn play(&mut self, clip: &str) {
        if self.clip != clip {
            self.restart(clip);
        }
        self.held = None;
    }

    /// Shows a clip from its first frame, even if it is showing.
    pub fn restart(&mut self, clip: &str) {
        *self = Animation::new(clip);
    }

    /// Shows one frame of the clip, until the next [`play`](Self::play) or [`restart`](Self::restart).
    pub fn hold(&mut self, frame: u32) {
        self.held = Some(frame);
    }

    /// Lets time pass. It says whether a one-shot ended in this step, which it does once.
    pub fn advance(&mut self, view: &View, sheet: &str, secs: f32) -> bool {
        let (clip, was_over) = (view.clip(sheet, &self.clip), self.is_over(view, sheet));
        if self.held.is_none() {
            self.secs =
                if clip.looping { (self.secs + secs).rem_euclid(clip.secs) } else { (self.secs + secs).min(clip.secs) };
        }
        !was_over && self.is_over(view, sheet)
    }

    /// Whether the clip is a one-shot that has ended.
    pub fn is_over(&self, view: &View, sheet: &str) -> bool {
        let clip = view.clip(sheet, &self.clip);
        !clip.looping && self.secs + 1e-5 >= clip.secs
    }

    /// The picture to draw.
    pub fn frame(&self, view: &View, sheet: &str) -> Frame {
        view.frame(sheet, &self.clip, self.held.map_or(ClipAt::Secs(self.secs), ClipAt::Frame))
    }
}
