//! The city behind the Transit Ward, from the setting sun to the nearest roofs.

use super::{AMBER, CREAM, JADE, PINK};
use crate::{
    areas::{
        noise::{Dice, along, billow, dither, hash},
        paint::{Ink, Painter},
        scenery::{LAYER, fog, glyph, gradient, lattice, layer, mist, truss},
    },
    canvas::{CLEAR, Rgba, mix, rgb, shade},
};

const SUNLIGHT: Rgba = rgb(0xffa24e);
const BEACON: Rgba = rgb(0xd8b8f0);

pub fn sky() -> Painter {
    let stops = [(0, 0x1f1238), (55, 0x451c50), (110, 0x8f3457), (160, 0xc05850), (215, 0xd88450), (360, 0xb85848)];
    let mut p = gradient(&stops);
    let (x, y) = (430, 138);
    p.halo(x, y, 200, rgb(0xe8905c), 0.7);
    p.fill(x - 46, y - 46, 93, 93, |u, v| {
        let colour = mix(rgb(0xf4c08c), rgb(0xec9058), dither(along(v, 10, 90), 6, u, v));
        ((u - 46).pow(2) + (v - 46).pow(2) < 46 * 46).then_some(colour)
    });
    for (n, bank) in
        (0..).zip([(110, 34, 170), (520, 30, 150), (330, 68, 130), (590, 92, 90), (60, 104, 110), (400, 122, 70)])
    {
        cloud(&mut p, bank, n);
    }
    // The Broadcast Spire, where the game ends.
    let far = rgb(0x6c2a58);
    p.polygon(&[(232, 300), (247, 110), (251, 40), (253, 40), (257, 110), (272, 300)], far);
    p.rect(251, 16, 1, 30, far);
    for (row, reach) in [(62, 6), (88, 11), (96, 8), (128, 15)] {
        p.oval(251, row, reach, 2, far);
    }
    p.dot(251, 15, Ink::Gleam(BEACON));
    p
}

/// A long bank about the column `x` with its base on the row `y`: billowing on top, and sunlit from below.
fn cloud(p: &mut Painter, (x, y, half): (i32, i32, i32), seed: i32) {
    let low = along(y, 10, 130);
    let (body, lit) = (mix(rgb(0x4c2058), rgb(0x8c3058), low), mix(rgb(0xd0546c), rgb(0xffb464), low));
    p.fill(x - half, y - 36, 2 * half, 48, |u, v| {
        let (rise, taper) = (36 - v, 1.0 - along((u - half).abs(), 0, half).powi(2));
        let top = taper * half as f32 / 5.0 * (billow(u, v, (32, 16), 640, seed) - 0.1);
        let streaks = billow(u + 3 * v, v, (64, 4), 640, seed + 9);
        let base = 4.0 - taper * 14.0 * streaks;
        let warmth = 1.25 * streaks - (rise as f32 - base) / 13.0 + 0.2;
        (base..top).contains(&(rise as f32)).then(|| mix(body, lit, dither(warmth, 4, u, v)))
    });
}

