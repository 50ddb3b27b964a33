//! Fast travel between the stations that the player has found.

use crate::input::{Hint, MenuInput};
use crate::menu::{Menu, Rows};
use crate::ui::{self, DIM, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, map_window, typeset};
use hotsplice_api::prelude::*;
use hotsplice_atlas::area_color;
use hotsplice_common::Flag;
use hotsplice_kit::{Outcome, ease, layout};

pub const HINTS: [Hint; 2] = [("confirm", "ride"), ("cancel", "leave")];

#[derive(Serialize, Deserialize, Default)]
pub struct Travel {
    menu: Menu,
    /// The centre of the map, which glides to the selected station.
    center: Vec2,
}

/// The rooms whose stations the player has found, in the order of the world file.
pub fn stations<'a>(ui: &Ui<'a>) -> Vec<&'a str> {
    let mut rooms: Vec<_> = ui.progress.flags.iter().filter_map(Flag::station_room).collect();
    rooms.sort_by_cached_key(|name| ui.atlas.rooms().iter().position(|room| room.name == *name));
    rooms
}

/// The layout of the heading, the rows, a note, and the map.
fn panel_layout(ui: &Ui) -> (Rect, Rows, Rect, Rect) {
    let mut area = ui.page_area().grown(-12.0);
    let heading = layout::cut_top(&mut area, 34.0);
    let mut list = layout::cut_left(&mut area, 110.0 + 80.0 * ui.scale());
    let note = layout::cut_bottom(&mut list, 3.0 * ui.line_px());
    layout::cut_left(&mut area, 10.0);
    (heading, Rows { area: list, row_px: 2.0 * ui.line_px() + 10.0, count: stations(ui).len() }, note, area)
}

impl Travel {
    pub fn item<'a>(&self, ui: &Ui<'a>) -> &'a str {
        stations(ui).get(self.menu.item()).copied().unwrap_or_default()
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        if ui.age_secs == 0.0 {
            let elsewhere = stations(ui).iter().position(|room| *room != ui.world.room);
            *self = Travel { menu: Menu::on(elsewhere.unwrap_or(0)), center: ui.hero_in_world().unwrap_or_default() };
            return play_menu_sound(cx, "menu_confirm").map(|()| Navigation::Stay);
        }
        let outcome = self.menu.tick(cx, input, panel_layout(ui).1)?;
        if let Some(room) = ui.atlas.room(self.item(ui)) {
            self.center = self.center.lerp(room.place.center(), ease(0.08, TICK_SECS));
        }
        Ok(match outcome {
            Some(Outcome::Chose(_)) if self.item(ui) != ui.world.room => {
                commands.push(PageCommand::Ride { room: self.item(ui).to_owned() });
                play_menu_sound(cx, "menu_confirm")?;
                Navigation::Close
            }
            Some(Outcome::Chose(_)) => play_menu_sound(cx, "menu_cancel").map(|()| Navigation::Close)?,
            Some(Outcome::Cancelled) => Navigation::Close,
            _ => Navigation::Stay,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let ((mut heading, rows, mut note, map), stations) = (panel_layout(ui), stations(ui));
        ui::draw_panel(canvas, "panel", ui.page_area(), 0.97);
        typeset::heading(
            canvas,
            &ui.menu_text(canvas, "transit_line"),
            layout::cut_top(&mut heading, 24.0),
            0.0,
            Color::WHITE,
            2.0,
        );
        ui::draw_rule(canvas, &mut heading);
        self.menu.draw(canvas, ui, rows, true, &|canvas, item, area, color| {
            let (name, mut area) = (stations[item], Rect { min: area.min + vec2(0.0, 4.0), ..area });
            let mut line = layout::cut_top(&mut area, ui.line_px());
            ui::draw_icon(
                canvas,
                if name == ui.world.room { "hero" } else { "station" },
                layout::cut_right(&mut line, 12.0).center(),
            );
            typeset::label(
                canvas,
                &ui.room_title(canvas, name).unwrap_or_else(|| name.to_owned()),
                line,
                0.0,
                color,
                ui.scale(),
            );
            if let Some(room) = ui.atlas.room(name) {
                let (line, text) =
                    (layout::cut_top(&mut area, ui.line_px()), ui.text(canvas, &format!("areas.{}", room.area)));
                typeset::label(canvas, &text, line, 0.0, area_color(&room.area), ui.scale());
            }
        });
        if stations.len() < 2 {
            typeset::paragraph(canvas, ui, &ui.menu_text(canvas, "travel_alone"), &mut note, 0.0, DIM);
        }
        map_window::draw(canvas, ui, map, self.center, 1.0, self.item(ui));
    }
}
