//! The title, pause and end screens, with the pilot's name and the best dives.

use crate::dive::{Dive, GREEN, Outcome};
use crate::tuning::Tuning;
use crate::widgets::{self, ACCENT, DIM, PALE, Ui};
use hotsplice_api::prelude::*;

const TITLE: [&str; 5] = ["dive_alone", "dive_together", "name", "language", "quit"];
const OVER: [&str; 2] = ["again", "to_title"];
const ROW_SIZE: Vec2 = vec2(640.0, 76.0);
const NAME_CHARS: usize = 12;
const SLOT: &str = "best";
/// The end screen takes no choice for this long, so that a key from the fight does not skip it.
const DEAF_TICKS: u32 = 45;

pub enum Choice {
    /// With no players, back to the title.
    Dive(u8),
    Resume,
}

#[derive(Serialize, Deserialize)]
struct Record {
    name: String,
    secs: f32,
    kills: u32,
}

#[derive(Serialize, Deserialize, Default)]
pub struct Menus {
    pub name: String,
    /// What an input method is composing after the name.
    composing: String,
    /// Whether the focused row is taking text, or waiting for a key to bind.
    is_editing: bool,
    focus: usize,
    ticks: u32,
    best: Vec<Record>,
}

/// `top` is measured from the middle of the view.
fn rows(view: &View, count: usize, top: f32) -> Vec<Rect> {
    let first = view.view().center() + vec2(0.0, top + ROW_SIZE.y / 2.0);
    (0..count).map(|row| Rect::around(first + vec2(0.0, row as f32 * (ROW_SIZE.y + 12.0)), ROW_SIZE)).collect()
}

impl Menus {
    pub fn new(cx: &Context) -> Menus {
        Menus {
            name: cx.setting("name").unwrap_or_default(),
            best: cx.slot(SLOT).best().unwrap_or_default(),
            ..Menus::default()
        }
    }

    pub fn reset(&mut self) {
        (self.focus, self.ticks, self.is_editing) = (0, 0, false);
    }

    pub fn tick_title(&mut self, cx: &mut Context, tuning: &Tuning) -> Result<Option<Choice>> {
        let rows = rows(cx, TITLE.len(), -90.0);
        self.ticks += 1;
        if self.is_editing {
            let typed = cx.text_input(rows[self.focus])?;
            typed.edit(&mut self.name, NAME_CHARS);
            self.composing = typed.composing;
            self.is_editing = !(cx.input().pressed("confirm") || cx.input().pressed("pause") || cx.pointer().clicked);
            cx.set_setting("name", self.name.clone())?;
            return Ok(None);
        }
        if widgets::navigate(cx, &mut self.focus, &rows) {
            match TITLE[self.focus] {
                "dive_alone" => return Ok(Some(Choice::Dive(1))),
                "dive_together" => return Ok(Some(Choice::Dive(2))),
                "name" => self.is_editing = true,
                "language" => {
                    let (now, mut all) = (widgets::language(cx, tuning), tuning.text.keys());
                    let next = all.clone().find(|language| **language > now).or(all.next());
                    cx.set_setting("language", next.cloned().unwrap_or(now))?;
                }
                _ => cx.quit(),
            }
        }
        Ok(None)
    }

    /// Between its first and last rows, the pause menu has a row for each player's dash.
    pub fn tick_paused(&mut self, cx: &mut Context, players: usize, wants_pause: bool) -> Result<Option<Choice>> {
        if self.is_editing {
            let player = self.focus as u8 - 1;
            if let Some(control) = cx.pressed_control_of(player) {
                self.is_editing = !wants_pause && cx.rebind_of(player, "dash", &control)? == Rebound::Refused;
            }
            return Ok(None);
        }
        let rows = rows(cx, players + 2, -90.0);
        let is_chosen = widgets::navigate(cx, &mut self.focus, &rows);
        self.is_editing = is_chosen && (1..=players).contains(&self.focus);
        Ok(if (is_chosen && self.focus == 0) || (wants_pause && !cx.notices().focus_lost) {
            Some(Choice::Resume)
        } else {
            (is_chosen && self.focus > players).then_some(Choice::Dive(0))
        })
    }

    pub fn tick_over(&mut self, cx: &mut Context, players: usize) -> Option<Choice> {
        self.ticks += 1;
        let rows = rows(cx, OVER.len(), 230.0);
        let is_chosen = self.ticks > DEAF_TICKS && widgets::navigate(cx, &mut self.focus, &rows);
        is_chosen.then_some(Choice::Dive(if self.focus == 0 { players as u8 } else { 0 }))
    }

    pub fn record(&mut self, cx: &mut Context, dive: &Dive, outcome: Outcome) -> Result {
        cx.play(if outcome == Outcome::Surfaced { "sounds/win.wav" } else { "sounds/lose.wav" });
        self.best.push(Record { name: self.name.clone(), secs: dive.secs(), kills: dive.kills });
        self.best.sort_by_key(|record| std::cmp::Reverse(record.kills));
        self.best.truncate(5);
        cx.save(SLOT, &self.best)
    }

