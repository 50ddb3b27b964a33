//! What outlives a run: save slots and settings.

use crate::boundary::{SavedBytes, SettingValue};
use crate::{Context, Error, Result, View, codec};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What a save slot holds. A save is read as forgivingly as a reloaded state: see [`codec`].
///
/// No write destroys a save that the game has not read whole. The host first keeps it under another name, and tells
/// the player.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context) -> Result {
/// #[derive(Serialize, Deserialize)]
/// struct Save { level: u32 }
///
/// cx.save("slot-1", &Save { level: 3 })?;
/// let label = match cx.slot::<Save>("slot-1") {
///     Slot::Good(save) | Slot::Previous(save) => format!("Level {}", save.level),
///     Slot::Missing => "Empty".to_owned(),
///     Slot::Damaged | Slot::Newer => "Cannot be read".to_owned(),
/// };
/// # Ok(()) }
/// ```
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq, Eq)]
pub enum Slot<T> {
    /// Nothing was saved in the slot.
    Missing,
    /// The last save.
    Good(T),
    /// The last save is damaged, and this is the one before it.
    Previous(T),
    /// Nothing in the slot can be read.
    Damaged,
    /// It is from a newer version, and can be neither read, replaced nor deleted.
    Newer,
}

impl<T> Slot<T> {
    /// The newest save that can be read.
    pub fn best(self) -> Option<T> {
        if let Slot::Good(value) | Slot::Previous(value) = self { Some(value) } else { None }
    }

    /// With its contents converted. Contents that do not convert are damaged.
    #[doc(hidden)]
    pub fn read<U>(&self, convert: impl FnOnce(&T) -> Option<U>) -> Slot<U> {
        match self {
            Slot::Missing => Slot::Missing,
            Slot::Good(value) => convert(value).map_or(Slot::Damaged, Slot::Good),
            Slot::Previous(value) => convert(value).map_or(Slot::Damaged, Slot::Previous),
            Slot::Damaged => Slot::Damaged,
            Slot::Newer => Slot::Newer,
        }
    }
}

/// A save from an earlier [`SAVE_VERSION`](crate::Game::SAVE_VERSION), on its way to the next.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// #[derive(Serialize, Deserialize)]
/// struct Record { score: u32, name: String }
///
/// // In `impl Game`, beside `const SAVE_VERSION: u32 = 1;`.
/// fn migrate_save(save: &mut OldSave) -> Result {
///     match (save.slot(), save.version()) {
///         ("best", 0) => save.convert(|score: u32| Record { score, name: String::new() }),
///         _ => Ok(()),
///     }
/// }
/// ```
pub struct OldSave {
    slot: String,
    version: u32,
    value: Vec<u8>,
    /// Whether each conversion so far has read all of its input.
    is_whole: bool,
}

impl OldSave {
    /// The name of the save's slot.
    pub fn slot(&self) -> &str {
        &self.slot
    }

    /// The save version that the contents have now.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads the save as `Old`, and replaces it with what `convert` makes of that.
    #[track_caller]
    pub fn convert<Old: DeserializeOwned, New: Serialize>(&mut self, convert: impl FnOnce(Old) -> New) -> Result {
        let (old, notes) = codec::migrate(&self.value, &[])?;
        self.value = codec::encode(&convert(old))?;
        self.is_whole &= notes.is_whole();
        Ok(())
    }
}

/// A game's save version and its migration.
#[derive(Clone, Copy)]
pub(crate) struct SaveFormat {
    pub version: u32,
    pub migrate: fn(&mut OldSave) -> Result,
}

/// Why a write did not reach the disk. The file before it stands, and the host tries again unless that is `Newer`.
#[repr(u8)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveFailure {
    /// No write has failed.
    #[default]
    None,
    /// The disk is full.
    DiskFull,
    /// The folder cannot be written.
    ReadOnly,
    /// The slot holds a save from a newer version.
    Newer,
    /// Another cause, which the log gives.
    Other,
}

/// A type that a setting can have: `f32`, `bool` or `String`.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(cx: &mut Context) -> Result {
/// let music = cx.setting("music").unwrap_or(0.8_f32).clamp(0.0, 1.0);
/// cx.set_setting("fullscreen", true)?;
/// # Ok(()) }
/// ```
pub trait Setting: Sized {
    #[doc(hidden)]
    fn read(value: SettingValue) -> Option<Self>;
    #[doc(hidden)]
    fn written(&self) -> SettingValue<'_>;
}

impl Setting for f32 {
    fn read(value: SettingValue) -> Option<f32> {
        if let SettingValue::Number(number) = value { Some(number) } else { None }
    }
    fn written(&self) -> SettingValue<'_> {
        SettingValue::Number(*self)
    }
}

