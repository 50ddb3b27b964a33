//! The cistern behind the Floodworks: vaults, a dam, a tank farm and pipes, in rising mist.

use super::{FOAM, LIME, SODIUM};
use crate::{
    areas::{
        noise::{Dice, along, dither, hash, length, smooth},
        paint::{Ink, Painter, alpha, roundness},
        scenery::{LAYER, fog, gradient, lattice, layer, mist, truss},
    },
    canvas::{CLEAR, Rgba, mix, rgb, shade},
};

pub fn sky() -> Painter {
    let mut p = gradient(&[(0, 0x06202c), (70, 0x0e4450), (150, 0x2a8484), (230, 0x58bca8), (360, 0x2c8884)]);
    p.halo(250, 150, 220, rgb(0xa0ecd0), 0.6);
    p
}

/// Two arcades, one behind the other, that hold up the city.
pub fn vaults() -> Painter {
    let mut p = layer();
    for (span, spring, stone, haze) in [(64, 150, 0x185c64, 0.45), (256, 150, 0x0c3846, 0.1)] {
        let mut arcade = layer();
        let (half, pier) = (span / 2, span / 20 + 3);
        arcade.cover(|x, y| {
            let (u, radius) = (x % span - half, (half - pier) as f32);
            let out = length(u, (spring - y).max(0)) - radius;
            let gain = match out {
                _ if out < 2.0 && u > 0 => 1.4,
                _ if out < pier as f32 * 0.6 => 1.15,
                _ if y % 12 == 0 || (x + y / 12 * 12) % 32 == 0 => 0.9,
                _ => 1.0,
            };
            (out > 0.0).then(|| shade(rgb(stone), gain))
        });
        for x in (0..LAYER.0).step_by(span as usize) {
            arcade.rect(x - pier - 2, spring, 2 * pier + 5, pier / 3 + 1, shade(rgb(stone), 1.2));
            arcade.disc(x, spring - half + pier / 2, span / 12, CLEAR);
        }
        fog(&mut arcade, rgb(0x3c9c94), (70, haze), (270, 0.9));
        fog(&mut arcade, rgb(0x06202c), (0, 0.85), (130, 0.0));
        p.stamp(&arcade, 0, 0);
    }
    p
}

pub fn dam() -> Painter {
    let (mut p, stone) = (layer(), rgb(0x1a5860));
    p.fill(0, 214, LAYER.0, 266, |_, y| Some(shade(stone, if y % 14 == 5 { 0.85 } else { 1.0 })));
    p.fill(0, 209, LAYER.0, 5, |x, y| (y == 0 || x % 8 == 0).then_some(stone));
    for (n, x) in (0..).zip((0..LAYER.0).step_by(64)) {
        p.polygon(&[(x - 4, 204), (x + 4, 204), (x + 14, 400), (x - 14, 400)], shade(stone, 0.84));
        p.line((x - 4, 204), (x - 14, 400), shade(stone, 1.25));
        p.dot(x, 202, Ink::Gleam(SODIUM));
        p.oval(x + 32, 236, 11, 9, shade(stone, 0.55));
        if hash(n, 0, 6) < 0.6 {
            p.fill(x + 22, 237, 21, 170, |u, v| {
                let streak = smooth(u + x, v, (1, 26), 1024, 3) - 0.3 * along(v, 12, 0);
                Some(mix(rgb(0x2c8888), rgb(0x9ce8d8), dither(streak, 3, 0, 0)))
            });
        }
        if n % 5 == 2 {
            p.rect(x - 11, 168, 23, 46, shade(stone, 0.9));
            p.polygon(&[(x - 14, 168), (x, 156), (x + 15, 168)], shade(stone, 0.8));
            [-7, -1, 5].into_iter().for_each(|u| p.rect(x + u, 175, 3, 7, Ink::Gleam(mix(stone, SODIUM, 0.7))));
        }
    }
    fog(&mut p, rgb(0x44a89c), (200, 0.15), (330, 0.92));
    p
}

/// A cylinder's shading, softened by distance.
fn hull(colour: Rgba, at: i32, width: i32) -> Rgba {
    shade(colour, 0.55 + 0.5 * roundness(at, width))
}

