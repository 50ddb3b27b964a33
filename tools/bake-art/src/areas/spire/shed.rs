//! The Line Shed: an aisle of recorded shifts that runs back to a round window, between two tape decks.
//!
//! The eye is level with the floor, so every shelf slopes and none passes for a ledge.

use super::{MOONLIGHT, VOID};
use crate::{
    areas::{
        noise::{Dice, along, billow, dither, hash, length, smooth},
        paint::{Ink, Painter, Point, orbit},
        props::phase,
        scenery::{fog, lattice, letters},
    },
    canvas::{CLEAR, Rgba, mix, rgb, shade},
};

/// The arena, from wall to wall and from ceiling to floor.
const SIZE: Point = (640, 272);
const MIDDLE: i32 = SIZE.0 / 2;
const WINDOW: Point = (MIDDLE, 116);
const WINDOW_RADIUS: i32 = 98;
/// The left deck's spindle, on which the map centres a [`reel`].
const SPINDLE: Point = (56, 146);

const NIGHT: Rgba = rgb(0x0c0a2c);
const HAZE: Rgba = rgb(0x5440b8);
const STEEL: Rgba = rgb(0x283070);
const TAPE: Rgba = rgb(0x8c6440);
const LAMPLIGHT: Rgba = rgb(0xf0c078);

pub fn hall() -> Painter {
    let mut p = Painter::new(SIZE.0, SIZE.1);
    p.cover(|x, y| {
        let sheet = 0.9 + 0.2 * hash(x / 24, (y + x / 24 % 2 * 30) / 60, 1);
        Some(shade(rgb(0x1c1858), sheet * [1.15, 1.0, 0.8, 0.95][x as usize % 4]))
    });
    p.halo(WINDOW.0, WINDOW.1, 230, HAZE, 1.0);
    window(&mut p);
    shelves(&mut p);
    rafters(&mut p);
    moonbeams(&mut p);
    for side in [-1, 1] {
        loose_tape(&mut p, side);
        deck(&mut p, MIDDLE + side * (MIDDLE - SPINDLE.0), side);
    }
    // The fighters stand against this.
    fog(&mut p, rgb(0x141040), (206, 0.0), (SIZE.1, 0.7));
    p
}

/// The moon, the Mast and the clouds, as a square that fills the window.
fn view() -> Painter {
    const SKY: [u32; 4] = [0x201878, 0x4028b0, 0x7840d0, 0xb868e0];
    let (size, mut dice) = (2 * WINDOW_RADIUS, Dice::new(7));
    let mut p = Painter::new(size, size);
    p.cover(|x, y| {
        let level = 2.999 * dither(along(y, 0, 160), 15, x, y);
        Some(mix(rgb(SKY[level as usize]), rgb(SKY[level as usize + 1]), level.fract()))
    });
    (0..60).for_each(|_| p.dot(dice.roll(0, size), dice.roll(0, 110), Ink::Wash(MOONLIGHT, 0.3 + 0.6 * dice.unit())));
    let moon = (126, 48);
    p.halo(moon.0, moon.1, 76, rgb(0xb898f8), 0.9);
    p.disc(moon.0, moon.1, 27, 0xd4c0f8);
    for (dx, dy, radius) in [(-9, -8, 6), (8, 9, 8), (11, -12, 3), (-13, 10, 3)] {
        p.disc(moon.0 + dx, moon.1 + dy, radius, 0xb8a0ec);
    }
    for (x, top) in [(24, 104), (142, 108), (172, 92)] {
        lattice(&mut p, x, (top, 1), (170, 6), 1, rgb(0x6038b0));
    }
    for (row, colour, radius) in [(150, 0xb078e4, 8), (164, 0x8050c8, 11), (182, 0x5434a4, 14)] {
        if row == 164 {
            lattice(&mut p, 62, (14, 2), (180, 17), 2, rgb(0x24166c));
            p.line((62, 0), (62, 14), rgb(0x24166c));
            for (y, reach) in [(36, 110), (80, 70)] {
                p.cable((62 - reach, 172), (60, y), 8, rgb(0x40289c));
                p.cable((64, y), (62 + reach, 172), 8, rgb(0x40289c));
            }
        }
        for x in (0..size + radius).step_by(radius as usize + 3) {
            let (y, puff) = (row + dice.roll(-4, 4), dice.roll(radius - 3, radius + 3));
            p.oval(x, y, puff + 3, puff, shade(rgb(colour), 1.1));
            p.oval(x - 1, y + 2, puff + 3, puff, colour);
        }
        p.rect(0, row + 4, size, size, colour);
    }
    p
}

