//! Turns a word into glyphs: it chooses a font for each letter, and shapes the letters that share a font and a script.
//!
//! Words are shaped one by one and remembered, so text that changes in every frame is mostly put together from known words.

use crate::{Face, built_in};
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use hotsplice_api::{Font, Vec2, vec2};
use rustc_hash::FxHashMap;
use std::{ops::Range, sync::Arc};
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::{xxh3_64_with_seed, xxh3_128_with_seed};

/// With more glyphs than this remembered, all words are forgotten.
const MAX_REMEMBERED_GLYPHS: usize = 1 << 17;

/// Where a glyph comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A place among the fonts, and the glyph's id there.
    Face(usize, u16),
    /// The host's font. If that lacks the letter too, no font has it.
    BuiltIn(char),
}

#[derive(Clone, Copy)]
pub struct Shaped {
    pub source: Source,
    /// The first byte of the letters that it stands for.
    pub byte: u32,
    /// In ems, or for the host's font in its pixels.
    pub advance: f32,
    pub offset: Vec2,
}

/// The order in which fonts are tried, as places among the fonts. `None` is the host's font.
#[derive(Default)]
pub struct Fallbacks {
    pub order: Vec<Option<usize>>,
    hash: u64,
}

impl Fallbacks {
    pub fn fill(&mut self, faces: &[Arc<Face>], font: Font) {
        self.order.clear();
        self.order.extend(font.faces.iter().filter_map(|id| faces.iter().position(|face| face.id == *id)).map(Some));
        let is_built_in_first = self.order.is_empty();
        self.order.extend((0..faces.len()).map(Some));
        self.order.insert(if is_built_in_first { 0 } else { self.order.len() }, None);
        self.hash = font.faces.iter().fold(0, |hash, id| xxh3_64_with_seed(&id.0.to_le_bytes(), hash));
    }

    /// The font for one grapheme. One with nothing to show stays in the font `before` it.
    fn choose(&self, faces: &[Arc<Face>], grapheme: &str, before: Option<Option<usize>>) -> Option<usize> {
        let has =
            |place: Option<usize>, letter| place.map_or_else(|| built_in::has(letter), |it| faces[it].has(letter));
        let shown = || grapheme.chars().filter(|&letter| !is_invisible(letter));
        let Some(base) = shown().next() else { return before.unwrap_or(self.order[0]) };
        let order = || self.order.iter().copied();
        // A font that has the base letter may be able to compose it with its marks.
        let composing = || order().flatten().find(|&place| has(Some(place), base));
        order().find(|&place| shown().all(|letter| has(place, letter))).unwrap_or_else(composing)
    }
}

/// Joiners, direction marks and variation selectors, which change their neighbours and have no glyph.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}

#[derive(Default)]
pub struct Shaper {
    /// By a hash of the word, its direction and its fallbacks: its part of `glyphs`.
    words: FxHashMap<u128, Range<usize>>,
    glyphs: Vec<Shaped>,
    plans: FxHashMap<(usize, bool, Script), ShapePlan>,
    buffer: Buffer,
}

/// A part of a word that has one font and one script.
struct Item {
    bytes: Range<usize>,
    place: Option<usize>,
    script: Script,
}

impl Shaper {
    /// The glyphs of a word, in the order of its letters.
    pub fn word(&mut self, faces: &[Arc<Face>], fallbacks: &Fallbacks, word: &str, is_rtl: bool) -> &[Shaped] {
        let key = xxh3_128_with_seed(word.as_bytes(), fallbacks.hash ^ u64::from(is_rtl));
        if let Some(known) = self.words.get(&key) {
            return &self.glyphs[known.clone()];
        }
        if self.glyphs.len().max(self.words.len()) > MAX_REMEMBERED_GLYPHS {
            self.words.clear();
            self.glyphs.clear();
        }
        let start = self.glyphs.len();
        for item in items(faces, fallbacks, word) {
            match item.place {
                Some(place) => self.shape(&faces[place], place, word, &item, is_rtl),
                None => {
                    let letters = word[item.bytes.clone()].char_indices().filter(|&(_, letter)| !is_invisible(letter));
                    self.glyphs.extend(letters.map(|(byte, letter)| of_built_in(letter, item.bytes.start + byte)));
                }
            }
        }
        self.words.insert(key, start..self.glyphs.len());
        &self.glyphs[start..]
    }

    fn shape(&mut self, face: &Face, place: usize, word: &str, item: &Item, is_rtl: bool) {
        let (buffer, text) = (&mut self.buffer, &word[item.bytes.clone()]);
        let direction = if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let new_plan = || ShapePlan::new(&face.font, direction, Some(item.script), None, &[]);
        let plan = self.plans.entry((place, is_rtl, item.script)).or_insert_with(new_plan);
        buffer.clear();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_script(Some(item.script));
        harfrust::shape(&ShaperFont::new(&face.font), buffer, ShapeOptions::new().plan(Some(plan)))
            .expect("the plan was made for this direction and script");
        let (first, units) = (self.glyphs.len(), f32::from(face.font.units_per_em()));
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let byte = item.bytes.start + info.cluster as usize;
            self.glyphs.push(match info.glyph_id as u16 {
                0 => of_built_in(word[byte..].chars().find(|&letter| !face.has(letter)).unwrap_or('\u{fffd}'), byte),
                id => Shaped {
                    source: Source::Face(place, id),
                    byte: byte as u32,
                    advance: position.x_advance as f32 / units,
                    offset: vec2(position.x_offset as f32, -position.y_offset as f32) / units,
                },
            });
        }
        if is_rtl {
            self.glyphs[first..].reverse();
        }
    }
}

fn of_built_in(letter: char, byte: usize) -> Shaped {
    Shaped {
        source: Source::BuiltIn(letter),
        byte: byte as u32,
        advance: built_in::advance(letter),
        offset: Vec2::ZERO,
    }
}

/// Digits, punctuation and marks take the script of the letters beside them.
fn items(faces: &[Arc<Face>], fallbacks: &Fallbacks, word: &str) -> Vec<Item> {
    let mut items = Vec::<Item>::new();
    for (start, grapheme) in word.grapheme_indices(true) {
        let place = fallbacks.choose(faces, grapheme, items.last().map(|last| last.place));
        let mut scripts = grapheme.chars().map(|letter| harfrust::unicode::script(letter.into()));
        let script = scripts.find(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script));
        let bytes = start..start + grapheme.len();
        match items.last_mut() {
            Some(last)
                if last.place == place && script.is_none_or(|it| [it, Script::COMMON].contains(&last.script)) =>
            {
                (last.bytes.end, last.script) = (bytes.end, script.unwrap_or(last.script));
            }
            _ => items.push(Item { bytes, place, script: script.unwrap_or(Script::COMMON) }),
        }
    }
    items
}
