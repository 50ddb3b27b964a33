//! The past of a run: all its input, and the keyframes and hashes of the last five minutes.
//!
//! A history changes only by [`Event`]s. The journal writes the same events, so reading it back gives the same history.

use crate::chunks::Blob;
use crate::packed::Packed;
use crate::renames::Rename;
use hotsplice_api::{TICK_RATE, tuning::Value};
use hotsplice_input::{InputFrame, InputLog, SettingChanges};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// A keyframe is taken at every multiple of this.
pub const KEYFRAME_TICKS: u64 = 40;
pub const REACH_TICKS: u64 = 5 * 60 * TICK_RATE as u64;
/// How many edits that dropped fields can be undone with their values.
const MAX_DROPPED: usize = 16;

/// The game's hash on arriving at a tick, before any edit that was made there.
pub type Hashes = BTreeMap<u64, u64>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    /// The run's `StartConditions`, encoded.
    pub start_conditions: Blob,
    pub input: InputLog,
    pub hashes: Hashes,
    pub keyframes: BTreeMap<u64, Keyframe>,
    /// For a replay: the states that were put in from outside, and the hashes of all keyframes there have been.
    pub edits: BTreeMap<u64, Edit>,
    pub checks: BTreeMap<u64, u64>,
    pub setting_changes: BTreeMap<u64, SettingChanges>,
    /// The fields that were renamed, by the generation of the code that renamed them.
    pub renames: BTreeMap<u64, Vec<Rename>>,
    /// The states from before edits that dropped fields, oldest first.
    pub dropped: Vec<Dropped>,
    pub present: Present,
}

/// The present is always the anchor plus the recorded input from there to `tick`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Present {
    pub tick: u64,
    /// A snapshot that was taken under the present code and assets.
    pub anchor: Packed,
    /// Of the ticks since the anchor. They differ from the history's after a rewind under other code.
    pub hashes: Hashes,
    pub position: Position,
    /// Counts the changes of code.
    pub generation: u64,
    pub library_digest: u64,
    pub environment_record: StoredEnvironment,
    /// The writes of saves that only the journal has a copy of, encoded.
    pub unsaved: Blob,
}

/// How the present stands to the history.
#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Position {
    /// The history leads to it.
    #[default]
    Attached,
    /// The history may not lead to it, so playing on begins with a keyframe.
    Detached,
    /// It is detached, and its state was replaced at these ticks, which a replay has to be told.
    Edited(BTreeMap<u64, Edit>),
}

impl Present {
    pub fn is_detached(&self) -> bool {
        !matches!(self.position, Position::Attached)
    }

    /// The edits that are not part of the history yet, by tick.
    pub fn edits(&self) -> impl DoubleEndedIterator<Item = (&u64, &Edit)> {
        (if let Position::Edited(edits) = &self.position { Some(edits) } else { None }).into_iter().flatten()
    }

    fn detach(&mut self) {
        if !self.is_detached() {
            self.position = Position::Detached;
        }
    }
}

/// The tuning and the assets, as the journal stores them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StoredEnvironment {
    /// The actions and the tuning, encoded.
    pub tuning: Blob,
    /// The list of asset files that `asset_versions` makes, encoded.
    pub assets: Blob,
    /// The contents of those that are stored, by revision.
    pub files: BTreeMap<u64, Blob>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Keyframe {
    pub packed: Packed,
    /// The generation of the code that made the keyframe and played on from it.
    pub generation: u64,
    /// The keyframe before does not lead to it, because the code, the assets or the state were changed here.
    pub is_change: bool,
}

