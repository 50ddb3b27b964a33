//! The antenna masts: a landmark of lattice towers, aerials and signal emitters.

use super::{ALLOY, CARBON, SIGNAL};
use crate::{
    areas::{
        paint::{Ink, Painter},
        scenery::{lattice, vent, weathered},
    },
    canvas::{rgb, shade},
};

pub fn mast() -> Painter {
    let (mut p, steel) = (Painter::new(80, 272), shade(ALLOY, 0.5));
    p.post(39, 4, 3, 44, steel);
    lattice(&mut p, 40, (44, 4), (266, 26), 3, steel);
    p.cover(|_, y| (y / 38 % 2 == 0).then_some(Ink::Wash(rgb(0x50388c), 0.75)));
    [(14, 6), (22, 9), (30, 12)].into_iter().for_each(|(y, half)| p.rect(40 - half, y, 2 * half + 1, 1, steel));
    for (y, half) in [(70, 20), (146, 27)] {
        p.tube(40 - half, y, 2 * half, 3, CARBON);
        p.tube(40 - half, y - 10, 2 * half, 2, CARBON);
        [38 - half, 37 + half].into_iter().for_each(|x| p.plate(x, y - 17, 6, 26, shade(ALLOY, 0.6)));
        p.disc(40, y - 3, 2, Ink::Lamp(SIGNAL));
    }
    for (x, y, radius) in [(24, 108, 9), (60, 190, 11)] {
        p.oval(x + 3, y, radius * 2 / 3, radius, shade(ALLOY, 0.45));
        p.oval(x, y, radius * 2 / 3, radius, shade(ALLOY, 0.62));
        p.path(&[(x + 1, y - 4), (x - 2, y), (x + 1, y), (x - 1, y + 4)], SIGNAL);
    }
    [6, 58].into_iter().for_each(|x| p.plate(x, 262, 17, 10, CARBON));
    p.disc(40, 3, 3, Ink::Lamp(SIGNAL));
    weathered(p)
}

pub fn aerial() -> Painter {
    let (mut p, steel) = (Painter::new(44, 72), shade(ALLOY, 0.7));
    p.post(21, 2, 2, 70, steel);
    p.line((2, 16), (41, 8), steel);
    (0..7).for_each(|n| p.rect(3 + n * 6, 13 - n * 2, 1, 7 + n * 3 / 2, steel));
    [30, 36].into_iter().for_each(|y| p.rect(12, y, 20, 1, steel));
    [8, 35].into_iter().for_each(|x| p.line((21, 46), (x, 71), shade(steel, 0.6)));
    p.plate(17, 58, 10, 14, CARBON);
    p.rect(21, 0, 2, 2, Ink::Lamp(SIGNAL));
    p
}

/// A stack of coils under a slatted lantern.
pub fn emitter(frame: i32) -> Painter {
    let mut p = Painter::new(48, 112);
    p.post(20, 24, 8, 70, CARBON);
    p.rect(23, 24, 2, 68, Ink::Lamp(shade(SIGNAL, 0.5)));
    for n in 0..6 {
        p.oval(23, 42 + n * 9, 6 + n, 3, shade(CARBON, 0.8));
        p.oval(23, 41 + n * 9, 6 + n, 2, shade(ALLOY, 0.45));
    }
    // The pulse stays behind slats: a ring around it passes for an anchor, and rays for a hazard.
    p.post(10, 12, 27, 20, shade(CARBON, 1.3));
    for n in 0..6 {
        p.rect(12 + n * 4, 16, 3, 12, Ink::Lamp(shade(SIGNAL, if n == frame { 0.75 } else { 0.35 })));
    }
    p.polygon(&[(19, 5), (28, 5), (40, 13), (7, 13)], shade(ALLOY, 0.36));
    p.post(8, 31, 31, 3, shade(ALLOY, 0.4));
    p.polygon(&[(12, 92), (36, 92), (46, 112), (2, 112)], shade(ALLOY, 0.42));
    vent(&mut p, 15, 98, 18, 11, CARBON);
    weathered(p)
}
