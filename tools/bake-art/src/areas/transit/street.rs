//! The Transit Ward's small props.

use super::{AMBER, CONCRETE, CREAM, IRON, JADE, NIGHT, PINK, STEEL, VIOLET};
use crate::{
    areas::{
        noise::Dice,
        paint::{Ink, Painter, orbit},
        scenery::{faded_stripes, glyph, lattice, vent, weathered},
    },
    canvas::{Rgba, mix, rgb, shade},
};

pub fn lamp() -> Painter {
    let mut p = Painter::new(32, 88);
    p.post(3, 8, 3, 80, shade(STEEL, 0.75));
    p.post(1, 72, 7, 16, IRON);
    p.beam((4, 9), (11, 2), 2, shade(STEEL, 0.75));
    p.tube(11, 1, 10, 2, shade(STEEL, 0.75));
    p.plate(17, 1, 14, 4, IRON);
    p.rect(19, 5, 10, 2, Ink::Lamp(CREAM));
    p.rect(6, 20, 10, 1, IRON);
    p.rect(7, 21, 9, 21, 0x503878);
    glyph(&mut p, 9, 26, 5, &mut Dice::new(1), shade(CREAM, 0.8));
    weathered(p)
}

pub fn vending_machine() -> Painter {
    let (mut p, mut dice) = (Painter::new(26, 44), Dice::new(7));
    p.plate(0, 0, 26, 44, rgb(0x443468));
    p.rect(9, 3, 8, 3, Ink::Lamp(shade(PINK, 0.7)));
    p.rect(2, 8, 16, 23, Ink::Lamp(rgb(0x284058)));
    for n in 0..12 {
        p.rect(3 + n % 4 * 4, 10 + n / 4 * 7, 2, 4, Ink::Lamp(shade(dice.pick(&[VIOLET, JADE, CREAM, PINK]), 0.6)));
        p.rect(2, 14 + n / 4 * 7, 16, 1, IRON);
    }
    p.rect(20, 10, 3, 2, Ink::Lamp(JADE));
    vent(&mut p, 19, 15, 5, 10, IRON);
    p.rect(4, 35, 14, 4, NIGHT);
    weathered(p)
}

pub fn bench() -> Painter {
    let mut p = Painter::new(40, 18);
    [4, 33].into_iter().for_each(|x| p.post(x, 0, 3, 18, IRON));
    [1, 5, 10].into_iter().for_each(|y| p.tube(0, y, 40, 3, rgb(0x463850)));
    weathered(p)
}

pub fn rubbish() -> Painter {
    let mut p = Painter::new(52, 24);
    p.plate(2, 5, 32, 17, rgb(0x2f5250));
    (8..32).step_by(7).for_each(|x| p.rect(x, 8, 1, 12, Ink::Gain(0.65)));
    p.beam((1, 4), (34, 1), 2, IRON);
    [6, 29].into_iter().for_each(|x| p.disc(x, 22, 1, NIGHT));
    for (x, y, radius) in [(38, 17, 6), (46, 20, 4)] {
        p.disc(x, y, radius, 0x282440);
        p.rect(x - 1, y - radius - 2, 3, 2, 0x282440);
        p.line((x - 3, y - 1), (x - 1, y - 3), STEEL);
    }
    weathered(p)
}

pub fn air_conditioner() -> Painter {
    let mut p = Painter::new(26, 20);
    p.plate(0, 0, 26, 16, shade(CONCRETE, 0.75));
    p.disc(8, 8, 6, NIGHT);
    (0..5).for_each(|n| p.beam((8, 8), orbit((8, 8), 4, n as f32 / 5.0), 2, shade(STEEL, 0.8)));
    vent(&mut p, 16, 2, 8, 12, shade(CONCRETE, 0.7));
    [3, 21].into_iter().for_each(|x| p.rect(x, 16, 2, 4, IRON));
    weathered(p)
}

pub fn window(light: Option<Rgba>) -> Painter {
    let mut p = Painter::new(24, 30);
    p.rect(1, 0, 22, 27, NIGHT);
    p.fill(3, 2, 18, 24, |x, y| {
        Some(match light {
            Some(light) => Ink::Lamp(shade(light, if y < 12 && y % 2 == 0 { 0.35 } else { 0.68 })),
            None => Ink::Flat(rgb(if (x + y) % 19 < 4 { 0x443a64 } else { 0x252042 })),
        })
    });
    p.rect(11, 2, 1, 24, NIGHT);
    p.rect(15, 23, 4, 3, NIGHT);
    [(14, 18), (17, 16), (20, 19)].into_iter().for_each(|leaf| p.line((17, 23), leaf, 0x1c2c28));
    p.plate(0, 27, 24, 3, shade(CONCRETE, 0.65));
    p
}

