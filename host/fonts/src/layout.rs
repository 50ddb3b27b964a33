//! Puts shaped words into lines: it wraps them, orders them by their direction, and aligns them.

use crate::shaping::{Fallbacks, Shaped, Shaper, Source};
use crate::{Face, Glyph, MissingLetters, Text, built_in, offset_in};
use hotsplice_api::boundary::{ColorRun, Form, Quad};
use hotsplice_api::{TextStyle, Vec2, vec2};
use icu_segmenter::LineSegmenter;
use std::{ops::Range, sync::Arc};
use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};

/// No letter before this is written from right to left.
const FIRST_RTL: char = '\u{590}';
/// A line may be this much too wide, so that a text fits the width that it was measured to have.
const SLACK_PX: f32 = 0.01;

/// `dist` sets this for the web when no font of the game needs a dictionary. That saves 0.6 MB, and changes no layout.
const HAS_DICTIONARIES: bool = option_env!("HOTSPLICE_NO_DICTIONARIES").is_none();

/// A text in lines, before its style's scale.
#[derive(Default)]
pub struct Layout {
    pub size: Vec2,
    /// Each glyph but the spaces, with the place of its origin on the baseline, and its byte in the whole text.
    placed: Vec<(Source, Vec2, usize)>,
    /// The paragraph that is being laid out, in the order of its letters and in pixels.
    paragraph: Vec<Piece>,
    fallbacks: Fallbacks,
    shaper: Shaper,
}

#[derive(Clone, Copy)]
struct Piece {
    glyph: Shaped,
    level: Level,
    is_space: bool,
}

/// How many times its own size the host's font is drawn in a text of this style.
fn built_in_zoom(style: &TextStyle) -> f32 {
    (style.font.size / built_in::HEIGHT_PX).round().max(1.0)
}

/// A crisp font has its size, and all its distances, in whole pixels.
fn snapped(px: f32, style: &TextStyle) -> f32 {
    if style.font.crisp { px.round() } else { px }
}

impl Layout {
    pub fn fill(&mut self, faces: &[Arc<Face>], text: &str, colors: &[ColorRun], style: TextStyle) {
        self.fallbacks.fill(faces, style.font);
        self.placed.clear();
        let [ascent, line_height] = match self.fallbacks.order[0] {
            Some(first) => [faces[first].ascent, faces[first].line_height].map(|ems| ems * style.font.size),
            None => [built_in::ASCENT_PX, built_in::LINE_PX].map(|px| px * built_in_zoom(&style)),
        };
        let (ascent, step) = (snapped(ascent, &style), snapped(line_height * style.line_spacing, &style));
        let (mut rows, mut widest) = (0.0, 0.0_f32);
        for paragraph in text.lines() {
            let start = offset_in(text, paragraph);
            let changes_color = |at: usize| colors.binary_search_by_key(&(start + at), |run| run.end as usize).is_ok();
            self.shape(faces, paragraph, changes_color, &style);
            let mut place = |layout: &mut Layout, line| {
                widest = widest.max(layout.place(line, rows * step + ascent, start, &style));
                rows += 1.0;
            };
            let (all, room) = (0..self.paragraph.len(), style.wrap / style.scale + SLACK_PX);
            if style.wrap > 0.0 && width(&self.paragraph) > room {
                wrap(faces, paragraph, &self.paragraph, room).into_iter().for_each(|line| place(self, line));
            } else {
                place(self, all);
            }
        }
        self.size = vec2(widest, rows * step);
    }

    fn shape(
        &mut self,
        faces: &[Arc<Face>],
        paragraph: &str,
        changes_color: impl Fn(usize) -> bool,
        style: &TextStyle,
    ) {
        self.paragraph.clear();
        let may_be_rtl = !paragraph.is_ascii() && paragraph.chars().any(|letter| letter >= FIRST_RTL);
        let levels = if may_be_rtl { ParagraphBidiInfo::new(paragraph, None).levels } else { Vec::new() };
        let (bytes, size) = (paragraph.as_bytes(), snapped(style.font.size, style));
        let kind = |at: usize| (matches!(bytes[at], b' ' | b'\t'), levels.get(at).copied().unwrap_or(Level::ltr()));
        let mut start = 0;
        while start < bytes.len() {
            let (is_space, level) = kind(start);
            let mut end =
                (start + 1..bytes.len()).find(|&at| is_space || kind(at) != (false, level)).unwrap_or(bytes.len());
            // A ligature such as fi has one colour, so its letters are shaped apart. Other scripts need their ligatures.
            let is_latin = |at: usize| bytes[at - 1].is_ascii() && bytes[at].is_ascii();
            let mut changes = (start + 1..end).filter(|&at| changes_color(at) && is_latin(at)).peekable();
            if changes.peek().is_some() {
                let whole = self.shaper.word(faces, &self.fallbacks, &paragraph[start..end], level.is_rtl());
                end = changes.find(|&at| whole.iter().all(|glyph| start + glyph.byte as usize != at)).unwrap_or(end);
            }
            let word = if is_space { " " } else { &paragraph[start..end] };
            self.paragraph.extend(self.shaper.word(faces, &self.fallbacks, word, level.is_rtl()).iter().map(|glyph| {
                let unit = if matches!(glyph.source, Source::BuiltIn(_)) { built_in_zoom(style) } else { size };
                let [advance, x, y] =
                    [glyph.advance, glyph.offset.x, glyph.offset.y].map(|it| snapped(it * unit, style));
                let glyph = Shaped { byte: glyph.byte + start as u32, advance, offset: vec2(x, y), ..*glyph };
                Piece { glyph, level, is_space }
            }));
            start = end;
        }
    }

