//! The night market: a landmark of stalls, shop fronts and neon.

use super::{AMBER, BRICK, CREAM, IRON, JADE, NIGHT, PINK, STEEL, VIOLET};
use crate::{
    areas::{
        noise::Dice,
        paint::{Ink, Painter},
        scenery::{glyph, letters, masonry, weathered},
    },
    canvas::{Rgba, mix, rgb, shade},
};

pub const WOOD: Rgba = rgb(0x463850);

/// A striped awning with a scalloped hem.
pub fn awning(p: &mut Painter, x: i32, y: i32, w: i32, stripes: [Rgba; 2]) {
    p.fill(x, y, w, 15, |u, v| {
        let inset = (9 - v).max(0) / 2;
        let hem = v < 13 || (v - 12..20 - v).contains(&(u % 8));
        let fold = if v < 10 { 0.62 + 0.04 * v as f32 } else { 0.74 };
        (hem && (inset..w - inset).contains(&u)).then(|| shade(stripes[u as usize / 8 % 2], fold))
    });
}

/// A square paper lantern with a tassel. A round or golden one passes for scrap.
pub fn lantern(p: &mut Painter, x: i32, y: i32, colour: Rgba) {
    p.rect(x, y, 1, 12, IRON);
    p.rect(x - 2, y + 3, 5, 8, Ink::Lamp(shade(colour, 0.55)));
    p.rect(x - 1, y + 4, 3, 6, Ink::Lamp(shade(colour, 0.75)));
    [2, 11].into_iter().for_each(|v| p.rect(x - 3, y + v, 7, 1, NIGHT));
    p.rect(x, y + 12, 1, 3, shade(colour, 0.55));
}

pub fn noodle_bar(frame: i32) -> Painter {
    let (mut p, mut dice) = (Painter::new(112, 92), Dice::new(5));
    p.rect(8, 34, 96, 58, shade(WOOD, 0.5));
    p.fill(12, 42, 88, 28, |_, v| Some(Ink::Lamp(shade(rgb(0x1c4864), 0.72 - 0.07 * (v / 5) as f32))));
    p.rect(14, 56, 36, 1, shade(WOOD, 0.6));
    for x in (16..48).step_by(4) {
        let height = dice.roll(3, 6);
        p.rect(x, 56 - height, 2, height, dice.pick(&[rgb(0x2c5848), rgb(0x583c78), rgb(0x70809c)]));
    }
    // The cook, a shadow against the lamps.
    p.disc(68, 56, 3, 0x141428);
    p.oval(68, 67, 7, 7, 0x141428);
    p.rect(63, 52, 11, 2, 0x141428);
    p.post(82, 61, 13, 9, STEEL);
    for (x, y) in (47..60).flat_map(|y| [(85, y), (90, y - 2)]) {
        p.dot(x + [0, 0, 1, 2, 2, 1][(y + frame) as usize % 6], y, Ink::Wash(CREAM, 0.28));
    }
    p.line((73, 63), (82, 59 + frame / 3), 0x141428);
    p.fill(8, 72, 96, 20, |u, _| Some(shade(WOOD, if u % 6 == 0 { 0.45 } else { 0.72 })));
    p.plate(4, 69, 104, 4, WOOD);
    [22, 44].into_iter().for_each(|x| p.polygon(&[(x, 65), (x + 8, 65), (x + 6, 69), (x + 2, 69)], 0x7884a0));
    for x in [20, 42, 64, 86] {
        p.post(x + 3, 82, 2, 10, STEEL);
        p.plate(x, 80, 8, 3, rgb(0x30506c));
    }
    [7, 102].into_iter().for_each(|x| p.post(x, 34, 3, 58, WOOD));
    awning(&mut p, 0, 29, 112, [rgb(0x283870), rgb(0x405c88)]);
    [3, 108].into_iter().for_each(|x| lantern(&mut p, x, 43, PINK));
    [22, 88].into_iter().for_each(|x| p.rect(x, 24, 2, 5, IRON));
    p.plate(12, 5, 88, 21, shade(IRON, 0.6));
    [14, 97].into_iter().for_each(|x| p.rect(x, 7, 1, 17, Ink::Lamp(shade(PINK, 0.8))));
    letters(&mut p, 67, 11, 2, "HOT POT", Ink::Lamp(AMBER));
    p.path(&[(19, 15), (35, 15), (33, 19), (30, 21), (24, 21), (21, 19), (19, 15)], Ink::Lamp(JADE));
    [24, 28].into_iter().for_each(|x| p.line((x, 13), (x + 7, 9), Ink::Lamp(CREAM)));
    weathered(p)
}