    /// Each row has a label, and may have a value in coloured pieces.
    fn draw_rows(&self, canvas: &mut Canvas, ui: &Ui, top: f32, labels: &[(&str, Vec<(&str, Color)>)]) {
        for (index, (area, (label, value))) in rows(canvas, labels.len(), top).into_iter().zip(labels).enumerate() {
            widgets::panel(canvas, area, index == self.focus);
            let (style, y) = (ui.body(34.0, PALE), area.min.y + 12.0);
            if value.is_empty() {
                canvas.text(label, vec2(area.center().x, y), TextStyle { align: 0.5, ..style });
            } else {
                canvas.text(label, vec2(area.min.x + 28.0, y), style);
                canvas.colored_text(value, vec2(area.max.x - 28.0, y), TextStyle { align: 1.0, ..style });
            }
        }
    }

    pub fn draw_title(&self, canvas: &mut Canvas, ui: &Ui) {
        let middle = canvas.view().center();
        canvas.rect(canvas.view(), Paint { blend: BlendMode::Multiply, ..rgb(0x8ca0c0).into() });
        canvas.text("SWARM", middle - vec2(0.0, 430.0), TextStyle { align: 0.5, ..ui.heading(200.0, Color::WHITE) });
        canvas.text(ui.words("motto"), middle - vec2(0.0, 200.0), TextStyle { align: 0.5, ..ui.heading(38.0, ACCENT) });
        let caret = if self.ticks % 50 < 30 { Color::WHITE } else { Color::CLEAR };
        let value = |key: &str| match key {
            "name" if self.is_editing => {
                vec![(self.name.as_str(), ACCENT), (self.composing.as_str(), GREEN), ("|", caret)]
            }
            "name" if self.name.is_empty() => vec![(ui.words("no_name"), DIM)],
            "name" => vec![(self.name.as_str(), ACCENT)],
            "language" => vec![(ui.words("language_name"), ACCENT)],
            _ => Vec::new(),
        };
        self.draw_rows(canvas, ui, -90.0, &TITLE.map(|key| (ui.words(key), value(key))));
        let help = ui.words("help").replace("{}", &canvas.input().prompt("dash").label);
        let style = TextStyle { align: 0.5, wrap: 1200.0, outline: widgets::INK, ..ui.body(28.0, PALE) };
        canvas.text(&help, middle + vec2(0.0, 390.0), style);
    }

    pub fn draw_paused(&self, canvas: &mut Canvas, ui: &Ui, players: usize) {
        widgets::veil(canvas);
        let at = canvas.view().center() - vec2(0.0, 240.0);
        canvas.text(ui.words("paused"), at, TextStyle { align: 0.5, ..ui.heading(88.0, Color::WHITE) });
        let dash = |player: usize| {
            let is_waiting = self.is_editing && self.focus == player + 1;
            let key = if is_waiting {
                ui.words("press").to_owned()
            } else {
                canvas.input_of(player as u8).prompt("dash").label
            };
            (ui.words("dash_of").replace("{}", &(player + 1).to_string()), key)
        };
        let dashes: Vec<(String, String)> = (0..players).map(dash).collect();
        let mut labels = vec![(ui.words("resume"), Vec::new()), (ui.words("to_title"), Vec::new())];
        labels.splice(1..1, dashes.iter().map(|(label, key)| (label.as_str(), vec![(key.as_str(), ACCENT)])));
        self.draw_rows(canvas, ui, -90.0, &labels);
    }

    pub fn draw_over(&self, canvas: &mut Canvas, ui: &Ui, dive: &Dive, outcome: Outcome) {
        widgets::veil(canvas);
        let (key, color) = if outcome == Outcome::Surfaced { ("won", GREEN) } else { ("lost", rgb(0xff6a7a)) };
        let middle = canvas.view().center();
        canvas.text(ui.words(key), middle - vec2(0.0, 360.0), TextStyle { align: 0.5, ..ui.heading(110.0, color) });
        let table = Rect::around(middle, vec2(820.0, 380.0));
        widgets::panel(canvas, table, false);
        canvas.text(
            ui.words("best"),
            vec2(middle.x, table.min.y + 18.0),
            TextStyle { align: 0.5, ..ui.heading(36.0, DIM) },
        );
        for (row, record) in self.best.iter().enumerate() {
            let is_this_dive = (record.kills, record.secs) == (dive.kills, dive.secs());
            let (style, y) =
                (ui.body(34.0, if is_this_dive { ACCENT } else { PALE }), table.min.y + 84.0 + 54.0 * row as f32);
            canvas.text(
                if record.name.is_empty() { ui.words("no_name") } else { &record.name },
                vec2(table.min.x + 40.0, y),
                style,
            );
            canvas.text(&widgets::clock(record.secs), vec2(table.max.x - 220.0, y), TextStyle { align: 1.0, ..style });
            canvas.text(&record.kills.to_string(), vec2(table.max.x - 40.0, y), TextStyle { align: 1.0, ..style });
        }
        self.draw_rows(canvas, ui, 230.0, &OVER.map(|key| (ui.words(key), Vec::new())));
    }
}
