//! Signs that people live and work here: doors, washing, a camp, and a splicer's bench.

use super::{AMBER, CONCRETE, CREAM, IRON, JADE, NIGHT, PINK, STEEL, market::WOOD};
use crate::{
    areas::{
        noise::Dice,
        paint::{Ink, Painter, alpha},
        scenery::{letters, weathered},
    },
    canvas::{Rgba, rgb, shade},
};

const CLOTH: [Rgba; 5] = [rgb(0x8c849c), rgb(0x7c4888), rgb(0x3c7078), rgb(0x688068), rgb(0x585890)];
const COPPER: Rgba = rgb(0x6c4c50);

pub fn door(colour: Rgba, number: &str) -> Painter {
    let mut p = Painter::new(28, 48);
    p.plate(0, 0, 28, 48, shade(CONCRETE, 0.55));
    p.rect(3, 2, 22, 5, Ink::Lamp(shade(CREAM, 0.3)));
    p.plate(3, 9, 22, 38, colour);
    [20, 33].into_iter().for_each(|y| p.frame(6, y, 16, 11, Ink::Gain(0.7)));
    letters(&mut p, 14, 12, 1, number, shade(CREAM, 0.8));
    p.rect(22, 28, 1, 4, shade(CREAM, 0.6));
    weathered(p)
}

pub fn washing() -> Painter {
    let (mut p, mut dice) = (Painter::new(128, 36), Dice::new(6));
    let line = p.cable((0, 0), (127, 0), 10, NIGHT);
    for (n, &(x, y)) in line.iter().skip(12).step_by(17).take(7).enumerate() {
        let cloth = CLOTH[n % CLOTH.len()];
        match n % 3 {
            0 => {
                p.rect(x - 7, y + 1, 14, 5, shade(cloth, 0.85));
                p.plate(x - 4, y + 1, 8, 14, cloth);
            }
            1 => p.post(x - 6, y + 1, 12, dice.roll(14, 22), cloth),
            _ => {
                p.rect(x - 4, y + 1, 9, 5, cloth);
                [x - 4, x + 1].into_iter().for_each(|leg| p.post(leg, y + 5, 4, 13, cloth));
            }
        }
        [x - 3, x + 3].into_iter().for_each(|peg| p.rect(peg, y, 1, 3, shade(CREAM, 0.7)));
    }
    weathered(p)
}

pub fn letterboxes() -> Painter {
    let (mut p, mut dice) = (Painter::new(64, 44), Dice::new(19));
    p.plate(0, 0, 64, 11, IRON);
    letters(&mut p, 32, 3, 1, "STACK 19", Ink::Lamp(AMBER));
    for (x, y) in (0..28).map(|n| (n % 7 * 9, 12 + n / 7 * 8)) {
        p.plate(x, y, 9, 8, shade(STEEL, 0.6 + 0.3 * dice.unit()));
        p.rect(x + 2, y + 2, 5, 1, NIGHT);
        if dice.chance(0.3) {
            p.rect(x + 3, y + 2, 3, 3, shade(CREAM, 0.8));
        }
    }
    weathered(p)
}

pub fn pot_plants() -> Painter {
    let (mut p, mut dice) = (Painter::new(32, 28), Dice::new(14));
    for (x, height) in [(8, 19), (22, 12)] {
        for _ in 0..9 {
            let tip = (x + dice.roll(-6, 6), 20 - dice.roll(height / 2, height));
            let leaf = shade(rgb(0x3c7858), 0.55 + 0.4 * dice.unit());
            p.line((x, 20), tip, shade(leaf, 0.7));
            p.oval(tip.0, tip.1 + 1, 2, 1, leaf);
        }
        p.polygon(&[(x - 5, 20), (x + 6, 20), (x + 4, 28), (x - 3, 28)], shade(COPPER, 0.75));
    }
    weathered(p)
}

