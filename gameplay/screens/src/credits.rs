//! The credits, which roll `credits.roll`, and the closing screen that follows them at the end of the game.

use crate::input::MenuInput;
use crate::menu::{Menu, Rows};
use crate::typeset::{self, Paragraph};
use crate::ui::{self, CYAN, DARK, DIM, GOLD, PALE, Ui, VIEW, play_menu_sound};
use crate::{Navigation, Page, PageCommand, runs::Runs, title};
use hotsplice_api::prelude::*;
use hotsplice_common::world::ENDING;
use hotsplice_common::{Flag, FlagKind};
use hotsplice_kit::{Outcome, layout};

const ROLL_PX_PER_SEC: f32 = 26.0;
/// The ending ignores input for this long, so that presses meant for the last scene do not skip it.
pub const INPUT_DELAY_SECS: f32 = 1.0;
const WIDTH_PX: f32 = 400.0;
const CHOICES: [&str; 3] = ["play_on", "save_and_quit", "runs"];

#[derive(Serialize, Deserialize)]
pub struct Credits {
    /// Whether these credits follow the end of the game, and were not opened from the title.
    pub is_ending: bool,
    rolled_px: f32,
    /// The whole roll's height, once it is measured.
    length_px: Option<f32>,
    pub secs: f32,
}

/// One line of the credits: `# heading`, `@logo`, `@SHEET words` for a sprite above some words, or plain words.
enum Entry<'a> {
    Heading(&'a str),
    Logo,
    Figure(Frame, Paragraph),
    Words(Paragraph),
}

/// Parses the credits into entries, each with its height.
fn roll_entries<'a>(view: &View, ui: &Ui, roll: &'a str) -> Vec<(Entry<'a>, f32)> {
    let entry =
        |line: &'a str| match (line.strip_prefix("# "), line.strip_prefix('@').and_then(|it| it.split_once(' '))) {
            _ if line == "@logo" => (Entry::Logo, 90.0),
            (Some(heading), _) => (Entry::Heading(heading), 2.0 * ui.line_px()),
            (_, Some((sheet, words))) => {
                let frame = view.frame(&format!("sprites/{sheet}.json"), "idle", ClipAt::Secs(ui.secs));
                (Entry::Figure(frame, Paragraph::new(view, ui, words, WIDTH_PX)), 58.0 + ui.line_px())
            }
            _ => {
                let text = Paragraph::new(view, ui, line, WIDTH_PX);
                let height = text.size().y.max(ui.line_px());
                (Entry::Words(text), height)
            }
        };
    roll.lines().map(entry).collect()
}

impl Credits {
    pub fn new(is_ending: bool) -> Credits {
        Credits { is_ending, rolled_px: 130.0, length_px: None, secs: 0.0 }
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        let measure = || roll_entries(cx, ui, &ui.text("credits.roll")).iter().map(|(_, height)| height).sum();
        let length_px = *self.length_px.get_or_insert_with(measure);
        let hurry = if input.held(cx, "down") { 6.0 } else { 1.0 };
        self.rolled_px += ROLL_PX_PER_SEC * ui.scale() * hurry * TICK_SECS;
        self.secs += TICK_SECS;
        let is_skipped = (input.is_continue() || input.cancel) && (!self.is_ending || ui.age_secs >= INPUT_DELAY_SECS);
        if !is_skipped && self.rolled_px < length_px + VIEW.max.y {
            return Ok(Navigation::Stay);
        }
        if !self.is_ending {
            return play_menu_sound(cx, "menu_cancel").map(|()| Navigation::Close);
        }
        commands.extend([PageCommand::SetFlag(Flag::new(ENDING)), PageCommand::Save]);
        Ok(Navigation::Replace(Page::Closing(Closing::default())))
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.rect(VIEW, DARK.faded(0.4));
        let foot = ui.page_area().max.y;
        let mut top = VIEW.max.y - self.rolled_px;
        for (entry, height) in roll_entries(canvas, ui, &ui.text("credits.roll")) {
            let mut area = rect((VIEW.max.x - WIDTH_PX) / 2.0, top, WIDTH_PX, height);
            top += height;
            let opacity = (area.min.y.min(foot - area.max.y) / 40.0).min(self.secs);
            if opacity <= 0.0 {
                continue;
            }
            match entry {
                Entry::Heading(text) => typeset::heading(canvas, text, area, 0.5, CYAN.faded(opacity), ui.scale()),
                Entry::Logo => title::draw_logo(canvas, area.center(), opacity.min(1.0), 0.0),
                Entry::Figure(frame, text) => {
                    let style = Style { paint: Color::WHITE.faded(opacity).into(), ..Style::default() };
                    let feet = layout::cut_top(&mut area, 58.0).feet() - vec2(0.0, 4.0);
                    canvas.sprite_with(frame, vec2(feet.x, feet.y.round()), style);
                    text.draw(canvas, area, 0.5, PALE.faded(opacity));
                }
                Entry::Words(text) => text.draw(canvas, area, 0.5, PALE.faded(opacity)),
            }
        }
    }
}

