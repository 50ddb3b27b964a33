//! The games in the save folder: which files belong to each, and which game was played last.
//!
//! A game in a slot has two files, the slot's save and its own autosave. A game with no slot has only an autosave.

use crate::saves::{self, Save};
use hotsplice_api::prelude::*;

pub const SLOTS: [&str; 3] = ["slot1", "slot2", "slot3"];
/// The first row of the Load screen, and a file. In an older save folder that file is the only autosave: it serves
/// the slot that it names, or else it is a game with no slot.
pub const AUTO: &str = "auto";
/// The autosave of a trial run, which is a game that began from the start value `room`.
pub const TRIAL: &str = "trial";

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum SaveStatus {
    Empty,
    Good,
    /// A file is damaged, but a backup or the game's other file can be read.
    Previous,
    Damaged,
    Newer,
    /// The autosave does not continue the slot's save, which a restored backup or a sync has replaced.
    Conflict,
    /// The slot's save was removed outside the game.
    AutosaveOnly,
}

/// One of the two files of a game in a slot.
#[derive(Serialize, Deserialize, Clone, Copy)]
pub enum GameFile {
    Save,
    Autosave,
}

/// Both files are read whole, so the host lets them be replaced or deleted without keeping a copy.
pub struct SavedGame {
    /// One of [`SLOTS`], or [`AUTO`] or [`TRIAL`] for a game with no slot.
    pub name: String,
    pub save: Slot<Save>,
    pub autosave: Slot<Save>,
    autosave_file: String,
}

/// Whether this run of the program began with a trial.
pub fn is_trial_run(cx: &Context) -> bool {
    cx.start_value("room").is_some()
}

pub fn readable(file: &Slot<Save>) -> Option<&Save> {
    if let Slot::Good(save) | Slot::Previous(save) = file { Some(save) } else { None }
}

fn own_autosave_file(slot: &str) -> String {
    format!("{slot}-auto")
}

/// Whether `auto`, the contents of the file [`AUTO`], is the autosave of this slot.
fn serves_slot(view: &View, auto: &Slot<Save>, slot: &str) -> bool {
    let exists = |file: &str| view.slots().iter().any(|name| name == file);
    readable(auto).is_some_and(|auto| auto.slot.as_deref() == Some(slot))
        && exists(slot)
        && !exists(&own_autosave_file(slot))
}

impl SavedGame {
    pub fn read(view: &View, name: &str) -> SavedGame {
        let (mut save, mut autosave_file) = (Slot::Missing, name.to_owned());
        let mut autosave = saves::read(view, if name == TRIAL { TRIAL } else { AUTO });
        if SLOTS.contains(&name) {
            save = saves::read(view, name);
            if serves_slot(view, &autosave, name) {
                autosave_file = AUTO.to_owned();
            } else {
                autosave_file = own_autosave_file(name);
                autosave = saves::read(view, &autosave_file);
            }
        } else if name == AUTO && SLOTS.iter().any(|slot| serves_slot(view, &autosave, slot)) {
            autosave = Slot::Missing;
        }
        SavedGame { name: name.to_owned(), save, autosave, autosave_file }
    }

    /// Every game that is not empty, apart from the trial.
    pub fn real_games(view: &View) -> Vec<SavedGame> {
        let games = SLOTS.into_iter().chain([AUTO]).map(|name| SavedGame::read(view, name));
        games.filter(|game| game.status() != SaveStatus::Empty).collect()
    }

    /// The game that Continue opens. A trial counts only in a trial run, or if there is no real game.
    pub fn last_played(cx: &Context) -> Option<SavedGame> {
        let mut games = SavedGame::real_games(cx);
        if is_trial_run(cx) || games.is_empty() {
            games.extend(Some(SavedGame::read(cx, TRIAL)).filter(|trial| trial.status() != SaveStatus::Empty));
        }
        // Old saves have no serial and so tie. The slot that their shared autosave serves was the last one played.
        games.into_iter().max_by_key(|game| {
            let serial = [&game.save, &game.autosave].into_iter().filter_map(readable).map(|save| save.serial).max();
            let ticks = game.latest().map(|save| save.progress.ticks);
            (serial, game.slot().is_some(), game.autosave_file == AUTO, ticks)
        })
    }

    /// The game behind a row of the Load screen. The row [`AUTO`] belongs to the game that was played last, unless a
    /// real game has no slot: nothing else would lead to that one.
    pub fn in_row(cx: &Context, row: &str) -> SavedGame {
        let named = SavedGame::read(cx, row);
        if row != AUTO {
            return named;
        }
        let last = SavedGame::last_played(cx);
        last.filter(|last| last.name == TRIAL || named.status() == SaveStatus::Empty).unwrap_or(named)
    }

