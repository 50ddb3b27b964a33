//! The options: five groups on the left, and the rows of one on the right.

use crate::controls::{self, Rebinding};
use crate::input::{BACK, CHOOSE, Hint, MenuInput};
use crate::menu::{Menu, Rows};
use crate::ui::{self, CYAN, DIM, GOLD, RULE, Ui, play_menu_sound};
use crate::{Navigation, PageCommand, question::Question, typeset};
use hotsplice_api::prelude::*;
use hotsplice_common::{Slider, Toggle};
use hotsplice_kit::{Direction, Outcome, Press, layout};

const GROUPS: [&str; 5] = ["sound", "display", "controls", "assists", LANGUAGE];
/// The name of the group, and of the setting.
const LANGUAGE: &str = "language";
const TRACK_PX: f32 = 80.0;

#[derive(Clone, Copy)]
enum Row {
    Slider(Slider),
    Toggle(Toggle),
    Binding(&'static str),
    ResetBindings,
    /// An index into the game's languages.
    Language(usize),
}

impl Row {
    fn of(view: &View, group: usize) -> Vec<Row> {
        let (sliders, toggles): (&[Slider], &[Toggle]) = match GROUPS[group] {
            "sound" => (&[Slider::MASTER, Slider::MUSIC, Slider::EFFECTS, Slider::AMBIENCE, Slider::MENUS], &[]),
            "display" => (
                &[Slider::TEXT_SIZE, Slider::SHAKE, Slider::FLASH],
                &[Toggle::FULLSCREEN, Toggle::VSYNC, Toggle::MINIMAP, Toggle::RUN_TIMER],
            ),
            "assists" => (&[Slider::GAME_SPEED], &[Toggle::WIDE_PARRY, Toggle::NO_DAMAGE]),
            LANGUAGE => return (0..view.languages().len().max(1)).map(Row::Language).collect(),
            _ => {
                let bindings = controls::ACTIONS.map(Row::Binding);
                return bindings.into_iter().chain([Row::Slider(Slider::RUMBLE), Row::ResetBindings]).collect();
            }
        };
        sliders.iter().map(|it| Row::Slider(*it)).chain(toggles.iter().map(|it| Row::Toggle(*it))).collect()
    }

    /// The row's key in `options`.
    fn key(self) -> &'static str {
        match self {
            Row::Slider(Slider { key, .. }) | Row::Toggle(Toggle { key, .. }) | Row::Binding(key) => key,
            Row::ResetBindings => "reset",
            Row::Language(_) => LANGUAGE,
        }
    }

    fn draw(self, canvas: &mut Canvas, ui: &Ui, mut area: Rect, color: Color) {
        match self {
            Row::Slider(slider) => {
                let (value, track) = (slider.read(canvas), track(ui, area));
                typeset::label(canvas, &format!("{:.0}%", value * 100.0), area, 1.0, color, ui.scale());
                let steps = ((slider.max - slider_floor(slider)) / slider.step).round();
                let (pitch, reached) = ((TRACK_PX / steps).floor(), (value - slider_floor(slider)) / slider.step);
                for step in 0..steps as u32 {
                    let cell =
                        rect(track.min.x + step as f32 * pitch, track.center().y.floor() - 4.0, pitch - 2.0, 8.0);
                    let is_on = (step as f32) < reached - 0.5;
                    let cell = if is_on { cell } else { rect(cell.min.x, cell.min.y + 3.0, pitch - 2.0, 2.0) };
                    canvas.rect(cell, if is_on { CYAN } else { DIM.faded(0.6) });
                }
                area.max.x = track.min.x - 4.0;
            }
            Row::Toggle(toggle) => {
                let (is_on, value) = (toggle.read(canvas), layout::cut_right(&mut area, 28.0 * ui.scale()));
                typeset::label(
                    canvas,
                    &ui.menu_text(canvas, if is_on { "on" } else { "off" }),
                    value,
                    1.0,
                    color,
                    ui.scale(),
                );
                let middle = layout::cut_right(&mut area, 18.0).center();
                ui::draw_panel(canvas, "inset", rect(middle.x.floor() - 7.0, middle.y.floor() - 6.0, 14.0, 13.0), 1.0);
                if is_on {
                    ui::draw_icon(canvas, "check", middle);
                }
            }
            Row::Binding(action) => controls::draw_bindings(canvas, ui, action, &mut area),
            Row::ResetBindings => {}
            Row::Language(index) => {
                let language = &language_at(canvas, index);
                let mark = layout::cut_right(&mut area, 18.0).center();
                if language == ui.language {
                    ui::draw_icon(canvas, "check", mark);
                }
                let name = Ui { language, ..*ui }.text(canvas, "language.name");
                return typeset::label(canvas, &name, area, 0.0, color, ui.scale());
            }
        }
        typeset::label(canvas, &ui.text(canvas, &format!("options.{}", self.key())), area, 0.0, color, ui.scale());
    }
}

