//! Lays out and draws text at the player's text size: labels, headings, and paragraphs with key and button icons.

pub use crate::lettering::width;

use crate::lettering::{self, CUT, Capitals};
use crate::ui::{DARK, Ui, draw_panel, line_px};
use hotsplice_api::prelude::*;
use hotsplice_common::text::{self, Segment};

/// The largest scale up to `scale` at which something fits, in the steps of the text size.
fn fitting(scale: f32, fits: impl Fn(f32) -> bool) -> Option<f32> {
    std::iter::successors(Some(scale), |&scale| (scale > 1.0).then(|| (scale - 0.5).max(1.0)))
        .find(|&scale| fits(scale))
}

/// Draws one line, centred vertically in `area`. `align` is 0 for left and 1 for right. Text that is too wide shrinks,
/// and at the smallest size it is cut short.
pub fn label(canvas: &mut Canvas, text: &str, area: Rect, align: f32, color: Color, scale: f32) {
    let (at, fits) = (vec2((area.min.x + area.size().x * align).floor(), area.center().y), |px| px <= area.size().x);
    if let Some(scale) = fitting(scale, |scale| fits(width(canvas, text, scale))) {
        return lettering::draw(canvas, text, at, align, color, scale);
    }
    let mut shorter = text.char_indices().rev().map(|(end, _)| format!("{}{CUT}", text[..end].trim_end()));
    let text = shorter.find(|text| fits(width(canvas, text, 1.0))).unwrap_or_default();
    lettering::draw(canvas, &text, at, align, color, 1.0);
}

/// Draws a name at the left of a line and its value at the right, which has the first claim to the room.
pub fn name_and_value(canvas: &mut Canvas, name: (&str, Color), value: (&str, Color), mut line: Rect, scale: f32) {
    label(canvas, value.0, line, 1.0, value.1, scale);
    line.max.x -= width(canvas, value.0, scale) + 4.0;
    label(canvas, name.0, line, 0.0, name.1, scale);
}

pub fn heading_width(view: &View, text: &str, scale: f32) -> f32 {
    Capitals::new(view, text).width(scale)
}

/// Draws a [`label`] in bold capitals, or plainly if those are too wide.
pub fn heading(canvas: &mut Canvas, text: &str, area: Rect, align: f32, color: Color, scale: f32) {
    let capitals = Capitals::new(canvas, text);
    let Some(scale) = fitting(scale, |scale| capitals.width(scale) <= area.size().x) else {
        return label(canvas, text, area, align, color, 1.0);
    };
    let left = (area.min.x + (area.size().x - capitals.width(scale)) * align).floor();
    capitals.draw(canvas, vec2(left, area.center().y), color, scale);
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
    /// The picture of the action's first binding on the device that was used last. `player2.jump` is Tam's.
    pub fn of_action(view: &View, action: &str, scale: f32) -> KeyCap {
        let (player, action) = action.strip_prefix("player2.").map_or((0, action), |action| (1, action));
        KeyCap::of(view, &view.input_of(player).prompt(action).control, scale)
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
    ends_wide: bool,
}

/// Wrapped text, in which each `{action}` is a [`KeyCap`].
pub struct Paragraph {
    lines: Vec<TextLine>,
    scale: f32,
    line_px: f32,
}

/// The parts of a text's line between which it may wrap, each with whether a space comes before it.
fn words<'t>(view: &View, line: &'t str) -> Vec<(&'t str, bool)> {
    // Japanese and Chinese have no spaces. Korean has, and reads best when it breaks only at them.
    let is_unspaced = |letter: char| lettering::is_wide(letter) && !('가'..='힣').contains(&letter);
    let parts = |word: &'t str| if word.contains(is_unspaced) { view.split_at_line_breaks(word) } else { vec![word] };
    line.split_ascii_whitespace().flat_map(|word| parts(word).into_iter().zip((0..).map(|n| n == 0))).collect()
}

impl Paragraph {
    pub fn new(view: &View, ui: &Ui, text: &str, wrap_px: f32) -> Paragraph {
        Paragraph::at_scale(view, text, wrap_px, ui.scale())
    }

    /// Text that is too large for `size` shrinks, and at the smallest size it is cut short.
    pub fn within(view: &View, ui: &Ui, text: &str, size: Vec2) -> Paragraph {
        let at = |scale| Paragraph::at_scale(view, text, size.x, scale);
        let fits = |scale| at(scale).size().max(size) == size;
        let mut paragraph = at(fitting(ui.scale(), fits).unwrap_or(1.0));
        if paragraph.keep_page(0, size.y) > 1
            && let Some(line) = paragraph.lines.last_mut()
        {
            line.pieces.last_mut().into_iter().for_each(|(_, piece)| *piece = TextPiece::Words(CUT.to_owned()));
        }
        paragraph
    }

    fn at_scale(view: &View, text: &str, wrap_px: f32, scale: f32) -> Paragraph {
        let (space, mut lines) = (width(view, " ", scale) + 2.0 * scale, Vec::new());
        for source in text.trim().lines() {
            let mut line = TextLine::default();
            for (word, follows_space) in words(view, source) {
                let measured = |part| match part {
                    Segment::Words(words) => (width(view, words, scale), TextPiece::Words(words.to_owned())),
                    Segment::Action(action) => {
                        let key_cap = KeyCap::of_action(view, action, scale);
                        (key_cap.width_px, TextPiece::KeyCap(key_cap))
                    }
                };
                let pieces: Vec<_> = text::segments(word).map(measured).collect();
                let needed = pieces.iter().map(|(width, _)| width + scale).sum::<f32>() - scale;
                // A wide letter has its own gap, and a narrow word has none after it.
                let joint = if word.starts_with(lettering::is_wide) && line.ends_wide { 0.0 } else { scale };
                let mut gap = if follows_space { space } else { joint };
                if line.width_px > 0.0 && line.width_px + gap + needed > wrap_px {
                    lines.push(std::mem::take(&mut line));
                }
                gap = if line.width_px > 0.0 { gap } else { 0.0 };
                for (width, piece) in pieces {
                    line.pieces.push((line.width_px + gap, piece));
                    line.width_px += gap + width;
                    gap = scale;
                }
                line.ends_wide = word.ends_with(lettering::is_wide);
            }
            lines.push(line);
        }
        Paragraph { lines, scale, line_px: line_px(scale) }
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
                        lettering::draw(canvas, &shown, vec2(left + x, strip.center().y), 0.0, color, self.scale);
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

/// The size that fits a text in each player's language.
pub fn size_for_all(ui: &Ui, text: impl Fn(&Ui) -> Option<Paragraph>) -> Option<Vec2> {
    ui.in_each_language().filter_map(|ui| Some(text(&ui)?.size())).reduce(Vec2::max)
}

/// Draws a paragraph at the top of `area`, and removes its height from `area`.
pub fn paragraph(canvas: &mut Canvas, ui: &Ui, text: &str, area: &mut Rect, align: f32, color: Color) {
    let paragraph = Paragraph::within(canvas, ui, text, area.size());
    paragraph.draw(canvas, *area, align, color);
    area.min.y += paragraph.size().y;
}
