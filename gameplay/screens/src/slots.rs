//! The three slots and the autosave: starting, loading, saving and deleting.

use crate::ask::Ask;
use crate::keys::{BACK, CHOOSE, Hint, Keys};
use crate::menu::{Menu, Rows};
use crate::saves::{self, AUTO, SLOTS};
use crate::ui::{self, CYAN, DIM, GOLD, MIDDLE, Ui, blip};
use crate::{Next, Order, words};
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;
use hotsplice_common::{Progress, UNLOCKS};
use hotsplice_kit::{Outcome, layout};

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum Purpose {
    New,
    Load,
    Save,
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq)]
pub enum Health {
    Empty,
    Good,
    /// It was damaged, and this is the save before.
    Previous,
    Damaged,
    Newer,
}

/// What is shown of one slot. It is read when the page opens and when a slot changes.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    name: String,
    pub health: Health,
    pub place: String,
    pub progress: Progress,
}

impl Summary {
    pub fn read(view: &View, ui: &Ui, name: &str) -> Summary {
        let (health, progress) = match saves::read(view, name) {
            Slot::Good(save) => (Health::Good, save.progress),
            Slot::Previous(save) => (Health::Previous, save.progress),
            Slot::Missing => (Health::Empty, Default::default()),
            Slot::Damaged => (Health::Damaged, Default::default()),
            Slot::Newer => (Health::Newer, Default::default()),
        };
        let room = progress.checkpoint.as_ref().map_or(ui.content.first_room, |(room, _)| room);
        Summary { name: name.to_owned(), health, place: ui.room_title(room).unwrap_or(room).to_owned(), progress }
    }

    /// There is none for the first half second, while the rooms are being read.
    pub fn percent(&self, ui: &Ui) -> Option<u32> {
        ui.atlas.is_surveyed().then(|| ui.completion(&self.progress).percent())
    }

    /// Loads it, or says why not.
    pub fn load(&self, cx: &mut Context, ui: &Ui, orders: &mut Vec<Order>) -> Result<Next> {
        let order = Order::Load { slot: self.name.clone() };
        blip(cx, if self.health == Health::Good { "menu_confirm" } else { "menu_deny" })?;
        Ok(match self.health {
            Health::Good => {
                orders.push(order);
                Next::Stay
            }
            Health::Previous => Ask::question(self.about(ui, "ask_previous"), "load_previous", order),
            Health::Damaged => Ask::message(ui.word("tell_damaged")),
            Health::Newer => Ask::message(ui.word("tell_newer")),
            Health::Empty => Next::Stay,
        })
    }

    fn about(&self, ui: &Ui, key: &str) -> String {
        ui.phrase(key, &[&ui.word(&self.name), &self.place, &ui::clock(self.progress.ticks)])
    }

    fn draw(&self, canvas: &mut Canvas, ui: &Ui, mut area: Rect, color: Color) {
        let scale = ui.scale();
        area = layout::place(area, vec2(area.size().x, 2.0 * ui.line_px() + 2.0), MIDDLE);
        let mut top = layout::cut_top(&mut area, ui.line_px() + 2.0);
        let name = layout::cut_left(&mut top, 78.0 * scale);
        words::heading(canvas, &ui.word(&self.name), name, 0.0, CYAN, scale);
        let trouble = match self.health {
            Health::Empty => return words::label(canvas, &ui.word("slot_empty"), area, 0.0, DIM, scale),
            Health::Good => None,
            Health::Previous => Some("slot_previous"),
            Health::Damaged => Some("slot_damaged"),
            Health::Newer => Some("slot_newer"),
        };
        if matches!(self.health, Health::Good | Health::Previous) {
            let corner = layout::cut_right(&mut top, 34.0 * scale);
            if let Some(percent) = self.percent(ui) {
                words::heading(canvas, &format!("{percent}%"), corner, 1.0, GOLD, scale);
            }
            let time = layout::cut_right(&mut area, 40.0 * scale);
            words::label(canvas, &ui::clock(self.progress.ticks), time, 1.0, color, scale);
            ui::icon(canvas, "clock", layout::cut_right(&mut area, 12.0).center());
            words::label(canvas, &self.place, area, 0.0, color, scale);
        }
        if let Some(key) = trouble {
            ui::icon(canvas, "warning", layout::cut_left(&mut top, 16.0).center());
            return words::label(canvas, &ui.word(key), top, 0.0, GOLD, scale);
        }
        let icons = UNLOCKS.iter().filter(|it| self.progress.has(it)).map(|unlock| format!("gate_{unlock}"));
        for icon in icons.chain(self.progress.has(ENDING).then(|| "find".to_owned())) {
            ui::icon(canvas, &icon, layout::cut_left(&mut top, 13.0).center());
        }
    }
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
    pub fn new(view: &View, ui: &Ui, purpose: Purpose, own: Option<&str>) -> Slots {
        let names = (purpose == Purpose::Load).then_some(AUTO).into_iter().chain(SLOTS);
        let slots: Vec<_> = names.map(|name| Summary::read(view, ui, name)).collect();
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
            self.slots.iter_mut().for_each(|slot| *slot = Summary::read(cx, ui, &slot.name));
        }
        let outcome = self.menu.tick(cx, keys, self.layout(ui).2)?;
        let slot = &self.slots[self.menu.item()];
        let name = slot.name.clone();
        if self.can_delete() && keys.pressed(cx, "delete") {
            blip(cx, "menu_confirm")?;
            return Ok(Ask::question(slot.about(ui, "ask_delete"), "delete", Order::Delete { slot: name }));
        }
        match outcome {
            Some(Outcome::Cancelled) => return Ok(Next::Close),
            Some(Outcome::Chose(_)) if self.purpose == Purpose::Load || slot.health == Health::Newer => {
                return slot.load(cx, ui, orders);
            }
            Some(Outcome::Chose(_)) => blip(cx, "menu_confirm")?,
            _ => return Ok(Next::Stay),
        }
        let is_free = slot.health == Health::Empty || self.own.as_ref() == Some(&name);
        let order =
            if self.purpose == Purpose::New { Order::NewGame { slot: name } } else { Order::SaveIn { slot: name } };
        if is_free {
            orders.push(order);
            return Ok(Next::Stay);
        }
        Ok(Ask::question(slot.about(ui, "ask_overwrite"), "overwrite", order))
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