fn language_at(view: &View, index: usize) -> String {
    view.languages().into_iter().nth(index).unwrap_or_default()
}

/// The value at the left end of a slider's track. If the minimum is above 0, it gets a filled cell too.
fn slider_floor(slider: Slider) -> f32 {
    if slider.min > 0.0 { slider.min - slider.step } else { 0.0 }
}

/// The area of a slider's track within its row.
fn track(ui: &Ui, mut row: Rect) -> Rect {
    layout::cut_right(&mut row, 28.0 * ui.scale());
    layout::cut_right(&mut row, TRACK_PX)
}

#[derive(Serialize, Deserialize, Default)]
pub struct OptionsMenu {
    groups: Menu,
    /// The focus has a tab for each group, so that it remembers the selected row in each.
    rows: Menu,
    is_inside: bool,
    rebinding: Rebinding,
}

impl OptionsMenu {
    fn row(&self, view: &View) -> Row {
        // A language may have been deleted since the focus came to it.
        Row::of(view, self.groups.item()).get(self.rows.item()).copied().unwrap_or(Row::Language(0))
    }

    pub fn item(&self, view: &View) -> String {
        match self.row(view) {
            _ if !self.is_inside => GROUPS[self.groups.item()].to_owned(),
            Row::Language(index) => language_at(view, index),
            row => row.key().to_owned(),
        }
    }

    /// Whether the menu is waiting for a key or a button to bind. It then takes every press.
    pub fn is_rebinding(&self) -> bool {
        self.rebinding.is_waiting()
    }

    pub fn hints(&self, view: &View) -> Vec<Hint> {
        match self.row(view) {
            _ if self.is_rebinding() => vec![("pause", "no")],
            Row::Slider(_) if self.is_inside => vec![("left", "less"), ("right", "more"), BACK],
            Row::Toggle(_) | Row::Binding(_) if self.is_inside => vec![("confirm", "change"), BACK],
            _ => vec![CHOOSE, BACK],
        }
    }

