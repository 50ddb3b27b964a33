//! Lays out and draws text at the player's text size: labels, headings, and paragraphs with key and button icons.

use crate::ui::{DARK, PALE, Ui, draw_panel};
use hotsplice_api::prelude::*;
use hotsplice_common::text::{self, Segment};

/// The height of the font's cell. A capital fills rows 1 to 7 of it.
const CELL_PX: f32 = 10.0;

fn style(color: Color, scale: f32) -> TextStyle {
    TextStyle { scale, outline: DARK.faded(f32::from(color.a) / 255.0), ..color.into() }
}

pub fn width(view: &View, text: &str, scale: f32) -> f32 {
    view.measure_text(text, style(PALE, scale)).x
}

fn top(area: Rect, scale: f32) -> f32 {
    (area.center().y - (CELL_PX - 1.0) * scale / 2.0).round()
}

/// Draws one line, centred vertically in `area`. `align` is 0 for left and 1 for right. Text that is too wide shrinks.
pub fn label(canvas: &mut Canvas, text: &str, area: Rect, align: f32, color: Color, mut scale: f32) {
    while scale > 1.0 && width(canvas, text, scale) > area.size().x {
        scale = (scale - 0.5).max(1.0);
    }
    let at = vec2((area.min.x + area.size().x * align).floor(), top(area, scale));
    canvas.text(text, at, TextStyle { align, ..style(color, scale) });
}

/// For each letter of a heading: its frame in the sheet of capitals if it has one, the letter, and its advance.
fn capitals(view: &View, text: &str) -> Vec<(Option<Frame>, String, f32)> {
    let capital = |letter: char| {
        let is_drawn = letter.is_ascii_alphanumeric() || "%,.'-".contains(letter);
        let letter = String::from(letter);
        let frame = is_drawn.then(|| view.frame("sprites/capitals.json", &letter, ClipAt::Frame(0)));
        let advance = frame.map_or_else(|| width(view, &letter, 1.0) + 2.0, |frame| frame.area.size().x + 1.0);
        (frame, letter, advance)
    };
    text.to_uppercase().chars().map(capital).collect()
}

pub fn heading_width(view: &View, text: &str, scale: f32) -> f32 {
    (capitals(view, text).iter().map(|letter| letter.2).sum::<f32>() - 1.0) * scale
}

/// Draws a [`label`] in bold capitals.
pub fn heading(canvas: &mut Canvas, text: &str, area: Rect, align: f32, color: Color, mut scale: f32) {
    let whole = heading_width(canvas, text, 1.0);
    while scale > 1.0 && whole * scale > area.size().x {
        scale = (scale - 0.5).max(1.0);
    }
    let mut at = vec2((area.min.x + (area.size().x - whole * scale) * align).floor(), top(area, scale));
    let plain = style(color, scale);
    let drawn =
        Style { scale: Vec2::ONE * scale, paint: Paint { outline: plain.outline, ..color.into() }, ..Style::default() };
    for (frame, letter, advance) in capitals(canvas, text) {
        match frame {
            Some(frame) => canvas.sprite_with(frame, at + vec2(0.0, scale), drawn),
            None => canvas.text(&letter, at, plain),
        }
        at.x += advance * scale;
    }
}

/// The picture of a key or a button.
pub struct KeyCap {
    label: String,
    is_pad: bool,
    /// A clip of `sprites/icons.json` that stands for the label.
    glyph: Option<&'static str>,
    pub width_px: f32,
}

impl KeyCap {
    /// The picture of the action's first binding on the device that was used last.
    pub fn of_action(view: &View, action: &str, scale: f32) -> KeyCap {
        KeyCap::of(view, &view.input().prompt(action).control, scale)
    }

    pub fn of(view: &View, control: &str, scale: f32) -> KeyCap {
        let (label, is_pad) = (view.input().label(control), control.starts_with("Pad"));
        let glyph = match (control, label.as_str()) {
            ("ArrowLeft", _) => Some("key_left"),
            ("ArrowRight", _) => Some("key_right"),
            ("ArrowUp", _) => Some("key_up"),
            ("ArrowDown", _) => Some("key_down"),
            ("PadLeft", _) => Some("pad_left"),
            ("PadRight", _) => Some("pad_right"),
            ("PadUp", _) => Some("pad_up"),
            ("PadDown", _) => Some("pad_down"),
            (_, "Cross") => Some("pad_cross"),
            (_, "Circle") => Some("pad_circle"),
            (_, "Square") => Some("pad_square"),
            (_, "Triangle") => Some("pad_triangle"),
            _ => None,
        };
        let inner = if glyph.is_some() { 5.0 * scale + 2.0 } else { width(view, &label, scale).max(5.0 * scale) + 2.0 };
        KeyCap { label, is_pad, glyph, width_px: (inner + 2.0 + 4.0 * scale).ceil() }
    }

