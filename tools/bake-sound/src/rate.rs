//! Lets an effect be stored at a half or a third of the rate that it is synthesised at.

use std::f32::consts::PI;

use anyhow::{Context, Result};

use crate::signal::{self, Frame, RATE_HZ};

pub const LONGEST_STRIDE: usize = 3;
/// The low-pass reaches this many stored samples to each side, and so delays the sound by about a millisecond.
const REACH: usize = 16;
/// As a part of the stored rate. The filter has closed by about a half, where aliasing begins.
const CUTOFF: f32 = 0.43;

/// How many synthesised frames there are to each one stored at `rate_hz`.
pub fn stride(rate_hz: u32) -> Result<usize> {
    let stride = (1..=LONGEST_STRIDE).find(|&stride| RATE_HZ as u32 / stride as u32 == rate_hz);
    stride.with_context(|| format!("the rate is {rate_hz} Hz, and must be 44100, 22050 or 14700"))
}

/// Removes all that would alias if only every `stride`th frame were kept, with a Blackman-windowed sinc.
pub fn band_limited(frames: Vec<Frame>, stride: usize) -> Vec<Frame> {
    if stride == 1 {
        return frames;
    }
    let middle = REACH * stride;
    let band = 2.0 * CUTOFF / stride as f32;
    let mut out = Vec::new();
    for tap in 1..2 * middle {
        let x = PI * (tap as f32 - middle as f32);
        let sinc = if tap == middle { band } else { libm::sinf(band * x) / x };
        let window = 0.42 + 0.5 * libm::cosf(x / middle as f32) + 0.08 * libm::cosf(2.0 * x / middle as f32);
        signal::add(&mut out, tap, &frames, [sinc * window; 2]);
    }
    out
}

/// Fills in the frames between stored samples with a cubic, as the game's mixer does. The sound is taken as a circle.
pub fn restored(stored: &[f32], stride: usize) -> Vec<Frame> {
    let count = stored.len();
    let frame = |index: usize| {
        let [before, from, to, after] = [count - 1, 0, 1, 2].map(|ahead| stored[(index / stride + ahead) % count]);
        let part = (index % stride) as f32 / stride as f32;
        let cubic = 0.5 * (after - before) + 1.5 * (from - to);
        let square = before - 2.5 * from + 2.0 * to - 0.5 * after;
        [((cubic * part + square) * part + 0.5 * (to - before)) * part + from; 2]
    };
    (0..count * stride).map(frame).collect()
}
