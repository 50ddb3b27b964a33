//! One save file: what it holds, and its versions.

use crate::ScriptLine;
use hotsplice_api::prelude::*;
use hotsplice_common::world::{ENDING, PEACE};
use hotsplice_common::{Flag, FlagKind, Progress, Unlock};

/// Each function upgrades a save by one version, starting from version 1. `docs/recipes.md` says when to add one.
const MIGRATIONS: &[fn(&mut Save)] = &[
    // Version 1 had no flags, time or map. Their empty defaults are right, so there is nothing to do.
    |_| {},
    // Version 2 had no slots, so every module that was bought stays fitted. Its ending did not set the flag of peace.
    |Save { progress, owed, .. }| {
        progress.least_slots = progress.count(FlagKind::Module);
        if progress.has(ENDING) || owed.iter().any(|line| ScriptLine::parse(line) == Ok(ScriptLine::Credits)) {
            progress.flags.insert(Flag::new(PEACE));
        }
    },
];
const VERSION: u32 = 1 + MIGRATIONS.len() as u32;

#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Save {
    version: u32,
    pub progress: Progress,
    /// The slot that this game is kept in, if it has one.
    pub slot: Option<String>,
    /// The script commands that a scene had not yet run. Loading runs them, as if the scene had been skipped.
    pub owed: Vec<String>,
    /// Counts up through all the saves of a folder, so the game with the highest was played last.
    pub serial: u64,
    /// Identifies a slot's save. An autosave repeats the stamp of the save that it continues. 0 means unknown.
    pub stamp: u64,
}

/// The fields that can be read without decoding the progress.
#[derive(Deserialize)]
struct Header {
    version: u32,
    serial: u64,
}

impl Save {
    pub fn new(progress: Progress, owed: Vec<String>) -> Save {
        Save { version: VERSION, progress, owed, ..Save::default() }
    }

    /// Sets the stamp to an FNV-1a hash of the contents. The stamp is stored and never computed again, because a
    /// later version of the game may encode the same progress differently.
    pub fn restamp(&mut self) -> Result {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.stamp = hotsplice_api::codec::encode(self)?.into_iter().fold(0xcbf2_9ce4_8422_2325, mix).max(1);
        Ok(())
    }

    /// Whether this autosave was made by playing on from `save`. Without a stamp, the progress has to tell.
    pub fn continues(&self, save: &Save) -> bool {
        if self.stamp == 0 { self.includes(save) } else { self.stamp == save.stamp }
    }

    /// Whether this save is at least as far on as `other`, in each part of the progress that can only grow.
    pub fn includes(&self, other: &Save) -> bool {
        let (later, earlier) = (&self.progress, &other.progress);
        later.ticks >= earlier.ticks
            && later.deaths >= earlier.deaths
            && later.damage >= earlier.damage
            && later.taken.is_superset(&earlier.taken)
            && earlier.explored.keys().all(|room| later.explored.contains_key(room))
            && Unlock::ALL.iter().all(|unlock| later.has(unlock) || !earlier.has(unlock))
    }
}

/// Reads a file whole, and brings it up to the present version.
pub fn read(view: &View, file: &str) -> Slot<Save> {
    if view.slot::<Header>(file).best().is_some_and(|header| header.version > VERSION) {
        return Slot::Newer;
    }
    let mut slot = view.slot::<Save>(file);
    if let Slot::Good(save) | Slot::Previous(save) = &mut slot {
        let done = save.version.saturating_sub(1) as usize;
        MIGRATIONS.iter().skip(done).for_each(|migrate| migrate(save));
        save.version = VERSION;
        // An update or a manual edit may leave an invalid command, which would stop the game at every load.
        save.owed.retain(|line| ScriptLine::parse(line).is_ok_and(ScriptLine::runs_when_skipped));
    }
    slot
}

/// The serial for a save that is made now.
pub fn next_serial(view: &View) -> u64 {
    let serial = |file: &String| Some(view.slot::<Header>(file).best()?.serial);
    view.slots().iter().filter_map(serial).max().unwrap_or(0).saturating_add(1)
}