fn window(p: &mut Painter) {
    let (mut pane, radius) = (view(), WINDOW_RADIUS);
    pane.cover(|x, y| (length(x - radius, y - radius) > radius as f32 - 1.0).then_some(CLEAR));
    p.stamp(&pane, WINDOW.0 - radius, WINDOW.1 - radius);
    p.ring(WINDOW.0, WINDOW.1, 76, 1, rgb(0x201868));
    for n in 0..18 {
        let turn = 0.25 + n as f32 / 18.0;
        p.beam(orbit(WINDOW, 76, turn), orbit(WINDOW, radius, turn), 2, rgb(0x201868));
    }
    p.ring(WINDOW.0, WINDOW.1, radius + 10, 12, NIGHT);
    p.ring(WINDOW.0, WINDOW.1, radius + 8, 7, STEEL);
    p.ring(WINDOW.0, WINDOW.1, radius, 2, shade(HAZE, 1.25));
    for (x, y) in (0..36).map(|n| orbit(WINDOW, radius + 5, n as f32 / 36.0)) {
        p.rivet(x, y);
    }
}

/// Both walls of the aisle. A depth of 1 is the picture's edge.
fn shelves(p: &mut Painter) {
    const FAR_PX: i32 = 112;
    const ROW: f32 = 38.0;
    const BAY: f32 = 0.27;
    const SPINES: [u32; 6] = [0x28688c, 0x304898, 0x28587c, 0x5840a0, 0x20386c, 0x88785c];
    p.cover(|x, y| {
        let out = (x - MIDDLE).max(MIDDLE - 1 - x);
        let depth = MIDDLE as f32 / out.max(1) as f32;
        let (row, bay) = ((SIZE.1 - y) as f32 * depth / ROW, depth / BAY);
        if out < FAR_PX || row > 10.15 {
            return None;
        }
        let (spine, seed) = (bay * (13.0 / depth.floor()).floor(), i32::from(x < MIDDLE));
        let luck = |n| hash(spine as i32, row as i32, seed + n);
        let colour = if bay.fract() < 0.13 {
            shade(STEEL, if bay.fract() > 0.08 { 1.5 } else { 0.7 })
        } else if row.fract() < 0.14 {
            shade(STEEL, 0.95)
        } else if luck(2) < 0.14 || row.fract() > 0.66 + 0.2 * luck(4) {
            NIGHT
        } else {
            let label = (0.42..0.54).contains(&row.fract());
            shade(rgb(SPINES[(luck(6) * 5.4) as usize]), (0.7 + 0.35 * luck(8)) * if label { 1.4 } else { 1.0 })
        };
        Some(mix(colour, shade(HAZE, 0.7), 0.75 * dither(along(out, 250, FAR_PX - 10), 8, x, y)))
    });
}

/// Two arched frames, the nearer one darker.
fn rafters(p: &mut Painter) {
    for (half, rise, width, colour) in [(168, 290, 6, rgb(0x201c64)), (236, 372, 10, rgb(0x100e3c))] {
        for side in [-1, 1] {
            let at = |y: i32| {
                let up = along(SIZE.1 - y, rise / 2, rise);
                (MIDDLE + side * (half as f32 * (1.0 - up * up).sqrt()) as i32, y)
            };
            for (shift, ink) in [(-side, shade(HAZE, 0.9)), (0, colour)] {
                (0..SIZE.1).for_each(|y| p.beam((at(y).0 + shift, y), (at(y + 1).0 + shift, y + 1), width, ink));
            }
            (4..SIZE.1).step_by(12).for_each(|y| p.rivet(at(y).0, y));
        }
    }
}

fn moonbeams(p: &mut Painter) {
    let source = (MIDDLE + 28, -40);
    p.cover(|x, y| {
        let slant = 200 * (x - source.0) / (y - source.1);
        let ray = smooth(slant + 1000, 0, (13, 1), 4000, 5) * (0.7 + 0.5 * billow(x, y, (60, 30), SIZE.0, 2));
        let indoors = length(x - WINDOW.0, y - WINDOW.1) > WINDOW_RADIUS as f32;
        let light = dither(ray * along((slant + 12).abs(), 150, 70) * along(y, 130, 210), 6, x, y);
        (indoors && light > 0.0).then_some(Ink::Wash(rgb(0x9078e8), 0.42 * light))
    });
}

