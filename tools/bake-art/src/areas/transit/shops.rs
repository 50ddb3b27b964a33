//! The shops of the arcade and the stalls of Lantern Street: a few frames, each with several trades.

use super::{
    AMBER, BRICK, CONCRETE, CREAM, IRON, JADE, NIGHT, PINK, STEEL, VIOLET,
    market::{WOOD, awning, lantern},
};
use crate::{
    areas::{
        noise::Dice,
        paint::{Ink, Painter, orbit},
        scenery::{glyph, letters, masonry, text_width, weathered},
    },
    canvas::{Rgba, mix, rgb, shade},
};

/// What cools the light in a window or a stall, where orange machines fight before it.
const DUSK: Rgba = rgb(0x6888e0);
const SHADOW: Rgba = rgb(0x241828);

/// A name in neon, centred on the column `x`.
fn name_board(p: &mut Painter, x: i32, y: i32, name: &str, neon: Rgba) {
    let width = text_width(2, name) + 8;
    p.plate(x - width / 2, y, width, 16, shade(IRON, 0.6));
    letters(p, x, y + 3, 2, name, Ink::Lamp(neon));
}

/// A front with a door on the right, and a lit window from 6,26 to 70,68 for the wares.
fn shop(name: &str, neon: Rgba, tiles: Rgba) -> Painter {
    let mut p = Painter::new(96, 80);
    masonry(&mut p, (6, 6), shade(tiles, 0.6), name.len() as i32);
    p.plate(0, 0, 96, 3, shade(CONCRETE, 0.7));
    name_board(&mut p, 48, 4, name, neon);
    p.rect(2, 21, 92, 1, SHADOW);
    p.plate(4, 24, 68, 46, IRON);
    p.fill(6, 26, 64, 42, |_, v| Some(Ink::Lamp(shade(mix(neon, DUSK, 0.45), 0.42 - 0.04 * (v / 7) as f32))));
    p.plate(75, 34, 18, 46, IRON);
    p.rect(78, 38, 12, 20, Ink::Lamp(shade(neon, 0.2)));
    glyph(&mut p, 80, 43, 7, &mut Dice::new(name.len() as i32), Ink::Lamp(neon));
    p.rect(77, 61, 4, 1, CREAM);
    p
}

pub fn laundry(frame: i32) -> Painter {
    let mut p = shop("WASH 24", rgb(0x7ab8ff), rgb(0x486080));
    p.rect(8, 36, 60, 1, SHADOW);
    for (n, x) in (0..).zip([8, 29, 50]) {
        p.plate(x + 3, 30, 5, 6, shade([PINK, VIOLET, JADE][n as usize], 0.7));
        p.plate(x, 44, 19, 24, shade(CONCRETE, 0.75));
        p.rect(x + 2, 46, 3, 1, Ink::Lamp(JADE));
        p.disc(x + 9, 57, 7, IRON);
        p.disc(x + 9, 57, 5, Ink::Lamp(rgb(0x30507c)));
        let (u, v) = orbit((x + 9, 57), 3, (frame + 2 * n) as f32 / 6.0);
        p.disc(u, v, 2, shade([JADE, PINK, VIOLET][n as usize], 0.55));
    }
    weathered(p)
}

pub fn games(frame: i32) -> Painter {
    let mut p = shop("PLAY", VIOLET, rgb(0x50386c));
    for (n, x) in (0..).zip([9, 30, 51]) {
        let neon = [PINK, JADE, VIOLET][n as usize];
        p.rect(x, 32, 17, 36, SHADOW);
        p.rect(x + 5, 34, 7, 2, Ink::Lamp(shade(neon, 0.7)));
        p.rect(x + 2, 39, 13, 11, Ink::Lamp(shade(neon, 0.3)));
        p.rect(x + 3 + (frame + n) % 6 * 2, 41 + (frame * (n + 1)) % 3 * 2, 2, 2, Ink::Lamp(CREAM));
        p.plate(x - 1, 53, 19, 3, STEEL);
        p.rect(x + 4, 51, 1, 2, neon);
    }
    for n in 0..6 {
        let bulb = Ink::Lamp(if n % 3 == frame % 3 { PINK } else { shade(PINK, 0.3) });
        [4 + n * 4, 90 - n * 4].into_iter().for_each(|x| p.rect(x, 11, 2, 2, bulb));
    }
    weathered(p)
}

pub fn limbs() -> Painter {
    let mut p = shop("SPARE LIMBS", PINK, rgb(0x6c4060));
    p.rect(6, 30, 64, 1, SHADOW);
    for (n, x) in (0..).zip((12..66).step_by(11)) {
        let (joint, end) = ((x + 3 - n % 2 * 5, 43 + n % 3), (x, 54 + n % 2 * 6));
        p.beam((x, 32), joint, 4, SHADOW);
        p.beam(joint, end, 3, SHADOW);
        p.dot(joint.0 + 1, joint.1 + 1, Ink::Lamp(JADE));
        if n % 2 == 0 {
            (-1..2).for_each(|finger| p.line((end.0 + 1, end.1), (end.0 + 1 + finger * 3, end.1 + 6), SHADOW));
        } else {
            p.rect(end.0, end.1, 7, 3, SHADOW);
        }
    }
    weathered(p)
}

