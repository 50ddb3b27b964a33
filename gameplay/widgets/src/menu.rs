//! A list of rows with a focus, operated by keyboard, gamepad or pointer.

use crate::input::MenuInput;
use crate::typeset;
use crate::ui::{self, DIM, PALE, PINK, RULE, Ui, play_menu_sound};
use hotsplice_api::prelude::*;
use hotsplice_kit::layout::{self, List};
use hotsplice_kit::{Direction, Focus, Neighbours, Outcome, Press};

const SCROLL_BAR_PX: f32 = 6.0;

#[derive(Serialize, Deserialize, Default)]
pub struct Menu {
    pub focus: Focus,
    first: usize,
}

/// Where a menu's rows lie.
#[derive(Clone, Copy)]
pub struct Rows {
    pub area: Rect,
    pub row_px: f32,
    pub count: usize,
}

impl Rows {
    /// Rows of one line of text each.
    pub fn new(ui: &Ui, area: Rect, count: usize) -> Rows {
        Rows { area, row_px: ui.row_px(), count }
    }
}

/// Converts menu input into a press for a focus whose items have the areas in `places`.
pub fn press(input: &MenuInput, mut places: impl Iterator<Item = (usize, Rect)>) -> Option<Press> {
    let under = places.find(|(_, area)| area.contains(input.pointer.at)).map(|(item, _)| item);
    match (input.direction, under) {
        _ if input.cancel => Some(Press::Cancel),
        _ if input.confirm => Some(Press::Confirm),
        (Some(direction), _) => Some(Press::Move(direction)),
        (_, Some(item)) if input.pointer.clicked => Some(Press::Click(item)),
        (_, Some(item)) if input.pointer.moved => Some(Press::Hover(item)),
        _ => None,
    }
}

impl Menu {
    pub fn on(item: usize) -> Menu {
        Menu { focus: Focus::on(0, item), first: 0 }
    }

    pub fn item(&self) -> usize {
        self.focus.item()
    }

    pub fn list(&self, Rows { area, row_px, count }: Rows) -> List {
        let mut list = List { area, row_px, count, first: self.first }.showing(self.item());
        list.area.max.x -= if count > list.capacity() { SCROLL_BAR_PX } else { 0.0 };
        list
    }

    /// Handles input, and plays the sounds for a move and a cancel. The caller plays the sound for a choice.
    pub fn tick(&mut self, cx: &mut Context, input: &MenuInput, rows: Rows) -> Result<Option<Outcome>> {
        let wheel = match input.pointer.wheel {
            1.. if self.item() > 0 => Some(Press::Move(Direction::Up)),
            ..=-1 if self.item() + 1 < rows.count => Some(Press::Move(Direction::Down)),
            _ => None,
        };
        let press = wheel.or_else(|| press(input, self.list(rows).rows()));
        let outcome = press.and_then(|press| self.focus.press(press, &Neighbours::column(rows.count)));
        self.first = self.list(rows).first;
        match outcome {
            Some(Outcome::Moved) => play_menu_sound(cx, "menu_move")?,
            Some(Outcome::Cancelled) => play_menu_sound(cx, "menu_cancel")?,
            _ => {}
        }
        Ok(outcome)
    }

    /// Draws the focus and the scroll bar, and calls `row` to draw each row in the colour given. In a menu that is not
    /// `active`, the focus is dimmed and has no cursor.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        ui: &Ui,
        rows: Rows,
        active: bool,
        row: &dyn Fn(&mut Canvas, usize, Rect, Color),
    ) {
        let list = self.list(rows);
        for (item, place) in list.rows() {
            let mut area = Rect { max: place.max - vec2(0.0, 2.0), ..place };
            let is_focused = item == self.item();
            if is_focused {
                ui::draw_panel(canvas, if active { "focus" } else { "row" }, area, 1.0);
            }
            let margin = layout::cut_left(&mut area, 16.0);
            if is_focused && active {
                ui::draw_icon(canvas, "cursor", margin.center() + vec2(2.0 + ui::oscillate(ui.secs, 0.9), 0.0));
            }
            layout::cut_right(&mut area, 6.0);
            row(
                canvas,
                item,
                area,
                if is_focused {
                    Color::WHITE
                } else if active {
                    PALE
                } else {
                    DIM
                },
            );
        }
        if list.count > list.capacity() {
            let (height, x) = (list.capacity() as f32 * list.row_px - 2.0, list.area.max.x + 3.0);
            let share = |rows: usize| (height * rows as f32 / list.count as f32).round();
            canvas.rect(rect(x, list.area.min.y, 2.0, height), RULE);
            canvas.rect(rect(x, list.area.min.y + share(list.first), 2.0, share(list.capacity())), PINK);
        }
    }

    /// Draws a menu of plain text rows. `labels` are keys of `menus`.
    pub fn draw_labels(&self, canvas: &mut Canvas, ui: &Ui, area: Rect, active: bool, labels: &[&str]) {
        self.draw(canvas, ui, Rows::new(ui, area, labels.len()), active, &|canvas, item, area, color| {
            typeset::label(canvas, &ui.menu_text(canvas, labels[item]), area, 0.0, color, ui.scale());
        });
    }
}
