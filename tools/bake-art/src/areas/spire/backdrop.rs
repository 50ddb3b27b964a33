//! The night behind the Broadcast Spire: a moon, peaks, dish fields and masts in a sea of cloud.

use super::{MOONLIGHT, SIGNAL, dishes::bowl};
use crate::{
    areas::{
        noise::{Dice, along, billow, dither, hash, length, smooth},
        paint::{Ink, Painter, orbit},
        scenery::{LAYER, fog, gradient, lattice, layer},
    },
    canvas::{Rgba, mix, rgb, shade},
};

pub fn sky() -> Painter {
    let mut p = gradient(&[(0, 0x05041a), (90, 0x120c3c), (180, 0x2c1a70), (250, 0x6838ac), (360, 0xb070d8)]);
    // The signal shows as a curtain of light.
    p.cover(|x, y| {
        let hem = 60 + (70.0 * smooth(x, 0, (160, 1), 640, 4)) as i32 + x / 16;
        let rays = 0.45 + 0.55 * smooth(x + y / 4, 0, (5, 1), 640, 2);
        let strength = along(y, hem - 80, hem).powi(2) * along(y, hem + 6, hem) * rays * along(x, 200, 420);
        Some(Ink::Wash(rgb(0xd040b8), 0.45 * dither(strength, 8, x, y)))
    });
    let mut dice = Dice::new(1);
    for n in 0..330 {
        let (x, y) = (dice.roll(0, 639), dice.roll(0, 240));
        p.dot(x, y, Ink::Wash(MOONLIGHT, dice.unit().powi(2) * along(y, 260, 60)));
        if n % 30 == 0 && y < 170 {
            p.rect(x - 2, y, 5, 1, Ink::Wash(MOONLIGHT, 0.35));
            p.rect(x, y - 2, 1, 5, Ink::Wash(MOONLIGHT, 0.35));
            p.dot(x, y, Ink::Gleam(MOONLIGHT));
        }
    }
    moon(&mut p, 190, 104, 62);
    p
}

fn moon(p: &mut Painter, x: i32, y: i32, radius: i32) {
    p.halo(x, y, radius * 5 / 2, rgb(0x6848c8), 0.85);
    p.fill(x - radius, y - radius, 2 * radius, 2 * radius, |u, v| {
        let seas = ((billow(u, v, (32, 28), 640, 5) - 0.5) * 6.0).clamp(0.0, 1.0);
        let night = along(length(u - radius + 26, v - radius + 18) as i32, radius - 8, radius + 30);
        let ground = mix(rgb(0x9484d0), rgb(0x7868bc), dither(seas, 2, u, v));
        (length(u - radius, v - radius) < radius as f32).then(|| mix(ground, rgb(0x48349c), dither(night, 5, u, v)))
    });
    let mut dice = Dice::new(12);
    for n in 0..16 {
        let ((u, v), size) =
            (orbit((x, y), dice.roll(14, radius - 12), n as f32 * 0.382), dice.roll(1, 3) * dice.roll(1, 2));
        p.disc(u + 1, v + 1, size, Ink::Gain(1.07));
        p.disc(u, v, size, Ink::Wash(rgb(0x5848a8), 0.3));
    }
}

/// The row of a jagged skyline that repeats with the layer.
fn ridge(x: i32, base: i32, height: f32, seed: i32) -> i32 {
    let crease = |cell: i32| {
        let at = |n: i32| hash(n.rem_euclid(LAYER.0 / cell), cell, seed);
        let n = x.div_euclid(cell);
        (at(n) + (at(n + 1) - at(n)) * along(x.rem_euclid(cell), 0, cell)) * cell as f32 / 64.0
    };
    base - (height * (crease(64) + crease(16) + crease(4))) as i32
}

pub fn peaks() -> Painter {
    let mut p = layer();
    p.cover(|x, y| {
        let depth = y - ridge(x, 275, 72.0, 2);
        let shift = x + depth / 2 + (6.0 * smooth(0, y, (1, 6), 1, 0)) as i32;
        let faces_moon = ridge(shift + 5, 0, 72.0, 2) < ridge(shift - 5, 0, 72.0, 2);
        (depth >= 0).then(|| rgb(if faces_moon { 0x6c50c0 } else { 0x38247c }))
    });
    fog(&mut p, rgb(0x7c48bc), (190, 0.1), (290, 0.9));
    p
}

