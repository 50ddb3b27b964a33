//! The logs tab: which have been found, and the text of one.

use crate::Navigation;
use crate::input::{BACK, Hint, MenuInput};
use crate::menu::{Menu, Rows};
use crate::typeset::{self, Paragraph};
use crate::ui::{self, CYAN, DIM, PALE, RULE, Ui, play_menu_sound};
use hotsplice_api::prelude::*;
use hotsplice_common::{Flag, FlagKind};
use hotsplice_kit::{Direction, Outcome, layout};

#[derive(Serialize, Deserialize, Default)]
pub struct LogsTab {
    menu: Menu,
    page: usize,
}

/// Every log with its area, found or not. They are in the order of the world's rooms, which is the story's order.
fn all<'a>(ui: &Ui<'a>) -> Vec<(&'a Flag, &'a str)> {
    let rooms = ui.atlas.rooms().iter();
    let collectibles = rooms.flat_map(|room| room.collectibles.iter().map(|flag| (flag, room.area.as_str())));
    collectibles.filter(|(flag, _)| flag.kind() == FlagKind::Log).collect()
}

/// The areas of the count, the list, the title and the text.
fn panel_layout(ui: &Ui, mut area: Rect) -> (Rect, Rect, Rect, Rect) {
    let mut list = layout::cut_left(&mut area, 90.0 + 84.0 * ui.scale());
    let count = layout::cut_top(&mut list, ui.row_px() + 2.0);
    layout::cut_left(&mut area, 20.0);
    (count, list, layout::cut_top(&mut area, 32.0), area)
}

impl LogsTab {
    pub fn item(&self, ui: &Ui) -> String {
        all(ui).get(self.menu.item()).map_or("none", |(flag, _)| flag.name()).to_owned()
    }

    /// The current page of the selected log, and the number of pages.
    fn text(&self, view: &View, ui: &Ui, area: Rect) -> Option<(Paragraph, usize)> {
        let ((flag, region), area) = (*all(ui).get(self.menu.item())?, panel_layout(ui, area).3);
        let words = match ui.progress.has(flag) {
            true => ui.text(view, &format!("logs.{}", flag.name())),
            false => {
                ui.menu_text_with(view, "log_lies_in", &[("area", (&ui.text(view, &format!("areas.{region}"))).into())])
            }
        };
        let mut text = Paragraph::new(view, ui, &words, area.size().x);
        let pages = text.keep_page(self.page, area.size().y);
        Some((text, pages))
    }

    pub fn hints(&self, view: &View, ui: &Ui, area: Rect) -> Vec<Hint> {
        let is_long = self.text(view, ui, area).is_some_and(|(_, pages)| pages > 1);
        is_long.then_some(("confirm", "next_page")).into_iter().chain([BACK]).collect()
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, input: &MenuInput, area: Rect) -> Result<Navigation> {
        let outcome = self.menu.tick(cx, input, Rows::new(ui, panel_layout(ui, area).1, all(ui).len()))?;
        let pages = self.text(cx, ui, area).map_or(1, |(_, pages)| pages);
        match outcome {
            Some(Outcome::Cancelled) => return Ok(Navigation::Close),
            Some(Outcome::Chose(_) | Outcome::Pushed(..)) if pages > 1 => {
                let is_back = matches!(outcome, Some(Outcome::Pushed(_, Direction::Left)));
                self.page = (self.page + if is_back { pages - 1 } else { 1 }) % pages;
                play_menu_sound(cx, "menu_tab")?;
            }
            Some(_) => self.page = 0,
            None => {}
        }
        Ok(Navigation::Stay)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, area: Rect) {
        let Some((text, pages)) = self.text(canvas, ui, area) else { return };
        let ((count, list, mut title, body), logs) = (panel_layout(ui, area), all(ui));
        let selected = logs[self.menu.item()].0;
        let completion = ui.completion_of(FlagKind::Log);
        typeset::heading(
            canvas,
            &ui.menu_text_with(
                canvas,
                "logs_found",
                &[("done", completion.done.into()), ("all", completion.all.into())],
            ),
            count,
            0.0,
            CYAN,
            ui.scale(),
        );
        let title_of = |view: &View, flag: &Flag| match ui.progress.has(flag) {
            true => ui.text(view, &format!("logs.{}_title", flag.name())),
            false => ui.menu_text(view, "log_missing"),
        };
        self.menu.draw(canvas, ui, Rows::new(ui, list, logs.len()), true, &|canvas, item, area, color| {
            let color = if ui.progress.has(logs[item].0) { color } else { DIM };
            typeset::label(canvas, &title_of(canvas, logs[item].0), area, 0.0, color, ui.scale());
        });
        canvas.rect(rect(list.max.x + 8.0, area.min.y, 1.0, area.size().y), RULE);
        let mut line = layout::cut_top(&mut title, 24.0);
        if pages > 1 {
            let corner = layout::cut_right(&mut line, 22.0 * ui.scale());
            typeset::label(canvas, &format!("{}/{pages}", self.page.min(pages - 1) + 1), corner, 1.0, DIM, ui.scale());
        }
        typeset::heading(canvas, &title_of(canvas, selected), line, 0.0, Color::WHITE, 2.0);
        ui::draw_rule(canvas, &mut title);
        text.draw(canvas, body, 0.0, PALE);
        let rest = Rect { min: body.min + vec2(0.0, text.size().y), ..body };
        if rest.size().y > 84.0 && ui.progress.has(selected) {
            ui::draw_item_showcase(canvas, selected, rest.center(), ui.secs);
        }
    }
}