pub fn tanks() -> Painter {
    let (mut p, mut dice, steel) = (layer(), Dice::new(8), rgb(0x12424e));
    for (x, y, w) in [(60, 190, 110), (400, 215, 120), (690, 170, 130)] {
        truss(&mut p, x, y, w, 8, steel);
    }
    for (x, top, radius) in [(40, 110, 30), (175, 165, 22), (395, 180, 34), (680, 90, 26), (830, 140, 36)] {
        p.fill(x - 4, 0, 8, top, |u, v| Some(shade(hull(steel, u, 8), if v % 40 < 3 { 1.2 } else { 0.9 })));
        p.fill(x - radius, top, 2 * radius, LAYER.1, |u, v| {
            let half = (radius.pow(2) - (radius - v * 3 / 2).max(0).pow(2)).isqrt().max(1);
            let seam = [0.7, 1.2].get(((v + 14) % 36) as usize).copied().unwrap_or(1.0);
            ((u - radius).abs() <= half).then(|| shade(hull(steel, u - radius + half, 2 * half + 1), seam))
        });
        p.fill(x + radius / 3, top + 24, 5, 300, |u, v| (u % 4 == 0 || v % 3 == 0).then_some(Ink::Gain(0.7)));
        let deck = top + dice.roll(1, 2) * 36 + 22;
        p.fill(x - radius - 5, deck - 7, 2 * radius + 11, 9, |u, v| {
            (v == 0 || v > 6 || u % 5 == 0).then(|| shade(steel, 0.7))
        });
        p.halo(x - radius / 2, deck - 12, 16, SODIUM, 0.4);
        p.rect(x - radius / 2, deck - 12, 2, 1, Ink::Gleam(SODIUM));
    }
    for (x, y, radius) in [(530, 236, 40), (950, 262, 30), (275, 282, 26)] {
        lattice(&mut p, x, (y, radius - 6), (LAYER.1, radius + 6), 3, shade(steel, 0.85));
        for (step, gain) in [(0, 0.8), (1, 0.95), (3, 1.1), (6, 1.25)] {
            p.disc(x - step * radius / 14, y - step * radius / 14, radius - step * radius / 8, shade(steel, gain));
        }
        p.rect(x - radius - 2, y, 2 * radius + 5, 2, shade(steel, 0.7));
        p.dot(x, y - radius - 1, Ink::Gleam(LIME));
    }
    fog(&mut p, rgb(0x2c8884), (150, 0.05), (380, 0.85));
    fog(&mut p, rgb(0x06202c), (0, 0.7), (110, 0.0));
    p
}

pub fn pipes() -> Painter {
    let (mut p, mut dice, iron) = (layer(), Dice::new(14), rgb(0x0b2e3a));
    // These are lit from below, by the water.
    let across = |p: &mut Painter, x, y, w, bore| {
        p.fill(x, y, w, bore, |_, v| Some(hull(iron, bore - 1 - v, bore)));
        for u in (20..w).step_by(64) {
            p.fill(x + u, y - 2, 4, bore + 4, |_, v| Some(shade(hull(iron, bore + 3 - v, bore + 4), 1.15)));
        }
    };
    across(&mut p, 0, 52, LAYER.0, 18);
    across(&mut p, 0, 76, LAYER.0, 6);
    across(&mut p, 0, 376, LAYER.0, 26);
    for (x, y, w, bore) in [(120, 320, 220, 12), (610, 130, 60, 10), (620, 340, 300, 8)] {
        across(&mut p, x, y, w, bore);
    }
    for (x, top, bore) in [(100, 0, 22), (128, 0, 8), (335, 316, 14), (596, 0, 16), (668, 0, 9), (915, 336, 12)] {
        p.fill(x, top, bore, LAYER.1, |u, _| Some(hull(iron, u, bore)));
        for y in (top..LAYER.1).step_by(72) {
            p.fill(x - 2, y, bore + 4, 4, |u, _| Some(shade(hull(iron, u, bore + 4), 1.15)));
        }
    }
    for x in (0..LAYER.0).step_by(3).filter(|&x| smooth(x, 0, (32, 1), 1024, 2) > 0.58) {
        p.rect(x, 80, dice.roll(1, 2), dice.roll(3, 34), 0x0a3034);
    }
    fog(&mut p, rgb(0x1c6468), (200, 0.0), (440, 0.8));
    p
}

/// Daylight that falls through the street's gratings.
pub fn shafts() -> Painter {
    let mut p = Painter::wrapping(LAYER.0, 400);
    p.cover(|x, y| {
        let slant = x - y / 3;
        let beam =
            (smooth(slant, 0, (64, 1), 1024, 5) - 0.55) * 3.0 * (0.55 + 0.45 * smooth(slant, 0, (8, 1), 1024, 1));
        Some(alpha(FOAM, 0.24 * dither(beam * along(y, 390, 40), 6, x, y)))
    });
    p
}

pub fn low_mist() -> Painter {
    mist(rgb(0x7cd8c4), 0.42, 9)
}