/// A `replay::Edit` whose state is stored in chunks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Edit {
    pub restart: Option<Vec<u8>>,
    pub state: Blob,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dropped {
    pub tick: u64,
    pub paths: BTreeSet<String>,
    pub state: Blob,
    /// It is only from the last seek, and goes with the next one.
    pub is_from_seek: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Event {
    /// Replaces the whole history.
    Whole(Box<History>),
    /// One tick was played, with this input or else with the input of the tick before.
    Played(Option<Box<InputFrame>>),
    /// One tick of the recorded input was run again.
    Followed,
    /// The hash of the present.
    Hashed(u64),
    /// The present has a new anchor. Unless play led there, the history no longer leads to it.
    Anchored {
        anchor: Packed,
        by_play: bool,
    },
    /// The anchor becomes a keyframe.
    Keyframe {
        is_change: bool,
    },
    /// The present becomes the end of the history, and any future is forgotten.
    Branched,
    /// The present is this earlier tick since the anchor.
    FellBack(u64),
    /// The present is about to be moved to another tick of the history.
    Left,
    Edited(Edit),
    SettingChanged(String, Option<Value>),
    Code {
        digest: u64,
        renames: Vec<Rename>,
    },
    /// `files` has only those that are new, and `unused` are forgotten.
    EnvironmentChanged {
        environment_record: StoredEnvironment,
        unused: Vec<u64>,
    },
    Dropped(Dropped),
    /// The game started again, so no dropped value belongs to it.
    Restarted,
    Thinned(Vec<u64>),
    Unsaved(Blob),
}

impl Event {
    pub fn blobs(&self) -> Vec<&Blob> {
        match self {
            Event::Whole(history) => history.blobs().collect(),
            Event::Anchored { anchor, .. } => anchor.blobs().into(),
            Event::EnvironmentChanged { environment_record, .. } => environment_record.blobs().collect(),
            Event::Edited(Edit { state: blob, .. })
            | Event::Dropped(Dropped { state: blob, .. })
            | Event::Unsaved(blob) => {
                vec![blob]
            }
            _ => Vec::new(),
        }
    }
}

impl StoredEnvironment {
    fn blobs(&self) -> impl Iterator<Item = &Blob> {
        [&self.tuning, &self.assets].into_iter().chain(self.files.values())
    }
}

impl History {
    /// The ticks that a seek can reach.
    pub fn reach(&self) -> RangeInclusive<u64> {
        self.keyframes.keys().next().copied().unwrap_or(0)..=self.input.ticks()
    }

    pub fn blobs(&self) -> impl Iterator<Item = &Blob> {
        let present = &self.present;
        let snapshots = self.keyframes.values().map(|keyframe| &keyframe.packed).chain([&present.anchor]);
        (snapshots.flat_map(Packed::blobs))
            .chain(self.edits.values().chain(present.edits().map(|(_, edit)| edit)).map(|edit| &edit.state))
            .chain(self.dropped.iter().map(|dropped| &dropped.state))
            .chain(present.environment_record.blobs())
            .chain([&self.start_conditions, &present.unsaved])
    }

    /// Whether the history at this tick is from before any edit of the present.
    pub fn leads_to_present(&self, tick: u64) -> bool {
        self.present.edits().next().is_none_or(|(&edited, _)| tick < edited)
    }

    /// The event for a tick that is played with `input`.
    pub fn played(&self, input: &InputFrame) -> Event {
        Event::Played((*input != self.last_input()).then(|| Box::new(*input)))
    }

    fn last_input(&self) -> InputFrame {
        self.input.ticks().checked_sub(1).map(|tick| self.input.at(tick)).unwrap_or_default()
    }

    pub fn apply(&mut self, event: Event) {
        let tick = self.present.tick;
        match event {
            Event::Whole(history) => *self = *history,
            Event::Played(input) => {
                self.input.push(input.map_or_else(|| self.last_input(), |input| *input), 1);
                self.present.tick += 1;
            }
            Event::Followed => {
                self.present.tick += 1;
                self.present.detach();
            }
            Event::Hashed(_) if tick == self.present.anchor.tick => {}
            Event::Hashed(hash) => {
                self.present.hashes.insert(tick, hash);
                self.hashes.extend((!self.present.is_detached()).then_some((tick, hash)));
            }
            Event::Anchored { anchor, by_play } => {
                self.present.hashes.clear();
                if !by_play {
                    self.present.detach();
                }
                (self.present.tick, self.present.anchor) = (anchor.tick, anchor);
            }
            Event::Keyframe { is_change } => self.add_keyframe(is_change),
            Event::Branched => self.branch(),
            Event::FellBack(tick) => {
                self.present.hashes.split_off(&(tick + 1));
                self.present.tick = tick;
                self.present.detach();
            }
            Event::Left => {
                self.present.position = Position::Detached;
                self.dropped.retain(|dropped| !dropped.is_from_seek);
            }
            Event::Edited(edit) => match &mut self.present.position {
                Position::Edited(edits) => _ = edits.insert(tick, edit),
                position => *position = Position::Edited([(tick, edit)].into()),
            },
            Event::SettingChanged(key, value) => _ = self.setting_changes.entry(tick).or_default().insert(key, value),
            Event::Code { digest, renames } => {
                (self.present.generation, self.present.library_digest) = (self.present.generation + 1, digest);
                self.renames.extend((!renames.is_empty()).then_some((self.present.generation, renames)));
            }
            Event::EnvironmentChanged { environment_record, unused } => {
                let mut files = std::mem::replace(&mut self.present.environment_record, environment_record).files;
                unused.iter().for_each(|revision| _ = files.remove(revision));
                self.present.environment_record.files.append(&mut files);
            }
            Event::Dropped(dropped) => {
                self.dropped.retain(|older| dropped.is_from_seek || !older.paths.is_subset(&dropped.paths));
                self.dropped.push(dropped);
                self.dropped.drain(..self.dropped.len().saturating_sub(MAX_DROPPED));
            }
            Event::Restarted => self.dropped.clear(),
            Event::Thinned(ticks) => ticks.iter().for_each(|tick| _ = self.keyframes.remove(tick)),
            Event::Unsaved(writes) => self.present.unsaved = writes,
        }
    }

    fn branch(&mut self) {
        let tick = self.present.tick;
        self.input.truncate(tick);
        // A loop can run past the end of the input.
        self.input.push(self.input.at(tick), tick - self.input.ticks());
        self.hashes.split_off(&(tick + 1));
        self.keyframes.split_off(&(tick + 1));
        self.edits.split_off(&(tick + 1));
        self.checks.split_off(&(tick + 1));
        self.setting_changes.split_off(&(tick + 1));
        if let Position::Edited(edits) = std::mem::take(&mut self.present.position) {
            // The recorded input may have been followed from an edit, and then what lies between was never played so.
            let first = edits.keys().next().copied().unwrap_or(tick);
            self.checks.split_off(&first);
            self.edits.split_off(&(first + 1));
            self.edits.extend(edits);
        }
        self.dropped.retain(|dropped| dropped.tick <= tick);
        self.dropped.iter_mut().for_each(|dropped| dropped.is_from_seek = false);
    }

    fn add_keyframe(&mut self, is_change: bool) {
        let (packed, generation) = (self.present.anchor.clone(), self.present.generation);
        let tick = packed.tick;
        self.checks.insert(tick, packed.hash);
        self.keyframes.insert(tick, Keyframe { packed, generation, is_change });
        if let Some((&horizon, _)) = self.keyframes.range(..=tick.saturating_sub(REACH_TICKS)).next_back() {
            self.keyframes = self.keyframes.split_off(&horizon);
            self.hashes = self.hashes.split_off(&horizon);
        }
    }

    /// The keyframes that are missed least: up to an eighth of them, where they lie closest. The first and the last
    /// stay, so the reach does too. One that marks a change goes only when no other can.
    pub fn least_needed(&self) -> Vec<u64> {
        let all: Vec<_> = self.keyframes.iter().collect();
        let mut inner: Vec<_> =
            all.windows(3).zip(0..).map(|(three, n)| (three[1].1.is_change, three[2].0 - three[0].0, n)).collect();
        inner.sort_unstable();
        let mut chosen = BTreeSet::<usize>::new();
        for (.., n) in inner {
            if chosen.len() <= all.len() / 8 && !chosen.contains(&(n + 1)) && !chosen.contains(&n.wrapping_sub(1)) {
                chosen.insert(n);
            }
        }
        chosen.into_iter().map(|n| *all[n + 1].0).collect()
    }
}
