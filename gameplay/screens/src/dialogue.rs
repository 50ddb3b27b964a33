//! Plays a script: lines that are typed out and wait for the player, and commands between them.

use crate::keys::Keys;
use crate::script::Line;
use crate::ui::{self, NIGHT, PALE, Ui, VIEW};
use crate::words::{self, Paragraph};
use crate::{Next, Order, Page, credits::Credits, shop::Shop};
use hotsplice_api::prelude::*;
use hotsplice_kit::layout;

/// The speaker whose name wears the scarf's colour.
const HERO: &str = "wren";
/// Those who have a portrait, and where its middle lies from their feet. Anyone else is only a voice.
const FACES: [(&str, Vec2); 7] = [
    (HERO, vec2(1.0, -27.5)),
    ("fixer", vec2(1.0, -30.5)),
    ("vendor", vec2(5.0, -21.5)),
    ("diver", vec2(1.0, -30.5)),
    ("tinker", vec2(1.0, -25.5)),
    ("operator", vec2(0.0, -28.5)),
    ("monk", vec2(0.0, -30.5)),
];
const PORTRAIT_PX: f32 = 52.0;
const LETTERS_PER_SEC: f32 = 55.0;
/// The button that skips is also one of play, so a scene ignores it at first.
const DEAF_SECS: f32 = 0.3;

#[derive(Serialize, Deserialize, PartialEq)]
pub struct Dialogue {
    /// Those still to come, of which the first is playing.
    lines: Vec<String>,
    page: usize,
    /// On this line or page.
    secs: f32,
    /// The object that the camera is on.
    pub looking_at: Option<String>,
}

/// The box, and the area of its words. It keeps out of the hero's way.
fn places(ui: &Ui, is_looking_away: bool) -> (Rect, Rect) {
    let size = vec2(320.0 + 140.0 * ui.scale(), 3.0 * ui.line_px() + 16.0 + ui.row_px() / 2.0);
    let is_low = !is_looking_away && ui.here.hero.y - ui.here.shown.min.y > 346.0 - size.y - 1.5 * ui.row_px();
    let room = Rect { min: vec2(0.0, ui.row_px() * 2.0 + 4.0), max: vec2(VIEW.max.x, VIEW.max.y - ui.row_px() - 12.0) };
    let panel = layout::place(room, size, vec2(0.5, if is_low { 0.0 } else { 1.0 }));
    (
        panel,
        Rect { min: panel.min + vec2(PORTRAIT_PX + 18.0, 6.0 + ui.row_px() / 2.0), max: panel.max - vec2(22.0, 6.0) },
    )
}

impl Dialogue {
    pub fn new(lines: Vec<String>) -> Dialogue {
        Dialogue { lines, page: 0, secs: 0.0, looking_at: None }
    }

