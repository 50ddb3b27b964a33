//! What the menus show of a saved game, and what they ask before they load one.

use crate::ask::Ask;
use crate::games::{AUTO, Health, Part, SLOTS, SavedGame, TRIAL};
use crate::saves::Save;
use crate::ui::{self, CYAN, DIM, GOLD, MIDDLE, Ui, blip};
use crate::{Next, Order, words};
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;
use hotsplice_common::{Progress, UNLOCKS};
use hotsplice_kit::layout;

/// It is read when a page opens and when a slot changes.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    /// A slot, or `auto`.
    pub name: String,
    pub health: Health,
    pub place: String,
    pub progress: Progress,
    /// Which game an autosave belongs to, in words, if that is not obvious.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
}

fn place(ui: &Ui, progress: &Progress) -> String {
    let room = progress.checkpoint.as_ref().map_or(ui.content.first_room, |(room, _)| room);
    ui.room_title(room).unwrap_or(room).to_owned()
}

impl Summary {
    fn new(ui: &Ui, name: &str, health: Health, save: Option<&Save>) -> Summary {
        let progress = save.map(|save| save.progress.clone()).unwrap_or_default();
        Summary { name: name.to_owned(), health, place: place(ui, &progress), progress, owner: None }
    }

    /// For a row of the slots screen.
    pub fn of_row(cx: &Context, ui: &Ui, row: &str) -> Summary {
        let game = SavedGame::in_row(cx, row);
        match (row, &game.autosave) {
            (AUTO, Slot::Missing) => Summary::new(ui, AUTO, Health::Empty, None),
            (AUTO, _) => Summary::of_autosave(cx, ui, &game),
            _ => Summary::new(ui, row, game.health(), game.latest()),
        }
    }

    /// For Continue, and for the autosave's row.
    pub fn of_autosave(view: &View, ui: &Ui, game: &SavedGame) -> Summary {
        let has_others = SavedGame::real_games(view).iter().any(|other| other.name != game.name);
        let owner = has_others.then(|| ui.word(if game.name == AUTO { "no_slot" } else { &game.name }));
        let shown = game.part(Part::Autosave).or(game.latest());
        Summary { owner, ..Summary::new(ui, AUTO, game.autosave_health(), shown) }
    }

    /// There is none for the first half second, while the rooms are being read.
    pub fn percent(&self, ui: &Ui) -> Option<u32> {
        ui.atlas.is_surveyed().then(|| ui.completion(&self.progress).percent())
    }

    /// What is wrong with the game's files, in a few words.
    pub fn trouble(&self, ui: &Ui) -> Option<String> {
        Some(ui.word(match self.health {
            Health::Empty | Health::Good => return None,
            Health::Previous => "slot_previous",
            Health::Damaged => "slot_damaged",
            Health::Newer => "slot_newer",
            Health::Conflict => "slot_conflict",
            Health::AutosaveOnly => "slot_autosave_only",
        }))
    }

    /// Loads the game that this summarises, asks which of its files to load, or says why none can be.
    pub fn load(&self, cx: &mut Context, ui: &Ui, game: &SavedGame, orders: &mut Vec<Order>) -> Result<Next> {
        blip(cx, if self.health == Health::Good { "menu_confirm" } else { "menu_deny" })?;
        let order = Order::Load { slot: game.name.clone() };
        Ok(match self.health {
            Health::Good => {
                orders.push(order);
                Next::Stay
            }
            Health::Previous if game.slot().is_none() => {
                let name = ui.word(if game.name == TRIAL { TRIAL } else { AUTO });
                let text = ui.phrase("ask_previous", &[&name, &self.place, &ui::clock(self.progress.ticks)]);
                Ask::question(text, "load_previous", order)
            }
            Health::Previous => ask_which(ui, game, "ask_damaged", None),
            Health::AutosaveOnly => ask_which(ui, game, "ask_autosave_only", None),
            Health::Conflict => {
                let empty_slot = SLOTS.into_iter().find(|slot| SavedGame::read(cx, slot).health() == Health::Empty);
                ask_which(ui, game, "ask_conflict", empty_slot)
            }
            Health::Damaged => Ask::message(ui.word("tell_damaged")),
            Health::Newer => Ask::message(ui.word("tell_newer")),
            Health::Empty => Next::Stay,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, mut area: Rect, color: Color) {
        let scale = ui.scale();
        area = layout::place(area, vec2(area.size().x, 2.0 * ui.line_px() + 2.0), MIDDLE);
        let mut top = layout::cut_top(&mut area, ui.line_px() + 2.0);
        let name = layout::cut_left(&mut top, 78.0 * scale);
        words::heading(canvas, &ui.word(&self.name), name, 0.0, CYAN, scale);
        if self.health == Health::Empty {
            return words::label(canvas, &ui.word("slot_empty"), area, 0.0, DIM, scale);
        }
        let mut place = String::new();
        if !matches!(self.health, Health::Damaged | Health::Newer) {
            let corner = layout::cut_right(&mut top, 34.0 * scale);
            if let Some(percent) = self.percent(ui) {
                words::heading(canvas, &format!("{percent}%"), corner, 1.0, GOLD, scale);
            }
            let time = layout::cut_right(&mut area, 40.0 * scale);
            words::label(canvas, &ui::clock(self.progress.ticks), time, 1.0, color, scale);
            ui::icon(canvas, "clock", layout::cut_right(&mut area, 12.0).center());
            place.clone_from(&self.place);
        }
        words::label(canvas, &self.after_owner(ui, place), area, 0.0, color, scale);
        if let Some(trouble) = self.trouble(ui) {
            ui::icon(canvas, "warning", layout::cut_left(&mut top, 16.0).center());
            return words::label(canvas, &trouble, top, 0.0, GOLD, scale);
        }
        let icons = UNLOCKS.iter().filter(|it| self.progress.has(it)).map(|unlock| format!("gate_{unlock}"));
        for icon in icons.chain(self.progress.has(ENDING).then(|| "find".to_owned())) {
            ui::icon(canvas, &icon, layout::cut_left(&mut top, 13.0).center());
        }
    }

    /// The text, after the game's name if that is needed.
    pub fn after_owner(&self, ui: &Ui, text: String) -> String {
        match &self.owner {
            Some(owner) => ui.phrase("save_owner", &[owner, &text]),
            None => text,
        }
    }
}

/// Describes each file of a slot that can be read, and offers it. With an empty slot, it also offers to keep both.
fn ask_which(ui: &Ui, game: &SavedGame, question: &str, empty_slot: Option<&str>) -> Next {
    let save_kind = if matches!(game.save, Slot::Previous(_)) { "previous" } else { "save" };
    let (mut lines, mut answers) = (vec![ui.phrase(question, &[&ui.word(&game.name)])], Vec::new());
    for (part, kind) in [(Part::Save, save_kind), (Part::Autosave, "autosave")] {
        let Some(Save { progress, .. }) = game.part(part) else { continue };
        lines.push(ui.phrase(&format!("about_{kind}"), &[&place(ui, progress), &ui::clock(progress.ticks)]));
        answers.push((format!("load_{kind}"), Order::KeepAndLoad { slot: game.name.clone(), part }));
    }
    lines.extend((answers.len() > 1).then(|| ui.word("other_is_lost")));
    if let Some(empty_slot) = empty_slot {
        let order = Order::KeepBoth { slot: game.name.clone(), empty_slot: empty_slot.to_owned() };
        answers.push(("keep_both".to_owned(), order));
    }
    Ask::choice(lines.join("\n"), answers)
}
