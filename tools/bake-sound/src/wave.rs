//! The raw waves that layers start from.

use serde::Deserialize;

use crate::random::Random;
use crate::signal::{BLOCK, FLOOR, RATE_HZ};

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    Square,
    /// High for a quarter of each cycle.
    Pulse,
    /// White noise.
    Noise,
    /// Noise with equal energy in each octave.
    Pink,
    /// Random ticks of random strength, `hz` of them a second: rain, grit, sparks.
    Dust,
    /// One tick, to strike `modes` with.
    Strike,
}

/// A sine that modulates the phase of a sine.
pub struct Modulator {
    pub ratio: f32,
    /// The depth in radians at the start of each block, and at the end of the last.
    pub index: Vec<f32>,
}

impl Wave {
    pub fn is_pitched(self) -> bool {
        !matches!(self, Self::Noise | Self::Pink | Self::Dust | Self::Strike)
    }

    /// Adds one of the unpitched waves to `out`. `hz` has a value for each block.
    pub fn add_noise(self, out: &mut [f32], hz: &[f32], random: &mut Random) {
        let mut poles = [0.0; 3];
        for (index, sample) in out.iter_mut().enumerate() {
            *sample += match self {
                Self::Strike => f32::from(index == 0),
                Self::Dust if random.unit() * RATE_HZ >= hz[index / BLOCK] => 0.0,
                Self::Dust => {
                    let strength = random.signed();
                    strength * strength.abs()
                }
                Self::Pink => {
                    // Paul Kellet's three-pole approximation.
                    let white = random.signed() + FLOOR;
                    poles[0] = 0.99765 * poles[0] + white * 0.099_046;
                    poles[1] = 0.963 * poles[1] + white * 0.296_516_4;
                    poles[2] = 0.57 * poles[2] + white * 1.052_691_3;
                    poles[0] + poles[1] + poles[2] + white * 0.1848
                }
                _ => random.signed(),
            };
        }
    }

    /// Adds one of the pitched waves to `out`, at `hz` times `detune`, from `phase` in cycles.
    pub fn add_tone(self, out: &mut [f32], hz: &[f32], detune: f32, phase: f32, fm: Option<&Modulator>) {
        // In single precision the phase of a long drone would drift, and its loop would not close.
        let (mut cycle, mut fm_cycle) = (f64::from(phase), 0.0);
        for (block, chunk) in out.chunks_mut(BLOCK).enumerate() {
            let step = (hz[block] * detune / RATE_HZ).min(0.49);
            for (index, sample) in chunk.iter_mut().enumerate() {
                let phase = cycle as f32;
                *sample += match (self, fm) {
                    (Self::Triangle, _) => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
                    (Self::Saw, _) => saw(phase, step),
                    (Self::Square, _) => saw(phase, step) - saw(wrap(phase + 0.5), step),
                    (Self::Pulse, _) => saw(phase, step) - saw(wrap(phase + 0.25), step),
                    (_, None) => sine(phase),
                    (_, Some(fm)) => {
                        let (from, to) = (fm.index[block], fm.index[block + 1]);
                        let depth = (from + (to - from) * index as f32 / BLOCK as f32) / std::f32::consts::TAU;
                        let shift = depth * sine(fm_cycle as f32);
                        fm_cycle = advance(fm_cycle, (step * fm.ratio).min(0.49));
                        sine(wrap(phase + shift + 8.0))
                    }
                };
                cycle = advance(cycle, step);
            }
        }
    }
}

/// The sine of a phase from 0 to 1, with an error under -100 dB.
pub fn sine(phase: f32) -> f32 {
    let folded = match phase {
        ..0.25 => phase,
        ..0.75 => 0.5 - phase,
        _ => phase - 1.0,
    };
    let x = folded * std::f32::consts::TAU;
    let square = x * x;
    x * (1.0 + square * (-1.0 / 6.0 + square * (1.0 / 120.0 + square * (-1.0 / 5040.0 + square / 362_880.0))))
}

/// The fraction of a positive phase. `f32::fract` is a library call on baseline x86-64, and this is not.
pub fn wrap(phase: f32) -> f32 {
    phase - phase as i32 as f32
}

fn advance(cycle: f64, step: f32) -> f64 {
    let next = cycle + f64::from(step);
    if next >= 1.0 { next - 1.0 } else { next }
}

/// A saw whose edge is rounded over two samples (PolyBLEP), which removes most of its aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let naive = 2.0 * phase - 1.0;
    if phase < step {
        let left = 1.0 - phase / step;
        naive + left * left
    } else if phase > 1.0 - step {
        let left = 1.0 - (1.0 - phase) / step;
        naive - left * left
    } else {
        naive
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The amplitude at `hz` of one second of sound.
    fn amplitude(second: &[f32], hz: u32) -> f64 {
        let step = std::f64::consts::TAU * f64::from(hz) / f64::from(RATE_HZ);
        let along = |wave: fn(f64) -> f64| -> f64 {
            second.iter().enumerate().map(|(index, &sample)| f64::from(sample) * wave(step * index as f64)).sum()
        };
        2.0 * along(f64::sin).hypot(along(f64::cos)) / second.len() as f64
    }

    #[test]
    fn a_high_saw_is_in_tune_and_its_aliases_under_4_khz_are_70_db_down() {
        let mut second = vec![0.0; RATE_HZ as usize];
        Wave::Saw.add_tone(&mut second, &[1000.0; 1400], 1.0, 0.0, None);
        let fundamental = amplitude(&second, 1000);
        assert!((fundamental - std::f64::consts::FRAC_2_PI).abs() < 0.01, "{fundamental}");
        // Harmonics 41 to 44 fold down to these.
        for alias_hz in [3100, 2100, 1100, 100] {
            let db = 20.0 * (amplitude(&second, alias_hz) / fundamental).log10();
            assert!(db < -70.0, "{db} dB at {alias_hz} Hz");
        }
    }
}
