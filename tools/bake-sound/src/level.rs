//! Measures loudness and peaks, and brings a finished sound to its level.

use anyhow::{Result, ensure};

use crate::Kind;
use crate::signal::{self, BLOCK, Frame, db_to_gain, gain_to_db};

/// Loudness is summed in slices of 10 ms.
const SLICE: usize = 441;

/// Scales `frames` to `target_lufs` and limits their peaks. Returns the most that the limiter took off, in decibels.
pub(crate) fn master(frames: &mut [Frame], kind: Kind, target_lufs: f32) -> Result<f32> {
    ensure!((-60.0..=-10.0).contains(&target_lufs), "`lufs` must be from -60 to -10");
    let measured = lufs(frames, kind);
    ensure!(measured.is_finite(), "the sound is silent");
    signal::scale(frames, db_to_gain(target_lufs - measured));
    // No file may peak above -6 dBFS, and Vorbis overshoots what it is given.
    Ok(match kind {
        Kind::Effect => limit(frames, db_to_gain(-6.2), 0.1),
        _ => limit(frames, db_to_gain(-7.5), 0.015),
    })
}

/// K-weighted loudness. An effect is too short for the gated mean of ITU-R BS.1770, so its loudest 100 ms counts.
pub fn lufs(frames: &[Frame], kind: Kind) -> f32 {
    let mut slices = weighted_slices(frames);
    let window = if kind == Kind::Effect { 10 } else { 40 };
    slices.resize(slices.len().max(window), 0.0);
    let powers = slices.windows(window).map(|slices| slices.iter().sum::<f64>() / (window * SLICE) as f64);
    let power = if kind == Kind::Effect {
        powers.fold(0.0, f64::max)
    } else {
        let powers: Vec<f64> = powers.step_by(10).collect();
        let mean_above = |gate: f64| {
            let loud = powers.iter().filter(|&&power| power > gate);
            loud.clone().sum::<f64>() / loud.count().max(1) as f64
        };
        // The gates are at -70 LUFS, and 10 LU under the mean of what passes that.
        const SILENCE: f64 = 1.172e-7;
        mean_above((mean_above(SILENCE) / 10.0).max(SILENCE))
    };
    (10.0 * libm::log10(power) - 0.691) as f32
}

pub fn peak_db(frames: &[Frame]) -> f32 {
    gain_to_db(peak(frames))
}

pub(crate) fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(crate) fn energy(frames: &[Frame]) -> f64 {
    let mut sum = 0.0;
    for frame in frames {
        sum += f64::from(frame[0] * frame[0] + frame[1] * frame[1]);
    }
    sum
}

/// The RMS of the loudest 30 ms, unweighted.
pub(crate) fn loudest_rms(frames: &[Frame]) -> f32 {
    let mut slices: Vec<f64> = frames.chunks(SLICE).map(energy).collect();
    slices.extend([0.0; 3]);
    let loudest = slices.windows(3).map(|slices| slices.iter().sum()).fold(0.0, f64::max);
    (loudest / (6 * SLICE) as f64).sqrt() as f32
}

/// The energy of each slice after the shelf and high-pass of BS.1770, whose coefficients here are for 44.1 kHz.
fn weighted_slices(frames: &[Frame]) -> Vec<f64> {
    let weigh = |sample: f32, state: &mut [f64; 4], floor: f64| {
        let input = f64::from(sample) + floor;
        let shelved = 1.530_841_230 * input + state[0];
        state[0] = -2.650_979_995 * input + 1.663_655_113 * shelved + state[1];
        state[1] = 1.169_079_080 * input - 0.712_595_428 * shelved;
        let weighted = shelved + state[2];
        state[2] = -2.0 * shelved + 1.989_169_674 * weighted + state[3];
        state[3] = shelved - 0.989_199_036 * weighted;
        weighted * weighted
    };
    let mut states = [[0.0; 4]; 2];
    let slice_energy = |slice: &[Frame]| {
        let (mut sum, mut floor) = (0.0, 1e-20);
        for frame in slice {
            floor = -floor;
            sum += weigh(frame[0], &mut states[0], floor) + weigh(frame[1], &mut states[1], floor);
        }
        sum
    };
    frames.chunks(SLICE).map(slice_energy).collect()
}

/// A look-ahead limiter that treats the sound as a circle, so that a loop's gain meets itself at the seam.
fn limit(frames: &mut [Frame], ceiling: f32, recovery_per_block: f32) -> f32 {
    let allowed: Vec<f32> = frames.chunks(BLOCK).map(|block| (ceiling / peak(block)).min(1.0)).collect();
    let count = allowed.len();
    // The gain ramps across a block, so both of its ends must be low enough.
    let mut gains: Vec<f32> =
        (0..count).map(|block| allowed[block].min(allowed[(block + count - 1) % count])).collect();
    for turn in 0..2 * count {
        let (earlier, later) = (gains[turn % count], (turn + 1) % count);
        gains[later] = gains[later].min(earlier + (1.0 - earlier) * recovery_per_block);
    }
    for turn in (0..2 * count).rev() {
        let (earlier, later) = (turn % count, gains[(turn + 1) % count]);
        gains[earlier] = gains[earlier].min(later + (1.0 - later) * 0.2);
    }
    signal::ramp(frames, |block| gains[block % count]);
    gain_to_db(gains.into_iter().fold(1.0, f32::min)).abs()
}