    /// The files of the game being played, given its slot.
    pub fn in_play(cx: &Context, slot: Option<&str>) -> SavedGame {
        let game = SavedGame::read(cx, slot.unwrap_or(AUTO));
        let is_trial = slot.is_none() && (is_trial_run(cx) || game.status() == SaveStatus::Empty);
        if is_trial { SavedGame::read(cx, TRIAL) } else { game }
    }

    pub fn slot(&self) -> Option<String> {
        SLOTS.contains(&self.name.as_str()).then(|| self.name.clone())
    }

    pub fn file(&self, file: GameFile) -> Option<&Save> {
        readable(match file {
            GameFile::Save => &self.save,
            GameFile::Autosave => &self.autosave,
        })
    }

    pub fn status(&self) -> SaveStatus {
        match (&self.save, &self.autosave) {
            (Slot::Newer, _) | (_, Slot::Newer) => SaveStatus::Newer,
            (Slot::Missing, Slot::Missing) => SaveStatus::Empty,
            (Slot::Missing | Slot::Damaged, Slot::Missing | Slot::Damaged) => SaveStatus::Damaged,
            (Slot::Good(save), Slot::Good(autosave)) if !autosave.continues(save) => SaveStatus::Conflict,
            (Slot::Missing, Slot::Good(_)) if self.slot().is_some() => SaveStatus::AutosaveOnly,
            (Slot::Good(_) | Slot::Missing, Slot::Good(_) | Slot::Missing) => SaveStatus::Good,
            _ => SaveStatus::Previous,
        }
    }

    /// Like [`status`](Self::status), but damage to the slot's save does not count if the autosave makes up for it.
    pub fn autosave_status(&self) -> SaveStatus {
        match (self.status(), &self.autosave) {
            (SaveStatus::Previous, Slot::Good(autosave))
                if readable(&self.save).is_none_or(|backup| autosave.includes(backup)) =>
            {
                SaveStatus::Good
            }
            (status, _) => status,
        }
    }

    /// The save that loading opens. If the player has a choice, it is the one that was played for longer.
    pub fn latest(&self) -> Option<&Save> {
        let (save, autosave) = (readable(&self.save), readable(&self.autosave));
        match self.status() {
            SaveStatus::Newer => None,
            SaveStatus::Good => autosave.or(save),
            _ => save.into_iter().chain(autosave).max_by_key(|save| save.progress.ticks),
        }
    }

    /// Writes the autosave, and leaves the slot's save as it is.
    pub fn write_autosave(&self, cx: &mut Context, save: Save) -> Result {
        let stamp = readable(&self.autosave).or(readable(&self.save)).map_or(0, |earlier| earlier.stamp);
        let mut save = self.adopt(cx, save);
        save.stamp = stamp;
        cx.save(&self.autosave_file, &save)
    }

    /// Writes both files of a game in a slot, whatever they held.
    pub fn write_both(&self, cx: &mut Context, save: Save) -> Result {
        let mut save = self.adopt(cx, save);
        save.restamp()?;
        cx.save(&self.name, &save)?;
        cx.save(&self.autosave_file, &save)
    }

    fn adopt(&self, view: &View, mut save: Save) -> Save {
        (save.slot, save.serial) = (self.slot(), saves::next_serial(view));
        save
    }

    /// Moves a game with no slot into this slot, so that no copy of it is left to come back later.
    pub fn take_over(mut self, cx: &mut Context, slotless: &SavedGame, save: Save) -> Result {
        if slotless.name == AUTO {
            // Its only file is rewritten, not deleted, so that a write that fails cannot lose the game.
            self.delete_autosave(cx)?;
            self.autosave_file = AUTO.to_owned();
            return self.write_both(cx, save);
        }
        self.write_both(cx, save)?;
        slotless.delete_autosave(cx)
    }

    pub fn delete_autosave(&self, cx: &mut Context) -> Result {
        if matches!(self.autosave, Slot::Missing | Slot::Newer) { Ok(()) } else { cx.delete_save(&self.autosave_file) }
    }

    /// The autosave goes first, so that a crash in between cannot leave it without its slot.
    pub fn delete(&self, cx: &mut Context) -> Result {
        self.delete_autosave(cx)?;
        if !matches!(self.save, Slot::Missing) {
            cx.delete_save(&self.name)?;
        }
        // With no real game left, Continue would offer the trial, which may be a copy of the game just deleted.
        if !is_trial_run(cx) && SavedGame::real_games(cx).is_empty() {
            SavedGame::read(cx, TRIAL).delete_autosave(cx)?;
        }
        Ok(())
    }
}
