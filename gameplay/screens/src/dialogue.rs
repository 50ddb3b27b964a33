//! Plays a script: lines that are typed out and wait for the player, and commands between them.

use crate::input::MenuInput;
use crate::script::{self, ScriptLine};
use crate::typeset::{self, Paragraph};
use crate::ui::{self, DARK, PALE, Ui, VIEW};
use crate::{Navigation, Page, PageCommand, credits::Credits, shop::Shop};
use hotsplice_api::prelude::*;
use hotsplice_common::Flag;
use hotsplice_kit::layout;

/// The hero's name as a speaker. Its name tag has a different colour.
const HERO: &str = "wren";
/// The speakers who have a portrait, each with the offset from its feet to the portrait's centre.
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
/// The skip button is also used in play, so a scene ignores it at first.
const INPUT_DELAY_SECS: f32 = 0.3;

#[derive(Serialize, Deserialize, PartialEq)]
pub struct Dialogue {
    /// The lines that are left. The first is the current one.
    lines: Vec<String>,
    page: usize,
    /// The time spent on the current line or page.
    secs: f32,
    /// The object that the camera is on.
    pub looking_at: Option<String>,
    /// The room and the object that the scene shows in place of the hero.
    pub visiting: Option<(String, String)>,
}

/// The areas of the dialogue box and of its text. The box moves to the top if it would cover the hero.
fn panel_layout(ui: &Ui, is_looking_away: bool) -> (Rect, Rect) {
    let size = vec2(320.0 + 140.0 * ui.scale(), 3.0 * ui.line_px() + 16.0 + ui.row_px() / 2.0);
    let is_low = !is_looking_away && ui.world.hero.y - ui.world.shown.min.y > 346.0 - size.y - 1.5 * ui.row_px();
    let bounds =
        Rect { min: vec2(0.0, ui.row_px() * 2.0 + 4.0), max: vec2(VIEW.max.x, VIEW.max.y - ui.row_px() - 12.0) };
    let panel = layout::place(bounds, size, vec2(0.5, if is_low { 0.0 } else { 1.0 }));
    (
        panel,
        Rect { min: panel.min + vec2(PORTRAIT_PX + 18.0, 6.0 + ui.row_px() / 2.0), max: panel.max - vec2(22.0, 6.0) },
    )
}

impl Dialogue {
    pub fn new(lines: Vec<String>) -> Dialogue {
        Dialogue { lines, page: 0, secs: 0.0, looking_at: None, visiting: None }
    }