#[derive(Serialize, Deserialize, Default)]
pub struct Closing {
    pub menu: Menu,
}

impl Closing {
    pub fn item(&self) -> &'static str {
        CHOICES[self.menu.item()]
    }

    /// The areas of the panel and of its menu.
    fn layout(ui: &Ui) -> (Rect, Rect) {
        let size =
            vec2(170.0 + 90.0 * ui.scale(), 6.0 * ui.line_px() + 10.0 * (2.0 - ui.scale()) + 3.0 * ui.row_px() + 62.0);
        let panel = layout::place(ui.page_area(), size, vec2(0.04, 0.5));
        (panel, layout::cut_bottom(&mut panel.grown(-12.0), 3.0 * ui.row_px()))
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        self.menu.focus.busy = ui.age_secs < INPUT_DELAY_SECS;
        match self.menu.tick(cx, input, Rows::new(ui, Closing::layout(ui).1, CHOICES.len()))? {
            Some(Outcome::Chose(choice)) if CHOICES[choice] == "runs" => {
                play_menu_sound(cx, "menu_confirm").map(|()| Navigation::Replace(Page::Runs(Runs::default())))
            }
            Some(Outcome::Chose(choice)) => {
                commands.extend((choice == 1).then_some(PageCommand::SaveAndQuit));
                play_menu_sound(cx, "menu_confirm").map(|()| Navigation::Close)
            }
            Some(Outcome::Cancelled) => Ok(Navigation::Close),
            _ => Ok(Navigation::Stay),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let ((panel, menu), progress) = (Closing::layout(ui), ui.progress);
        ui::draw_panel(canvas, "panel", panel, 0.92);
        let mut area = panel.grown(-12.0);
        typeset::heading(canvas, &ui.menu_text("closing"), layout::cut_top(&mut area, 26.0), 0.0, Color::WHITE, 2.0);
        ui::draw_rule(canvas, &mut area);
        let count = |kinds: &[FlagKind]| {
            let tallies = kinds.iter().map(|&kind| ui.completion_of(kind));
            let (done, all) =
                tallies.fold((0, 0), |(done, all), completion| (done + completion.done, all + completion.all));
            format!("{done} / {all}")
        };
        let counted_up = (ui.completion(progress).percent() as f32 * ui::ease_out(ui.age_secs, 1.5)).round();
        let figures = [
            ("time", ui::clock(progress.ticks), GOLD),
            ("completion", format!("{counted_up}%"), GOLD),
            ("upgrades", count(&[FlagKind::HealthUpgrade, FlagKind::ChargeUpgrade, FlagKind::Module]), PALE),
            ("logs", count(&[FlagKind::Log]), PALE),
            ("caches", count(&[FlagKind::Cache]), PALE),
            ("deaths", progress.deaths.to_string(), PALE),
        ];
        for (key, value, color) in figures {
            let line = layout::cut_top(&mut area, ui.line_px() + (3.0 - 2.0 * ui.scale()).floor());
            typeset::label(canvas, &ui.menu_text(key), line, 0.0, DIM, ui.scale());
            typeset::label(canvas, &value, line, 1.0, color, ui.scale());
        }
        area.min.y += 3.0;
        ui::draw_rule(canvas, &mut area);
        self.menu.draw_labels(canvas, ui, menu, true, &CHOICES);
    }
}
