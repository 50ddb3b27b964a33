//! The page on which a second player joins, at this machine or online.

use crate::input::MenuInput;
use crate::menu::{Menu, Rows};
use crate::ui::{self, MIDDLE, PALE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, typeset};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};

#[derive(Serialize, Deserialize, Default)]
pub struct Players {
    menu: Menu,
}

fn entries(ui: &Ui) -> &'static [&'static str] {
    match ui.world.partner {
        _ if ui.world.is_online => &["go_offline"],
        Some(_) => &["tam_leaves", "host_online", "join_online", "go_offline"],
        None => &["tam_joins", "host_online", "join_online", "go_offline"],
    }
}

/// The layout of the panel, its heading, the rows, and the note on the focused one.
fn panel_layout(ui: &Ui) -> (Rect, Rect, Rows, Rect) {
    let size = vec2(220.0 + 190.0 * ui.scale(), 70.0 + 4.0 * ui.row_px() + 4.0 * ui.line_px());
    let panel = layout::place(ui.page_area(), size, MIDDLE);
    let mut area = panel.grown(-12.0);
    let heading = layout::cut_top(&mut area, 34.0);
    let rows = Rows::new(ui, layout::cut_top(&mut area, 4.0 * ui.row_px()), entries(ui).len());
    layout::cut_top(&mut area, 8.0);
    (panel, heading, rows, area)
}

impl Players {
    pub fn item(&self, ui: &Ui) -> &'static str {
        entries(ui).get(self.menu.item()).unwrap_or(&"go_offline")
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        match self.menu.tick(cx, input, panel_layout(ui).2)? {
            Some(Outcome::Cancelled) => return Ok(Navigation::Close),
            Some(Outcome::Chose(_)) => play_menu_sound(cx, "menu_confirm")?,
            _ => return Ok(Navigation::Stay),
        }
        match self.item(ui) {
            "host_online" => cx.host_online(),
            "join_online" => cx.join_online(),
            "go_offline" => cx.leave_online(),
            entry => commands.push(PageCommand::SeatTam(entry == "tam_joins")),
        }
        Ok(Navigation::Close)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (panel, mut heading, rows, mut note) = panel_layout(ui);
        ui::draw_panel(canvas, "panel", panel, 0.97);
        typeset::heading(
            canvas,
            &ui.menu_text(canvas, "two_players"),
            layout::cut_top(&mut heading, 24.0),
            0.0,
            Color::WHITE,
            2.0,
        );
        ui::draw_rule(canvas, &mut heading);
        self.menu.draw_labels(canvas, ui, rows.area, true, entries(ui));
        typeset::paragraph(
            canvas,
            ui,
            &ui.menu_text(canvas, &format!("{}_about", self.item(ui))),
            &mut note,
            0.0,
            PALE,
        );
    }
}
