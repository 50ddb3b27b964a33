//! Pieces that the areas share: skies, fog, lettering, lattices and wear.

use super::{
    noise::{Dice, along, billow, dither, hash, smooth},
    paint::{Ink, Painter, Point, alpha},
};
use crate::canvas::{Rgba, mix, rgb, shade};

/// The size of a parallax layer. It is taller than the view, so that the camera can climb.
pub const LAYER: Point = (1024, 480);

pub fn layer() -> Painter {
    Painter::wrapping(LAYER.0, LAYER.1)
}

/// A picture the size of the view, dithered from colour to colour between `stops` of (row, `0xRRGGBB`).
pub fn gradient(stops: &[(i32, u32)]) -> Painter {
    let mut p = Painter::wrapping(640, 360);
    for pair in stops.windows(2) {
        let ((from, above), (to, below)) = (pair[0], pair[1]);
        p.fill(0, from, 640, to - from, |x, v| {
            Some(mix(rgb(above), rgb(below), dither(along(v, 0, to - from), (to - from) / 9, x, from + v)))
        });
    }
    p
}

/// Fades a layer into `colour`, from `top` (row, amount) to `bottom`.
pub fn fog(p: &mut Painter, colour: Rgba, top: (i32, f32), bottom: (i32, f32)) {
    p.cover(|x, y| {
        let amount = top.1 + (bottom.1 - top.1) * along(y, top.0, bottom.0);
        Some(Ink::Wash(colour, dither(amount, 16, x, y)))
    });
}

/// A translucent bank of mist that thins to nothing at its top and bottom.
pub fn mist(colour: Rgba, opacity: f32, seed: i32) -> Painter {
    let mut p = Painter::wrapping(512, 128);
    p.cover(|x, y| {
        let body = along(y, 0, 60).min(along(y, 127, 70));
        let density = (billow(x, y, (128, 24), 512, seed) * 1.9 - 0.45) * body * body;
        Some(alpha(colour, opacity * dither(density, 5, x, y)))
    });
    p
}

/// A character of the city's invented script, `size` pixels square.
pub fn glyph(p: &mut Painter, x: i32, y: i32, size: i32, dice: &mut Dice, ink: impl Into<Ink>) {
    // Strokes from (x, y) to (x, y) on a grid of 5 by 5 points, as four octal digits.
    const SCRIPT: [&[i32]; 10] = [
        &[0o2024, 0o0141, 0o2204, 0o2244],
        &[0o0004, 0o0040, 0o4044, 0o0242, 0o0444],
        &[0o1014, 0o3034, 0o0141, 0o0343],
        &[0o2002, 0o2042, 0o1333, 0o0444],
        &[0o0040, 0o2023, 0o2314, 0o4244, 0o0203],
        &[0o1001, 0o1114, 0o2040, 0o2242, 0o2444, 0o3034],
        &[0o0030, 0o3012, 0o1232, 0o3234, 0o3404, 0o4041],
        &[0o2021, 0o0141, 0o0103, 0o4143, 0o2224, 0o1434],
        &[0o1030, 0o0242, 0o1204, 0o3234, 0o3444],
        &[0o0001, 0o0304, 0o2040, 0o2022, 0o4044, 0o2242, 0o4434],
    ];
    let ink = ink.into();
    for stroke in dice.pick(&SCRIPT) {
        let [a, b, c, d] = [9, 6, 3, 0].map(|shift| (stroke >> shift & 7) * (size - 1) / 4);
        p.line((x + a, y + b), (x + c, y + d), ink);
    }
}

/// A character's width in cells, and its five rows from the top, with the rightmost cell in the lowest bit.
fn letter(character: char) -> (i32, [u16; 5]) {
    const ORDER: &str = "ABCDEFHIJLOPRSTUVXYZ0123456789";
    // An octal digit for each row.
    const NARROW: [u16; 30] = [
        0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o55755, 0o72227, 0o11152, 0o44447, 0o25552, 0o65644,
        0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55255, 0o55222, 0o71247, 0o75557, 0o26227, 0o71747, 0o71317,
        0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
    ];
    // Three cells have no room for a diagonal or a spur.
    match character {
        'G' => (4, [0b0111, 0b1000, 0b1011, 0b1001, 0b0111]),
        'K' => (4, [0b1001, 0b1010, 0b1100, 0b1010, 0b1001]),
        'M' => (5, [0b10001, 0b11011, 0b10101, 0b10001, 0b10001]),
        'N' => (5, [0b10001, 0b11001, 0b10101, 0b10011, 0b10001]),
        'Q' => (4, [0b0110, 0b1001, 0b1001, 0b1010, 0b0101]),
        'W' => (5, [0b10001, 0b10001, 0b10101, 0b10101, 0b01010]),
        _ => ORDER.find(character).map_or((2, [0; 5]), |n| (3, [12, 9, 6, 3, 0].map(|shift| (NARROW[n] >> shift) & 7))),
    }
}