    /// Places one line of the paragraph, which begins at byte `start` of the text. Gives the line's width.
    fn place(&mut self, line: Range<usize>, baseline: f32, start: usize, style: &TextStyle) -> f32 {
        let line = &self.paragraph[line];
        let width = width(line);
        let mut pen = vec2(snapped(-width * style.align, style), baseline);
        let mut add = |Piece { glyph, is_space, .. }: &Piece| {
            if !is_space {
                self.placed.push((glyph.source, pen + glyph.offset, start + glyph.byte as usize));
            }
            pen.x += glyph.advance;
        };
        if line.iter().any(|piece| piece.level.is_rtl()) {
            let levels: Vec<Level> = line.iter().map(|piece| piece.level).collect();
            BidiInfo::reorder_visual(&levels).into_iter().for_each(|index| add(&line[index]));
        } else {
            line.iter().for_each(add);
        }
        width
    }

    /// All outlines come first, so that none covers a neighbouring letter.
    pub fn set(&self, faces: &[Arc<Face>], text: Text, quads: &mut Vec<Quad>, missing: &mut MissingLetters) {
        let style = &text.style;
        let (size, zoom) = (vec2(snapped(style.font.size, style), style.scale), built_in_zoom(style));
        for is_outline in [true, false].into_iter().skip(usize::from(style.outline.a == 0)) {
            for &(source, origin, byte) in &self.placed {
                match source {
                    Source::Face(place, id) => {
                        let color = text.color_at(byte);
                        let color = if is_outline { style.outline.faded(f32::from(color.a) / 255.0) } else { color };
                        quads.push(Quad {
                            image: faces[place].id,
                            source: Glyph { id, is_crisp: style.font.crisp, is_outline }.to_source(),
                            center: text.at + origin * style.scale,
                            size,
                            angle: 0.0,
                            paint: color.into(),
                            form: Form::Glyph,
                            depth: text.depth,
                        });
                    }
                    Source::BuiltIn(_) if is_outline => {}
                    Source::BuiltIn(letter) => {
                        if !built_in::has(letter) {
                            missing.add(letter);
                        }
                        let corner = origin - vec2(0.0, built_in::ASCENT_PX * zoom);
                        quads.push(built_in::quad(&text, byte, letter, corner, zoom));
                    }
                }
            }
        }
    }
}

fn width(pieces: &[Piece]) -> f32 {
    pieces.iter().fold(0.0, |sum, piece| sum + piece.glyph.advance)
}

/// The pieces of each line, without the spaces at its end. A line ends where Unicode allows it, and inside a word only
/// if the word is wider than a line.
fn wrap(faces: &[Arc<Face>], paragraph: &str, pieces: &[Piece], room: f32) -> Vec<Range<usize>> {
    let allowed = line_breaks(faces, paragraph);
    let begins_cluster = |at: usize| pieces[at].glyph.byte != pieces[at - 1].glyph.byte;
    let may_break = |at: usize| begins_cluster(at) && allowed.binary_search(&(pieces[at].glyph.byte as usize)).is_ok();
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < pieces.len() {
        let mut used = 0.0;
        let overflow = (start..pieces.len()).find(|&at| {
            used += pieces[at].glyph.advance;
            used > room && !pieces[at].is_space
        });
        let end = overflow.map_or(pieces.len(), |overflow| {
            let earlier = || (start + 1..=overflow).rev();
            let forced = || earlier().chain(overflow + 1..pieces.len()).find(|&at| begins_cluster(at));
            earlier().find(|&at| may_break(at)).or_else(forced).unwrap_or(pieces.len())
        });
        lines.push(start..end - pieces[start..end].iter().rev().take_while(|piece| piece.is_space).count());
        start = end;
    }
    lines
}

/// The bytes before which a line may break, with 0 and the length.
pub fn line_breaks(faces: &[Arc<Face>], paragraph: &str) -> Vec<usize> {
    let segmenter = if HAS_DICTIONARIES && !paragraph.is_ascii() && faces.iter().any(|face| face.needs_dictionary) {
        LineSegmenter::new_dictionary(Default::default())
    } else {
        LineSegmenter::new_for_non_complex_scripts(Default::default())
    };
    segmenter.segment_str(paragraph).collect()
}