    /// `left` is the midpoint of the picture's left edge.
    pub fn draw(&self, canvas: &mut Canvas, left: Vec2, scale: f32, opacity: f32) {
        let height = (9.0 * scale + 4.0).round();
        let area = rect(left.x.floor(), (left.y - height / 2.0).floor(), self.width_px, height);
        draw_panel(canvas, if self.is_pad { "button" } else { "key" }, area, opacity);
        let middle = area.center() - vec2(0.0, if self.is_pad { 0.0 } else { 1.0 });
        if let Some(glyph) = self.glyph {
            let style =
                Style { scale: Vec2::ONE * scale, paint: Color::WHITE.faded(opacity).into(), ..Style::default() };
            let frame = canvas.frame("sprites/icons.json", glyph, ClipAt::Frame(0));
            return canvas.sprite_with(frame, middle - Vec2::ONE * (scale / 2.0), style);
        }
        let color = if self.is_pad { Color::WHITE } else { DARK }.faded(opacity);
        let corner = middle - vec2(width(canvas, &self.label, scale), 9.0 * scale) / 2.0;
        canvas.text(&self.label, vec2(corner.x.round(), corner.y.round()), TextStyle { scale, ..color.into() });
    }
}

enum TextPiece {
    Words(String),
    KeyCap(KeyCap),
}

#[derive(Default)]
struct TextLine {
    /// The line's pieces, each with its distance from the start of the line.
    pieces: Vec<(f32, TextPiece)>,
    width_px: f32,
}

/// Wrapped text, in which each `{action}` is a [`KeyCap`].
pub struct Paragraph {
    lines: Vec<TextLine>,
    scale: f32,
    line_px: f32,
}

impl Paragraph {
    pub fn new(view: &View, ui: &Ui, text: &str, wrap_px: f32) -> Paragraph {
        let (scale, mut lines) = (ui.scale(), Vec::new());
        let space = width(view, " ", scale) + 2.0 * scale;
        for source in text.trim().lines() {
            let mut line = TextLine::default();
            for word in source.split_whitespace() {
                let measured = |part| match part {
                    Segment::Words(words) => (width(view, words, scale), TextPiece::Words(words.to_owned())),
                    Segment::Action(action) => {
                        let key_cap = KeyCap::of_action(view, action, scale);
                        (key_cap.width_px, TextPiece::KeyCap(key_cap))
                    }
                };
                let pieces: Vec<_> = text::segments(word).map(measured).collect();
                let needed = pieces.iter().map(|(width, _)| width + scale).sum::<f32>() - scale;
                if line.width_px > 0.0 && line.width_px + space + needed > wrap_px {
                    lines.push(std::mem::take(&mut line));
                }
                let mut gap = if line.width_px > 0.0 { space } else { 0.0 };
                for (width, piece) in pieces {
                    line.pieces.push((line.width_px + gap, piece));
                    line.width_px += gap + width;
                    gap = scale;
                }
            }
            lines.push(line);
        }
        Paragraph { lines, scale, line_px: ui.line_px() }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.lines.iter().map(|line| line.width_px).fold(0.0, f32::max), self.lines.len() as f32 * self.line_px)
    }

    /// Splits the text into pages of `height_px`, and keeps only `page`, or the last one. Returns the number of pages.
    pub fn keep_page(&mut self, page: usize, height_px: f32) -> usize {
        let fit = ((height_px / self.line_px) as usize).max(1);
        let pages = self.lines.len().div_ceil(fit).max(1);
        self.lines.drain(..page.min(pages - 1) * fit);
        self.lines.truncate(fit);
        pages
    }

    /// The number of letters. A key's picture counts as one.
    pub fn letters(&self) -> usize {
        let count =
            |(_, piece): &(f32, TextPiece)| if let TextPiece::Words(words) = piece { words.chars().count() } else { 1 };
        self.lines.iter().flat_map(|line| &line.pieces).map(count).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, align: f32, color: Color) {
        self.draw_first(canvas, area, align, color, usize::MAX);
    }

    /// Draws only the first `letters` letters, for text that is being typed out.
    pub fn draw_first(&self, canvas: &mut Canvas, area: Rect, align: f32, color: Color, mut letters: usize) {
        for (row, line) in self.lines.iter().enumerate() {
            let left = (area.min.x + (area.size().x - line.width_px) * align).floor();
            let strip = rect(left, area.min.y + row as f32 * self.line_px, line.width_px, self.line_px);
            for (x, piece) in &line.pieces {
                match piece {
                    _ if letters == 0 => return,
                    TextPiece::Words(words) => {
                        let shown: String = words.chars().take(letters).collect();
                        canvas.text(&shown, vec2(left + x, top(strip, self.scale)), style(color, self.scale));
                        letters -= shown.chars().count();
                    }
                    TextPiece::KeyCap(key_cap) => {
                        key_cap.draw(canvas, vec2(left + x, strip.center().y), self.scale, f32::from(color.a) / 255.0);
                        letters -= 1;
                    }
                }
            }
        }
    }
}

/// Draws a paragraph at the top of `area`, and removes its height from `area`.
pub fn paragraph(canvas: &mut Canvas, ui: &Ui, text: &str, area: &mut Rect, align: f32, color: Color) {
    let paragraph = Paragraph::new(canvas, ui, text, area.size().x);
    paragraph.draw(canvas, *area, align, color);
    area.min.y += paragraph.size().y;
}
