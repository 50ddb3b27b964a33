//! The typefaces: the host's font, the fonts of `assets/fonts/` for larger scripts, and the bold capitals of headings.

use crate::ui::{DARK, PALE};
use hotsplice_api::prelude::*;

/// The height of the host's font's cell. A capital fills rows 1 to 7 of it.
const CELL_PX: f32 = 10.0;
/// The host's font has no letter from here on.
const FIRST_WIDE: char = '\u{2020}';
/// The size that the fonts of `fonts/` were drawn for, and how far they are raised to line up with the host's.
const WIDE_PX: f32 = 12.0;
const WIDE_RISE_PX: f32 = 4.0;
/// The fonts, by language. Where several have a letter, the player's own comes first.
const WIDE_FONTS: [(&str, &str); 3] =
    [("ja", "fonts/ja.otf"), ("ko", "fonts/ko.otf"), ("zh-Hans", "fonts/zh-Hans.otf")];
/// The letters of `sprites/capitals.json`, besides those of ASCII.
const CAPITALS: &str = "%,.'-ÀÁÂÃÄÇÈÉÊËÍÎÏÑÓÔÕÖÙÚÛÜŒĄĆĘŁŃŚŹŻАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
/// It ends a text that had to be cut short.
pub const CUT: &str = "..";

pub fn is_wide(letter: char) -> bool {
    letter >= FIRST_WIDE
}

fn style(view: &View, text: &str, color: Color, scale: f32) -> TextStyle {
    let style = TextStyle { scale, outline: DARK.faded(f32::from(color.a) / 255.0), ..color.into() };
    if text.is_ascii() || !text.contains(is_wide) {
        return style;
    }
    let language = view.language();
    let (_, path) = WIDE_FONTS.into_iter().find(|(name, _)| *name == language).unwrap_or(WIDE_FONTS[0]);
    TextStyle { font: view.font(path, WIDE_PX).crisp(), ..style }
}

pub fn width(view: &View, text: &str, scale: f32) -> f32 {
    view.measure_text(text, style(view, text, PALE, scale)).x
}

fn top(middle: f32, scale: f32) -> f32 {
    (middle - (CELL_PX - 1.0) * scale / 2.0).round()
}

/// Draws one line. `at` is at the middle of its height, and `align` of the way along it.
pub fn draw(canvas: &mut Canvas, text: &str, at: Vec2, align: f32, color: Color, scale: f32) {
    let style = TextStyle { align, ..style(canvas, text, color, scale) };
    let rise = if style.font.crisp { (WIDE_RISE_PX * scale).round() } else { 0.0 };
    canvas.text(text, vec2(at.x, top(at.y, scale) - rise), style);
}

/// A line in bold capitals. A letter that has none is set plainly.
pub struct Capitals(Vec<Capital>);

struct Capital {
    frame: Option<Frame>,
    letter: String,
    advance: f32,
}

impl Capitals {
    pub fn new(view: &View, text: &str) -> Capitals {
        let capital = |letter: char| {
            let is_drawn = letter.is_ascii_alphanumeric() || CAPITALS.contains(letter);
            let (gap, letter) = (if is_wide(letter) { 1.0 } else { 2.0 }, String::from(letter));
            let frame = is_drawn.then(|| view.frame("sprites/capitals.json", &letter, ClipAt::Frame(0)));
            let advance = frame.map_or_else(|| width(view, &letter, 1.0) + gap, |frame| frame.area.size().x + 1.0);
            Capital { frame, letter, advance }
        };
        Capitals(text.to_uppercase().chars().map(capital).collect())
    }

    pub fn width(&self, scale: f32) -> f32 {
        (self.0.iter().map(|capital| capital.advance).sum::<f32>() - 1.0) * scale
    }

    /// `left` is the middle of the line's left edge.
    pub fn draw(&self, canvas: &mut Canvas, mut left: Vec2, color: Color, scale: f32) {
        let paint = Paint { outline: DARK.faded(f32::from(color.a) / 255.0), ..color.into() };
        let style = Style { scale: Vec2::ONE * scale, paint, ..Style::default() };
        for Capital { frame, letter, advance } in &self.0 {
            match *frame {
                Some(frame) => canvas.sprite_with(frame, vec2(left.x, top(left.y, scale) + scale), style),
                None => draw(canvas, letter, left, 0.0, color, scale),
            }
            left.x += advance * scale;
        }
    }
}
