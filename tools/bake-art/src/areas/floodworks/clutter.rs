//! The Floodworks' small props, and the dials and wheels that its machines share.

use super::{BRASS, DEEP, ENAMEL, FOAM, IRON, LIME, MOSS, RUST, SLATE, STONE};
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
    p.disc(x, y, radius, shade(IRON, 0.8));
    p.disc(x, y, radius - 2, Ink::Lamp(rgb(0x687c6c)));
    p.line((x, y), orbit((x, y), radius - 2, 0.55 + 0.4 * hash(x, y, 0)), DEEP);
}

pub fn handwheel(p: &mut Painter, x: i32, y: i32, radius: i32) {
    p.ring(x + 1, y + 1, radius, 2, Ink::Gain(0.5));
    (0..5).for_each(|n| p.line((x, y), orbit((x, y), radius - 1, 0.05 + n as f32 / 5.0), shade(SLATE, 0.75)));
    p.ring(x, y, radius, 2, SLATE);
    p.disc(x, y, 1, IRON);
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
    p.oval(11, 43, 6, 2, Ink::Lamp(shade(FOAM, 0.85)));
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
    p.rect(38, 23, 8, 1, shade(MOSS, 0.9));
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

/// Leafy strands that hang apart. A solid fringe passes for teeth.
pub fn hanging_moss(w: i32, h: i32) -> Painter {
    let mut p = Painter::new(w, h);
    for x in (3..w - 2).step_by(4) {
        let taper = (x.min(w - 1 - x) as f32 / 10.0).min(1.0);
        let drop = ((h - 4) as f32 * taper * (0.3 + 0.7 * hash(x, 0, w))) as i32;
        let sway = |y: i32| x + (4.0 * smooth(y, x, (9, 1), 1000, h)) as i32 - 2;
        (0..drop).for_each(|y| p.dot(sway(y), y, shade(MOSS, 0.45)));
        for y in (0..=drop).rev().step_by(5) {
            p.oval(sway(y) + y % 2, y, 1, 1, shade(MOSS, 0.5 + 0.3 * hash(x, y, 1)));
        }
        p.oval(x, 0, 3, 2 + x % 3, shade(MOSS, 0.5 + 0.2 * hash(x, 1, h)));
    }
    p
}

/// Their leaves bow over, and their stems end in soft heads.
pub fn reeds() -> Painter {
    let (mut p, mut dice) = (Painter::new(36, 28), Dice::new(6));
    for x in (10..28).step_by(4) {
        let (top, lean) = (dice.roll(4, 12), (x - 18) / 4);
        p.line((x, 27), (x + lean, top), shade(MOSS, 0.6));
        p.oval(x + lean, top, 1, 3, RUST);
    }
    for x in (9..28).step_by(2) {
        let (reach, leaf) = (dice.roll(6, 9), shade(MOSS, 0.5 + 0.4 * dice.unit()));
        let (from, to) = if x < 18 { ((x - reach, 22), (x, 27)) } else { ((x, 27), (x + reach, 22)) };
        p.cable(from, to, -dice.roll(4, 10), leaf);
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
    p.rect(2, 2, 20, 19, DEEP);
    p.rect(3, 3, 18, 17, 0x74846c);
    for y in [7, 11, 15] {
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
    p.disc(20, 10, 4, STONE);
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
    p.disc(21, 21, 3, IRON);
    [(3, 3), (40, 3), (3, 39), (40, 39)].into_iter().for_each(|(x, y)| p.rivet(x, y));
    weathered(p)
}

/// A buried main with a window on what it carries, to set into the ground.
pub fn sight_glass() -> Painter {
    let mut p = Painter::new(96, 20);
    p.tube(0, 3, 96, 14, shade(ENAMEL, 0.75));
    p.fill(32, 6, 32, 8, |x, y| Some(Ink::Lamp(shade(MOSS, if hash(x / 2, y, 0) < 0.1 { 1.2 } else { 0.7 }))));
    [0, 28, 64, 92].into_iter().for_each(|x| p.tube(x, 0, 4, 20, shade(BRASS, 0.85)));
    weathered(p)
}