/// Loops that hang from the roof, above the hooks.
fn loose_tape(p: &mut Painter, side: i32) {
    for (near, far, sag) in [(96, 230, 44), (150, 300, 62), (210, 320, 30), (60, 150, 20)] {
        let (a, b) = (MIDDLE + side * near, MIDDLE + side * far);
        for (x, y) in p.cable((a.min(b), 0), (a.max(b), 0), sag + side * 5, shade(TAPE, 0.5)) {
            let twist = smooth(x, sag, (9, 1), SIZE.0, 3);
            p.rect(x, y, 1, if twist > 0.4 { 2 } else { 1 }, shade(TAPE, 0.55 + 0.6 * twist));
        }
    }
}

/// A cabinet with a round top, centred on the column `x`, under its own lamp.
fn deck(p: &mut Painter, x: i32, side: i32) {
    let y = SPINDLE.1;
    for (half, colour) in [(56, VOID), (54, rgb(0x34648c)), (52, rgb(0x183454))] {
        p.disc(x, y, half, colour);
        p.rect(x - half, y, 2 * half + 1, SIZE.1, colour);
    }
    p.disc(x, y, 48, NIGHT);
    for (dx, turn) in [(-25, 0.68), (25, 0.8)] {
        let pivot = (x + dx, y + 72);
        p.halo(pivot.0, pivot.1 - 6, 30, LAMPLIGHT, 0.3);
        p.fill(pivot.0 - 18, pivot.1 - 18, 37, 20, |u, v| match length(u - 18, v - 18) {
            out if out > 18.4 => None,
            out if out > 16.4 || v > 17 => Some(Ink::Flat(VOID)),
            out => Some(Ink::Gleam(shade(LAMPLIGHT, 0.85 - 0.018 * out.floor()))),
        });
        for tick in (0..7).map(|n| 0.6 + 0.05 * n as f32) {
            p.line(orbit(pivot, 12, tick), orbit(pivot, 14, tick), shade(TAPE, 0.5));
        }
        p.line(pivot, orbit(pivot, 14, turn), VOID);
    }
    letters(p, x, y + 79, 1, if side < 0 { "SHIFTS 1 TO 3057" } else { "SHIFTS 3058 TO 6114" }, rgb(0x5080a8));
    (-44..44).step_by(6).for_each(|dx| p.rect(x + dx + 1, y + 92, 3, 28, Ink::Gain(0.6)));
    p.cover(|u, v| {
        let cone = along((u - x).abs() * 100 / (v - 30).max(1), 52, 36) * along(v, 230, 40);
        let light = dither(cone, 8, u, v);
        (v > 46 && light > 0.0).then_some(Ink::Wash(LAMPLIGHT, 0.3 * light))
    });
}

/// A reel of tape with five openings, which turns by one of them in a loop.
pub fn reel(frame: i32) -> Painter {
    const RADIUS: i32 = 46;
    let mut p = Painter::new(2 * RADIUS + 1, 2 * RADIUS + 1);
    p.cover(|x, y| {
        let (u, v) = (x - RADIUS, y - RADIUS);
        let out = length(u, v);
        let turn = libm::atan2f(v as f32, u as f32) / std::f32::consts::TAU;
        let spoke = (5.0 * turn - phase(frame)).rem_euclid(1.0);
        // A sheen that stays where it is while the reel turns.
        let sheen = 0.85 + 0.3 * dither((u * v) as f32 / (out * out).max(1.0) + 0.5, 4, x, y) - 0.004 * v as f32;
        let flange = shade(rgb(0x34486c), sheen);
        Some(match out {
            _ if out > RADIUS as f32 + 0.4 => return None,
            _ if out > 44.0 => shade(flange, 1.25),
            _ if out < 4.0 => VOID,
            _ if (9.0..11.0).contains(&out) => shade(flange, 0.55),
            _ if !(16.0..40.0).contains(&out) || spoke > 0.62 => flange,
            _ if out > 35.0 || spoke < 0.05 => NIGHT,
            _ => shade(TAPE, sheen * if out as i32 % 3 == 0 { 0.55 } else { 0.7 }),
        })
    });
    p
}
