//! Saving and loading: what a save holds, and its versions.

use crate::{Dialogue, LANDING_TICKS, Line, Page, Screens};
use hotsplice_api::prelude::*;
use hotsplice_common::Progress;

pub const AUTO: &str = "auto";
pub const SLOTS: [&str; 3] = ["slot1", "slot2", "slot3"];
/// Each brings a save up by one version, from version 1. `docs/recipes.md` says when to add one.
const MIGRATIONS: &[fn(&mut Save)] = &[
    // Version 1 had no flags, time or map, which read as a game that has none yet.
    |_| {},
];
const VERSION: u32 = 1 + MIGRATIONS.len() as u32;
const SAVED_SECS: f32 = 1.5;

#[derive(Serialize, Deserialize, Clone, Default)]
pub struct Save {
    version: u32,
    pub progress: Progress,
    /// The slot that this game is kept in, which the autosave has to remember.
    slot: Option<String>,
    /// The commands that a scene still had to give. Loading gives them, as if it had been skipped.
    owed: Vec<String>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

fn is_newer(view: &View, name: &str) -> bool {
    match view.slot::<Header>(name) {
        Slot::Good(header) | Slot::Previous(header) => header.version > VERSION,
        other => matches!(other, Slot::Newer),
    }
}

pub fn read(view: &View, name: &str) -> Slot<Save> {
    let mut slot: Slot<Save> = if is_newer(view, name) { Slot::Newer } else { view.slot(name) };
    if let Slot::Good(save) | Slot::Previous(save) = &mut slot {
        let done = save.version.saturating_sub(1) as usize;
        MIGRATIONS.iter().skip(done).for_each(|migrate| migrate(save));
        // A command that is no longer one, after an update or an edit by hand, would stop the game at every load.
        save.owed.retain(|line| Line::parse(line).is_ok_and(Line::is_owed));
    }
    slot
}

/// The autosave's progress, or that of a new game.
pub fn autosaved(view: &View) -> Progress {
    if let Slot::Good(save) | Slot::Previous(save) = read(view, AUTO) { save.progress } else { Progress::default() }
}

/// It says false, and writes nothing, if the slot holds a save of a newer version.
fn write(cx: &mut Context, name: &str, save: &Save) -> Result<bool> {
    Ok(!is_newer(cx, name) && cx.save(name, save).map(|()| true)?)
}

impl Screens {
    /// Writes the autosave, and `in_slot` also the game's own slot.
    pub fn save(&mut self, cx: &mut Context, progress: &Progress, in_slot: bool) -> Result {
        let mut owed = Vec::new();
        for page in self.pages.iter().rev().chain(self.waiting.iter().map(|(page, _)| page)) {
            match page {
                Page::Dialogue(dialogue) => owed.extend(dialogue.owed()),
                Page::Credits(credits) if credits.is_ending => owed.push("@credits".to_owned()),
                _ => {}
            }
        }
        let save = Save { version: VERSION, progress: progress.clone(), slot: self.slot.clone(), owed };
        if in_slot {
            self.hud.saved.start(SAVED_SECS);
        }
        for name in self.slot.as_deref().filter(|_| in_slot).into_iter().chain([AUTO]) {
            if !write(cx, name, &save)? {
                self.hud.tell("save_newer");
            }
        }
        Ok(())
    }

    /// Goes to play in a saved game, and gives its progress. A slot that cannot be read gives none, and changes nothing.
    pub fn load(&mut self, view: &View, name: &str) -> Option<Progress> {
        let (Slot::Good(save) | Slot::Previous(save)) = read(view, name) else { return None };
        self.begin_play(&save.progress);
        // The title may not have had the time.
        self.atlas.survey(view);
        self.slot =
            if name == AUTO { save.slot.filter(|it| SLOTS.contains(&it.as_str())) } else { Some(name.to_owned()) };
        self.waiting.extend((!save.owed.is_empty()).then(|| (Page::Dialogue(Dialogue::new(save.owed)), LANDING_TICKS)));
        Some(save.progress)
    }
}