/// A tower with setbacks, a sunlit side and rows of windows spaced by `pitch`. It runs to the layer's foot.
fn tower(p: &mut Painter, dice: &mut Dice, (x, top): (i32, i32), w: i32, wall: Rgba, pitch: (i32, i32), lit: f32) {
    let mut tier = |p: &mut Painter, x: i32, top: i32, w: i32| {
        let (side, seed) = ((w / 5).max(2), dice.roll(0, 9999));
        p.rect(x, top, w, LAYER.1, wall);
        p.fill(x + w - side, top, side, 200, |u, v| {
            Some(Ink::Wash(SUNLIGHT, 0.22 * dither(along(v, 200, 20), 4, u, v)))
        });
        p.rect(x + w - 1, top, 1, 70, Ink::Wash(SUNLIGHT, 0.3));
        let (tint, ribbon) = (dice.pick(&[AMBER, AMBER, CREAM, rgb(0xff8a6a)]), dice.chance(0.3));
        p.fill(x + 2, top + 4, w - side - 3, LAYER.1 - top, |u, v| {
            let (column, floor) = (u / pitch.0, v / pitch.1);
            let pane = v % pitch.1 < pitch.1 / 2 && (ribbon || u % pitch.0 < pitch.0 - 1 - pitch.0 / 4);
            let on = hash(column, floor, seed) < lit * 2.2 * hash(column / 4, floor, seed + 1).powi(2);
            let colour = mix(wall, tint, 0.35 + 0.5 * hash(column, floor, seed + 2));
            pane.then_some(if on { Ink::Gleam(colour) } else { Ink::Gain(0.88) })
        });
    };
    let rise = 6 + (hash(x, top, 1) * 22.0) as i32;
    tier(p, x + w / 5, top - rise, w * 3 / 5);
    tier(p, x, top, w);
    let (mast, height) = (x + w / 2 + dice.roll(-w / 5, w / 5), dice.roll(6, 26));
    match dice.roll(0, 3) {
        0 => p.polygon(
            &[(x + w / 5, top - rise), (x + w * 4 / 5, top - rise - w / 3), (x + w * 4 / 5, top - rise)],
            wall,
        ),
        1 => p.rect(mast - 3, top - rise - 4, 7, 4, wall),
        _ => {
            p.rect(mast, top - rise - height, 1, height, wall);
            p.dot(mast, top - rise - height, Ink::Gleam(BEACON));
        }
    }
}

pub fn skyline() -> Painter {
    let (mut p, mut dice) = (layer(), Dice::new(3));
    for (wall, high, low) in [(0xc45a4e, 175, 225), (0x9c4152, 190, 255)] {
        for x in (0..LAYER.0).step_by(27) {
            let (at, w) = ((x + dice.roll(-8, 8), dice.roll(high, low)), dice.roll(14, 30));
            tower(&mut p, &mut dice, at, w, rgb(wall), (2, 3), 0.14);
        }
    }
    fog(&mut p, rgb(0xe27c48), (190, 0.0), (250, 0.5));
    fog(&mut p, rgb(0xb85450), (220, 0.0), (290, 0.9));
    p
}

pub fn towers() -> Painter {
    let (mut p, mut dice) = (layer(), Dice::new(17));
    let tops = [120, 200, 95, 170, 235, 150, 250, 265, 255, 215, 130, 185, 105, 225, 165, 240];
    for (n, top) in (0..).zip(tops) {
        let (x, w) = (n * 64 + dice.roll(-8, 8), dice.roll(36, 56));
        let wall = shade(rgb(0x5c2850), 0.9 + 0.2 * dice.unit());
        tower(&mut p, &mut dice, (x, top), w, wall, (3, 5), 0.24);
        if top < 190 {
            let (neon, y) = (dice.pick(&[PINK, JADE, AMBER, PINK]), top + dice.roll(10, 30));
            p.halo(x + 7, y + 20, 34, neon, 0.25);
            p.rect(x + 2, y, 11, 40, mix(wall, neon, 0.2));
            (0..4).for_each(|i| glyph(&mut p, x + 4, y + 3 + 9 * i, 7, &mut dice, Ink::Gleam(mix(wall, neon, 0.75))));
        }
    }
    for (x, y) in [(30, 215), (670, 205), (735, 240)] {
        truss(&mut p, x, y, 50, 6, rgb(0x552449));
    }
    fog(&mut p, rgb(0xa04650), (170, 0.05), (330, 0.88));
    p
}