/// Strings of pearls on velvet busts. Gold rings pass for scrap.
pub fn jeweller() -> Painter {
    let (mut p, mut dice) = (shop("PEARLS", CREAM, rgb(0x38504c)), Dice::new(9));
    for y in [45, 66] {
        for x in [18, 38, 58] {
            p.rect(x - 2, y - 16, 5, 6, SHADOW);
            p.polygon(
                &[(x - 3, y - 12), (x + 4, y - 12), (x + 8, y - 8), (x + 5, y), (x - 4, y), (x - 7, y - 8)],
                SHADOW,
            );
            for (u, v) in [(-3, -11), (-3, -9), (-2, -7), (2, -7), (3, -9), (3, -11)] {
                p.dot(x + u, y + v, Ink::Lamp(rgb(0xb0a8c8)));
            }
            p.rect(x, y - 6, 1, 2, Ink::Lamp(dice.pick(&[JADE, PINK, VIOLET])));
        }
        p.rect(6, y, 64, 2, SHADOW);
    }
    weathered(p)
}

pub fn chemist() -> Painter {
    let (mut p, mut dice) = (shop("CHEMIST", JADE, rgb(0x5c6068)), Dice::new(3));
    for y in [38, 51, 64] {
        p.rect(6, y, 42, 2, SHADOW);
        for x in (8..46).step_by(5) {
            let height = dice.roll(4, 9);
            p.rect(x, y - height, 3, height, shade(dice.pick(&[DUSK, VIOLET, PINK, STEEL]), 0.55));
        }
    }
    p.rect(56, 34, 6, 18, Ink::Lamp(shade(JADE, 0.6)));
    p.rect(50, 40, 18, 6, Ink::Lamp(shade(JADE, 0.6)));
    weathered(p)
}

/// One that has closed for good, with a message on its shutter.
pub fn boarded(message: &str, paint: Rgba) -> Painter {
    let mut p = Painter::new(80, 72);
    masonry(&mut p, (8, 4), shade(BRICK, 0.55), 8);
    p.plate(4, 3, 72, 14, shade(IRON, 0.6));
    let mut dice = Dice::new(message.len() as i32);
    (0..5).for_each(|n| glyph(&mut p, 10 + n * 13, 6, 8, &mut dice, shade(STEEL, 0.9)));
    p.fill(5, 21, 70, 51, |_, v| Some(shade(STEEL, [0.75, 0.6, 0.45][v as usize % 3])));
    for (row, line) in (0..).zip(message.lines()) {
        letters(&mut p, 40, 31 + row * 14, 2, line, Ink::Wash(paint, 0.6));
    }
    weathered(p)
}

/// A counter under an awning. The wares go between rows 34 and 54.
fn stall(name: &str, neon: Rgba, stripes: [Rgba; 2]) -> Painter {
    let mut p = Painter::new(80, 72);
    p.fill(7, 28, 66, 26, |_, v| Some(Ink::Lamp(shade(mix(neon, DUSK, 0.65), 0.38 - 0.04 * (v / 5) as f32))));
    p.fill(6, 56, 68, 16, |u, _| Some(shade(WOOD, if u % 7 == 0 { 0.45 } else { 0.7 })));
    p.plate(3, 54, 74, 3, WOOD);
    [5, 72].into_iter().for_each(|x| p.post(x, 24, 3, 48, WOOD));
    awning(&mut p, 0, 17, 80, stripes);
    name_board(&mut p, 40, 1, name, neon);
    lantern(&mut p, 76, 30, VIOLET);
    p
}

pub fn fish_stall() -> Painter {
    let mut p = stall("EELS", JADE, [rgb(0x28506c), rgb(0x608890)]);
    for (n, x) in (0..).zip((13..68).step_by(9)) {
        let y = 40 + n % 3 * 2;
        p.line((x, 31), (x, y), SHADOW);
        p.oval(x, y + 2, 2, 6, STEEL);
        p.polygon(&[(x, y - 2), (x - 3, y - 7), (x + 3, y - 7)], STEEL);
        p.dot(x, y + 6, CREAM);
    }
    weathered(p)
}

pub fn fruit_stall() -> Painter {
    let mut p = stall("PLUMS", PINK, [rgb(0x60508c), rgb(0x382858)]);
    for (x, colour) in [(10, rgb(0x8858b0)), (31, rgb(0x508878)), (52, rgb(0x6060b8))] {
        for (row, n) in (0..2).flat_map(|row| (0..4 - row).map(move |n| (row, n))) {
            let (u, v) = (x + 2 + n * 5 + row * 5 / 2, 51 - row * 4);
            p.disc(u, v, 2, shade(colour, 0.7));
            p.dot(u - 1, v - 1, colour);
        }
    }
    weathered(p)
}

pub fn lamp_stall() -> Painter {
    let mut p = stall("LAMPS", AMBER, [rgb(0x2c6864), rgb(0x203850)]);
    p.rect(8, 33, 64, 21, NIGHT);
    for (n, x) in (0..).zip((13..70).step_by(9)) {
        lantern(&mut p, x, 32 + n % 2 * 7, shade([PINK, VIOLET, JADE][n as usize % 3], 0.75));
    }
    weathered(p)
}
