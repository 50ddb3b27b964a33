//! What the menus show of a saved game, and what they ask before they load one.

use crate::games::{AUTO, GameFile, SLOTS, SaveStatus, SavedGame, TRIAL};
use crate::question::Question;
use crate::saves::Save;
use crate::ui::{self, CYAN, DIM, GOLD, MIDDLE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, typeset};
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;
use hotsplice_common::{Progress, Unlock};
use hotsplice_kit::layout;

/// What a menu shows of one saved game. It is read when a page opens and when a slot changes.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    /// A slot, or `auto`.
    pub name: String,
    pub status: SaveStatus,
    pub place: String,
    pub progress: Progress,
    /// Which game an autosave belongs to, in words, if that is not obvious.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

fn place(view: &View, ui: &Ui, progress: &Progress) -> String {
    let room = progress.checkpoint.as_ref().map_or(ui.content.first_room, |(room, _)| room);
    ui.room_title(view, room).unwrap_or_else(|| room.to_owned())
}

impl Summary {
    fn new(view: &View, ui: &Ui, name: &str, status: SaveStatus, save: Option<&Save>) -> Summary {
        let progress = save.map(|save| save.progress.clone()).unwrap_or_default();
        Summary { name: name.to_owned(), status, place: place(view, ui, &progress), progress, owner: None }
    }

    /// The summary for a row of the slots screen.
    pub fn of_row(cx: &Context, ui: &Ui, row: &str) -> Summary {
        let game = SavedGame::in_row(cx, row);
        match (row, &game.autosave) {
            (AUTO, Slot::Missing) => Summary::new(cx, ui, AUTO, SaveStatus::Empty, None),
            (AUTO, _) => Summary::of_autosave(cx, ui, &game),
            _ => Summary::new(cx, ui, row, game.status(), game.latest()),
        }
    }

    /// The summary for Continue, and for the autosave's row.
    pub fn of_autosave(view: &View, ui: &Ui, game: &SavedGame) -> Summary {
        let has_others = SavedGame::real_games(view).iter().any(|other| other.name != game.name);
        let owner = has_others.then(|| ui.menu_text(view, if game.name == AUTO { "no_slot" } else { &game.name }));
        let shown = game.file(GameFile::Autosave).or(game.latest());
        Summary { owner, ..Summary::new(view, ui, AUTO, game.autosave_status(), shown) }
    }

    /// The game's completion. It is `None` for the first half second, while the rooms are being read.
    pub fn percent(&self, ui: &Ui) -> Option<u32> {
        ui.atlas.has_read_all_rooms().then(|| ui.completion(&self.progress).percent())
    }

    /// What is wrong with the game's files, in a few words.
    pub fn problem(&self, view: &View, ui: &Ui) -> Option<String> {
        Some(ui.menu_text(
            view,
            match self.status {
                SaveStatus::Empty | SaveStatus::Good => return None,
                SaveStatus::Previous => "slot_previous",
                SaveStatus::Damaged => "slot_damaged",
                SaveStatus::Newer => "slot_newer",
                SaveStatus::Conflict => "slot_conflict",
                SaveStatus::AutosaveOnly => "slot_autosave_only",
            },
        ))
    }

