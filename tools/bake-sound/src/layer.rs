//! The synthesiser's one voice. Effects, ambience and instruments are all stacks of these layers.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::curve::Curve;
use crate::filter::{self, FLAT_Q, Pass};
use crate::level;
use crate::random::Random;
use crate::signal::{self, BLOCK, Frame, RATE_HZ, block_secs, db_to_gain, ease, samples, semis_to_ratio};
use crate::wave::{Modulator, Wave, sine, wrap};

/// No layer, and no effect, is longer than this.
pub const LONGEST_SECS: f32 = 60.0;
/// A bed runs this far past its loop, and fades out there while its start fades in.
const OVERLAP_SECS: f32 = 0.25;
const GLIDE_SECS: f32 = 0.09;
const MIDDLE_C_HZ: f32 = 261.63;

/// Times are in seconds. The top of `sources/effects/hit.toml` describes each field.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    wave: Wave,
    hz: Option<Curve>,
    semis: Option<Curve>,
    fm: Option<Fm>,
    unison: Option<Unison>,
    vibrato: Option<Vibrato>,
    modes: Vec<[f32; 3]>,
    drive: f32,
    lowpass: Option<Curve>,
    bandpass: Option<Curve>,
    highpass: Option<Curve>,
    q: Option<f32>,
    steep: bool,
    follow: f32,
    attack: f32,
    hold: f32,
    decay: Option<f32>,
    sustain: f32,
    release: Option<f32>,
    amp: Option<Curve>,
    tremolo: Option<Tremolo>,
    wander: Option<Wander>,
    db: f32,
    pan: Option<Curve>,
    wide: bool,
    at: f32,
    repeat: Repeat,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fm {
    ratio: f32,
    index: Curve,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unison {
    voices: u8,
    cents: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vibrato {
    hz: f32,
    cents: Curve,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tremolo {
    hz: f32,
    depth: f32,
}

/// A smooth random drift of level and cutoff together, as in a gust.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Wander {
    hz: f32,
    db: f32,
    octaves: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Repeat {
    count: u16,
    every: f32,
    jitter: f32,
    semis: Vec<f32>,
    scatter_semis: f32,
    fall_db: f32,
    scatter_db: f32,
    scatter_pan: f32,
}

/// What a stack of layers is asked to play.
#[derive(Clone, Copy, Default)]
pub struct Play {
    /// The pitch of layers that have no `hz`.
    pub hz: f32,
    /// The note slides in from this far away.
    pub glide_semis: f32,
    /// How long the key is down, for a note.
    pub gate_secs: Option<f32>,
    /// The loop's length, for a looping effect. Layers with no `decay` fill it, and are called beds.
    pub loop_secs: Option<f32>,
}

pub fn render(layers: &[Layer], play: Play, random: &mut Random) -> Result<Vec<Frame>> {
    let mut sum = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        // Each layer has a stream of its own, so that editing one does not reshuffle the next.
        let mut random = Random(random.bits());
        layer.add_to(&mut sum, play, &mut random).with_context(|| format!("layer {}", index + 1))?;
    }
    Ok(sum)
}

impl Layer {
    fn add_to(&self, sum: &mut Vec<Frame>, play: Play, random: &mut Random) -> Result<()> {
        let play = Play { loop_secs: play.loop_secs.filter(|_| self.decay.is_none()), ..play };
        let secs = self.checked_secs(play)?;
        let repeat = &self.repeat;
        for turn in 0..usize::from(repeat.count.max(1)) {
            let step_semis = repeat.semis.get(turn % repeat.semis.len().max(1)).unwrap_or(&0.0);
            let transpose = semis_to_ratio(step_semis + repeat.scatter_semis * random.signed());
            let at_secs = self.at + repeat.every * turn as f32 + repeat.jitter * random.unit();
            let db = self.db - repeat.fall_db * turn as f32 - repeat.scatter_db * random.unit();
            let pan = repeat.scatter_pan * random.signed();
            let voice = Voice { layer: self, play, secs, transpose, wander_seed: random.bits() };
            let frames = voice.render(random);
            // Filters and envelopes change a level by tens of decibels. Evening that out lets `db` mean what it says.
            let loudest = level::loudest_rms(&frames);
            ensure!(loudest > 1e-12 && loudest.is_finite(), "it makes no sound; check `amp`, `modes` and `hz`");
            signal::add(sum, samples(at_secs), &frames, signal::panned(db_to_gain(db) / loudest, pan));
        }
        Ok(())
    }

    fn checked_secs(&self, play: Play) -> Result<f32> {
        let curves = [&self.hz, &self.lowpass, &self.bandpass, &self.highpass];
        ensure!(curves.into_iter().flatten().all(Curve::is_positive), "every frequency must be above zero");
        let spans = [self.q, self.decay, self.release];
        ensure!(spans.into_iter().flatten().all(|span| span > 0.0), "`q`, `decay` and `release` must be above zero");
        ensure!(self.fm.is_none() || self.wave == Wave::Sine, "`fm` works on a sine only");

        let decayed = self.decay.filter(|_| self.sustain == 0.0).map(|decay| self.attack + self.hold + decay);
        let released = play.gate_secs.zip(self.release).map(|(gate, release)| gate + release);
        let looped = play.loop_secs.map(|secs| secs + OVERLAP_SECS);
        let secs = [decayed, released, looped].into_iter().flatten().reduce(f32::min);
        let secs = secs.context("it never ends; give it a `decay`, or in an instrument a `release`")?;
        let last_secs = self.at + self.repeat.every * f32::from(self.repeat.count) + self.repeat.jitter + secs;
        ensure!(last_secs <= LONGEST_SECS, "it lasts {last_secs} s, and the limit is {LONGEST_SECS} s");
        Ok(secs)
    }
}

/// One sounding of a layer.
struct Voice<'a> {
    layer: &'a Layer,
    play: Play,
    secs: f32,
    transpose: f32,
    wander_seed: u64,
}

impl Voice<'_> {
    fn render(&self, random: &mut Random) -> Vec<Frame> {
        let layer = self.layer;
        let length = samples(self.secs);
        let hz: Vec<f32> = (0..=length.div_ceil(BLOCK)).map(|block| self.hz_at(block_secs(block))).collect();
        let left = self.oscillate(length, &hz, random);
        let right = if layer.wide { &self.oscillate(length, &hz, random) } else { &left };
        let mut frames: Vec<Frame> = left.iter().zip(right).map(|(&left, &right)| [left, right]).collect();

        if !layer.modes.is_empty() {
            // The `hz` of dust is its density, so its modes are written in hertz.
            let base_hz = if layer.wave == Wave::Dust { self.transpose } else { hz[0] };
            filter::resonate(&mut frames, base_hz, &layer.modes);
        }
        if layer.drive > 0.0 {
            let gain = layer.drive / level::peak(&frames);
            for sample in frames.as_flattened_mut() {
                let driven = *sample * gain;
                *sample = driven / (1.0 + driven * driven).sqrt();
            }
        }
        self.filter(&mut frames);
        signal::ramp(&mut frames, |block| self.gain_at(block_secs(block)));
        if let Some(pan) = &layer.pan {
            for (index, frame) in frames.iter_mut().enumerate() {
                let gains = signal::panned(1.0, pan.linear(self.curve_secs(index as f32 / RATE_HZ)));
                *frame = [frame[0] * gains[0], frame[1] * gains[1]];
            }
        }
        frames
    }

    fn oscillate(&self, length: usize, hz: &[f32], random: &mut Random) -> Vec<f32> {
        let layer = self.layer;
        let mut out = vec![0.0; length];
        if !layer.wave.is_pitched() {
            layer.wave.add_noise(&mut out, hz, random);
            return out;
        }
        let fm = layer.fm.as_ref().map(|fm| Modulator {
            ratio: fm.ratio,
            index: (0..hz.len()).map(|block| fm.index.linear(self.curve_secs(block_secs(block)))).collect(),
        });
        match layer.unison {
            Some(Unison { voices: voices @ 2.., cents }) => {
                for voice in 0..voices {
                    // Evenly spaced voices would all beat at one rate, and so pulse.
                    let place = 2.0 * f32::from(voice) / f32::from(voices - 1) - 1.0 + 0.25 * random.signed();
                    let detune = semis_to_ratio(place * cents / 100.0);
                    layer.wave.add_tone(&mut out, hz, detune, random.unit(), fm.as_ref());
                }
            }
            _ => layer.wave.add_tone(&mut out, hz, 1.0, 0.0, fm.as_ref()),
        }
        out
    }

    fn filter(&self, frames: &mut [Frame]) {
        let layer = self.layer;
        let shift = self.transpose * libm::powf(self.play.hz / MIDDLE_C_HZ, layer.follow);
        let octaves = layer.wander.as_ref().map_or(0.0, |wander| wander.octaves);
        let q = layer.q.unwrap_or(FLAT_Q);
        let low_q = if layer.bandpass.is_some() { FLAT_Q } else { q };
        let stages = [
            (Pass::Band, &layer.bandpass, q),
            (Pass::Low, &layer.lowpass, low_q),
            (Pass::High, &layer.highpass, FLAT_Q),
        ];
        for (pass, curve, q) in stages {
            let Some(curve) = curve else { continue };
            let hz_at = |block| {
                let secs = self.curve_secs(block_secs(block));
                let drift = if octaves == 0.0 { 1.0 } else { libm::exp2f(octaves * self.wander_at(secs)) };
                curve.geometric(secs) * shift * drift
            };
            filter::sweep(frames, pass, q, hz_at);
            if layer.steep {
                filter::sweep(frames, pass, FLAT_Q, hz_at);
            }
        }
    }

    fn hz_at(&self, secs: f32) -> f32 {
        let (layer, secs) = (self.layer, self.curve_secs(secs));
        let mut semis = layer.semis.as_ref().map_or(0.0, |curve| curve.linear(secs));
        semis += self.play.glide_semis * (1.0 - ease(secs / GLIDE_SECS));
        if let Some(vibrato) = &layer.vibrato {
            semis += vibrato.cents.linear(secs) / 100.0 * sine(wrap(secs * self.whole_cycles(vibrato.hz)));
        }
        let hz = layer.hz.as_ref().map_or(self.play.hz, |curve| curve.geometric(secs));
        let hz = hz * self.transpose * semis_to_ratio(semis);
        if self.is_steady_tone() { self.whole_cycles(hz) } else { hz }
    }

    fn gain_at(&self, secs: f32) -> f32 {
        let layer = self.layer;
        let curve_secs = self.curve_secs(secs);
        let mut gain = layer.amp.as_ref().map_or(1.0, |curve| curve.linear(curve_secs));
        if let Some(tremolo) = &layer.tremolo {
            gain *= 1.0 - tremolo.depth * (0.5 - 0.5 * sine(wrap(curve_secs * self.whole_cycles(tremolo.hz) + 0.25)));
        }
        if let Some(wander) = &layer.wander {
            gain *= db_to_gain(wander.db * self.wander_at(curve_secs));
        }
        if self.play.loop_secs.is_some() {
            // A steady tone meets itself in phase, so amplitudes must sum to one. For all else, powers must.
            let fade = ease(secs.min(self.secs - secs) / OVERLAP_SECS);
            return gain * if self.is_steady_tone() { fade } else { fade.sqrt() };
        }
        let fallen = |since: f32, span: f32| db_to_gain(-60.0 * since.max(0.0) / span);
        if let Some(decay) = layer.decay {
            gain *= layer.sustain + (1.0 - layer.sustain) * fallen(secs - layer.attack - layer.hold, decay);
        }
        if let Some((gate, release)) = self.play.gate_secs.zip(layer.release) {
            gain *= fallen(secs - gate, release);
        }
        gain * ease(secs / layer.attack.max(1e-4)) * ease((self.secs - secs) / 0.004)
    }

    /// From -1 to 1. In a bed it repeats with the loop.
    fn wander_at(&self, secs: f32) -> f32 {
        let hz = self.whole_cycles(self.layer.wander.as_ref().map_or(0.0, |wander| wander.hz));
        let knots = self.play.loop_secs.map_or(u64::MAX, |secs| (secs * hz).round().max(1.0) as u64);
        let knot = |index: u64| Random(self.wander_seed ^ (index % knots)).signed();
        let index = (secs * hz) as u64;
        knot(index) + (knot(index + 1) - knot(index)) * ease(wrap(secs * hz))
    }

    /// The curves of a bed start again when its loop does.
    fn curve_secs(&self, secs: f32) -> f32 {
        match self.play.loop_secs {
            Some(loop_secs) if secs >= loop_secs => secs - loop_secs,
            _ => secs,
        }
    }

    /// In a bed, the nearest rate that fits the loop a whole number of times.
    fn whole_cycles(&self, hz: f32) -> f32 {
        self.play.loop_secs.map_or(hz, |secs| (hz * secs).round().max(1.0) / secs)
    }

    fn is_steady_tone(&self) -> bool {
        let layer = self.layer;
        let steady = [&layer.hz, &layer.semis].into_iter().flatten().all(Curve::is_constant);
        steady && layer.wave.is_pitched() && layer.unison.is_none() && layer.vibrato.is_none()
    }
}
