//! The Floodworks' small props, and the dials and wheels that its machines share.

use super::{BRASS, DEEP, ENAMEL, FOAM, IRON, LIME, MOSS, RED, RUST, SODIUM, STONE};
use crate::{
    areas::{
        noise::{Dice, hash, smooth},
        paint::{Ink, Painter, orbit},
        props::phase,
        scenery::{vent, weathered},
    },
    canvas::{rgb, shade},
};

pub fn dial(p: &mut Painter, x: i32, y: i32, radius: i32) {
    p.disc(x, y, radius, BRASS);
    p.disc(x, y, radius - 2, Ink::Lamp(shade(FOAM, 0.7)));
    p.line((x, y), orbit((x, y), radius - 2, 0.55 + 0.4 * hash(x, y, 0)), shade(RED, 0.6));
}

pub fn handwheel(p: &mut Painter, x: i32, y: i32, radius: i32) {
    p.ring(x + 1, y + 1, radius, 2, Ink::Gain(0.5));
    (0..5).for_each(|n| p.line((x, y), orbit((x, y), radius - 1, 0.05 + n as f32 / 5.0), shade(RED, 0.75)));
    p.ring(x, y, radius, 2, RED);
    p.disc(x, y, 1, BRASS);
}

/// A flat, cold tube under a hood: a round gold lamp passes for scrap, and a blocked one for a platform.
pub fn cage_lamp() -> Painter {
    let mut p = Painter::new(16, 12);
    [3, 12].into_iter().for_each(|x| p.rect(x, 0, 1, 3, shade(IRON, 0.8)));
    p.plate(0, 3, 16, 3, IRON);
    p.rect(0, 6, 16, 3, shade(IRON, 0.6));
    p.rect(2, 6, 12, 2, Ink::Lamp(shade(FOAM, 0.8)));
    p
}

pub fn pendant_lamp() -> Painter {
    let mut p = Painter::new(24, 48);
    p.rect(11, 0, 2, 36, shade(IRON, 0.7));
    p.oval(11, 44, 4, 3, Ink::Lamp(SODIUM));
    (0..9).for_each(|y| p.post(9 - y, 35 + y, 6 + 2 * y, 1, ENAMEL));
    p
}

pub fn barrels() -> Painter {
    let mut p = Painter::new(50, 24);
    for (x, paint) in [(0, RUST), (17, shade(ENAMEL, 0.8))] {
        p.post(x + 1, 1, 15, 23, paint);
        [1, 8, 16, 22].into_iter().for_each(|y| p.post(x, y, 17, 1, shade(paint, 0.7)));
    }
    p.disc(41, 16, 7, shade(RUST, 0.9));
    p.disc(41, 16, 5, shade(RUST, 0.5));
    p.rect(41, 18, 2, 5, Ink::Lamp(shade(LIME, 0.7)));
    p.rect(36, 23, 14, 1, Ink::Lamp(shade(LIME, 0.7)));
    weathered(p)
}

pub fn fungus() -> Painter {
    let mut p = Painter::new(34, 22);
    for (x, y, radius) in [(14, 4, 7), (25, 11, 5), (5, 13, 4), (19, 16, 2), (31, 18, 2)] {
        p.beam((x, y), (x + (16 - x) / 5, 22), 1 + radius / 4, shade(STONE, 1.2));
        p.fill(x - radius, y - radius / 2 - 1, 2 * radius + 1, radius / 2 + 2, |u, v| {
            let gain = if v > radius / 2 { 0.9 } else { 0.5 + 0.4 * hash(u, v, x).powi(6) };
            ((u - radius).pow(2) <= radius * (2 * v + 1)).then_some(Ink::Lamp(shade(rgb(0x84f0a0), gain)))
        });
    }
    p
}

