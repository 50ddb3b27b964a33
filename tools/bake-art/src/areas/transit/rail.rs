//! The elevated rail: a landmark built of spans, piers, a car, signals and a station shelter.

use super::{AMBER, CONCRETE, CREAM, IRON, JADE, NIGHT, PINK, STEEL};
use crate::{
    areas::{
        noise::hash,
        paint::{Ink, Painter},
        scenery::{hazard, letters, vent, weathered},
    },
    canvas::{mix, rgb, shade},
};

/// Repeats sideways.
pub fn span() -> Painter {
    let mut p = Painter::wrapping(128, 36);
    for x in (0..128).step_by(32) {
        p.beam((x, 12), (x + 16, 32), 3, shade(IRON, 0.85));
        p.beam((x + 16, 32), (x + 32, 12), 3, IRON);
        p.plate(x + 11, 27, 11, 6, IRON);
    }
    p.rect(0, 0, 128, 2, shade(STEEL, 0.7));
    p.fill(0, 2, 128, 2, |x, _| (x % 8 < 4).then_some(IRON));
    p.tube(0, 4, 128, 10, IRON);
    p.tube(0, 32, 128, 4, IRON);
    (0..128).step_by(8).for_each(|x| p.rivet(x + 3, 8));
    p.rect(62, 11, 4, 2, Ink::Lamp(AMBER));
    weathered(p)
}

pub fn pier() -> Painter {
    let (mut p, stone) = (Painter::new(64, 128), shade(CONCRETE, 0.6));
    p.polygon(&[(0, 4), (64, 4), (64, 10), (45, 30), (19, 30), (0, 10)], shade(stone, 0.85));
    p.plate(0, 0, 64, 8, stone);
    p.post(19, 26, 26, 102, stone);
    (44..128).step_by(22).for_each(|y| p.rect(19, y, 26, 1, Ink::Gain(0.7)));
    p.post(39, 10, 3, 110, IRON);
    letters(&mut p, 23, 50, 2, "07", Ink::Wash(CREAM, 0.4));
    p.fill(19, 104, 26, 10, |x, y| Some(mix(hazard(x, y), stone, 0.45)));
    p.plate(15, 118, 34, 10, stone);
    weathered(p)
}

pub fn car() -> Painter {
    let (mut p, hull) = (Painter::new(208, 62), rgb(0x625878));
    p.path(&[(60, 11), (72, 5), (62, 0)], IRON);
    p.rect(54, 0, 18, 1, IRON);
    [30, 100, 140].into_iter().for_each(|x| vent(&mut p, x, 7, 26, 6, IRON));
    p.polygon(&[(0, 16), (4, 12), (180, 12), (194, 17), (207, 40), (205, 53), (0, 53)], hull);
    p.rect(0, 12, 208, 4, Ink::Gain(1.2));
    p.rect(0, 39, 208, 5, Ink::Wash(rgb(0xc4543c), 0.85));
    p.fill(0, 45, 208, 8, |_, y| Some(Ink::Gain(if y % 2 == 0 { 0.6 } else { 0.78 })));
    for x in [8, 52, 76, 100, 146] {
        p.rect(x - 1, 20, 22, 16, NIGHT);
        p.fill(x, 21, 20, 14, |_, v| Some(Ink::Lamp(shade(AMBER, 0.95 - 0.1 * (v / 4) as f32))));
        p.rect(x, 24, 20, 1, Ink::Gain(0.6));
        [4, 10, 16].into_iter().for_each(|u| p.rect(x + u, 25, 1, 2, Ink::Gain(0.5)));
        if hash(x, 0, 2) < 0.6 {
            p.disc(x + 7, 29, 2, 0x4a2838);
            p.oval(x + 7, 34, 4, 2, 0x4a2838);
        }
    }
    for x in [32, 125] {
        p.frame(x, 18, 17, 34, Ink::Gain(0.5));
        p.rect(x + 8, 18, 1, 34, Ink::Gain(0.5));
        [2, 10].into_iter().for_each(|u| p.rect(x + u, 22, 5, 12, Ink::Lamp(shade(AMBER, 0.7))));
    }
    p.polygon(&[(176, 20), (192, 20), (201, 35), (176, 35)], 0x1c2440);
    p.line((184, 22), (180, 32), 0x46608a);
    p.rect(200, 41, 6, 3, Ink::Lamp(CREAM));
    p.rect(0, 41, 2, 3, Ink::Lamp(PINK));
    for x in [18, 146] {
        [6, 32].into_iter().for_each(|u| p.disc(x + u, 56, 5, shade(IRON, 0.8)));
        p.plate(x, 53, 40, 5, IRON);
    }
    vent(&mut p, 80, 53, 44, 6, IRON);
    weathered(p)
}

pub fn signal() -> Painter {
    let mut p = Painter::new(16, 72);
    p.post(6, 20, 4, 52, IRON);
    p.plate(3, 62, 10, 10, IRON);
    p.plate(1, 0, 14, 28, shade(IRON, 0.8));
    for (y, ink) in [(6, Ink::Flat(rgb(0x52202c))), (14, Ink::Flat(rgb(0x54401f))), (22, Ink::Lamp(JADE))] {
        p.disc(7, y - 1, 3, NIGHT);
        p.disc(7, y, 2, ink);
    }
    p.fill(6, 36, 4, 16, |x, y| Some(hazard(x, y)));
    weathered(p)
}

pub fn shelter() -> Painter {
    let mut p = Painter::new(144, 84);
    p.fill(14, 30, 116, 42, |x, y| Some(if (x + y) % 46 < 5 { [130, 170, 200, 70] } else { [40, 50, 90, 110] }));
    p.rect(14, 72, 116, 2, IRON);
    for x in [12, 70, 128] {
        p.post(x, 18, 4, 66, shade(STEEL, 0.8));
        p.line((x - 8, 21), (x, 30), IRON);
        p.line((x + 11, 21), (x + 3, 30), IRON);
    }
    p.polygon(&[(0, 21), (12, 12), (132, 12), (144, 21)], 0x34506a);
    p.fill(0, 12, 144, 9, |x, _| (x % 6 == 0).then_some(Ink::Gain(0.7)));
    p.rect(0, 21, 144, 2, IRON);
    [26, 86].into_iter().for_each(|x| p.rect(x, 23, 32, 1, Ink::Lamp(CREAM)));
    p.plate(40, 0, 64, 16, shade(IRON, 0.7));
    letters(&mut p, 49, 3, 2, "STOP 7", Ink::Lamp(AMBER));
    p.plate(84, 36, 36, 26, IRON);
    p.rect(86, 38, 32, 22, Ink::Lamp(rgb(0x223a52)));
    p.path(&[(88, 55), (97, 55), (107, 43), (115, 43)], Ink::Lamp(PINK));
    p.path(&[(89, 42), (98, 42), (108, 53), (115, 53)], Ink::Lamp(AMBER));
    p.disc(42, 42, 8, IRON);
    p.disc(42, 42, 6, Ink::Lamp(shade(CREAM, 0.7)));
    p.path(&[(42, 37), (42, 42), (39, 44)], NIGHT);
    weathered(p)
}
