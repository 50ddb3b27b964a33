//! What the player has achieved, which is all that a save holds, and the conditions that read it.

use crate::{Flag, FlagKind, Module};
use hotsplice_api::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// Identifies a map object: its room's name, and its id in that map.
pub type ObjectRef = (String, u32);

#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Progress {
    pub scrap: u32,
    /// Unlocks, finds, purchases, switches that are on, and bosses beaten.
    pub flags: BTreeSet<Flag>,
    /// Scrap taken, walls broken and triggers fired.
    pub taken: BTreeSet<ObjectRef>,
    pub checkpoint: Option<ObjectRef>,
    pub deaths: u32,
    /// The health lost in the whole game.
    pub damage: u32,
    /// The time spent playing. Time in menus does not count.
    pub ticks: u32,
    /// For each room visited, a bit for each block of it that has been seen.
    pub explored: BTreeMap<String, Vec<u64>>,
    /// The player's own marks on the map, in the world's pixels.
    pub pins: Vec<Vec2>,
    /// The modules that the player owns and has not fitted.
    pub spare_modules: BTreeSet<Flag>,
    /// The hero has at least this many slots. A save from before there were slots has one for each of its modules.
    pub least_slots: u32,
}

impl Progress {
    /// Whether the player has a flag, which may be given as a [`Flag`], an unlock or a name.
    pub fn has(&self, flag: impl AsRef<str>) -> bool {
        self.flags.contains(flag.as_ref())
    }

    /// Whether the player owns a module, and has it fitted.
    pub fn uses(&self, module: Module) -> bool {
        self.has(module.name()) && !self.spare_modules.contains(module.name())
    }

    pub fn fitted_count(&self) -> u32 {
        self.flags.iter().filter(|it| it.kind() == FlagKind::Module && !self.spare_modules.contains(*it)).count() as u32
    }

    /// Sets a flag, and returns whether it is new. A module is fitted if one of the hero's `slots` is free.
    pub fn gain(&mut self, flag: &Flag, slots: u32) -> bool {
        if flag.kind() == FlagKind::Module && !self.has(flag) && self.fitted_count() >= slots {
            self.spare_modules.insert(flag.clone());
        }
        self.flags.insert(flag.clone())
    }

    /// How many flags of one kind the player has.
    pub fn count(&self, kind: FlagKind) -> u32 {
        self.flags.iter().filter(|flag| flag.kind() == kind).count() as u32
    }
}

/// Temporary flags that exist only in the current room, each with its seconds left.
#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Signals(BTreeMap<String, f32>);

impl Signals {
    /// Raises a signal for at least `secs`. A time of 0 lowers it at once.
    pub fn raise(&mut self, name: &str, secs: f32) {
        let longer = self.left(name).map_or(secs, |left| left.max(secs));
        if secs > 0.0 {
            self.0.insert(name.to_owned(), longer)
        } else {
            self.0.remove(name)
        };
    }

    pub fn left(&self, name: &str) -> Option<f32> {
        self.0.get(name).copied()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn advance(&mut self, secs: f32) {
        self.0.retain(|_, left| {
            *left -= secs;
            *left > 0.0
        });
    }
}

/// The flags and signals that a condition can test.
#[derive(Clone, Copy)]
pub struct Flags<'a> {
    pub progress: &'a Progress,
    pub signals: &'a Signals,
}

impl Flags<'_> {
    /// Whether a flag is set, or a signal of that name is raised.
    pub fn has(&self, name: impl AsRef<str>) -> bool {
        self.progress.has(&name) || self.signals.0.contains_key(name.as_ref())
    }

    /// Whether a condition is met. A condition is a list of names that must all be set, where `!name` must not be. An
    /// empty condition is always met.
    pub fn satisfy(&self, condition: &str) -> bool {
        condition.is_empty()
            || condition
                .split_whitespace()
                .all(|word| word.strip_prefix('!').map_or_else(|| self.has(word), |word| !self.has(word)))
    }
}
