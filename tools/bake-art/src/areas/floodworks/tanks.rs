//! Pipes and tanks: a landmark of pressure vessels and the mains that feed them.

use super::{
    BRASS, DEEP, ENAMEL, FOAM, IRON, LIME, RUST, SLATE,
    clutter::{dial, handwheel},
};
use crate::{
    areas::{
        noise::{dither, hash, length},
        paint::{Ink, Painter, roundness},
        scenery::{faded_stripes, lattice, letters, weathered},
    },
    canvas::{mix, rgb, shade},
};

pub fn tall() -> Painter {
    let (mut p, hull) = (Painter::new(80, 176), shade(ENAMEL, 0.85));
    p.post(33, 0, 14, 12, IRON);
    for y in 0..24 {
        let half = (36 * 36 - (35 - y * 3 / 2_i32).pow(2)).isqrt();
        p.post(40 - half, 8 + y, 2 * half, 1, hull);
    }
    p.post(4, 32, 72, 130, hull);
    for y in [32, 74, 116] {
        p.fill(4, y, 72, 30, |x, v| (hash(x / 2, y, 1).powi(4) * 30.0 > v as f32).then_some(Ink::Wash(RUST, 0.45)));
        p.post(3, y, 74, 4, shade(hull, 0.8));
        (6..76).step_by(6).for_each(|x| p.rivet(x, y + 1));
    }
    letters(&mut p, 40, 48, 3, "T4", Ink::Wash(FOAM, 0.4));
    p.plate(17, 82, 10, 66, BRASS);
    p.rect(20, 85, 4, 60, DEEP);
    p.fill(20, 102, 4, 43, |x, y| Some(Ink::Lamp(shade(LIME, if hash(x, y, 0) < 0.08 { 1.0 } else { 0.62 }))));
    dial(&mut p, 44, 96, 7);
    handwheel(&mut p, 46, 138, 8);
    p.post(2, 160, 76, 8, IRON);
    [6, 34, 62].into_iter().for_each(|x| p.plate(x, 166, 12, 10, IRON));
    weathered(p)
}

pub fn round() -> Painter {
    let mut p = Painter::new(112, 132);
    lattice(&mut p, 56, (70, 34), (130, 42), 4, IRON);
    p.post(50, 100, 12, 32, shade(BRASS, 0.7));
    p.post(49, 0, 14, 10, IRON);
    p.cover(|x, y| {
        let light = dither(1.0 - length(x - 38, y - 34) / 80.0, 7, x, y);
        (length(x - 56, y - 56) < 50.0).then(|| shade(rgb(0x54746c), 0.3 + 0.8 * light))
    });
    for (y, radius) in (7..106).flat_map(|y| [(y, 18), (y, 38)]) {
        let reach = (2500 - (y - 56_i32).pow(2)).isqrt() * radius / 50;
        [56 - reach, 56 + reach].into_iter().for_each(|x| p.dot(x, y, Ink::Gain(0.75)));
    }
    p.fill(6, 66, 100, 8, |x, y| Some(faded_stripes(x, y)));
    letters(&mut p, 56, 30, 3, "H2O", Ink::Wash(DEEP, 0.45));
    p.fill(0, 50, 112, 10, |x, y| (y == 0 || x % 10 == 1).then_some(shade(IRON, 0.8)));
    p.tube(0, 60, 112, 4, IRON);
    p.rect(54, 0, 4, 2, Ink::Lamp(LIME));
    weathered(p)
}

pub fn manifold() -> Painter {
    let mut p = Painter::new(88, 60);
    for (x, paint) in [(10, shade(BRASS, 0.7)), (38, ENAMEL), (66, RUST)] {
        p.post(x, 10, 10, 50, shade(paint, 0.85));
        [22, 46, 57].into_iter().for_each(|y| p.post(x - 2, y, 14, 3, paint));
        handwheel(&mut p, x + 5, 35, 7);
    }
    p.tube(2, 4, 84, 14, shade(ENAMEL, 0.8));
    [0, 84].into_iter().for_each(|x| p.tube(x, 2, 4, 18, shade(BRASS, 0.8)));
    [29, 57].into_iter().for_each(|x| dial(&mut p, x, 7, 6));
    weathered(p)
}

/// Repeats sideways.
pub fn trunk_main() -> Painter {
    let mut p = Painter::new(96, 32);
    // Lit from below, so that its top is no ledge.
    p.fill(0, 3, 96, 26, |_, v| Some(shade(mix(IRON, ENAMEL, 0.25), 0.85 * roundness(25 - v, 26))));
    p.rect(56, 3, 5, 26, Ink::Wash(SLATE, 0.4));
    p.polygon(&[(30, 11), (39, 15), (30, 20)], Ink::Wash(FOAM, 0.3));
    for x in [0, 91] {
        p.tube(x, 0, 5, 32, mix(IRON, ENAMEL, 0.6));
        (3..30).step_by(6).for_each(|y| p.rivet(x + 2, y));
    }
    weathered(p)
}
