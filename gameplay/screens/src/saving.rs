//! Saving and loading the game that is being played.

use crate::games::{GameFile, SaveStatus, SavedGame};
use crate::saves::Save;
use crate::{Dialogue, LANDING_TICKS, Page, Screens};
use hotsplice_api::prelude::*;
use hotsplice_common::Progress;

const SAVED_SECS: f32 = 1.5;

/// A copy of the progress of the game that was played last, or that of a new game.
pub fn last_progress(cx: &Context) -> Progress {
    SavedGame::last_played(cx).and_then(|game| Some(game.latest()?.progress.clone())).unwrap_or_default()
}

/// Makes one of a slot's two files its game, in place of the other.
pub fn keep_only(cx: &mut Context, slot: &str, file: GameFile) -> Result {
    let game = SavedGame::read(cx, slot);
    game.file(file).map_or(Ok(()), |save| game.write_both(cx, save.clone()))
}

/// Makes a slot's autosave a game of its own, in an empty slot.
pub fn keep_both(cx: &mut Context, slot: &str, empty_slot: &str) -> Result {
    if let Some(autosave) = SavedGame::read(cx, slot).file(GameFile::Autosave) {
        SavedGame::read(cx, empty_slot).write_both(cx, autosave.clone())?;
    }
    keep_only(cx, slot, GameFile::Save)
}

impl Screens {
    fn to_save(&self, progress: &Progress) -> Save {
        let mut owed = Vec::new();
        for page in self.pages.iter().rev().chain(self.waiting.iter().map(|(page, _)| page)) {
            match page {
                Page::Dialogue(dialogue) => owed.extend(dialogue.pending_commands()),
                Page::Credits(credits) if credits.is_ending => owed.push("@credits".to_owned()),
                _ => {}
            }
        }
        Save::new(progress.clone(), owed)
    }

    /// Writes this game's autosave. With `in_slot` it also writes the game's slot, if it has one.
    pub fn save(&mut self, cx: &mut Context, progress: &Progress, in_slot: bool) -> Result {
        let (game, save) = (SavedGame::in_play(cx, self.slot.as_deref()), self.to_save(progress));
        if in_slot {
            self.hud.saved.start(SAVED_SECS);
        }
        // An autosave can only continue a save that is sound and has a stamp.
        let can_be_continued = matches!(&game.save, Slot::Good(save) if save.stamp != 0);
        match game.status() {
            SaveStatus::Newer => self.hud.show_notice("save_newer"),
            // Loading settles a conflict, so the slot's save was replaced since then, and the player has not been asked.
            SaveStatus::Conflict => {
                game.write_autosave(cx, save)?;
                self.hud.show_notice("save_conflict");
            }
            _ if self.slot.is_some() && (in_slot || !can_be_continued) => game.write_both(cx, save)?,
            _ => game.write_autosave(cx, save)?,
        }
        Ok(())
    }

    /// Saves in a slot that the player chose, in place of whatever it held. That is this game's slot from now on.
    pub fn save_in(&mut self, cx: &mut Context, progress: &Progress, slot: String) -> Result {
        let (target, save) = (SavedGame::read(cx, &slot), self.to_save(progress));
        if target.status() == SaveStatus::Newer {
            self.hud.show_notice("save_newer");
            return Ok(());
        }
        self.hud.saved.start(SAVED_SECS);
        match self.slot.replace(slot) {
            Some(_) => target.write_both(cx, save),
            None => {
                let slotless = SavedGame::in_play(cx, None);
                target.take_over(cx, &slotless, save)
            }
        }
    }

    /// Closes the menus and returns a saved game's progress. If the game cannot be read, nothing changes.
    pub fn load(&mut self, cx: &Context, row: &str) -> Option<Progress> {
        let game = SavedGame::in_row(cx, row);
        let save = game.latest()?.clone();
        self.begin_play(&save.progress);
        // The title may not have had time to read every room.
        self.atlas.read_all_rooms(cx);
        self.slot = game.slot();
        self.waiting.extend((!save.owed.is_empty()).then(|| (Page::Dialogue(Dialogue::new(save.owed)), LANDING_TICKS)));
        Some(save.progress)
    }
}
