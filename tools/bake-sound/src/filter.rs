//! Filters: a state-variable one that may be swept, and a bank of resonances for struck bodies.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use crate::signal::{BLOCK, FLOOR, Frame, RATE_HZ, db_to_gain};

/// The `q` at which a filter has no resonant peak.
pub const FLAT_Q: f32 = FRAC_1_SQRT_2;

#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
    High,
}

/// Filters at 12 dB an octave, with a cutoff given for each block. The trapezoidal form is stable under any sweep.
pub fn sweep(frames: &mut [Frame], pass: Pass, q: f32, hz_at: impl Fn(usize) -> f32) {
    let damping = 1.0 / q;
    let (mut band_state, mut low_state) = ([0.0; 2], [0.0; 2]);
    let (mut tuned_hz, mut g, mut a) = (0.0, 0.0, 0.0);
    for (block, chunk) in frames.chunks_mut(BLOCK).enumerate() {
        let hz = hz_at(block).clamp(5.0, 20_000.0);
        if hz != tuned_hz {
            tuned_hz = hz;
            g = libm::tanf(PI * hz / RATE_HZ);
            a = 1.0 / (1.0 + g * (g + damping));
        }
        // A constant floor would leave the band state to decay into denormals, so it alternates.
        let floor = if block % 2 == 0 { FLOOR } else { -FLOOR };
        let tick = |input: f32, band_state: &mut f32, low_state: &mut f32| {
            let band = a * (*band_state + g * (input + floor - *low_state));
            let low = *low_state + g * band;
            *band_state = 2.0 * band - *band_state;
            *low_state = 2.0 * low - *low_state;
            match pass {
                Pass::Low => low,
                Pass::Band => band * damping,
                Pass::High => input - damping * band - low,
            }
        };
        for frame in chunk {
            frame[0] = tick(frame[0], &mut band_state[0], &mut low_state[0]);
            frame[1] = tick(frame[1], &mut band_state[1], &mut low_state[1]);
        }
    }
}

pub fn fixed(frames: &mut [Frame], pass: Pass, hz: f32) {
    sweep(frames, pass, FLAT_Q, |_| hz);
}

/// Replaces `frames` by the ringing that they excite in `modes`, each `[ratio to base_hz, decay in seconds, dB]`.
pub fn resonate(frames: &mut [Frame], base_hz: f32, modes: &[[f32; 3]]) {
    let excitation = frames.to_vec();
    frames.fill([0.0; 2]);
    for &[ratio, decay_secs, db] in modes.iter().filter(|mode| mode[0] * base_hz < 18_000.0) {
        let angle = f64::from(TAU * ratio * base_hz / RATE_HZ);
        let radius = libm::pow(1e-3, 1.0 / f64::from(decay_secs * RATE_HZ));
        let (first, second) = (2.0 * radius * libm::cos(angle), radius * radius);
        let gain = f64::from(db_to_gain(db)) * libm::sin(angle);
        for side in 0..2 {
            let (mut last, mut before) = (0.0, 0.0);
            for index in 0..frames.len() {
                let ring = f64::from(excitation[index][side] + FLOOR) * gain + first * last - second * before;
                (last, before) = (ring, last);
                frames[index][side] += ring as f32;
            }
        }
    }
}