pub fn shop_front() -> Painter {
    let (mut p, mut dice) = (Painter::new(96, 80), Dice::new(12));
    masonry(&mut p, (8, 4), shade(BRICK, 0.62), 3);
    p.fill(58, 30, 32, 50, |_, v| Some(shade(STEEL, [0.8, 0.62, 0.42][v as usize % 3])));
    glyph(&mut p, 67, 48, 13, &mut Dice::new(4), Ink::Wash(VIOLET, 0.4));
    p.plate(5, 32, 48, 38, IRON);
    p.rect(7, 34, 44, 34, Ink::Lamp(rgb(0x14383c)));
    // A window full of second-hand screens.
    for (x, y) in (0..9).map(|n| (9 + n % 3 * 14, 38 + n / 3 * 10)) {
        p.plate(x, y, 12, 9, IRON);
        let tube = shade(dice.pick(&[JADE, JADE, CREAM, PINK]), 0.25 + 0.45 * dice.unit());
        p.fill(x + 1, y + 2, 8, 5, |_, v| Some(Ink::Lamp(shade(tube, if v % 2 == 0 { 1.0 } else { 0.7 }))));
    }
    awning(&mut p, 0, 21, 96, [rgb(0x2c8078), rgb(0x27485c)]);
    p.plate(6, 3, 84, 16, shade(IRON, 0.6));
    letters(&mut p, 34, 6, 2, "REPAIR", Ink::Lamp(JADE));
    [63, 76].into_iter().for_each(|x| glyph(&mut p, x, 6, 9, &mut dice, Ink::Lamp(PINK)));
    weathered(p)
}

/// A tall sign that sticks out from a wall on its left.
pub fn blade_sign(neon: Rgba, glyphs: i32, seed: i32) -> Painter {
    let height = glyphs * 13 + 8;
    let (mut p, mut dice) = (Painter::new(24, height), Dice::new(seed));
    [6, height - 8].into_iter().for_each(|y| p.tube(0, y, 6, 3, IRON));
    p.rect(5, 0, 19, height, NIGHT);
    p.rect(7, 2, 15, height - 4, Ink::Lamp(shade(neon, 0.2)));
    [6, 22].into_iter().for_each(|x| p.rect(x, 2, 1, height - 4, Ink::Lamp(neon)));
    (0..glyphs).for_each(|n| glyph(&mut p, 10, 6 + n * 13, 9, &mut dice, Ink::Lamp(mix(neon, CREAM, 0.5))));
    p
}

/// A rooftop hoarding with a neon carp.
pub fn koi_sign(frame: i32) -> Painter {
    let (mut p, mut dice) = (Painter::new(104, 72), Dice::new(2));
    for x in [14, 70] {
        [x, x + 18].into_iter().for_each(|leg| p.post(leg, 50, 3, 22, IRON));
        p.line((x, 54), (x + 19, 71), IRON);
        p.line((x + 19, 54), (x, 71), IRON);
    }
    p.plate(0, 0, 104, 54, IRON);
    p.fill(3, 3, 98, 48, |x, y| Some(shade(rgb(0x221430), if x % 4 == 0 || y % 4 == 0 { 0.8 } else { 1.1 })));
    p.halo(44, 25, 44, PINK, 0.35);
    let body = [(62, 22), (54, 21), (42, 15), (28, 14), (16, 19), (10, 27)];
    // Neon moves by switching between fixed tubes.
    let flick = frame / 3 * 6;
    let tail = [(62, 22), (76, 9 + flick), (72, 22 + flick), (78, 33 + flick), (62, 28)];
    let belly = [(62, 28), (50, 32), (36, 36), (22, 35), (13, 31), (10, 27)];
    let (tube, fin) = (Ink::Lamp(PINK), Ink::Lamp(AMBER));
    [&body[..], &tail, &belly]
        .into_iter()
        .flat_map(|line| line.windows(2))
        .for_each(|pair| p.beam(pair[0], pair[1], 2, tube));
    p.path(&[(30, 12), (41, 6), (49, 16)], fin);
    p.path(&[(27, 37), (36, 43), (37, 38)], fin);
    p.path(&[(22, 19), (25, 25), (22, 32)], Ink::Lamp(CREAM));
    for (x, y) in [(31, 19), (31, 27), (38, 23), (45, 20), (45, 26)] {
        p.path(&[(x, y), (x + 2, y + 2), (x, y + 4)], fin);
    }
    p.rect(16, 24, 2, 2, Ink::Lamp(CREAM));
    p.fill(8, 43, 72, 5, |x, y| (y == [2, 1, 1, 2, 3, 3][(x / 2 + frame) as usize % 6] + 1).then_some(Ink::Lamp(JADE)));
    (0..3).for_each(|n| glyph(&mut p, 86, 8 + n * 14, 9, &mut dice, Ink::Lamp(CREAM)));
    p
}

pub fn lanterns() -> Painter {
    let mut p = Painter::new(128, 30);
    let string = p.cable((0, 0), (127, 0), 14, NIGHT);
    for (n, &(x, y)) in string.iter().skip(10).step_by(18).enumerate() {
        lantern(&mut p, x, y, [PINK, VIOLET, JADE][n % 3]);
    }
    p
}
