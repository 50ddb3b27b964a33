//! The host's font: the public-domain X11 6×10 face, set proportionally.

use crate::Image;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, iso_8859_1::FONT_6X10};
use embedded_graphics::prelude::*;
use hotsplice_api::boundary::Quad;
use hotsplice_api::{ImageId, Paint, TextStyle, Vec2, vec2};
use image::{Rgba, RgbaImage};
use std::sync::{Arc, LazyLock, OnceLock};

const FACE: MonoFont = FONT_6X10;
const PATH: &str = "the host's font";
const CELL: Size = FACE.character_size;
const LINE_PX: f32 = 11.0;
const SPACE_PX: u32 = 2;

pub fn image_id() -> ImageId {
    ImageId::of(PATH)
}

pub fn image(make: impl FnOnce(&str, RgbaImage) -> Image) -> Arc<Image> {
    static IMAGE: OnceLock<Arc<Image>> = OnceLock::new();
    let pixel = |x, y| if is_set(x, y) { Rgba([255; 4]) } else { Rgba([0; 4]) };
    let size = FACE.image.size();
    IMAGE.get_or_init(|| Arc::new(make(PATH, RgbaImage::from_fn(size.width, size.height, pixel)))).clone()
}

fn is_set(x: u32, y: u32) -> bool {
    let is_on = |(u, v)| FACE.image.pixel(Point::new(x as i32 + u, y as i32 + v)).is_some_and(|pixel| pixel.is_on());
    let index = y / CELL.height * (FACE.image.size().width / CELL.width) + x / CELL.width;
    // The face's dots are small crosses, which read as plus signs. Only their middles are kept.
    let is_dot = ['.', ':'].into_iter().any(|dot| FACE.glyph_mapping.index(dot) == index as usize);
    is_on((0, 0)) && (!is_dot || [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().all(is_on))
}

/// Each glyph's place in the image, trimmed to its ink. Digits keep one width, so that a counter holds still.
static GLYPHS: LazyLock<Vec<[u16; 4]>> = LazyLock::new(|| {
    let size = FACE.image.size();
    let digits = FACE.glyph_mapping.index('0')..=FACE.glyph_mapping.index('9');
    let per_row = size.width / CELL.width;
    let trim = |index: u32| {
        let (x, y) = (index % per_row * CELL.width, index / per_row * CELL.height);
        let inked: Vec<_> = (x..x + CELL.width).filter(|&x| (y..y + CELL.height).any(|y| is_set(x, y))).collect();
        let (left, width) = match inked[..] {
            _ if digits.contains(&(index as usize)) => (x, CELL.width - 1),
            [] => (x, SPACE_PX),
            _ => (inked[0], inked[inked.len() - 1] - inked[0] + 1),
        };
        [left, y, width, CELL.height].map(|value| value as u16)
    };
    (0..per_row * (size.height / CELL.height)).map(trim).collect()
});

fn glyph(letter: char) -> [u16; 4] {
    let plain = match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '\t' => ' ',
        other => other,
    };
    GLYPHS[FACE.glyph_mapping.index(plain)]
}

fn advance(letter: char) -> f32 {
    f32::from(glyph(letter)[2]) + 1.0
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

pub fn measure(text: &str, style: TextStyle) -> Vec2 {
    let lines = lines(text, style);
    vec2(lines.iter().map(|line| width(line)).fold(0.0, f32::max), lines.len() as f32 * LINE_PX) * style.scale
}

pub fn set(text: &str, at: Vec2, style: TextStyle, quads: &mut Vec<Quad>) {
    let (image, paint) = (image_id(), Paint { outline: style.outline, ..style.color.into() });
    for (row, line) in lines(text, style).into_iter().enumerate() {
        let mut pen = vec2(-(width(line) * style.align).floor(), row as f32 * LINE_PX);
        for letter in line.chars() {
            let source = glyph(letter);
            let size = vec2(source[2].into(), source[3].into());
            if letter != ' ' {
                let center = at + (pen + size / 2.0) * style.scale;
                quads.push(Quad { image, source, center, size: size * style.scale, paint, ..Quad::default() });
            }
            pen.x += advance(letter);
        }
    }
}
