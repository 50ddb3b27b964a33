//! The depot: a landmark of engine sheds, a gantry crane and freight.

use super::{AMBER, BRICK, CONCRETE, CREAM, IRON, NIGHT, PINK, STEEL};
use crate::{
    areas::{
        noise::hash,
        paint::{Ink, Painter},
        scenery::{faded_stripes, lattice, letters, masonry, truss, weathered},
    },
    canvas::{CLEAR, Rgba, rgb, shade},
};

pub fn shed() -> Painter {
    let mut p = Painter::new(256, 176);
    masonry(&mut p, (8, 4), shade(BRICK, 0.62), 9);
    for (eave, edge) in [((0, 52), 0), ((256, 52), 256)] {
        p.polygon(&[(edge, 0), (128, 0), (128, 4), eave], CLEAR);
        p.beam(eave, (128, 4), 7, IRON);
        p.line((eave.0, 49), (128, 1), shade(STEEL, 0.8));
    }
    p.disc(128, 34, 17, shade(CONCRETE, 0.65));
    p.disc(128, 34, 14, Ink::Lamp(rgb(0x4c4864)));
    p.ring(128, 34, 11, 1, Ink::Gain(0.6));
    p.path(&[(128, 24), (128, 34), (135, 38)], NIGHT);
    p.plate(80, 56, 96, 21, shade(IRON, 0.7));
    letters(&mut p, 128, 59, 3, "DEPOT 3", Ink::Lamp(AMBER));
    for x in [16, 188] {
        p.fill(x, 60, 53, 17, |u, v| {
            let glass = Ink::Lamp(shade(rgb(0x90a0d8), 0.15 + 0.3 * hash(x + u / 6, v / 8, 1)));
            Some(if u % 6 == 4 || v % 8 == 0 { NIGHT.into() } else { glass })
        });
    }
    [0, 122, 244].into_iter().for_each(|x| p.plate(x, 80, 12, 96, shade(CONCRETE, 0.6)));
    p.plate(0, 80, 256, 6, shade(CONCRETE, 0.62));
    for (x, shut) in [(20, 18), (142, 82)] {
        p.fill(x - 3, 91, 100, 85, |u, v| Some(faded_stripes(u, v)));
        p.rect(x, 94, 94, 82, NIGHT);
        p.fill(x, 94, 94, shut, |_, v| Some(shade(STEEL, [0.75, 0.6, 0.58, 0.38][v as usize % 4])));
        p.rect(x + 44, 87, 6, 2, Ink::Lamp(shade(CREAM, 0.7)));
    }
    letters(&mut p, 189, 116, 5, "02", Ink::Wash(CREAM, 0.25));
    // An engine waits in the open bay.
    p.polygon(&[(40, 170), (40, 128), (48, 117), (86, 117), (94, 128), (94, 170)], shade(IRON, 0.85));
    p.polygon(&[(46, 140), (50, 125), (84, 125), (88, 140)], 0x161c34);
    p.rect(40, 146, 54, 3, 0x2c4860);
    p.fill(44, 162, 46, 14, |u, _| (u % 4 < 2).then_some(shade(IRON, 0.7)));
    [46, 80].into_iter().for_each(|x| p.rect(x, 154, 8, 3, Ink::Lamp(rgb(0x606c90))));
    weathered(p)
}

pub fn crane() -> Painter {
    let (mut p, paint) = (Painter::new(192, 160), rgb(0x38485c));
    for x in [20, 171] {
        lattice(&mut p, x, (20, 6), (152, 12), 3, shade(paint, 0.8));
        p.rect(x - 16, 150, 33, 10, paint);
        p.fill(x - 16, 150, 33, 10, |u, v| Some(faded_stripes(u, v)));
    }
    truss(&mut p, 0, 8, 192, 12, paint);
    p.tube(0, 19, 192, 4, paint);
    p.plate(96, 20, 34, 16, IRON);
    p.rect(119, 25, 8, 6, Ink::Lamp(rgb(0x606c90)));
    [102, 110].into_iter().for_each(|x| p.rect(x, 36, 1, 40, IRON));
    p.plate(99, 74, 15, 10, paint);
    p.ring(106, 90, 6, 2, STEEL);
    p.rect(108, 85, 6, 5, CLEAR);
    [2, 187].into_iter().for_each(|x| p.rect(x, 5, 3, 3, Ink::Lamp(PINK)));
    weathered(p)
}

pub fn container(paint: Rgba, owner: &str) -> Painter {
    let mut p = Painter::new(88, 40);
    p.cover(|x, _| Some(shade(paint, [1.05, 0.9, 0.65, 0.8][x as usize % 4])));
    p.frame(0, 0, 88, 40, shade(paint, 0.55));
    p.frame(1, 1, 86, 38, shade(paint, 0.9));
    letters(&mut p, 38, 10, 3, owner, Ink::Wash(CREAM, 0.2));
    [76, 81].into_iter().for_each(|x| p.rect(x, 3, 1, 34, shade(STEEL, 0.9)));
    weathered(p)
}