    /// Loads the game that this summarises, asks which of its files to load, or says why none can be.
    pub fn load(
        &self,
        cx: &mut Context,
        ui: &Ui,
        game: &SavedGame,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        play_menu_sound(cx, if self.status == SaveStatus::Good { "menu_confirm" } else { "menu_deny" })?;
        let command = PageCommand::Load { slot: game.name.clone() };
        Ok(match self.status {
            SaveStatus::Good => {
                commands.push(command);
                Navigation::Stay
            }
            SaveStatus::Previous if game.slot().is_none() => {
                let name = ui.menu_text(cx, if game.name == TRIAL { TRIAL } else { AUTO });
                let (place, time) = (&self.place, &ui::clock(self.progress.ticks));
                let facts = [("slot", (&name).into()), ("place", place.into()), ("time", time.into())];
                let text = ui.menu_text_with(cx, "ask_previous", &facts);
                Question::question(text, "load_previous", command)
            }
            SaveStatus::Previous => ask_which(cx, ui, game, "ask_damaged", None),
            SaveStatus::AutosaveOnly => ask_which(cx, ui, game, "ask_autosave_only", None),
            SaveStatus::Conflict => {
                let empty_slot = SLOTS.into_iter().find(|slot| SavedGame::read(cx, slot).status() == SaveStatus::Empty);
                ask_which(cx, ui, game, "ask_conflict", empty_slot)
            }
            SaveStatus::Damaged => Question::message(ui.menu_text(cx, "tell_damaged")),
            SaveStatus::Newer => Question::message(ui.menu_text(cx, "tell_newer")),
            SaveStatus::Empty => Navigation::Stay,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, mut area: Rect, color: Color) {
        let scale = ui.scale();
        area = layout::place(area, vec2(area.size().x, 2.0 * ui.line_px() + 2.0), MIDDLE);
        let mut top = layout::cut_top(&mut area, ui.line_px() + 2.0);
        let name = layout::cut_left(&mut top, 78.0 * scale);
        typeset::heading(canvas, &ui.menu_text(canvas, &self.name), name, 0.0, CYAN, scale);
        if self.status == SaveStatus::Empty {
            return typeset::label(canvas, &ui.menu_text(canvas, "slot_empty"), area, 0.0, DIM, scale);
        }
        let mut place = String::new();
        if !matches!(self.status, SaveStatus::Damaged | SaveStatus::Newer) {
            let corner = layout::cut_right(&mut top, 34.0 * scale);
            if let Some(percent) = self.percent(ui) {
                typeset::heading(canvas, &format!("{percent}%"), corner, 1.0, GOLD, scale);
            }
            let time = layout::cut_right(&mut area, 40.0 * scale);
            typeset::label(canvas, &ui::clock(self.progress.ticks), time, 1.0, color, scale);
            ui::draw_icon(canvas, "clock", layout::cut_right(&mut area, 12.0).center());
            place.clone_from(&self.place);
        }
        typeset::label(canvas, &self.after_owner(canvas, ui, place), area, 0.0, color, scale);
        if let Some(problem) = self.problem(canvas, ui) {
            ui::draw_icon(canvas, "warning", layout::cut_left(&mut top, 16.0).center());
            return typeset::label(canvas, &problem, top, 0.0, GOLD, scale);
        }
        let icons =
            Unlock::names().into_iter().filter(|it| self.progress.has(it)).map(|unlock| format!("gate_{unlock}"));
        for icon in icons.chain(self.progress.has(ENDING).then(|| "find".to_owned())) {
            ui::draw_icon(canvas, &icon, layout::cut_left(&mut top, 13.0).center());
        }
    }

    /// The text, after the game's name if that is needed.
    pub fn after_owner(&self, view: &View, ui: &Ui, text: String) -> String {
        match &self.owner {
            Some(owner) => ui.menu_text_with(view, "save_owner", &[("owner", owner.into()), ("text", (&text).into())]),
            None => text,
        }
    }
}

/// Describes each file of a slot that can be read, and offers it. With an empty slot, it also offers to keep both.
fn ask_which(view: &View, ui: &Ui, game: &SavedGame, question: &str, empty_slot: Option<&str>) -> Navigation {
    let save_kind = if matches!(game.save, Slot::Previous(_)) { "previous" } else { "save" };
    let slot = &ui.menu_text(view, &game.name);
    let (mut lines, mut answers) = (vec![ui.menu_text_with(view, question, &[("slot", slot.into())])], Vec::new());
    for (file, kind) in [(GameFile::Save, save_kind), (GameFile::Autosave, "autosave")] {
        let Some(Save { progress, .. }) = game.file(file) else { continue };
        let (place, time) = (&place(view, ui, progress), &ui::clock(progress.ticks));
        lines.push(ui.menu_text_with(
            view,
            &format!("about_{kind}"),
            &[("place", place.into()), ("time", time.into())],
        ));
        answers.push((format!("load_{kind}"), PageCommand::KeepAndLoad { slot: game.name.clone(), file }));
    }
    lines.extend((answers.len() > 1).then(|| ui.menu_text(view, "other_is_lost")));
    if let Some(empty_slot) = empty_slot {
        let command = PageCommand::KeepBoth { slot: game.name.clone(), empty_slot: empty_slot.to_owned() };
        answers.push(("keep_both".to_owned(), command));
    }
    Question::choice(lines.join("\n"), answers)
}
