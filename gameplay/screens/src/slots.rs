//! The screen that lists the three slots and the autosave, for starting, loading, saving and deleting.

use crate::games::{AUTO, SLOTS, SaveStatus, SavedGame};
use crate::input::{BACK, CHOOSE, Hint, MenuInput};
use crate::menu::{Menu, Rows};
use crate::question::Question;
use crate::summary::Summary;
use crate::ui::{self, MIDDLE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, typeset};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum Purpose {
    New,
    Load,
    Save,
}

#[derive(Serialize, Deserialize)]
pub struct Slots {
    purpose: Purpose,
    slots: Vec<Summary>,
    /// The slot of the game being played, which is overwritten without asking.
    own: Option<String>,
    menu: Menu,
}

impl Slots {
    pub fn new(cx: &Context, ui: &Ui, purpose: Purpose, own: Option<&str>) -> Slots {
        let names = (purpose == Purpose::Load).then_some(AUTO).into_iter().chain(SLOTS);
        let slots: Vec<_> = names.map(|name| Summary::of_row(cx, ui, name)).collect();
        let likeliest = slots.iter().position(|slot| match own {
            Some(own) => slot.name == own,
            None => (slot.status == SaveStatus::Empty) != (purpose == Purpose::Load),
        });
        Slots { purpose, slots, own: own.map(str::to_owned), menu: Menu::on(likeliest.unwrap_or(0)) }
    }

    pub fn item(&self) -> &str {
        &self.slots[self.menu.item()].name
    }

    fn can_delete(&self) -> bool {
        self.purpose != Purpose::Save
            && !matches!(self.slots[self.menu.item()].status, SaveStatus::Empty | SaveStatus::Newer)
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.can_delete().then_some(("delete", "delete")).into_iter().chain([CHOOSE, BACK]).collect()
    }

    /// The layout of the panel, its heading and its rows.
    fn layout(&self, ui: &Ui) -> (Rect, Rect, Rows) {
        let (row_px, count) = (2.0 * ui.line_px() + 14.0, self.slots.len());
        let size = vec2(180.0 + 180.0 * ui.scale(), row_px * count as f32 + 58.0);
        let panel = layout::place(ui.page_area(), size, MIDDLE);
        let mut area = panel.grown(-12.0);
        let heading = layout::cut_top(&mut area, 26.0);
        layout::cut_top(&mut area, 8.0);
        (panel, heading, Rows { area, row_px, count })
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        if ui.age_secs == 0.0 {
            self.slots.iter_mut().for_each(|slot| *slot = Summary::of_row(cx, ui, &slot.name));
        }
        let outcome = self.menu.tick(cx, input, self.layout(ui).2)?;
        let slot = &self.slots[self.menu.item()];
        let name = slot.name.clone();
        if self.can_delete() && input.pressed(cx, "delete") {
            play_menu_sound(cx, "menu_confirm")?;
            return Ok(ask_to_delete(cx, ui, &name, &SavedGame::in_row(cx, &name)));
        }
        match outcome {
            Some(Outcome::Cancelled) => return Ok(Navigation::Close),
            Some(Outcome::Chose(_)) if self.purpose == Purpose::Load || slot.status == SaveStatus::Newer => {
                let game = SavedGame::in_row(cx, &name);
                return slot.load(cx, ui, &game, commands);
            }
            Some(Outcome::Chose(_)) => play_menu_sound(cx, "menu_confirm")?,
            _ => return Ok(Navigation::Stay),
        }
        let is_own = self.own.as_ref() == Some(&name) && slot.status != SaveStatus::Conflict;
        let question = ui.menu_text_with(cx, "ask_overwrite", &[("slot", (&ui.menu_text(cx, &name)).into())]);
        let command = if self.purpose == Purpose::New {
            PageCommand::NewGame { slot: name }
        } else {
            PageCommand::SaveIn { slot: name }
        };
        if is_own || slot.status == SaveStatus::Empty {
            commands.push(command);
            return Ok(Navigation::Stay);
        }
        Ok(Question::question(question, "overwrite", command))
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (panel, heading, rows) = self.layout(ui);
        let title = match self.purpose {
            Purpose::New => "new_game",
            Purpose::Load => "load",
            Purpose::Save => "save",
        };
        ui::draw_panel(canvas, "panel", panel, 0.96);
        typeset::heading(canvas, &ui.menu_text(canvas, title), heading, 0.0, Color::WHITE, 2.0);
        ui::draw_rule(canvas, &mut heading.moved(vec2(0.0, heading.size().y)));
        for (_, area) in self.menu.list(rows).rows() {
            ui::draw_panel(canvas, "row", Rect { max: area.max - vec2(0.0, 2.0), ..area }, 1.0);
        }
        self.menu
            .draw(canvas, ui, rows, true, &|canvas, item, area, color| self.slots[item].draw(canvas, ui, area, color));
    }
}

/// A slot's row stands for its whole game. The autosave's row stands for the autosave alone.
fn ask_to_delete(view: &View, ui: &Ui, row: &str, game: &SavedGame) -> Navigation {
    let slot = game.name.clone();
    if row == AUTO && !matches!(game.save, Slot::Missing) {
        let question = ui.menu_text_with(view, "ask_delete_autosave", &[("slot", (&ui.menu_text(view, &slot)).into())]);
        return Question::question(question, "delete", PageCommand::DeleteAutosave { slot });
    }
    Question::question(
        ui.menu_text_with(view, "ask_delete", &[("slot", (&ui.menu_text(view, row)).into())]),
        "delete",
        PageCommand::Delete { slot },
    )
}