pub fn posters() -> Painter {
    let (mut p, mut dice) = (Painter::new(44, 26), Dice::new(4));
    for (x, y, paper) in [(0, 2, 0x603c70), (14, 0, 0x7c6c68), (29, 5, 0x346068)] {
        p.polygon(&[(x, y), (x + 14, y), (x + 14, y + 16), (x + 10, y + 20), (x, y + 20)], paper);
        glyph(&mut p, x + 3, y + 2, 9, &mut dice, Ink::Wash(NIGHT, 0.6));
        [14, 16].into_iter().for_each(|v| p.rect(x + 2, y + v, dice.roll(5, 9), 1, Ink::Gain(0.6)));
    }
    weathered(p)
}

pub fn wires() -> Painter {
    let mut p = Painter::new(192, 40);
    for (from, to, sag) in [(0, 2, 20), (3, 0, 33), (6, 8, 16)] {
        p.cable((0, from), (191, to), sag, NIGHT);
    }
    p
}

pub fn water_tank() -> Painter {
    let (mut p, staves) = (Painter::new(44, 68), rgb(0x483450));
    lattice(&mut p, 22, (44, 14), (68, 18), 2, IRON);
    p.post(4, 12, 36, 32, staves);
    p.fill(4, 12, 36, 32, |x, y| (x % 4 == 3 || y % 11 == 4).then_some(Ink::Gain(0.7)));
    p.polygon(&[(1, 13), (22, 0), (43, 13)], IRON);
    p.plate(1, 43, 42, 3, IRON);
    weathered(p)
}

pub fn barrier() -> Painter {
    let mut p = Painter::new(32, 22);
    for x in [5, 26] {
        [-3, 3].into_iter().for_each(|splay| p.line((x, 6), (x + splay, 21), STEEL));
    }
    p.rect(0, 6, 32, 6, CONCRETE);
    p.fill(0, 6, 32, 6, |x, y| Some(faded_stripes(x, y)));
    p.rect(4, 1, 3, 4, Ink::Lamp(shade(VIOLET, 0.7)));
    p.rect(4, 5, 3, 1, IRON);
    weathered(p)
}

pub fn arrow_sign(frame: i32) -> Painter {
    let mut p = Painter::new(36, 16);
    p.plate(0, 0, 36, 16, shade(IRON, 0.65));
    for n in 0..3 {
        let (x, gain) = (6 + 9 * n, if n == frame / 2 { 1.0 } else { 0.45 });
        [4, 12].into_iter().for_each(|y| p.beam((x, y), (x + 4, 8), 2, Ink::Lamp(shade(AMBER, gain))));
    }
    p
}

/// A shallow bowl under a dark hood. A bare bright bar passes for a ledge.
pub fn strip_light() -> Painter {
    let mut p = Painter::new(32, 6);
    p.oval(15, 2, 7, 3, Ink::Lamp(rgb(0x807890)));
    p.oval(15, 2, 3, 2, Ink::Lamp(rgb(0xe0d8d8)));
    p.polygon(&[(8, 0), (23, 0), (28, 3), (3, 3)], IRON);
    p
}

/// Chain link. Repeats sideways.
pub fn fence() -> Painter {
    let mut p = Painter::new(48, 40);
    p.fill(0, 4, 48, 35, |x, y| ((x + y) % 6 == 0 || (x + 42 - y) % 6 == 0).then_some(shade(IRON, 0.9)));
    p.tube(0, 3, 48, 2, IRON);
    p.post(0, 0, 3, 40, mix(IRON, STEEL, 0.3));
    p
}

/// A blocked culvert, to set into the ground.
pub fn drain() -> Painter {
    let mut p = Painter::new(36, 36);
    p.disc(17, 17, 17, shade(CONCRETE, 0.72));
    (0..12).for_each(|n| p.line((17, 17), orbit((17, 17), 17, n as f32 / 12.0), Ink::Gain(0.55)));
    p.disc(17, 17, 12, NIGHT);
    p.halo(17, 27, 12, JADE, 0.35);
    [(9, 8), (14, 6), (19, 6), (24, 8)].into_iter().for_each(|(x, y)| p.post(x, y, 2, 35 - 2 * y, IRON));
    weathered(p)
}

/// A run of buried mains with a junction box, to set into the ground.
pub fn conduit() -> Painter {
    let mut p = Painter::new(112, 22);
    p.rect(2, 2, 108, 18, shade(NIGHT, 1.3));
    p.tube(2, 3, 108, 8, shade(STEEL, 0.8));
    p.tube(2, 12, 108, 3, rgb(0x584860));
    p.tube(2, 16, 108, 3, rgb(0x34606a));
    [0, 32, 107].into_iter().for_each(|x| p.plate(x, 0, 5, 22, shade(STEEL, 0.75)));
    vent(&mut p, 66, 0, 20, 22, shade(STEEL, 0.75));
    p.rect(69, 3, 5, 2, Ink::Lamp(AMBER));
    weathered(p)
}
