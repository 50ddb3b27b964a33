//! Effects and ambience beds: a stack of layers in a room, played once or folded into a loop.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::filter::{self, Pass};
use crate::layer::{self, LONGEST_SECS, Layer, Play};
use crate::random::Random;
use crate::signal::{self, Frame, db_to_gain, ease, samples};
use crate::space::Reverb;
use crate::{Baked, Kind, file, level, rate};

/// Half the bytes of the full rate, for the loss of what lies above 9 kHz.
const USUAL_RATE_HZ: u32 = 22_050;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    secs: f32,
    lufs: f32,
    #[serde(default)]
    looped: bool,
    rate_hz: Option<u32>,
    quality: Option<f32>,
    reverb: Option<Reverb>,
    #[serde(default)]
    reverb_db: f32,
    layers: Vec<Layer>,
}

impl Effect {
    pub fn bake(&self, name: &str, kind: Kind) -> Result<Baked> {
        if kind == Kind::Effect {
            ensure!(self.quality.is_none(), "`quality` is for Vorbis; an effect has `rate_hz`");
            let stride = rate::stride(self.rate_hz.unwrap_or(USUAL_RATE_HZ)).context("`rate_hz`")?;
            let (frames, limited_db) = self.render(name, kind, stride)?;
            return Ok(Baked { bytes: file::encode_wav(&frames, stride), limited_db });
        }
        ensure!(self.rate_hz.is_none(), "`rate_hz` is for effects; a bed has `quality`");
        let (frames, limited_db) = self.render(name, kind, 1)?;
        Ok(Baked { bytes: file::encode_ogg(&frames, self.quality.unwrap_or_default())?, limited_db })
    }

    /// The finished sound, and the decibels that the limiter took off it.
    fn render(&self, name: &str, kind: Kind, stride: usize) -> Result<(Vec<Frame>, f32)> {
        ensure!((0.02..=LONGEST_SECS).contains(&self.secs), "`secs` must be from 0.02 to {LONGEST_SECS}");
        ensure!(!self.looped || self.secs >= 0.5, "a loop's `secs` must be at least 0.5");
        let length = samples(self.secs);
        ensure!(length.is_multiple_of(stride), "`secs` is not a whole number of samples; use a multiple of 0.02");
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
        let frames = rate::band_limited(frames, stride);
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