    fn line(&self) -> Option<Line<'_>> {
        Line::parse(self.lines.first()?).ok()
    }

    /// Who speaks.
    pub fn item(&self) -> &str {
        if let Some(Line::Say { speaker, .. }) = self.line() { speaker } else { "none" }
    }

    /// The commands to come that outlast it, for a save to keep.
    pub fn owed(&self) -> impl Iterator<Item = String> {
        self.lines.iter().filter(|line| matches!(Line::parse(line), Ok(Line::Set(_) | Line::Credits))).cloned()
    }

    pub fn skip(&mut self) {
        self.lines.retain(|line| Line::parse(line).is_ok_and(Line::is_owed));
        self.looking_at = None;
    }

    /// The page of `words` that shows, and how many there are.
    fn set(&self, view: &View, ui: &Ui, words: &str) -> (Paragraph, usize) {
        let area = places(ui, false).1;
        let mut text = Paragraph::set(view, ui, words, area.size().x);
        let pages = text.keep_page(self.page, area.size().y);
        (text, pages)
    }

    pub fn tick(&mut self, cx: &mut Context, ui: &Ui, keys: &Keys, orders: &mut Vec<Order>) -> Result<Next> {
        if ui.age_secs > DEAF_SECS && (keys.cancel || keys.pressed(cx, "skip")) {
            self.skip();
        }
        let mut go_on = keys.go_on();
        self.secs += TICK_SECS;
        while let Some(source) = self.lines.first().cloned() {
            let line =
                Line::parse(&source).map_err(|fault| Error::new(format!("the script line `{source}`: {fault}")))?;
            match line {
                Line::Say { speaker, words } if !self.say(cx, ui, speaker, words, go_on)? => return Ok(Next::Stay),
                Line::Wait(secs) if self.secs < secs && !go_on => return Ok(Next::Stay),
                Line::Say { .. } | Line::Wait(_) => go_on = false,
                Line::Set(flag) => orders.push(Order::SetFlag(flag.to_owned())),
                Line::Look(object) => self.looking_at = object.map(str::to_owned),
                Line::Shake(strength) => orders.push(Order::Shake(strength)),
                Line::Sound(name) => cx.play(&format!("sounds/{name}.wav")),
                Line::Shop | Line::Credits => {}
            }
            self.lines.remove(0);
            (self.page, self.secs) = (0, 0.0);
            match line {
                Line::Shop => return Ok(Next::Open(Page::Shop(Shop::default()))),
                Line::Credits => return Ok(Next::Open(Page::Credits(Credits::new(true)))),
                _ => {}
            }
        }
        orders.push(Order::Autosave);
        Ok(Next::Close)
    }

    /// Types. A press finishes the page, and the next turns it. It says whether the line is over.
    fn say(&mut self, cx: &mut Context, ui: &Ui, speaker: &str, words: &str, go_on: bool) -> Result<bool> {
        let blips = ((self.secs / TICK_SECS).round() as u32) % 5 == 1;
        if !go_on && !blips {
            return Ok(false);
        }
        let (text, pages) = self.set(cx, ui, words);
        let typing_secs = text.letters() as f32 / LETTERS_PER_SEC;
        match (self.secs < typing_secs, go_on) {
            (true, true) => self.secs = typing_secs,
            (true, false) => {
                // Each speaker keeps a pitch of their own.
                let voice = speaker.bytes().map(u32::from).sum::<u32>() % 9 + (self.secs * 31.0) as u32 % 2;
                let sound = Sound { bus: Bus::Menus, pitch: 0.75 + 0.06 * voice as f32, ..Sound::default() };
                cx.play_with("sounds/talk.wav", sound)?;
            }
            (false, true) if self.page + 1 < pages => (self.page, self.secs) = (self.page + 1, 0.0),
            (false, true) => return Ok(true),
            (false, false) => {}
        }
        Ok(false)
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: &Ui) {
        let bar_px = ((ui.row_px() + 6.0) * ui::rise(ui.age_secs, 0.3)).round();
        canvas.rect(rect(0.0, 0.0, VIEW.max.x, bar_px), NIGHT);
        canvas.rect(rect(0.0, VIEW.max.y - bar_px, VIEW.max.x, bar_px), NIGHT);
        let Some(Line::Say { speaker, words }) = self.line() else { return };
        let (panel, area) = places(ui, self.looking_at.is_some());
        ui::plate(canvas, "panel", panel, 0.95);
        let name = ui.text(&format!("people.{speaker}"));
        if !name.is_empty() {
            let width = words::heading_width(canvas, &name, ui.scale()) + 20.0;
            let tag =
                rect(area.min.x - 6.0, panel.min.y - (ui.row_px() / 2.0).floor(), width.ceil(), ui.row_px() - 1.0);
            ui::plate(canvas, if speaker == HERO { "name" } else { "name_other" }, tag, 1.0);
            words::heading(canvas, &name, tag, 0.5, Color::WHITE, ui.scale());
        }
        let (text, typed) = (self.set(canvas, ui, words).0, (self.secs * LETTERS_PER_SEC + 0.5) as usize);
        text.draw_first(canvas, area, 0.0, PALE, typed);
        let window = layout::place(panel.moved(vec2(8.0, 0.0)), Vec2::ONE * PORTRAIT_PX, vec2(0.0, 0.5));
        draw_portrait(canvas, speaker, window, ui.secs, typed < text.letters());
        if typed >= text.letters() {
            ui::icon(canvas, "more", panel.max - vec2(14.0, 11.0 + 1.5 * ui::wave(ui.secs, 0.8)));
        }
    }
}

/// Head and shoulders, or the trace of a voice.
fn draw_portrait(canvas: &mut Canvas, speaker: &str, window: Rect, secs: f32, is_talking: bool) {
    ui::plate(canvas, "row", window, 1.0);
    let (sheet, clip) = if speaker == HERO { ("sprites/hero.json", "idle") } else { ("sprites/people.json", speaker) };
    if let Some((_, middle)) = FACES.into_iter().find(|(name, _)| *name == speaker) {
        let bust = Rect::around(middle, vec2(24.0, 25.0));
        let frame = ui::cropped(canvas.frame(sheet, clip, ClipAt::Secs(secs)), bust);
        let style = Style { scale: Vec2::ONE * 2.0, ..Style::default() };
        return canvas.sprite_with(frame, window.center() - bust.center() * 2.0, style);
    }
    let color = if speaker == "signal" { rgb(0xff4838) } else { ui::GOLD };
    for bar in -5..=5 {
        let x = bar as f32;
        let swell = ui::wave(secs + x * 0.37, 0.31) * ui::wave(secs + x * 0.11, 0.83);
        let half = 1.0 + (swell.abs() * (6.0 - x.abs()) * if is_talking { 3.4 } else { 0.8 }).round();
        canvas.rect(Rect::around(window.center() + vec2(4.0 * x, 0.0), vec2(2.0, 2.0 * half)), color);
    }
}
