//! Reverb and echo. Each returns only its wet signal, longer than its input by the tail.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::filter::{self, Pass};
use crate::level;
use crate::signal::{self, FLOOR, Frame, RATE_HZ, db_to_gain, samples};
use crate::wave::{sine, wrap};

/// Primes, so that the lines' echoes seldom coincide.
const LINE_SAMPLES: [f32; 8] = [1433.0, 1697.0, 2011.0, 2333.0, 2687.0, 3079.0, 3527.0, 4001.0];
const DIFFUSER_SAMPLES: [[usize; 4]; 2] = [[113, 173, 379, 557], [127, 191, 353, 601]];
/// The lines' lengths drift by this much, or a held note would ring on a few fixed resonances.
const DRIFT_SAMPLES: f32 = 9.0;
const RING: usize = 8192;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reverb {
    /// How long the tail takes to fall by 60 dB.
    secs: f32,
    /// Above this the tail dies sooner.
    damp_hz: f32,
}

impl Reverb {
    /// An eight-line feedback delay network. The result has the energy of the input above 180 Hz, whatever `secs`
    /// is, so a send in decibels is the ratio of wet to dry.
    pub fn wet(&self, mut frames: Vec<Frame>) -> Result<Vec<Frame>> {
        ensure!((0.05..=12.0).contains(&self.secs), "the reverb's `secs` must be from 0.05 to 12");
        ensure!(self.damp_hz > 0.0, "the reverb's `damp_hz` must be above zero");
        frames.resize(frames.len() + samples(self.secs * 1.2), [0.0; 2]);
        // Reverberant bass is what makes a mix muddy.
        filter::fixed(&mut frames, Pass::High, 180.0);
        filter::fixed(&mut frames, Pass::Low, self.damp_hz * 1.5);
        let dry_energy = level::energy(&frames);
        if dry_energy < 1e-12 {
            return Ok(Vec::new());
        }
        diffuse(&mut frames);
        self.circulate(&mut frames);
        let gain = (dry_energy / level::energy(&frames)).sqrt() as f32;
        signal::scale(&mut frames, gain);
        Ok(frames)
    }

    fn circulate(&self, frames: &mut [Frame]) {
        let size = (self.secs / 2.0).clamp(0.2, 1.4);
        let lengths = LINE_SAMPLES.map(|length| length * size);
        let gains = lengths.map(|length| db_to_gain(-60.0 * length / RATE_HZ / self.secs));
        let damping = 1.0 - libm::expf(-std::f32::consts::TAU * self.damp_hz / RATE_HZ);
        let mut ring = vec![[0.0_f32; 8]; RING];
        let (mut damped, mut delays) = ([0.0_f32; 8], lengths);
        for (now, frame) in frames.iter_mut().enumerate() {
            if now % 16 == 0 {
                for line in 0..8 {
                    let cycles = now as f32 / RATE_HZ * (0.31 + 0.087 * line as f32);
                    delays[line] = lengths[line] + DRIFT_SAMPLES * sine(wrap(cycles));
                }
            }
            for line in 0..8 {
                let whole = delays[line] as i32;
                let near = ring[now.wrapping_sub(whole as usize) % RING][line];
                let far = ring[now.wrapping_sub(whole as usize + 1) % RING][line];
                let tapped = near + (far - near) * (delays[line] - whole as f32);
                damped[line] += (tapped * gains[line] - damped[line]) * damping;
            }
            let [a, b, c, d, e, f, g, h] = damped;
            let (left, right) = (frame[0] + FLOOR, frame[1] + FLOOR);
            *frame = [a - c + f - h, b - d + e - g];
            // A Hadamard matrix feeds every line to every other and keeps their energy.
            let (a, b, c, d, e, f, g, h) = (a + b, a - b, c + d, c - d, e + f, e - f, g + h, g - h);
            let (a, b, c, d, e, f, g, h) = (a + c, b + d, a - c, b - d, e + g, f + h, e - g, f - h);
            let unit = std::f32::consts::FRAC_1_SQRT_2 / 2.0;
            ring[now % RING] = [
                (a + e) * unit + left,
                (b + f) * unit + right,
                (c + g) * unit + left,
                (d + h) * unit - right,
                (a - e) * unit - left,
                (b - f) * unit + right,
                (c - g) * unit + left,
                (d - h) * unit + right,
            ];
        }
    }
}

/// Smears each attack through a chain of all-pass filters, so that the tail does not flutter.
fn diffuse(frames: &mut [Frame]) {
    for (side, lengths) in DIFFUSER_SAMPLES.into_iter().enumerate() {
        for length in lengths {
            let mut line = vec![0.0; length];
            for chunk in frames.chunks_mut(length) {
                for index in 0..chunk.len() {
                    let fed = chunk[index][side] + FLOOR + 0.62 * line[index];
                    chunk[index][side] = line[index] - 0.62 * fed;
                    line[index] = fed;
                }
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    beats: f32,
    feedback: f32,
}

impl Echo {
    /// Repeats that darken, and bounce between left and right.
    pub fn wet(&self, mut dry: Vec<Frame>, beat_secs: f32) -> Result<Vec<Frame>> {
        ensure!((0.1..=4.0).contains(&self.beats), "the echo's `beats` must be from 0.1 to 4");
        ensure!((0.0..=0.8).contains(&self.feedback), "the echo's `feedback` must be from 0 to 0.8");
        let delay = samples(self.beats * beat_secs);
        let audible_repeats = (-70.0 / signal::gain_to_db(self.feedback)) as usize + 2;
        dry.resize(dry.len() + delay * audible_repeats, [0.0; 2]);
        filter::fixed(&mut dry, Pass::High, 250.0);
        let mut wet = vec![[0.0; 2]; dry.len()];
        let mut dark = [0.0; 2];
        for now in delay..dry.len() {
            let (input, heard) = (dry[now - delay], wet[now - delay]);
            dark[0] += ((input[0] + input[1]) * 0.5 + heard[1] * self.feedback + FLOOR - dark[0]) * 0.4;
            dark[1] += (heard[0] * self.feedback + FLOOR - dark[1]) * 0.4;
            wet[now] = dark;
        }
        // The first repeat is the loudest, and would pull the whole mix to its side.
        for frame in &mut wet {
            *frame = [frame[0] * 0.85 + frame[1] * 0.1, frame[0] * 0.45 + frame[1] * 1.35];
        }
        Ok(wet)
    }
}