pub fn tent(tarp: Rgba) -> Painter {
    let mut p = Painter::new(72, 40);
    p.oval(44, 40, 26, 33, shade(tarp, 0.65));
    p.oval(22, 40, 20, 35, shade(tarp, 0.9));
    p.oval(22, 40, 9, 22, Ink::Lamp(shade(CREAM, 0.42)));
    // Somebody sits inside.
    p.disc(22, 28, 3, 0x3c2028);
    p.oval(22, 38, 6, 6, 0x3c2028);
    p.plate(47, 19, 9, 8, shade(CLOTH[3], 0.7));
    weathered(p)
}

/// A drum stove with a kettle on it. Its fire is shut in, because open flames look as if they hurt.
pub fn brazier(frame: i32) -> Painter {
    let (mut p, mut dice) = (Painter::new(20, 36), Dice::new(frame + 1));
    for y in 0..9 {
        p.dot(15 + [0, 0, 1, 2, 2, 1][(y + frame) as usize % 6], y, alpha(CREAM, 0.1 + 0.04 * y as f32));
    }
    p.ring(8, 10, 4, 1, IRON);
    p.oval(8, 13, 5, 3, STEEL);
    p.beam((13, 13), (16, 10), 2, STEEL);
    p.post(2, 16, 16, 20, shade(STEEL, 0.65));
    [16, 22, 33].into_iter().for_each(|y| p.rect(1, y, 18, 1, IRON));
    for x in [5, 9, 13] {
        p.rect(x, 25, 2, 6, Ink::Lamp(shade(AMBER, 0.55 + 0.35 * dice.unit())));
    }
    p
}

pub fn reel(cable: Rgba) -> Painter {
    let mut p = Painter::new(40, 36);
    p.fill(4, 5, 32, 26, |u, v| Some(shade(cable, if u % 3 == 0 { 0.4 } else { 0.95 - (v - 8).abs() as f32 * 0.03 })));
    [1, 35].into_iter().for_each(|x| p.post(x, 0, 4, 36, WOOD));
    weathered(p)
}

pub fn workbench() -> Painter {
    let (mut p, mut dice) = (Painter::new(112, 80), Dice::new(8));
    p.plate(2, 0, 108, 15, shade(IRON, 0.6));
    letters(&mut p, 56, 3, 2, "RENN SPLICES", Ink::Lamp(AMBER));
    p.fill(6, 17, 100, 38, |u, v| Some(shade(WOOD, if u % 4 == 2 && v % 4 == 2 { 0.35 } else { 0.6 })));
    for (x, colour) in [(16, COPPER), (31, shade(JADE, 0.5)), (96, shade(PINK, 0.6))] {
        p.oval(x, 30, 3, 8, colour);
        p.oval(x, 30, 1, 6, shade(WOOD, 0.5));
        p.rect(x - 3, 27, 7, 2, IRON);
        p.rect(x, 21, 1, 4, STEEL);
    }
    for x in (42..86).step_by(7) {
        let length = dice.roll(8, 15);
        p.rect(x, 21, 1, length, STEEL);
        p.rect(x - 1, 21 + length - 5, 3, 5, dice.pick(&CLOTH));
    }
    p.plate(9, 41, 24, 16, STEEL);
    p.rect(11, 43, 15, 11, Ink::Lamp(rgb(0x14383c)));
    p.path(&[(11, 49), (15, 49), (17, 44), (20, 53), (22, 49), (25, 49)], Ink::Lamp(JADE));
    p.plate(92, 49, 13, 8, IRON);
    p.rect(80, 52, 4, 5, shade(CREAM, 0.8));
    p.plate(0, 57, 112, 4, WOOD);
    [4, 104].into_iter().for_each(|x| p.post(x, 61, 4, 19, shade(WOOD, 0.8)));
    for y in [62, 69] {
        p.plate(76, y, 27, 7, shade(WOOD, 0.7));
        p.rect(87, y + 3, 5, 1, STEEL);
    }
    p.plate(14, 70, 22, 10, rgb(0x34506c));
    weathered(p)
}
