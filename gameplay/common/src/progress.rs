//! What the player has achieved, which is all that a save holds, and the conditions that read it.

use crate::{Flag, FlagKind};
use hotsplice_api::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// An object of a map: the room's name, and the object's id there.
pub type ObjectRef = (String, u32);

#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Progress {
    pub scrap: u32,
    /// Unlocks, finds, purchases, switches thrown and bosses beaten.
    pub flags: BTreeSet<Flag>,
    /// Scrap taken, walls broken and triggers fired.
    pub taken: BTreeSet<ObjectRef>,
    pub checkpoint: Option<ObjectRef>,
    pub deaths: u32,
    /// The health lost in the whole game.
    pub damage: u32,
    /// Spent in play, and not in menus.
    pub ticks: u32,
    /// For each room visited, a bit for each block of it that has been seen.
    pub explored: BTreeMap<String, Vec<u64>>,
    /// The player's own marks on the map, in the world's pixels.
    pub pins: Vec<Vec2>,
}

impl Progress {
    /// Whether the player has a flag, which may be given as a [`Flag`], an unlock, a module or a name.
    pub fn has(&self, flag: impl AsRef<str>) -> bool {
        self.flags.contains(flag.as_ref())
    }

    /// How many flags of one kind the player has.
    pub fn count(&self, kind: FlagKind) -> u32 {
        self.flags.iter().filter(|flag| flag.kind() == kind).count() as u32
    }
}

/// Words that hold for a while, and only in the present room, each with its seconds left.
#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Signals(BTreeMap<String, f32>);

impl Signals {
    /// It never cuts one short, but 0 seconds ends it.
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

/// All that a condition can read.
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

    /// A condition is words that must all hold. `!word` must not, and the empty condition holds.
    pub fn satisfy(&self, condition: &str) -> bool {
        condition.is_empty()
            || condition
                .split_whitespace()
                .all(|word| word.strip_prefix('!').map_or_else(|| self.has(word), |word| !self.has(word)))
    }
}
