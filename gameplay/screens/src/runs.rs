//! The list of timed runs, with the best time of each, and the result of the run that has just ended.

use crate::input::{Hint, MenuInput};
use crate::menu::{Menu, Rows};
use crate::ui::{self, CYAN, DIM, GOLD, MIDDLE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, typeset};
use hotsplice_api::prelude::*;
use hotsplice_kit::{Outcome, layout};
use hotsplice_widgets::runs::{BestRun, stopwatch};

pub const HINTS: [Hint; 2] = [("confirm", "start_run"), ("cancel", "leave")];
/// A result ignores input at first, so that a jump at the finish does not start the next run.
pub const INPUT_DELAY_SECS: f32 = 0.6;

#[derive(Serialize, Deserialize, Default)]
pub struct Runs {
    menu: Menu,
    /// The best time of each run, once it has been read.
    best_secs: Vec<Option<f32>>,
    /// The time of the run that has just ended, and whether that is a new best.
    result: Option<(f32, bool)>,
}

/// The layout of the panel, its heading, the rows, and the line for a result.
fn panel_layout(ui: &Ui) -> (Rect, Rect, Rows, Rect) {
    let panel = layout::place(ui.page_area(), vec2(220.0 + 140.0 * ui.scale(), ui.page_area().size().y), MIDDLE);
    let mut area = panel.grown(-12.0);
    let (heading, result) = (layout::cut_top(&mut area, 34.0), layout::cut_bottom(&mut area, ui.row_px()));
    (panel, heading, Rows::new(ui, area, ui.content.runs.runs.len()), result)
}

impl Runs {
    /// The page after the run at `index` in the list.
    pub fn with_result(index: usize, secs: f32, is_best: bool) -> Runs {
        Runs { menu: Menu::on(index), best_secs: Vec::new(), result: Some((secs, is_best)) }
    }

    pub fn item<'a>(&self, ui: &Ui<'a>) -> &'a str {
        ui.content.runs.runs.get(self.menu.item()).map_or("", |run| &run.room)
    }

    pub fn is_busy(&self, ui: &Ui) -> bool {
        self.result.is_some() && ui.age_secs < INPUT_DELAY_SECS
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        let runs = &ui.content.runs.runs;
        if self.best_secs.len() != runs.len() {
            self.best_secs = runs.iter().map(|run| BestRun::read(cx, &run.room).map(|best| best.secs)).collect();
        }
        self.menu.focus.busy = self.is_busy(ui);
        match self.menu.tick(cx, input, panel_layout(ui).2)? {
            Some(Outcome::Chose(_)) => {
                commands.push(PageCommand::StartRun { room: self.item(ui).to_owned() });
                play_menu_sound(cx, "menu_confirm").map(|()| Navigation::Close)
            }
            Some(Outcome::Cancelled) => {
                commands.extend(self.result.map(|_| PageCommand::LeaveRun));
                Ok(Navigation::Close)
            }
            _ => Ok(Navigation::Stay),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let (panel, mut heading, rows, line) = panel_layout(ui);
        ui::draw_panel(canvas, "panel", panel, 0.97);
        typeset::heading(
            canvas,
            &ui.menu_text(canvas, "runs"),
            layout::cut_top(&mut heading, 24.0),
            0.0,
            Color::WHITE,
            2.0,
        );
        ui::draw_rule(canvas, &mut heading);
        self.menu.draw(canvas, ui, rows, true, &|canvas, item, mut area, color| {
            let best = self.best_secs.get(item).copied().flatten();
            let (time, tint) = best.map_or(("-:--.--".to_owned(), DIM), |secs| (stopwatch(secs), GOLD));
            typeset::label(canvas, &time, layout::cut_right(&mut area, 52.0 * ui.scale()), 1.0, tint, ui.scale());
            typeset::label(canvas, &ui.text(canvas, &ui.content.runs.runs[item].title), area, 0.0, color, ui.scale());
        });
        let (words, color) = match self.result {
            Some((secs, true)) => (ui.menu_text_with(canvas, "run_best", &[("time", (&stopwatch(secs)).into())]), GOLD),
            Some((secs, false)) => (stopwatch(secs), CYAN),
            None => (ui.menu_text(canvas, "runs_about"), DIM),
        };
        typeset::label(canvas, &words, line, 0.5, color, ui.scale());
    }
}