    fn line(&self) -> Option<ScriptLine<'_>> {
        ScriptLine::parse(self.lines.first()?).ok()
    }

    /// The current speaker, for the readout `menu.item`.
    pub fn item(&self) -> &str {
        if let Some(ScriptLine::Say { speaker, .. }) = self.line() { speaker } else { "none" }
    }

    /// The remaining commands that change progress, which a save has to keep.
    pub fn pending_commands(&self) -> impl Iterator<Item = String> {
        self.lines
            .iter()
            .filter(|line| matches!(ScriptLine::parse(line), Ok(ScriptLine::Set(_) | ScriptLine::Credits)))
            .cloned()
    }

    pub fn skip(&mut self) {
        self.lines.retain(|line| ScriptLine::parse(line).is_ok_and(ScriptLine::runs_when_skipped));
        (self.looking_at, self.visiting) = (None, None);
    }

    /// The current page of a speaker's line, and the number of pages.
    fn page_of(&self, view: &View, ui: &Ui, speaker: &str, name: &str) -> (Paragraph, usize) {
        let area = panel_layout(ui, false).1;
        let mut text = Paragraph::new(view, ui, &ui.text(view, &script::key_of(speaker, name)), area.size().x);
        let pages = text.keep_page(self.page, area.size().y);
        (text, pages)
    }

    pub fn tick(
        &mut self,
        cx: &mut Context,
        ui: &Ui,
        input: &MenuInput,
        commands: &mut Vec<PageCommand>,
    ) -> Result<Navigation> {
        if ui.age_secs > INPUT_DELAY_SECS && (input.cancel || input.pressed(cx, "skip")) {
            self.skip();
        }
        let mut is_continue = input.is_continue();
        self.secs += TICK_SECS;
        while let Some(source) = self.lines.first().cloned() {
            let line = ScriptLine::parse(&source)
                .map_err(|fault| Error::new(format!("the script line `{source}`: {fault}")))?;
            match line {
                ScriptLine::Say { speaker, name } if !self.say(cx, ui, speaker, name, is_continue)? => {
                    return Ok(Navigation::Stay);
                }
                ScriptLine::Wait(secs) if self.secs < secs && !is_continue => return Ok(Navigation::Stay),
                ScriptLine::Say { .. } | ScriptLine::Wait(_) => is_continue = false,
                ScriptLine::Set(flag) => commands.push(PageCommand::SetFlag(Flag::new(flag))),
                ScriptLine::Look(object) => self.looking_at = object.map(str::to_owned),
                ScriptLine::Visit(place) => {
                    self.visiting = place.map(|(room, object)| (room.to_owned(), object.to_owned()));
                    self.looking_at = None;
                }
                ScriptLine::Shake(strength) => commands.push(PageCommand::Shake(strength)),
                ScriptLine::Sound(name) => cx.play(&format!("sounds/{name}.wav")),
                ScriptLine::Shop | ScriptLine::Credits => {}
            }
            self.lines.remove(0);
            (self.page, self.secs) = (0, 0.0);
            match line {
                ScriptLine::Shop => return Ok(Navigation::Open(Page::Shop(Shop::default()))),
                ScriptLine::Credits => return Ok(Navigation::Open(Page::Credits(Credits::new(true)))),
                _ => {}
            }
        }
        commands.push(PageCommand::Autosave);
        Ok(Navigation::Close)
    }

    /// Types out a line. One press finishes the page, and the next turns it. Returns whether the line is over.
    fn say(&mut self, cx: &mut Context, ui: &Ui, speaker: &str, name: &str, is_continue: bool) -> Result<bool> {
        let blips = ((self.secs / TICK_SECS).round() as u32) % 5 == 1;
        if !is_continue && !blips {
            return Ok(false);
        }
        let texts: Vec<_> = ui.in_each_language().map(|ui| self.page_of(cx, &ui, speaker, name)).collect();
        let pages = texts.iter().map(|(_, pages)| *pages).max().unwrap_or(1);
        let typing_secs = texts.iter().map(|(text, _)| text.letters()).max().unwrap_or(0) as f32 / LETTERS_PER_SEC;
        match (self.secs < typing_secs, is_continue) {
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
        let bar_px = ((ui.row_px() + 6.0) * ui::ease_out(ui.age_secs, 0.3)).round();
        canvas.rect(rect(0.0, 0.0, VIEW.max.x, bar_px), DARK);
        canvas.rect(rect(0.0, VIEW.max.y - bar_px, VIEW.max.x, bar_px), DARK);
        let Some(ScriptLine::Say { speaker, name: line }) = self.line() else { return };
        let (panel, area) = panel_layout(ui, self.looking_at.is_some() || ui.world.is_visiting);
        ui::draw_panel(canvas, "panel", panel, 0.95);
        let name = ui.text(canvas, &format!("people.{speaker}"));
        if !name.is_empty() {
            let width = typeset::heading_width(canvas, &name, ui.scale()) + 20.0;
            let tag =
                rect(area.min.x - 6.0, panel.min.y - (ui.row_px() / 2.0).floor(), width.ceil(), ui.row_px() - 1.0);
            ui::draw_panel(canvas, if speaker == HERO { "name" } else { "name_other" }, tag, 1.0);
            typeset::heading(canvas, &name, tag, 0.5, Color::WHITE, ui.scale());
        }
        let (text, typed) = (self.page_of(canvas, ui, speaker, line).0, (self.secs * LETTERS_PER_SEC + 0.5) as usize);
        text.draw_first(canvas, area, 0.0, PALE, typed);
        let window = layout::place(panel.moved(vec2(8.0, 0.0)), Vec2::ONE * PORTRAIT_PX, vec2(0.0, 0.5));
        draw_portrait(canvas, speaker, window, ui.secs, typed < text.letters());
        if typed >= text.letters() {
            ui::draw_icon(canvas, "more", panel.max - vec2(14.0, 11.0 + 1.5 * ui::oscillate(ui.secs, 0.8)));
        }
    }
}

/// Draws the speaker's head and shoulders, or a waveform for a speaker with no portrait.
fn draw_portrait(canvas: &mut Canvas, speaker: &str, window: Rect, secs: f32, is_talking: bool) {
    ui::draw_panel(canvas, "row", window, 1.0);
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
        let swell = ui::oscillate(secs + x * 0.37, 0.31) * ui::oscillate(secs + x * 0.11, 0.83);
        let half = 1.0 + (swell.abs() * (6.0 - x.abs()) * if is_talking { 3.4 } else { 0.8 }).round();
        canvas.rect(Rect::around(window.center() + vec2(4.0 * x, 0.0), vec2(2.0, 2.0 * half)), color);
    }
}