/// Rows of billows from `top` down, each row darker and larger than the last.
fn clouds(top: i32, size: i32, lit: Rgba, shadow: Rgba, seed: i32) -> Painter {
    let (mut p, mut dice) = (layer(), Dice::new(seed));
    for row in 0..3 {
        let (mut bank, base) = (layer(), top + row * size * 3 / 2);
        let (lit, body) = (mix(lit, shadow, 0.25 * row as f32), mix(lit, shadow, 0.45 + 0.25 * row as f32));
        bank.rect(0, base + size, LAYER.0, LAYER.1, body);
        for n in 0..LAYER.0 * 3 / size {
            let (x, r) = (dice.roll(0, LAYER.0), dice.roll(size / 3, size));
            let y = base
                + (size as f32 * (2.0 * smooth(x, row, (128, 1), 1024, seed) - 1.0)) as i32
                + n * size * size / 2048;
            bank.oval(x, y, r * 3 / 2, r * 3 / 4, mix(lit, body, n as f32 * size as f32 / 3000.0));
            bank.oval(x + 2, y + 2 + r / 2, r * 3 / 2, r, mix(lit, body, 0.7));
            bank.oval(x + 4, y + 4 + r, r * 2, r * 5 / 4, body);
        }
        p.stamp(&bank, 0, 0);
    }
    fog(&mut p, shadow, (top + size * 2, 0.0), (top + size * 7, 1.0));
    p
}

pub fn clouds_far() -> Painter {
    clouds(268, 10, rgb(0xac84dc), rgb(0x6c40b0), 3)
}

pub fn clouds_near() -> Painter {
    clouds(372, 20, rgb(0x9068d8), rgb(0x281858), 7)
}

/// Crags that carry fields of dishes, all turned the same way.
pub fn arrays() -> Painter {
    let (mut p, stone) = (layer(), rgb(0x2c1c68));
    for (x, half, top) in [(130, 96, 276), (470, 60, 250), (790, 120, 286)] {
        p.fill(x - half - 70, top, 2 * half + 140, LAYER.1, |u, v| {
            let out = ((u - half - 70).abs() - half + 10).max(0);
            let cliff = out + out * out / 40 + ridge(3 * (u + x), 0, 14.0, 4) * (out + 8).min(40) / 24 + 5;
            let lit = billow(u + x + v / 2, v, (16, 32), 1024, 1) - 0.004 * (v - cliff) as f32 > 0.45;
            (v >= cliff).then(|| shade(stone, if lit { 1.4 } else { 1.0 }))
        });
        for (n, at) in (0..).zip((x - half + 24..x + half - 10).step_by(50)) {
            let radius = [24, 15, 19][(n + x as usize) % 3];
            lattice(&mut p, at, (top - radius, 2), (top + 6, radius / 2), 2, stone);
            bowl(&mut p, (at - 3, top - radius - 6), radius, rgb(0x6850b8));
        }
    }
    p.rim((-1, 0), Ink::Wash(MOONLIGHT, 0.2));
    fog(&mut p, rgb(0x5c389c), (240, 0.1), (380, 0.85));
    p
}

pub fn masts() -> Painter {
    let (mut p, mut dice, steel) = (layer(), Dice::new(5), rgb(0x170f40));
    for (x, top, half) in [(70, 150, 16), (400, 50, 26), (470, 210, 12), (700, 120, 20), (930, 230, 13)] {
        for reach in [-150, -90, 90, 150] {
            p.line((x, top + 190 - i32::abs(reach)), (x + reach, LAYER.1), 0x2c1c64);
        }
        lattice(&mut p, x, (top + 30, 2), (LAYER.1, half), 2, steel);
        p.rect(x, top, 1, 32, steel);
        for y in (top + 44..330).step_by(62) {
            let reach = 7 + half * (y - top) / (LAYER.1 - top);
            p.rect(x - reach, y, 2 * reach + 1, 3, steel);
            [-reach, reach - 2].into_iter().for_each(|u| p.rect(x + u, y - 9, 3, 16, steel));
            p.oval(x + dice.pick(&[-1, 1]) * (reach - 2), y + 24, 4, 6, steel);
            p.rect(x, y - 2, 2, 2, Ink::Gleam(SIGNAL));
        }
        p.disc(x, top, 1, Ink::Gleam(SIGNAL));
    }
    fog(&mut p, rgb(0x482c88), (220, 0.0), (430, 0.8));
    p
}