impl Setting for bool {
    fn read(value: SettingValue) -> Option<bool> {
        if let SettingValue::Flag(flag) = value { Some(flag) } else { None }
    }
    fn written(&self) -> SettingValue<'_> {
        SettingValue::Flag(*self)
    }
}

impl Setting for String {
    fn read(value: SettingValue) -> Option<String> {
        if let SettingValue::Text(text) = value { Some(text.to_string()) } else { None }
    }
    fn written(&self) -> SettingValue<'_> {
        SettingValue::Text(self.as_str().into())
    }
}

impl View<'_> {
    /// The slot's contents, brought up to the game's save version.
    fn migrated(&self, name: &str) -> Slot<Result<OldSave>> {
        let (contents, is_last) = match self.host().read_save(name) {
            SavedBytes::Missing => return Slot::Missing,
            SavedBytes::Good(bytes) => (bytes.to_vec(), true),
            SavedBytes::Previous(bytes) => (bytes.to_vec(), false),
            SavedBytes::Damaged => return Slot::Damaged,
            SavedBytes::Newer => return Slot::Newer,
        };
        let (stored, value) = codec::without_save_version(&contents);
        if stored > self.save_format.version {
            return Slot::Newer;
        }
        let mut save = OldSave { slot: name.to_owned(), version: stored, value: value.to_vec(), is_whole: true };
        let steps = (stored..self.save_format.version).try_for_each(|version| {
            save.version = version;
            (self.save_format.migrate)(&mut save)
        });
        if is_last { Slot::Good(steps.map(|()| save)) } else { Slot::Previous(steps.map(|()| save)) }
    }

    /// Decodes a save, and tells the host whether all of it was understood.
    #[track_caller]
    fn decoded<T: DeserializeOwned>(&self, name: &str, save: Result<OldSave>) -> Result<T> {
        let read = match save {
            Ok(save) => match codec::migrate(&save.value, &[]) {
                Ok((value, notes)) => Ok((value, save.is_whole && notes.is_whole())),
                Err(error) => Err(Error::new(format!("the save `{name}` does not fit its type: {error}"))),
            },
            Err(error) => Err(Error::new(format!("the save `{name}` cannot be migrated: {error}"))),
        };
        self.host().note_save_read(name, matches!(read, Ok((_, true))), read.as_ref().err().map(Error::message));
        read.map(|(value, _)| value)
    }

    /// What a slot holds, from this run or an earlier one. One that does not fit `T` is [`Slot::Damaged`].
    /// It decodes the save, so do not ask in every frame.
    pub fn slot<T: DeserializeOwned>(&self, name: &str) -> Slot<T> {
        match self.migrated(name) {
            Slot::Missing => Slot::Missing,
            Slot::Good(save) => self.decoded(name, save).map_or(Slot::Damaged, Slot::Good),
            Slot::Previous(save) => self.decoded(name, save).map_or(Slot::Damaged, Slot::Previous),
            Slot::Damaged => Slot::Damaged,
            Slot::Newer => Slot::Newer,
        }
    }

    /// The newest save that a slot can give. One that does not fit `T` is an error, so in `start` prefer
    /// [`slot`](Self::slot), with which the game still starts.
    #[track_caller]
    pub fn load<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>> {
        match self.migrated(slot).best() {
            Some(save) => self.decoded(slot, save).map(Some),
            None => Ok(None),
        }
    }

    /// The names of the slots that are not [`Slot::Missing`], sorted.
    pub fn slots(&self) -> Vec<String> {
        self.host().list_saves()
    }

    /// A line of `settings.toml`, if it is there and of this type. Players edit the file, so bound a number.
    pub fn setting<T: Setting>(&self, key: &str) -> Option<T> {
        self.host().setting(key).and_then(T::read)
    }
}

impl Context<'_> {
    /// Saves a value in a slot, whose name is 1 to 64 of `a`-`z`, `0`-`9`, `-` and `_`. It can be loaded at once.
    /// The file is written whole or not at all, off the game's thread; [`Context::notices`] tells of a failure.
    #[track_caller]
    pub fn save<T: Serialize>(&mut self, slot: &str, value: &T) -> Result {
        let bytes = codec::with_save_version(self.save_format.version, codec::encode(value)?);
        self.ask(|host| host.write_save(slot, Some(&bytes)))
    }

    /// Deletes a slot's save, and its previous save too.
    #[track_caller]
    pub fn delete_save(&mut self, slot: &str) -> Result {
        self.ask(|host| host.write_save(slot, None))
    }

    /// Changes a line of `settings.toml`. A key is spelt as a slot's name is.
    /// The window obeys the flags `fullscreen` and `vsync`.
    #[track_caller]
    pub fn set_setting<T: Setting>(&mut self, key: &str, value: T) -> Result {
        self.ask(|host| host.set_setting(key, value.written()))
    }
}