    /// The layout of the groups, the rows, and the note under them.
    fn layout(&self, view: &View, ui: &Ui, mut area: Rect) -> (Rows, Rows, Rect) {
        let note = layout::cut_bottom(&mut area, 2.0 * ui.line_px() + 8.0);
        let groups = layout::cut_left(&mut area, 90.0 + 30.0 * ui.scale());
        layout::cut_left(&mut area, 17.0);
        (Rows::new(ui, groups, GROUPS.len()), Rows::new(ui, area, Row::of(view, self.groups.item()).len()), note)
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, input: &MenuInput, area: Rect) -> Result<Navigation> {
        if self.is_rebinding() {
            return self.rebinding.tick(cx, ui, input).map(|()| Navigation::Stay);
        }
        let (groups, rows, _) = self.layout(cx, ui, area);
        if input.pointer.moved || input.pointer.clicked {
            self.is_inside =
                rows.area.contains(input.pointer.at) || (self.is_inside && !groups.area.contains(input.pointer.at));
        }
        if !self.is_inside {
            let outcome = self.groups.tick(cx, input, groups)?;
            self.rows.focus.press(Press::Tab(self.groups.item()), &hotsplice_kit::Neighbours::column(rows.count));
            match outcome {
                Some(Outcome::Cancelled) => return Ok(Navigation::Close),
                Some(Outcome::Chose(_) | Outcome::Pushed(_, Direction::Right)) => {
                    self.is_inside = true;
                    play_menu_sound(cx, "menu_confirm")?;
                }
                _ => {}
            }
            return Ok(Navigation::Stay);
        }
        let Some(outcome) = self.rows.tick(cx, input, rows)? else { return Ok(Navigation::Stay) };
        self.rebinding = Rebinding::default();
        match (outcome, self.row(cx)) {
            (Outcome::Cancelled, _) => self.is_inside = false,
            (Outcome::Pushed(_, way), Row::Slider(slider)) => {
                set_slider(
                    cx,
                    slider,
                    slider.read(cx) + if way == Direction::Left { -slider.step } else { slider.step },
                )?;
            }
            (Outcome::Chose(_), Row::Slider(slider)) if input.pointer.clicked => {
                let track = track(ui, Rect { max: self.rows.list(rows).area.max - vec2(6.0, 0.0), ..rows.area });
                let share = (input.pointer.at.x - track.min.x) / TRACK_PX;
                if (-0.15..1.15).contains(&share) {
                    set_slider(
                        cx,
                        slider,
                        slider_floor(slider) + share * (slider.max - slider_floor(slider)) + 0.49 * slider.step,
                    )?;
                }
            }
            (Outcome::Chose(_) | Outcome::Pushed(..), Row::Toggle(toggle)) => {
                cx.set_setting(toggle.key, !toggle.read(cx))?;
                play_menu_sound(cx, "menu_confirm")?;
            }
            (Outcome::Chose(_), Row::Binding(action)) => self.rebinding.begin(cx, action)?,
            (Outcome::Chose(_), Row::Language(index)) => {
                cx.set_setting(LANGUAGE, language_at(cx, index))?;
                play_menu_sound(cx, "menu_confirm")?;
            }
            (Outcome::Chose(_), Row::ResetBindings) => {
                play_menu_sound(cx, "menu_confirm")?;
                return Ok(Question::question(ui.menu_text(cx, "ask_reset"), "reset", PageCommand::ResetBindings));
            }
            (Outcome::Pushed(_, Direction::Left), _) => self.is_inside = false,
            _ => {}
        }
        Ok(Navigation::Stay)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui, area: Rect) {
        let (groups, rows, mut note) = self.layout(canvas, ui, area);
        self.groups.draw_labels(canvas, ui, groups.area, !self.is_inside, &GROUPS);
        canvas.rect(rect(groups.area.max.x + 8.0, area.min.y, 1.0, groups.area.size().y - 2.0), RULE);
        let all = Row::of(canvas, self.groups.item());
        self.rows.draw(canvas, ui, rows, self.is_inside, &|canvas, item, area, color| {
            all[item].draw(canvas, ui, area, color)
        });
        ui::draw_rule(canvas, &mut note);
        let key = match self.row(canvas) {
            _ if !self.is_inside => GROUPS[self.groups.item()],
            Row::Binding(_) => "binding",
            row => row.key(),
        };
        match self.rebinding.note(canvas, ui) {
            Some(text) => typeset::paragraph(canvas, ui, &text, &mut note, 0.0, GOLD),
            None => {
                typeset::paragraph(canvas, ui, &ui.text(canvas, &format!("options.{key}_about")), &mut note, 0.0, DIM)
            }
        }
    }
}

/// Sets a slider to the step nearest to `value`, and previews the result with a sound or a rumble.
fn set_slider(cx: &mut Context, slider: Slider, value: f32) -> Result {
    let value = ((value / slider.step).round() * (slider.step * 100.0).round() / 100.0).clamp(slider.min, slider.max);
    if value == slider.read(cx) {
        return Ok(());
    }
    cx.set_setting(slider.key, value)?;
    if slider.key == Slider::RUMBLE.key {
        cx.rumble(0, value, 0.2)?;
    }
    if slider.key == Slider::EFFECTS.key {
        cx.play("sounds/pickup.wav");
        return Ok(());
    }
    play_menu_sound(cx, "menu_move")
}

/// Every key of `options` that the page asks for.
pub fn text_keys(view: &View) -> Vec<String> {
    let rows = (0..GROUPS.len()).flat_map(|group| Row::of(view, group)).filter(|row| !matches!(row, Row::Language(_)));
    let explained =
        rows.clone().filter(|row| !matches!(row, Row::Binding(_))).map(Row::key).chain(GROUPS).chain(["binding"]);
    rows.map(|row| format!("options.{}", row.key()))
        .chain(explained.map(|key| format!("options.{key}_about")))
        .collect()
}
