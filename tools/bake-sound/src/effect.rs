//! Effects and ambience beds: a stack of layers in a room, played once or folded into a loop.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::filter::{self, Pass};
use crate::layer::{self, LONGEST_SECS, Layer, Play};
use crate::random::Random;
use crate::signal::{self, Frame, db_to_gain, ease, samples};
use crate::space::Reverb;
use crate::{Kind, level};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    secs: f32,
    lufs: f32,
    #[serde(default)]
    looped: bool,
    reverb: Option<Reverb>,
    #[serde(default)]
    reverb_db: f32,
    layers: Vec<Layer>,
}

impl Effect {
    /// The finished sound, and the decibels that the limiter took off it.
    pub fn render(&self, name: &str, kind: Kind) -> Result<(Vec<Frame>, f32)> {
        ensure!((0.02..=LONGEST_SECS).contains(&self.secs), "`secs` must be from 0.02 to {LONGEST_SECS}");
        ensure!(!self.looped || self.secs >= 0.5, "a loop's `secs` must be at least 0.5");
        let length = samples(self.secs);
        let play = Play { hz: 440.0, loop_secs: self.looped.then_some(self.secs), ..Play::default() };
        let mut frames = layer::render(&self.layers, play, &mut Random::named(name))?;
        if let Some(reverb) = &self.reverb {
            let wet = reverb.wet(frames.clone())?;
            signal::add(&mut frames, 0, &wet, [db_to_gain(self.reverb_db); 2]);
        }
        // The padding lets the filter ring out.
        frames.resize(frames.len().max(length) + samples(0.2), [0.0; 2]);
        filter::fixed(&mut frames, Pass::High, 30.0);
        if kind == Kind::Effect {
            frames.iter_mut().for_each(|frame| *frame = [(frame[0] + frame[1]) * 0.5; 2]);
        }
        let mut frames = if self.looped { signal::fold(&frames, length) } else { faded(frames, length) };
        let limited_db = level::master(&mut frames, kind, self.lufs)?;
        Ok((frames, limited_db))
    }
}

/// Cuts to `length`, with the last quarter fading to nothing.
fn faded(mut frames: Vec<Frame>, length: usize) -> Vec<Frame> {
    frames.truncate(length);
    for (left, frame) in frames.iter_mut().rev().enumerate() {
        let gain = ease(left as f32 * 4.0 / length as f32);
        *frame = frame.map(|sample| sample * gain);
    }
    frames
}