/// One train in a long empty strip. Its wheels are on the last row.
pub fn train() -> Painter {
    let (mut p, body) = (Painter::wrapping(2048, 18), rgb(0x4a2448));
    for x in (0..5).map(|car| 300 + car * 68) {
        p.rect(x, 3, 66, 13, body);
        p.rect(x + 2, 2, 62, 1, mix(body, SUNLIGHT, 0.5));
        p.rect(x - 2, 7, 2, 7, shade(body, 0.7));
        p.rect(x, 13, 66, 1, Ink::Gleam(shade(PINK, 0.8)));
        p.fill(x + 4, 6, 58, 5, |u, v| {
            let passenger = v > 1 && u % 10 / 2 == 1 && hash(x, u / 10, 0) < 0.5;
            (u % 10 < 7 && !passenger).then_some(Ink::Gleam(shade(SUNLIGHT, 0.9)))
        });
        [6, 48].into_iter().for_each(|u| p.rect(x + u, 16, 12, 2, shade(body, 0.6)));
    }
    p.polygon(&[(300, 3), (300, 16), (284, 16), (287, 10)], body);
    p.rect(285, 12, 3, 2, Ink::Gleam(CREAM));
    p
}

/// The elevated line. Its rails are on row 240.
pub fn viaduct() -> Painter {
    let (mut p, stone) = (layer(), rgb(0x42203f));
    p.rect(0, 240, LAYER.0, 240, stone);
    for x in (0..LAYER.0).step_by(128) {
        p.oval(x + 64, 300, 55, 46, CLEAR);
        p.rect(x + 9, 300, 111, 180, CLEAR);
        p.ring(x, 264, 7, 2, Ink::Gain(0.8));
        p.rect(x - 11, 300, 23, 3, stone);
        p.rect(x, 208, 2, 32, stone);
        p.rect(x - 5, 212, 12, 1, stone);
        p.cable((x, 212), (x + 128, 212), 7, stone);
    }
    p.rim((1, 0), Ink::Wash(SUNLIGHT, 0.25));
    p.rect(0, 245, LAYER.0, 2, Ink::Gain(0.75));
    fog(&mut p, rgb(0x8c3c48), (235, 0.3), (400, 0.8));
    p
}

pub fn roofs() -> Painter {
    let (mut p, mut dice) = (layer(), Dice::new(29));
    let (mut x, mut pole) = (0, (0, 290));
    while x < LAYER.0 - 30 {
        let (w, top, wall) = (dice.roll(44, 84), dice.roll(310, 356), shade(rgb(0x30193a), 0.9 + 0.2 * dice.unit()));
        p.rect(x, top, w, 200, wall);
        p.rect(x - 2, top, w + 4, 3, shade(wall, 0.92));
        p.fill(x + 5, top + 9, w - 9, 170, |u, v| {
            let on = hash(u / 9 + x, v / 13, 5) < 0.13;
            (u % 9 < 5 && u % 9 != 2 && v % 13 < 6).then_some(if on {
                mix(wall, SUNLIGHT, 0.35).into()
            } else {
                Ink::Gain(0.8)
            })
        });
        let at = x + dice.roll(10, w - 22);
        match dice.roll(0, 2) {
            0 => {
                lattice(&mut p, at + 7, (top - 9, 5), (top, 7), 1, wall);
                p.rect(at, top - 22, 15, 13, wall);
                p.polygon(&[(at - 1, top - 22), (at + 7, top - 27), (at + 16, top - 22)], wall);
            }
            1 => p.polygon(&[(x, top), (x + 8, top - 10), (x + w - 8, top - 10), (x + w, top)], wall),
            _ => p.rect(at, top - 8, 16, 8, wall),
        }
        let next = (x + w - 6, top - dice.roll(24, 40));
        p.rect(next.0, next.1, 1, 44, wall);
        p.rect(next.0 - 3, next.1 + 3, 7, 1, wall);
        p.cable(pole, next, 9, wall);
        (x, pole) = (x + w + dice.roll(0, 20), next);
    }
    p.cable(pole, (pole.0.max(LAYER.0 - 1) + 1, 290), 3, rgb(0x30193a));
    p.rect(0, 290, 1, 70, 0x30193a);
    p.rect(0, 400, LAYER.0, 80, 0x30193a);
    fog(&mut p, rgb(0x5a2a48), (310, 0.05), (430, 0.75));
    p
}

pub fn haze() -> Painter {
    mist(rgb(0xc86458), 0.4, 4)
}
