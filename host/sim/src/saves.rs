//! A game's save slots and settings, as the game sees them, and the writes that change them.

use hotsplice_api::{Slot, codec, tuning::Value};
use hotsplice_assets::{Assets, LANGUAGE_SETTING};
use hotsplice_input::Settings;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

pub const MAX_SLOTS: usize = 256;
pub const MAX_SAVE_BYTES: usize = 16 << 20;
pub const MAX_SETTINGS: usize = 1024;
pub const MAX_SETTING_BYTES: usize = 4096;

pub type Slots = BTreeMap<String, Slot<Arc<[u8]>>>;

/// All that a game keeps between runs, as the game sees it: with every write so far, whether or not it is on disk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SaveData {
    pub slots: Slots,
    pub settings: Settings,
    /// The slots whose contents the game has read whole, or has written itself.
    /// It is part of every snapshot, so it stays true across a rewind, a reload and a resume.
    pub understood: BTreeSet<String>,
}

/// A change to a [`SaveData`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Write {
    Slot(SlotWrite),
    /// `None` removes the setting.
    Setting(String, Option<Value>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlotWrite {
    pub slot: String,
    /// The new contents. `None` deletes the slot.
    pub contents: Option<Arc<[u8]>>,
    /// The hash of the only contents that this write may destroy. Any others are kept under another name.
    pub replaces: Option<u64>,
    /// The game's save version. A save with a higher one is left untouched.
    pub version: u32,
}

impl Write {
    /// A write by a game with save version 0, which has read `old` whole. `None` as `new` deletes.
    pub fn slot(slot: &str, old: Option<&[u8]>, new: Option<&[u8]>) -> Write {
        let (contents, replaces) = (new.map(Arc::from), old.map(xxh3_64));
        Write::Slot(SlotWrite { slot: slot.to_owned(), contents, replaces, version: 0 })
    }

    /// Whether both are for the same slot, or the same setting.
    pub fn has_target_of(&self, other: &Write) -> bool {
        match (self, other) {
            (Write::Slot(a), Write::Slot(b)) => a.slot == b.slot,
            (Write::Setting(a, _), Write::Setting(b, _)) => a == b,
            _ => false,
        }
    }

    /// Makes this write stand in for an earlier one as well, and says whether it can. It cannot if the earlier
    /// contents have to be kept.
    pub fn absorb(&mut self, earlier: &Write) -> bool {
        let is_same_target = self.has_target_of(earlier);
        match (self, earlier) {
            (Write::Slot(later), Write::Slot(earlier)) => {
                let follows = is_same_target && later.replaces == earlier.contents.as_deref().map(xxh3_64);
                if follows {
                    later.replaces = earlier.replaces;
                }
                follows
            }
            _ => is_same_target,
        }
    }
}

/// Whether a slot or a setting may have this name.
pub fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}

impl SaveData {
    /// Unless the settings name a language, takes the game's best one for someone who reads `wanted`. It is not stored.
    pub fn default_to_language(&mut self, assets: &Assets, wanted: &[String]) {
        if let Some(language) = assets.languages.best_for(wanted).filter(|_| self.settings.len() < MAX_SETTINGS) {
            self.settings.entry(LANGUAGE_SETTING.to_owned()).or_insert_with(|| Value::Text(language.to_owned()));
        }
    }

    /// The write that fills or deletes a slot, for a game with this save version.
    pub(crate) fn slot_write(&self, slot: &str, contents: Option<Arc<[u8]>>, version: u32) -> Write {
        let old = self.slots.get(slot).filter(|_| self.understood.contains(slot)).and_then(|old| old.clone().best());
        Write::Slot(SlotWrite { slot: slot.to_owned(), contents, replaces: old.as_deref().map(xxh3_64), version })
    }

    /// Whether a game may make this write.
    pub(crate) fn check(&self, write: &Write) -> Result<(), String> {
        let (Write::Slot(SlotWrite { slot: name, .. }) | Write::Setting(name, _)) = write;
        Err(match write {
            _ if !is_name(name) => format!("the name {name:?} is not 1 to 64 of a-z, 0-9, `-` and `_`"),
            Write::Slot(SlotWrite { contents: Some(bytes), .. }) if bytes.len() > MAX_SAVE_BYTES => {
                format!("it is {} bytes; a save holds at most {MAX_SAVE_BYTES}", bytes.len())
            }
            Write::Slot(SlotWrite { contents: Some(_), .. })
                if self.slots.len() >= MAX_SLOTS && !self.slots.contains_key(name) =>
            {
                format!("there are already {MAX_SLOTS} slots, which is the limit")
            }
            Write::Setting(_, Some(Value::Number(number))) if !number.is_finite() => format!("`{name}` is {number}"),
            Write::Setting(_, Some(Value::Text(text))) if text.len() > MAX_SETTING_BYTES => {
                format!("it is {} bytes; a setting holds at most {MAX_SETTING_BYTES}", text.len())
            }
            Write::Setting(..) if self.settings.len() >= MAX_SETTINGS && !self.settings.contains_key(name) => {
                format!("there are already {MAX_SETTINGS} settings, which is the limit")
            }
            _ => return Ok(()),
        })
    }

    pub fn apply(&mut self, write: &Write) {
        match write.clone() {
            Write::Slot(write) if self.is_newer(&write.slot, write.version) => {}
            Write::Slot(SlotWrite { slot, contents: Some(bytes), .. }) => {
                self.understood.insert(slot.clone());
                self.slots.insert(slot, Slot::Good(bytes));
            }
            Write::Slot(SlotWrite { slot, contents: None, .. }) => {
                self.understood.remove(&slot);
                self.slots.remove(&slot);
            }
            Write::Setting(key, Some(value)) => _ = self.settings.insert(key, value),
            Write::Setting(key, None) => _ = self.settings.remove(&key),
        }
    }

    fn is_newer(&self, slot: &str, version: u32) -> bool {
        match self.slots.get(slot) {
            Some(Slot::Good(bytes) | Slot::Previous(bytes)) => codec::without_save_version(bytes).0 > version,
            other => other == Some(&Slot::Newer),
        }
    }

    /// A setting that the host itself obeys.
    pub fn flag(&self, key: &str) -> Option<bool> {
        if let Some(Value::Flag(flag)) = self.settings.get(key) { Some(*flag) } else { None }
    }
}
