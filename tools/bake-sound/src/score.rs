//! A music source, and its arrangement: sections laid end to end and turned into timed notes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::curve::Curve;
use crate::notation::{self, Step};
use crate::space::{Echo, Reverb};

/// The top of `sources/music/transit.toml` describes each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub(crate) bpm: f32,
    beats: f32,
    grid: usize,
    #[serde(default)]
    swing: f32,
    pub(crate) lufs: f32,
    #[serde(default)]
    pub(crate) quality: f32,
    form: String,
    pub(crate) reverb: Reverb,
    pub(crate) echo: Echo,
    chords: BTreeMap<String, String>,
    pub(crate) tracks: BTreeMap<String, Track>,
    sections: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Track {
    pub instrument: String,
    /// Its loudness while it plays, against the other tracks.
    pub db: f32,
    #[serde(default)]
    pub pan: f32,
    #[serde(default)]
    pub scatter_pan: f32,
    pub reverb_db: Option<f32>,
    pub echo_db: Option<f32>,
    /// How far it dips under each note of the track named `kick`.
    #[serde(default)]
    pub duck_db: f32,
    #[serde(default)]
    pub loose_ms: f32,
    /// The part of its written length that a note is held for.
    pub gate: Option<f32>,
}

#[derive(Deserialize)]
struct Section {
    /// Another section, whose chords and lines this one starts from.
    like: Option<String>,
    chords: Option<String>,
    /// For a track, decibels by the bar.
    #[serde(default)]
    db: BTreeMap<String, Curve>,
    /// For a track, a cutoff in hertz by the bar.
    #[serde(default)]
    lowpass: BTreeMap<String, Curve>,
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

pub struct Arrangement {
    pub beats: f32,
    /// Each track's notes, in order of time.
    pub notes: BTreeMap<String, Vec<Note>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub at_beats: f32,
    pub beats: f32,
    pub key: i32,
    /// The key that it slides in from, which is its own unless it glides.
    pub from_key: i32,
    pub db: f32,
    pub lowpass_hz: Option<f32>,
}

/// For each bar, the chords that share it evenly, as MIDI keys.
type Harmony = Vec<Vec<Vec<i32>>>;

impl Score {
    pub fn arrange(&self) -> Result<Arrangement> {
        ensure!((20.0..=300.0).contains(&self.bpm), "`bpm` must be from 20 to 300");
        ensure!((1.0..=16.0).contains(&self.beats) && self.grid > 0, "`beats` must be from 1 to 16, `grid` above 0");
        let notes = self.tracks.keys().map(|name| (name.clone(), Vec::new())).collect();
        let mut arrangement = Arrangement { beats: 0.0, notes };
        for name in self.form.split_whitespace() {
            self.append(name, &mut arrangement).with_context(|| format!("section `{name}`"))?;
        }
        for (track, notes) in &arrangement.notes {
            ensure!(!notes.is_empty(), "track `{track}` never plays");
        }
        Ok(arrangement)
    }

    fn append(&self, name: &str, arrangement: &mut Arrangement) -> Result<()> {
        let lineage = self.lineage(name)?;
        let section = lineage[0];
        let chords = lineage.iter().find_map(|section| section.chords.as_ref()).context("it has no `chords`")?;
        let harmony = self.harmony(chords)?;
        for track in section.db.keys().chain(section.lowpass.keys()) {
            ensure!(self.tracks.contains_key(track), "there is no track `{track}`");
        }
        let lines: BTreeMap<_, _> = lineage.iter().rev().flat_map(|section| &section.lines).collect();
        for (track, line) in lines {
            let notes = arrangement.notes.get_mut(track).with_context(|| format!("there is no track `{track}`"))?;
            for mut note in self.play(line, &harmony).with_context(|| format!("track `{track}`"))? {
                let bars = note.at_beats / self.beats;
                note.db += section.db.get(track).map_or(0.0, |curve| curve.linear(bars));
                note.lowpass_hz = section.lowpass.get(track).map(|curve| curve.geometric(bars));
                note.at_beats += arrangement.beats;
                notes.push(note);
            }
        }
        arrangement.beats += harmony.len() as f32 * self.beats;
        Ok(())
    }

    /// The section, then the one that it is `like`, and so on.
    fn lineage(&self, name: &str) -> Result<Vec<&Section>> {
        let (mut lineage, mut next) = (Vec::new(), Some(name));
        while let Some(name) = next {
            ensure!(lineage.len() <= self.sections.len(), "`like` goes round in a circle");
            let section = self.sections.get(name).with_context(|| format!("there is no section `{name}`"))?;
            lineage.push(section);
            next = section.like.as_deref();
        }
        Ok(lineage)
    }

    fn harmony(&self, line: &str) -> Result<Harmony> {
        let chord = |name: &str| {
            let spelling = self.chords.get(name).with_context(|| format!("`{name}` is not in [chords]"))?;
            let keys = spelling.split_whitespace().map(notation::parse_key).collect::<Result<Vec<_>>>();
            let keys = keys.with_context(|| format!("chord `{name}`"))?;
            ensure!(keys.len() >= 2, "chord `{name}` needs a bass note and at least one more");
            Ok(keys)
        };
        let bars = line.split('|').map(|bar| bar.split_whitespace().map(chord).collect());
        let harmony = bars.collect::<Result<Harmony>>()?;
        ensure!(harmony.iter().all(|bar| !bar.is_empty()), "a bar of `chords` is empty");
        Ok(harmony)
    }

    /// The notes of `line`, repeated until it fills `harmony`.
    fn play(&self, line: &str, harmony: &Harmony) -> Result<Vec<Note>> {
        let bars = notation::parse_line(line, self.grid)?;
        let (written, wanted) = (bars.len(), harmony.len());
        ensure!(wanted.is_multiple_of(written), "its {written} bars do not divide the section's {wanted}");
        let mut notes: Vec<Note> = Vec::new();
        let mut held_from = 0;
        for (bar, (steps, chords)) in bars.iter().cycle().zip(harmony).enumerate() {
            for (index, step) in steps.iter().enumerate() {
                let at_beats = self.beat_of(bar, index, steps.len());
                let end_beats = self.beat_of(bar, index + 1, steps.len());
                match step {
                    Step::Rest => held_from = notes.len(),
                    Step::Hold => notes[held_from..].iter_mut().for_each(|note| note.beats = end_beats - note.at_beats),
                    Step::Play(stroke) => {
                        let glide_key = notes.last().filter(|_| stroke.glide).map(|note| note.key);
                        held_from = notes.len();
                        for key in stroke.keys(&chords[index * chords.len() / steps.len()]) {
                            let (beats, from_key) = (end_beats - at_beats, glide_key.unwrap_or(key));
                            notes.push(Note { at_beats, beats, key, from_key, db: stroke.db, lowpass_hz: None });
                        }
                    }
                }
            }
        }
        Ok(notes)
    }

    /// When a step starts. Swing delays every second point of the grid.
    fn beat_of(&self, bar: usize, step: usize, steps: usize) -> f32 {
        let point = step * self.grid / steps;
        let delay = if point % 2 == 1 { self.swing } else { 0.0 };
        (bar as f32 + (point as f32 + delay) / self.grid as f32) * self.beats
    }
}
