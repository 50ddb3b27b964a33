//! Fonts, and the style and drawing of text.

use crate::boundary::{ColorRun, Draw};
use crate::{Canvas, Color, ImageId, Vec2, View};

/// A typeface at a size, from [`View::font`]. The default is the host's own pixel font.
///
/// A letter that the font lacks comes from the first of its fallbacks that has it, then from any other font among the
/// assets, in the order of their paths, and last from the host's font. A letter that none has is drawn as `?` and reported.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas) -> Result {
/// let font = canvas.font("fonts/title.ttf", 32.0);
/// canvas.text("Żółć 日本語", vec2(8.0, 8.0), TextStyle { font, ..rgb(0xffd080).into() });
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The height of the font's em square in pixels, from 1 to 1024.
    pub size: f32,
    /// Whether letters lie on whole pixels and have hard edges. Use it for a pixel font, at the size it was drawn for.
    pub crisp: bool,
    /// The ids of the font's file and its fallbacks. Unused places hold the default id.
    #[doc(hidden)]
    pub faces: [ImageId; 4],
}

impl Default for Font {
    fn default() -> Font {
        Font { size: 10.0, crisp: false, faces: Default::default() }
    }
}

impl Font {
    /// This font with `fallback` tried next, at this font's size. A font keeps its first three fallbacks.
    pub fn or(mut self, fallback: Font) -> Font {
        let free = self.faces.iter_mut().filter(|face| **face == ImageId::default());
        free.zip(fallback.faces).for_each(|(place, face)| *place = face);
        self
    }

    /// This font, drawn [`crisp`](#structfield.crisp).
    pub fn crisp(self) -> Font {
        Font { crisp: true, ..self }
    }
}

/// How to draw text. A [`Color`] converts to a style of that colour.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// # fn example(canvas: &mut Canvas) -> Result {
/// let title = TextStyle { scale: 3.0, align: 0.5, outline: Color::BLACK, ..TextStyle::default() };
/// canvas.text("Round 2", vec2(320.0, 100.0), title);
/// # Ok(()) }
/// ```
#[repr(C)]
#[cfg_attr(feature = "dylib", derive(abi_stable::StableAbi))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The colour of the letters.
    pub color: Color,
    /// The colour of an outline around the letters.
    pub outline: Color,
    /// A factor on the font's size. Whole numbers stay crisp.
    pub scale: f32,
    /// Which part of each line stands at the given point: 0 its left, 0.5 its middle, 1 its right.
    pub align: f32,
    /// The width at which lines break, or 0 for none.
    pub wrap: f32,
    /// The typeface and its size.
    pub font: Font,
    /// A factor on the distance between lines.
    pub line_spacing: f32,
    #[doc(hidden)]
    pub _non_exhaustive: (),
}

impl Default for TextStyle {
    fn default() -> TextStyle {
        Color::WHITE.into()
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> TextStyle {
        let (outline, font) = (Color::CLEAR, Font::default());
        TextStyle { color, outline, scale: 1.0, align: 0.0, wrap: 0.0, font, line_spacing: 1.0, _non_exhaustive: () }
    }
}

impl From<Font> for TextStyle {
    fn from(font: Font) -> TextStyle {
        TextStyle { font, ..TextStyle::default() }
    }
}

impl View<'_> {
    /// A TrueType or OpenType font among the assets, `size` pixels to the em. A missing one is reported once.
    pub fn font(&self, path: &str, size: f32) -> Font {
        let mut font = Font { size, ..Font::default() };
        font.faces[0] = self.host().font(path);
        font
    }

    /// The size that [`Canvas::text`] would fill. It depends only on the assets, so a tick may use it.
    pub fn measure_text(&self, text: &str, style: TextStyle) -> Vec2 {
        self.host().measure_text(text, style)
    }

    /// Cuts a text at each place where Unicode's rules let a line break, for a game that wraps its own lines.
    /// A piece keeps the spaces that follow it.
    pub fn split_at_line_breaks<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let breaks = self.host().line_breaks(text);
        breaks.windows(2).map(|ends| &text[ends[0] as usize..ends[1] as usize]).collect()
    }
}

impl Canvas<'_> {
    /// Draws text with the top of its first line at `at`.
    #[track_caller]
    pub fn text(&mut self, text: &str, at: Vec2, style: impl Into<TextStyle>) {
        self.send(Draw::Text { text: text.into(), colors: Default::default(), at, style: style.into() });
    }

    /// Draws several pieces as one text, each in its own colour. They are shaped and wrapped together.
    ///
    /// ```
    /// # use hotsplice_api::prelude::*;
    /// # fn example(canvas: &mut Canvas) -> Result {
    /// canvas.colored_text(&[("Take ", Color::WHITE), ("3 keys", rgb(0xffd080))], Vec2::ZERO, TextStyle::default());
    /// # Ok(()) }
    /// ```
    #[track_caller]
    pub fn colored_text(&mut self, pieces: &[(&str, Color)], at: Vec2, style: impl Into<TextStyle>) {
        let (mut text, mut colors) = (String::new(), Vec::new());
        for &(piece, color) in pieces {
            text.push_str(piece);
            colors.push(ColorRun { end: text.len() as u32, color });
        }
        self.send(Draw::Text { text: text.as_str().into(), colors: colors.as_slice().into(), at, style: style.into() });
    }
}
