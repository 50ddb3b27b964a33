//! The antenna masts: a landmark of lattice towers, aerials and signal emitters.

use super::{ALLOY, CARBON, MOONLIGHT, SIGNAL, VOID};
use crate::{
    areas::{
        paint::{Ink, Painter},
        scenery::{lattice, vent, weathered},
    },
    canvas::{mix, rgb, shade},
};

pub fn mast() -> Painter {
    let (mut p, steel) = (Painter::new(80, 272), shade(ALLOY, 0.62));
    p.post(39, 4, 3, 44, steel);
    lattice(&mut p, 40, (44, 4), (266, 26), 3, steel);
    p.cover(|_, y| (y / 38 % 2 == 0).then_some(Ink::Wash(rgb(0x9c2c58), 0.75)));
    [(14, 6), (22, 9), (30, 12)].into_iter().for_each(|(y, half)| p.rect(40 - half, y, 2 * half + 1, 1, steel));
    for (y, half) in [(70, 20), (146, 27)] {
        p.tube(40 - half, y, 2 * half, 3, CARBON);
        p.tube(40 - half, y - 10, 2 * half, 2, CARBON);
        [38 - half, 37 + half].into_iter().for_each(|x| p.plate(x, y - 17, 6, 26, shade(ALLOY, 0.85)));
        p.disc(40, y - 3, 2, Ink::Lamp(SIGNAL));
    }
    for (x, y, radius) in [(24, 108, 9), (60, 190, 11)] {
        p.oval(x + 3, y, radius * 2 / 3, radius, shade(ALLOY, 0.45));
        p.oval(x, y, radius * 2 / 3, radius, shade(ALLOY, 0.9));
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

/// A stack of coils under a ringed orb.
pub fn emitter(frame: i32) -> Painter {
    let mut p = Painter::new(48, 112);
    p.post(20, 24, 8, 70, CARBON);
    p.rect(23, 24, 2, 68, Ink::Lamp(SIGNAL));
    for n in 0..6 {
        p.oval(23, 42 + n * 9, 7 + n * 2, 2, VOID);
        p.oval(23, 41 + n * 9, 7 + n * 2, 1, shade(ALLOY, 0.8));
    }
    for radius in [7 + frame, 13 + frame] {
        p.ring(23, 18, radius, 1, Ink::Lamp(shade(SIGNAL, 1.35 - 0.055 * radius as f32)));
    }
    p.disc(23, 18, 6, Ink::Lamp(SIGNAL));
    p.disc(22, 17, 3, Ink::Lamp(mix(SIGNAL, MOONLIGHT, 0.7)));
    p.polygon(&[(12, 92), (36, 92), (46, 112), (2, 112)], shade(ALLOY, 0.6));
    vent(&mut p, 15, 98, 18, 11, CARBON);
    weathered(p)
}
