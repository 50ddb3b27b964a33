//! The screen that lists the three slots and the autosave, for starting, loading, saving and deleting.

use crate::ask::Ask;
use crate::games::{AUTO, Health, SLOTS, SavedGame};
use crate::keys::{BACK, CHOOSE, Hint, Keys};
use crate::menu::{Menu, Rows};
use crate::summary::Summary;
use crate::ui::{self, MIDDLE, Ui, blip};
use crate::{Next, Order, words};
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
    /// The slot of the game being played, which may be saved over unasked.
    own: Option<String>,
    menu: Menu,
}

impl Slots {
    pub fn new(cx: &Context, ui: &Ui, purpose: Purpose, own: Option<&str>) -> Slots {
        let names = (purpose == Purpose::Load).then_some(AUTO).into_iter().chain(SLOTS);
        let slots: Vec<_> = names.map(|name| Summary::of_row(cx, ui, name)).collect();
        let likeliest = slots.iter().position(|slot| match own {
            Some(own) => slot.name == own,
            None => (slot.health == Health::Empty) != (purpose == Purpose::Load),
        });
        Slots { purpose, slots, own: own.map(str::to_owned), menu: Menu::on(likeliest.unwrap_or(0)) }
    }

    pub fn item(&self) -> &str {
        &self.slots[self.menu.item()].name
    }

    fn can_delete(&self) -> bool {
        self.purpose != Purpose::Save && !matches!(self.slots[self.menu.item()].health, Health::Empty | Health::Newer)
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.can_delete().then_some(("delete", "delete")).into_iter().chain([CHOOSE, BACK]).collect()
    }

    /// The panel, its heading and its rows.
    fn layout(&self, ui: &Ui) -> (Rect, Rect, Rows) {
        let (row_px, count) = (2.0 * ui.line_px() + 14.0, self.slots.len());
        let size = vec2(180.0 + 180.0 * ui.scale(), row_px * count as f32 + 58.0);
        let panel = layout::place(ui.page_area(), size, MIDDLE);
        let mut area = panel.grown(-12.0);
        let heading = layout::cut_top(&mut area, 26.0);
        layout::cut_top(&mut area, 8.0);
        (panel, heading, Rows { area, row_px, count })
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, keys: &Keys, orders: &mut Vec<Order>) -> Result<Next> {
        if ui.age_secs == 0.0 {
            self.slots.iter_mut().for_each(|slot| *slot = Summary::of_row(cx, ui, &slot.name));
        }
        let outcome = self.menu.tick(cx, keys, self.layout(ui).2)?;
        let slot = &self.slots[self.menu.item()];
        let name = slot.name.clone();
        if self.can_delete() && keys.pressed(cx, "delete") {
            blip(cx, "menu_confirm")?;
            return Ok(ask_to_delete(ui, &name, &SavedGame::in_row(cx, &name)));
        }
        match outcome {
            Some(Outcome::Cancelled) => return Ok(Next::Close),
            Some(Outcome::Chose(_)) if self.purpose == Purpose::Load || slot.health == Health::Newer => {
                let game = SavedGame::in_row(cx, &name);
                return slot.load(cx, ui, &game, orders);
            }
            Some(Outcome::Chose(_)) => blip(cx, "menu_confirm")?,
            _ => return Ok(Next::Stay),
        }
        let is_own = self.own.as_ref() == Some(&name) && slot.health != Health::Conflict;
        let question = ui.phrase("ask_overwrite", &[&ui.word(&name)]);
        let order =
            if self.purpose == Purpose::New { Order::NewGame { slot: name } } else { Order::SaveIn { slot: name } };
        if is_own || slot.health == Health::Empty {
            orders.push(order);
            return Ok(Next::Stay);
        }
        Ok(Ask::question(question, "overwrite", order))
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (panel, heading, rows) = self.layout(ui);
        let title = match self.purpose {
            Purpose::New => "new_game",
            Purpose::Load => "load",
            Purpose::Save => "save",
        };
        ui::plate(canvas, "panel", panel, 0.96);
        words::heading(canvas, &ui.word(title), heading, 0.0, Color::WHITE, 2.0);
        ui::rule(canvas, &mut heading.moved(vec2(0.0, heading.size().y)));
        for (_, area) in self.menu.list(rows).rows() {
            ui::plate(canvas, "row", Rect { max: area.max - vec2(0.0, 2.0), ..area }, 1.0);
        }
        self.menu
            .draw(canvas, ui, rows, true, &|canvas, item, area, color| self.slots[item].draw(canvas, ui, area, color));
    }
}

/// A slot's row stands for its whole game. The autosave's row stands for the autosave alone.
fn ask_to_delete(ui: &Ui, row: &str, game: &SavedGame) -> Next {
    let slot = game.name.clone();
    if row == AUTO && !matches!(game.save, Slot::Missing) {
        let question = ui.phrase("ask_delete_autosave", &[&ui.word(&slot)]);
        return Ask::question(question, "delete", Order::DeleteAutosave { slot });
    }
    Ask::question(ui.phrase("ask_delete", &[&ui.word(row)]), "delete", Order::Delete { slot })
}