pub fn hanging_moss(w: i32, h: i32) -> Painter {
    let mut p = Painter::new(w, h);
    for x in 0..w {
        let taper = (x.min(w - 1 - x) as f32 / 8.0).min(1.0);
        let drop = (h as f32 * taper * smooth(x, 0, (5, 1), 1000, h) * (0.35 + 0.65 * hash(x, 0, w))) as i32 + 1;
        p.fill(x, 0, 1, drop, |_, y| Some(shade(MOSS, 0.45 + 0.35 * hash(x, y / 3, 1))));
        if hash(x, 2, h) < 0.12 {
            p.dot(x, drop, Ink::Lamp(shade(LIME, 0.7)));
        }
    }
    p
}

pub fn reeds() -> Painter {
    let (mut p, mut dice) = (Painter::new(36, 28), Dice::new(6));
    for x in 7..29 {
        let (top, lean) = (dice.roll(4, 22), (x - 18) / 3 + dice.roll(-2, 2));
        p.path(&[(x, 27), (x + lean / 3, (top + 27) / 2), (x + lean, top)], shade(MOSS, 0.5 + 0.5 * dice.unit()));
        if top < 9 {
            p.rect(x + lean, top - 3, 2, 5, RUST);
        }
    }
    p
}

pub fn valve() -> Painter {
    let mut p = Painter::new(24, 32);
    p.post(7, 8, 10, 24, shade(ENAMEL, 0.8));
    [21, 29].into_iter().for_each(|y| p.post(5, y, 14, 3, shade(BRASS, 0.85)));
    handwheel(&mut p, 11, 10, 10);
    weathered(p)
}

pub fn warning() -> Painter {
    let mut p = Painter::new(24, 22);
    p.polygon(&[(12, 0), (24, 21), (0, 21)], DEEP);
    p.polygon(&[(12, 2), (22, 20), (2, 20)], 0xb89838);
    for y in [13, 16] {
        p.path(&[(7, y + 1), (9, y), (11, y + 1), (13, y), (16, y + 1)], DEEP);
    }
    weathered(p)
}

pub fn lockers() -> Painter {
    let mut p = Painter::new(42, 42);
    for x in [0, 14, 28] {
        p.plate(x, 0, 14, 42, shade(ENAMEL, 0.68));
        vent(&mut p, x + 3, 4, 8, 8, shade(ENAMEL, 0.68));
        p.rect(x + 10, 20, 1, 4, BRASS);
    }
    // One stands open, with a diver's helmet inside.
    p.rect(15, 2, 12, 38, DEEP);
    p.polygon(&[(18, 14), (24, 14), (26, 34), (16, 34)], shade(RUST, 0.8));
    p.disc(20, 10, 4, BRASS);
    p.disc(20, 10, 2, DEEP);
    weathered(p)
}

/// To set into a wall or the ground.
pub fn fan(frame: i32) -> Painter {
    let mut p = Painter::new(44, 44);
    p.plate(0, 0, 44, 44, IRON);
    p.disc(21, 21, 19, shade(ENAMEL, 0.8));
    p.disc(21, 21, 17, Ink::Lamp(rgb(0x1c5850)));
    for turn in (0..5).map(|n| (n as f32 + phase(frame)) / 5.0) {
        p.polygon(&[(22, 22), orbit((22, 22), 17, turn), orbit((22, 22), 17, turn + 0.12)], DEEP);
    }
    p.disc(21, 21, 3, BRASS);
    [(3, 3), (40, 3), (3, 39), (40, 39)].into_iter().for_each(|(x, y)| p.rivet(x, y));
    weathered(p)
}

/// A buried main with a window on what it carries, to set into the ground.
pub fn sight_glass() -> Painter {
    let mut p = Painter::new(96, 20);
    p.tube(0, 3, 96, 14, shade(ENAMEL, 0.75));
    p.fill(32, 6, 32, 8, |x, y| Some(Ink::Lamp(shade(LIME, if hash(x / 2, y, 0) < 0.1 { 0.9 } else { 0.5 }))));
    [0, 28, 64, 92].into_iter().for_each(|x| p.tube(x, 0, 4, 20, shade(BRASS, 0.85)));
    weathered(p)
}
