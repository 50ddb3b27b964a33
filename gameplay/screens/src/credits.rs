//! The credits, and the closing screen that follows them at the end of the game.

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
const WIDTH_PX: f32 = 520.0;
const FIGURE_PX: f32 = 58.0;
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

/// What the credits show, from the top. A key is one of `credits`.
#[derive(Clone, Copy)]
enum Part {
    Logo,
    Gap,
    Heading(&'static str),
    /// A sprite sheet's figure above its name.
    Figure(&'static str),
    Words(&'static str),
}

const ROLL: &[Part] = {
    use Part::*;
    &[
        Logo,
        Gap,
        Heading("splicer"),
        Figure("hero"),
        Gap,
        Heading("machines"),
        Figure("scout"),
        Figure("drone"),
        Figure("turret"),
        Figure("enforcer"),
        Figure("walker"),
        Figure("duelist"),
        Figure("hauler"),
        Figure("lamprey"),
        Figure("dredger"),
        Figure("shear"),
        Figure("kite"),
        Figure("linesman"),
        Gap,
        Words("bosses"),
        Gap,
        Heading("makers"),
        Words("project"),
        Gap,
        Words("method"),
        Gap,
        Heading("built_with"),
        Words("libraries"),
        Gap,
        Words("thanks"),
        Gap,
        Heading("lettering"),
        Words("fonts"),
        Gap,
        Heading("translations"),
        Words("translated"),
        Gap,
        Gap,
        Gap,
        Words("end"),
    ]
};

impl Part {
    fn key(self) -> Option<String> {
        match self {
            Part::Logo | Part::Gap => None,
            Part::Figure("hero") => Some("people.wren".to_owned()),
            Part::Heading(key) | Part::Figure(key) | Part::Words(key) => Some(format!("credits.{key}")),
        }
    }

    /// The part's words, and its height.
    fn measured(self, view: &View, ui: &Ui) -> (String, f32) {
        let words = self.key().map(|key| ui.text(view, &key)).unwrap_or_default();
        let text_px = || Paragraph::new(view, ui, &words, WIDTH_PX).size().y;
        let height = match self {
            Part::Logo => 90.0,
            Part::Gap => ui.line_px(),
            Part::Heading(_) => 2.0 * ui.line_px(),
            Part::Figure(_) => FIGURE_PX + text_px(),
            Part::Words(_) => text_px(),
        };
        (words, height)
    }
}

pub fn text_keys() -> impl Iterator<Item = String> {
    ROLL.iter().filter_map(|part| part.key())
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
        let length = |ui: Ui| ROLL.iter().map(|part| part.measured(cx, &ui).1).sum();
        let length_px = *self.length_px.get_or_insert_with(|| ui.in_each_language().map(length).fold(0.0, f32::max));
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
        for part in ROLL {
            let (words, height) = part.measured(canvas, ui);
            let mut area = rect((VIEW.max.x - WIDTH_PX) / 2.0, top, WIDTH_PX, height);
            top += height;
            let opacity = (area.min.y.min(foot - area.max.y) / 40.0).min(self.secs);
            if opacity <= 0.0 {
                continue;
            }
            match part {
                Part::Logo => title::draw_logo(canvas, area.center(), opacity.min(1.0), 0.0),
                Part::Heading(_) => typeset::heading(canvas, &words, area, 0.5, CYAN.faded(opacity), ui.scale()),
                Part::Figure(sheet) => {
                    let frame = canvas.frame(&format!("sprites/{sheet}.json"), "idle", ClipAt::Secs(ui.secs));
                    let style = Style { paint: Color::WHITE.faded(opacity).into(), ..Style::default() };
                    let feet = layout::cut_top(&mut area, FIGURE_PX).feet() - vec2(0.0, 4.0);
                    canvas.sprite_with(frame, vec2(feet.x, feet.y.round()), style);
                }
                Part::Gap | Part::Words(_) => {}
            }
            if matches!(part, Part::Figure(_) | Part::Words(_)) {
                Paragraph::new(canvas, ui, &words, WIDTH_PX).draw(canvas, area, 0.5, PALE.faded(opacity));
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
        typeset::heading(
            canvas,
            &ui.menu_text(canvas, "closing"),
            layout::cut_top(&mut area, 26.0),
            0.0,
            Color::WHITE,
            2.0,
        );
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
            typeset::name_and_value(canvas, (&ui.menu_text(canvas, key), DIM), (&value, color), line, ui.scale());
        }
        area.min.y += 3.0;
        ui::draw_rule(canvas, &mut area);
        self.menu.draw_labels(canvas, ui, menu, true, &CHOICES);
    }
}
