//! Text in a game's fonts: which font has each letter, how letters are shaped and wrapped, and how a glyph looks.
//!
//! A layout depends only on the text, the style and the font files. It reads no system font and no locale, and uses no
//! arithmetic that differs between machines, so a tick may measure text.

pub mod built_in;
mod face;
mod layout;
mod raster;
mod shaping;

pub use face::{Face, is_font};
pub use raster::{Bitmap, Glyph, MAX_RASTER_PX};

use hotsplice_api::boundary::{ColorRun, Quad};
use hotsplice_api::{Color, ImageId, TextStyle, Vec2};
use layout::Layout;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_SIZE_PX: f32 = 1024.0;
/// The most letters that one [`MissingLetters`] holds.
const MAX_MISSING: usize = 32;

/// All the fonts among the assets.
#[derive(Default)]
pub struct Fonts {
    /// In the order of their paths.
    faces: Vec<Arc<Face>>,
    /// It keeps its allocations and the shaped words between calls.
    layout: Mutex<Layout>,
}

/// The letters that were asked for, and that no font has.
#[derive(Clone, Default)]
pub struct MissingLetters(BTreeSet<char>);

impl MissingLetters {
    fn add(&mut self, letter: char) {
        if self.0.len() < MAX_MISSING {
            self.0.insert(letter);
        }
    }

    /// A warning for each letter.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|&letter| {
            let (shown, code) = (letter.escape_debug(), u32::from(letter));
            format!("text: no font has the letter `{shown}` (U+{code:04X}); put a TTF or OTF font that has it among the assets")
        })
    }
}

impl Fonts {
    /// `faces` must be in the order of their paths.
    pub fn new(faces: Vec<Arc<Face>>) -> Fonts {
        Fonts { faces, layout: Mutex::default() }
    }

    pub fn faces(&self) -> &[Arc<Face>] {
        &self.faces
    }

    pub fn face(&self, id: ImageId) -> Option<&Arc<Face>> {
        self.faces.iter().find(|face| face.id == id)
    }

    /// Whether a letter is drawn as itself, and not as `?`.
    pub fn has(&self, letter: char) -> bool {
        built_in::has(letter) || shaping::is_invisible(letter) || self.faces.iter().any(|face| face.has(letter))
    }

    /// The bytes before which a line may break, with 0 and the length.
    pub fn line_breaks(&self, text: &str) -> Vec<usize> {
        layout::line_breaks(&self.faces, text)
    }

    /// The size that a text fills. One that could not be drawn fills nothing.
    pub fn measure(&self, text: &str, style: TextStyle) -> Vec2 {
        let size = match check(text, style) {
            Err(_) => Vec2::ZERO,
            Ok(()) if self.is_built_in(text, style) => built_in::measure(text, style),
            Ok(()) => self.lay_out(text, &[], style, |layout| layout.size * style.scale),
        };
        if size.is_finite() { size } else { Vec2::ZERO }
    }

    /// Adds a quad for each glyph of a text, or says what is wrong with the call.
    pub fn set(&self, text: Text, quads: &mut Vec<Quad>, missing: &mut MissingLetters) -> Result<(), String> {
        check(text.text, text.style)?;
        if self.is_built_in(text.text, text.style) {
            text.text.lines().flat_map(str::chars).filter(|&it| !built_in::has(it)).for_each(|it| missing.add(it));
            built_in::set(text, quads);
        } else {
            self.lay_out(text.text, text.colors, text.style, |layout| layout.set(&self.faces, text, quads, missing));
        }
        Ok(())
    }

    /// Whether the host's own font is all that a text can use. It needs no shaping.
    fn is_built_in(&self, text: &str, style: TextStyle) -> bool {
        let has_all = || text.lines().flat_map(str::chars).all(built_in::has);
        style.font == Default::default() && (self.faces.is_empty() || has_all())
    }

    fn lay_out<T>(&self, text: &str, colors: &[ColorRun], style: TextStyle, read: impl FnOnce(&Layout) -> T) -> T {
        let mut layout = self.layout.lock().unwrap_or_else(PoisonError::into_inner);
        layout.fill(&self.faces, text, colors, style);
        read(&layout)
    }
}

/// A text to draw.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub text: &'a str,
    pub colors: &'a [ColorRun],
    /// The top of the first line.
    pub at: Vec2,
    pub style: TextStyle,
    pub depth: f32,
}

impl Text<'_> {
    /// The colour of the letter that begins at a byte.
    fn color_at(&self, byte: usize) -> Color {
        let run = self.colors.partition_point(|run| run.end as usize <= byte);
        self.colors.get(run).map_or(self.style.color, |run| run.color)
    }
}

fn check(text: &str, style: TextStyle) -> Result<(), String> {
    let numbers = [style.scale, style.align, style.wrap, style.line_spacing];
    if let Some(number) = numbers.into_iter().find(|number| !number.is_finite()) {
        Err(format!("one of its numbers is {number}"))
    } else if style.scale <= 0.0 {
        Err(format!("its scale is {}", style.scale))
    } else if !(1.0..=MAX_SIZE_PX).contains(&style.font.size) {
        Err(format!("its font's size is {}; it must be 1 to {MAX_SIZE_PX}", style.font.size))
    } else if text.len() > MAX_TEXT_BYTES {
        Err(format!("it is {} bytes; the limit is {MAX_TEXT_BYTES}", text.len()))
    } else {
        Ok(())
    }
}

/// The index in `whole` of the first byte of `part`, which was cut from it.
fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