/// How many pixels wide [`letters`] draws `text`.
pub fn text_width(scale: i32, text: &str) -> i32 {
    (text.chars().map(|character| letter(character).0 + 1).sum::<i32>() - 1) * scale
}

/// Capitals and digits 5 cells high, centred on the column `x`. A cell is `scale` pixels square. Anything else is a
/// space.
pub fn letters(p: &mut Painter, x: i32, y: i32, scale: i32, text: &str, ink: impl Into<Ink>) {
    let (ink, mut left) = (ink.into(), x - text_width(scale, text) / 2);
    for (cells, rows) in text.chars().map(letter) {
        p.fill(left, y, cells * scale, 5 * scale, |u, v| {
            ((rows[(v / scale) as usize] >> (cells - 1 - u / scale)) & 1 == 1).then_some(ink)
        });
        left += (cells + 1) * scale;
    }
}

/// A cross-braced tower about the column `x`. `top` and `foot` are each (row, half width).
pub fn lattice(p: &mut Painter, x: i32, top: Point, foot: Point, leg_px: i32, colour: Rgba) {
    let half = |y: i32| top.1 + (foot.1 - top.1) * (y - top.0) / (foot.0 - top.0);
    let mut y = top.0;
    while y < foot.0 {
        let next = (y + (half(y) * 2).max(6)).min(foot.0);
        for side in [-1, 1] {
            p.line((x + side * half(y), y), (x - side * half(next), next), shade(colour, 0.85));
        }
        p.rect(x - half(y), y, 2 * half(y), (leg_px + 1) / 2, colour);
        y = next;
    }
    for side in [-1, 1] {
        p.beam((x + side * top.1, top.0), (x + side * foot.1, foot.0), leg_px, colour);
    }
}

/// A horizontal truss with a zigzag web.
pub fn truss(p: &mut Painter, x: i32, y: i32, w: i32, h: i32, colour: Rgba) {
    for u in (0..w - h).step_by(2 * h as usize) {
        p.path(&[(x + u, y + h - 1), (x + u + h, y), (x + (u + 2 * h).min(w - 1), y + h - 1)], shade(colour, 0.85));
    }
    p.rect(x, y, w, 2, colour);
    p.rect(x, y + h - 2, w, 2, colour);
}

/// Bevelled blocks in running bond across the whole picture, each with a tone of its own.
pub fn masonry(p: &mut Painter, (w, h): Point, colour: Rgba, seed: i32) {
    let width = p.canvas.width;
    p.cover(|x, y| {
        let shifted = x + y / h % 2 * w / 2;
        // A block that crosses the picture's edge has the same tone in every variant, so that tiles join.
        let split = y / h % 2 == 1 && (shifted < w || shifted >= width);
        let tone = if split { hash(0, y / h, 0) } else { hash(shifted / w, y / h, seed) };
        let relief = match (shifted % w, y % h) {
            (u, v) if u == w - 1 || v == h - 1 => 0.55,
            (_, 0) => 1.16,
            _ => 1.0,
        };
        Some(shade(colour, (0.86 + 0.26 * tone) * relief))
    });
}

/// Warning stripes, repeating every eight pixels.
pub fn hazard(x: i32, y: i32) -> Rgba {
    if (x + y).rem_euclid(8) < 4 { rgb(0xc9902e) } else { rgb(0x1c1822) }
}

/// Warning stripes on a prop, worn down so that they do not pass for the edge of a steel floor.
pub fn faded_stripes(x: i32, y: i32) -> Ink {
    Ink::Gain(if (x + y).rem_euclid(8) < 4 { 1.05 } else { 0.62 })
}

/// Lets whatever is behind show through, which sets a thin structure back in the haze of any room.
pub fn recede(p: &mut Painter, opacity: f32) {
    for colour in p.canvas.colour.iter_mut().filter(|colour| colour[3] > 0) {
        *colour = alpha(*colour, opacity);
    }
}

/// Horizontal slats in a dark recess.
pub fn vent(p: &mut Painter, x: i32, y: i32, w: i32, h: i32, colour: Rgba) {
    p.plate(x, y, w, h, colour);
    p.fill(x + 1, y + 2, w - 2, h - 3, |_, v| (v % 2 == 0).then_some(Ink::Gain(0.35)));
}

/// Finishes a prop: streaks of grime, and a dark lower edge.
pub fn weathered(mut p: Painter) -> Painter {
    let (w, h) = (p.canvas.width, p.canvas.height);
    let lights: Vec<bool> = p.canvas.glow.iter().map(|glow| glow[3] > 0).collect();
    p.cover(|x, y| {
        let grime = smooth(x, y, (2, 14), 2048, w) * 0.55 + smooth(x, y, (12, 10), 2048, h) * 0.45;
        (grime > 0.66 && !lights[(y * w + x) as usize]).then_some(Ink::Gain(0.87))
    });
    p.rim((0, 1), Ink::Gain(0.75));
    p
}
