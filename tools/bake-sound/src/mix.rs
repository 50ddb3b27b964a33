//! Plays an arrangement on its instruments and mixes the tracks into one loop.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use anyhow::{Context, Result, ensure};

use crate::filter::{self, Pass};
use crate::layer::{self, Layer, Play};
use crate::random::Random;
use crate::score::{Note, Score, Track};
use crate::signal::{self, BLOCK, Frame, block_secs, db_to_gain, ease, samples, semis_to_ratio};
use crate::{Kind, level};

pub type Instruments = BTreeMap<String, Vec<Layer>>;

/// A note shorter than a beat has this many takes, so that a run of hits does not sound stamped out.
const TAKES: u64 = 3;
const DUCK_FALL_SECS: f32 = 0.012;
const DUCK_RISE_SECS: f32 = 0.24;

/// The finished loop, and the decibels that the limiter took off it.
pub fn render(score: &Score, instruments: &Instruments) -> Result<(Vec<Frame>, f32)> {
    let arrangement = score.arrange()?;
    let beat_secs = 60.0 / score.bpm;
    let length = samples(arrangement.beats * beat_secs);
    let dips = dips(arrangement.notes.get("kick").map_or(&[], Vec::as_slice), beat_secs, length);

    let (mut mix, mut to_reverb, mut to_echo) = (Vec::new(), Vec::new(), Vec::new());
    for (name, track) in &score.tracks {
        let layers = instruments.get(&track.instrument);
        let layers = layers.with_context(|| format!("track `{name}`: no instrument `{}`", track.instrument))?;
        let mut frames = perform(name, track, layers, &arrangement.notes[name], beat_secs)
            .with_context(|| format!("instrument `{}`", track.instrument))?;
        if track.duck_db != 0.0 {
            let depth = 1.0 - db_to_gain(-track.duck_db);
            signal::ramp(&mut frames, |block| 1.0 - depth * dips[block * BLOCK % length / BLOCK]);
        }
        let lufs = level::lufs(&frames, Kind::Music);
        ensure!(lufs.is_finite(), "track `{name}` is silent");
        for (bus, send_db) in [(&mut mix, Some(0.0)), (&mut to_reverb, track.reverb_db), (&mut to_echo, track.echo_db)]
        {
            if let Some(send_db) = send_db {
                signal::add(bus, 0, &frames, [db_to_gain(track.db + send_db - lufs); 2]);
            }
        }
    }
    let echoes = score.echo.wet(to_echo, beat_secs)?;
    signal::add(&mut mix, 0, &echoes, [1.0; 2]);
    signal::add(&mut to_reverb, 0, &echoes, [0.5; 2]);
    signal::add(&mut mix, 0, &score.reverb.wet(to_reverb)?, [1.0; 2]);
    filter::fixed(&mut mix, Pass::High, 28.0);

    let mut looped = signal::fold(&mix, length);
    let limited_db = level::master(&mut looped, Kind::Music, score.lufs)?;
    Ok((looped, limited_db))
}

/// Synthesises each distinct note once, and copies it to wherever it is played.
fn perform(name: &str, track: &Track, layers: &[Layer], notes: &[Note], beat_secs: f32) -> Result<Vec<Frame>> {
    let mut random = Random::named(name);
    let mut takes = BTreeMap::new();
    let mut frames = Vec::new();
    for note in notes {
        let gate_ms = (note.beats * beat_secs * track.gate.unwrap_or(1.0) * 1000.0).round() as u32;
        let take = random.bits() % if note.beats < 1.0 { TAKES } else { 1 };
        let sound = match takes.entry((note.key, note.from_key, gate_ms, take)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let play = Play {
                    hz: 440.0 * semis_to_ratio((note.key - 69) as f32),
                    glide_semis: (note.from_key - note.key) as f32,
                    gate_secs: Some(gate_ms as f32 / 1000.0),
                    loop_secs: None,
                };
                entry.insert(layer::render(layers, play, &mut Random(random.bits()))?)
            }
        };
        let at = samples(note.at_beats * beat_secs + track.loose_ms / 1000.0 * random.unit());
        let db = note.db + 0.7 * random.signed();
        let gain = signal::panned(db_to_gain(db), track.pan + track.scatter_pan * random.signed());
        if let Some(hz) = note.lowpass_hz {
            let mut darkened = sound.clone();
            filter::fixed(&mut darkened, Pass::Low, hz);
            signal::add(&mut frames, at, &darkened, gain);
        } else {
            signal::add(&mut frames, at, sound, gain);
        }
    }
    Ok(frames)
}

/// For each block of the loop, how far a ducked track has dipped, from 0 to 1. A dip begins just before its kick.
fn dips(kicks: &[Note], beat_secs: f32, length: usize) -> Vec<f32> {
    let mut dips = vec![0.0_f32; length.div_ceil(BLOCK)];
    for kick in kicks {
        let start = samples(kick.at_beats * beat_secs) + length - samples(DUCK_FALL_SECS);
        for block in 0..=samples(DUCK_FALL_SECS + DUCK_RISE_SECS) / BLOCK {
            let secs = block_secs(block);
            let dip = ease(secs / DUCK_FALL_SECS) - ease((secs - DUCK_FALL_SECS) / DUCK_RISE_SECS);
            let index = (start / BLOCK + block) % dips.len();
            dips[index] = dips[index].max(dip);
        }
    }
    dips
}
