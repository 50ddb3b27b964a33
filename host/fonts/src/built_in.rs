//! The host's font: the public-domain X11 6×10 face, set proportionally. It has Latin, Greek and Cyrillic letters.

use crate::{Text, offset_in};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self as pages, MonoFont};
use embedded_graphics::prelude::*;
use hotsplice_api::boundary::Quad;
use hotsplice_api::{ImageId, Paint, TextStyle, Vec2, vec2};
use std::sync::LazyLock;

/// The face comes in one image for each character set. They lie side by side in ours.
const PAGES: [MonoFont; 8] = [
    pages::iso_8859_1::FONT_6X10,
    pages::iso_8859_2::FONT_6X10,
    pages::iso_8859_5::FONT_6X10,
    pages::iso_8859_7::FONT_6X10,
    pages::iso_8859_9::FONT_6X10,
    pages::iso_8859_13::FONT_6X10,
    pages::iso_8859_15::FONT_6X10,
    pages::iso_8859_16::FONT_6X10,
];
/// No page has a letter from here on.
const END: char = '\u{2200}';
pub const PATH: &str = "the host's font";
const CELL: Size = PAGES[0].character_size;
const SPACE_PX: u32 = 2;
pub(crate) const HEIGHT_PX: f32 = CELL.height as f32;
pub(crate) const ASCENT_PX: f32 = 8.0;
pub(crate) const LINE_PX: f32 = 11.0;

pub fn image_id() -> ImageId {
    ImageId::of(PATH)
}

/// The width and height of the font's image.
pub fn image_size() -> [u32; 2] {
    let page = PAGES[0].image.size();
    [page.width * PAGES.len() as u32, page.height]
}

/// Whether a pixel of the font's image is ink.
pub fn is_set(x: u32, y: u32) -> bool {
    let size = PAGES[0].image.size();
    let (page, x) = (&PAGES[(x / size.width) as usize], x % size.width);
    let is_on = |(u, v)| page.image.pixel(Point::new(x as i32 + u, y as i32 + v)).is_some_and(|pixel| pixel.is_on());
    let index = y / CELL.height * (size.width / CELL.width) + x / CELL.width;
    // The face's dots are small crosses, which read as plus signs. Only their middles are kept.
    let is_dot = || ['.', ':'].into_iter().any(|dot| page.glyph_mapping.index(dot) == index as usize);
    is_on((0, 0)) && (!is_dot() || [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().all(is_on))
}

/// By code point, each letter's place in the image, trimmed to its ink.
static GLYPHS: LazyLock<Vec<Option<[u16; 4]>>> = LazyLock::new(|| {
    let size = PAGES[0].image.size();
    let mut glyphs = vec![None; END as usize];
    let mappings = [
        pages::mapping::ISO_8859_1,
        pages::mapping::ISO_8859_2,
        pages::mapping::ISO_8859_5,
        pages::mapping::ISO_8859_7,
        pages::mapping::ISO_8859_9,
        pages::mapping::ISO_8859_13,
        pages::mapping::ISO_8859_15,
        pages::mapping::ISO_8859_16,
    ];
    let per_row = size.width / CELL.width;
    for (mapping, page) in mappings.iter().zip(0..) {
        for (letter, index) in mapping.chars().zip(0..).filter(|&(letter, _)| letter < END) {
            let (x, y) = (page * size.width + index % per_row * CELL.width, index / per_row * CELL.height);
            glyphs[letter as usize].get_or_insert_with(|| trimmed(letter, x, y));
        }
    }
    for (letters, plain) in [("‘’", '\''), ("“”", '"'), ("–—", '-'), ("\t", ' ')] {
        letters.chars().for_each(|letter| glyphs[letter as usize] = glyphs[plain as usize]);
    }
    glyphs
});

/// Digits keep one width, so that a counter holds still.
fn trimmed(letter: char, x: u32, y: u32) -> [u16; 4] {
    let inked: Vec<_> = (x..x + CELL.width).filter(|&x| (y..y + CELL.height).any(|y| is_set(x, y))).collect();
    let (left, width) = match inked[..] {
        _ if letter.is_ascii_digit() => (x, CELL.width - 1),
        [] => (x, SPACE_PX),
        _ => (inked[0], inked[inked.len() - 1] - inked[0] + 1),
    };
    [left, y, width, CELL.height].map(|value| value as u16)
}

pub(crate) fn has(letter: char) -> bool {
    GLYPHS.get(letter as usize).is_some_and(Option::is_some)
}

/// A letter that the font lacks is a question mark.
fn glyph(letter: char) -> [u16; 4] {
    GLYPHS[if has(letter) { letter } else { '?' } as usize].unwrap_or_default()
}

pub(crate) fn advance(letter: char) -> f32 {
    f32::from(glyph(letter)[2]) + 1.0
}

/// The quad of the letter at a byte of a text. `corner` is its top left, and it is `zoom` times its own size.
pub(crate) fn quad(text: &Text, byte: usize, letter: char, corner: Vec2, zoom: f32) -> Quad {
    let (source, scale) = (glyph(letter), text.style.scale);
    let size = vec2(source[2].into(), source[3].into()) * zoom;
    let paint = Paint { outline: text.style.outline, ..text.color_at(byte).into() };
    let center = text.at + (corner + size / 2.0) * scale;
    Quad { image: image_id(), source, center, size: size * scale, paint, depth: text.depth, ..Quad::default() }
}

fn width(line: &str) -> f32 {
    (line.chars().map(advance).sum::<f32>() - 1.0).max(0.0)
}

/// Breaks at spaces, and inside a word only if it is wider than a line.
fn lines(text: &str, style: TextStyle) -> Vec<&str> {
    let room = if style.wrap > 0.0 { style.wrap / style.scale + 1.0 } else { f32::INFINITY };
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let mut used = 0.0;
            let overflows = |&(at, letter): &(usize, char)| {
                used += advance(letter);
                at > 0 && used > room && letter != ' '
            };
            let Some((at, _)) = rest.char_indices().find(overflows) else { break lines.push(rest) };
            let (line, next) = rest.split_at(rest[..at].rfind(' ').map_or(at, |space| space + 1));
            lines.push(line.trim_end());
            rest = next;
        }
    }
    lines
}

pub(crate) fn measure(text: &str, style: TextStyle) -> Vec2 {
    let lines = lines(text, style);
    let widest = lines.iter().map(|line| width(line)).fold(0.0, f32::max);
    vec2(widest, lines.len() as f32 * LINE_PX * style.line_spacing) * style.scale
}

pub(crate) fn set(text: Text, quads: &mut Vec<Quad>) {
    for (row, line) in lines(text.text, text.style).into_iter().enumerate() {
        let mut pen = vec2(-(width(line) * text.style.align).floor(), row as f32 * LINE_PX * text.style.line_spacing);
        for (byte, letter) in line.char_indices() {
            if letter != ' ' {
                quads.push(quad(&text, offset_in(text.text, line) + byte, letter, pen, 1.0));
            }
            pen.x += advance(letter);
        }
    }
}
