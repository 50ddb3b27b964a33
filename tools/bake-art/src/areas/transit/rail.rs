//! The elevated rail: a landmark built of spans, piers, a car, signals and a station shelter.

use super::{AMBER, CREAM, IRON, JADE, NIGHT, PINK, STEEL, VIOLET};
use crate::{
    areas::{
        noise::hash,
        paint::{Ink, Painter},
        scenery::{faded_stripes, lattice, letters, recede, vent, weathered},
    },
    canvas::{Rgba, rgb, shade},
};

/// Iron, as it looks through the dusk.
const HAZY: Rgba = rgb(0x4c3458);

/// A bare rail on open arches, with no deck that could pass for a floor. Repeats sideways.
pub fn span() -> Painter {
    let mut p = Painter::wrapping(128, 36);
    for left in [0, 64] {
        let arch = p.cable((left, 34), (left + 64, 34), -24, HAZY);
        arch.iter().for_each(|&(x, y)| p.rect(x, y, 1, 3, HAZY));
        arch.iter().step_by(8).for_each(|&(x, y)| p.rect(x, 0, 1, y, shade(HAZY, 0.9)));
        p.rect(left - 1, 0, 3, 36, HAZY);
    }
    p.rect(0, 0, 128, 2, HAZY);
    p.rect(0, 35, 128, 1, HAZY);
    recede(&mut p, 0.8);
    p
}

/// A trestle that narrows to a column's width, so that it offers no ledge.
pub fn pier() -> Painter {
    let mut p = Painter::new(64, 128);
    lattice(&mut p, 32, (0, 5), (128, 20), 3, HAZY);
    p.rect(21, 54, 22, 16, shade(HAZY, 0.9));
    letters(&mut p, 32, 57, 2, "07", Ink::Wash(CREAM, 0.2));
    [7, 47].into_iter().for_each(|x| p.rect(x, 122, 10, 6, HAZY));
    recede(&mut p, 0.85);
    p
}

pub fn car() -> Painter {
    let (mut p, hull) = (Painter::new(208, 62), rgb(0x484064));
    let pane = rgb(0x58648c);
    p.path(&[(60, 11), (72, 5), (62, 0)], IRON);
    p.rect(54, 0, 18, 1, IRON);
    [30, 100, 140].into_iter().for_each(|x| vent(&mut p, x, 7, 26, 6, IRON));
    p.polygon(&[(0, 16), (4, 12), (180, 12), (194, 17), (207, 40), (205, 53), (0, 53)], hull);
    p.rect(0, 12, 208, 4, Ink::Gain(0.8));
    p.rect(0, 39, 208, 5, Ink::Wash(rgb(0x2c5868), 0.85));
    p.fill(0, 45, 208, 8, |_, y| Some(Ink::Gain(if y % 2 == 0 { 0.6 } else { 0.78 })));
    for x in [8, 52, 76, 100, 146] {
        p.rect(x - 1, 20, 22, 16, NIGHT);
        p.fill(x, 21, 20, 14, |_, v| Some(Ink::Lamp(shade(pane, 0.95 - 0.1 * (v / 4) as f32))));
        p.rect(x, 24, 20, 1, Ink::Gain(0.6));
        [4, 10, 16].into_iter().for_each(|u| p.rect(x + u, 25, 1, 2, Ink::Gain(0.5)));
        if hash(x, 0, 2) < 0.6 {
            p.disc(x + 7, 29, 2, 0x282440);
            p.oval(x + 7, 34, 4, 2, 0x282440);
        }
    }
    for x in [32, 125] {
        p.frame(x, 18, 17, 34, Ink::Gain(0.5));
        p.rect(x + 8, 18, 1, 34, Ink::Gain(0.5));
        [2, 10].into_iter().for_each(|u| p.rect(x + u, 22, 5, 12, Ink::Lamp(shade(pane, 0.7))));
    }
    p.polygon(&[(176, 20), (192, 20), (201, 35), (176, 35)], 0x1c2440);
    p.line((184, 22), (180, 32), 0x46608a);
    p.rect(200, 41, 6, 3, Ink::Lamp(CREAM));
    p.rect(0, 41, 2, 3, Ink::Lamp(VIOLET));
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
    for (y, ink) in [(6, Ink::Flat(rgb(0x3c2444))), (14, Ink::Flat(rgb(0x403838))), (22, Ink::Lamp(JADE))] {
        p.disc(7, y - 1, 3, NIGHT);
        p.disc(7, y, 2, ink);
    }
    p.fill(6, 36, 4, 16, |x, y| Some(faded_stripes(x, y)));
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
    [39, 99].into_iter().for_each(|x| p.rect(x, 23, 6, 2, Ink::Lamp(shade(CREAM, 0.8))));
    p.plate(40, 0, 64, 16, shade(IRON, 0.7));
    letters(&mut p, 72, 3, 2, "STOP 7", Ink::Lamp(AMBER));
    p.plate(84, 36, 36, 26, IRON);
    p.rect(86, 38, 32, 22, Ink::Lamp(rgb(0x223a52)));
    p.path(&[(88, 55), (97, 55), (107, 43), (115, 43)], Ink::Lamp(PINK));
    p.path(&[(89, 42), (98, 42), (108, 53), (115, 53)], Ink::Lamp(AMBER));
    p.plate(30, 36, 25, 11, IRON);
    letters(&mut p, 42, 39, 1, "19 07", Ink::Lamp(shade(JADE, 0.8)));
    weathered(p)
}
