//! Plays the mix in a browser, which has no threads, and keeps a page silent until the player has pressed something.

use crate::device::{Feed, set_rate};
use crate::{SAMPLE_RATE, SharedRenderer, pull};
use anyhow::Result;
use kira::backend::cpal::cpal::{Stream, traits::StreamTrait};
use std::time::Duration;

/// A stream that has pulled nothing during this many frames is being held back by the browser.
const STALL_FRAMES: u32 = 30;
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub struct Speaker {
    renderer: SharedRenderer,
    output: Option<(Stream, Feed)>,
}

impl Speaker {
    pub(crate) fn open(renderer: SharedRenderer, connect: fn(Feed) -> Result<(Stream, u32)>) -> Speaker {
        let feed = Feed::new(renderer.clone());
        let opened = connect(feed.clone()).inspect_err(|error| log::info!("playing without sound: {error:#}")).ok();
        opened.iter().for_each(|&(_, rate)| set_rate(&renderer, rate));
        Speaker { renderer, output: opened.map(|(stream, _)| (stream, feed)) }
    }

    /// The browser obeys `true` only after a press of the player's.
    pub fn set_playing(&self, is_playing: bool) {
        _ = self.output.as_ref().map(|(stream, _)| if is_playing { stream.play() } else { stream.pause() });
    }

    /// Call it in each frame. While nothing is heard it runs the mix on, so that sounds do not pile up.
    pub fn keep_time(&self, elapsed: Duration) {
        if self.output.as_ref().is_none_or(|(_, feed)| feed.is_gone(STALL_FRAMES)) {
            let frames = (elapsed.min(LONGEST_FRAME).as_secs_f32() * SAMPLE_RATE as f32) as usize;
            pull(&self.renderer, &mut vec![0.0; 2 * frames], 2);
        }
    }
}
