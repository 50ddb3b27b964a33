//! The pump hall: a landmark of great engines under tall windows.

use super::{
    BRASS, DEEP, ENAMEL, FOAM, IRON, LIME, SLATE, SODIUM, STONE,
    clutter::{dial, handwheel},
};
use crate::{
    areas::{
        noise::{along, hash, length},
        paint::{Ink, Painter, orbit},
        props::phase,
        scenery::{faded_stripes, letters, vent, weathered},
    },
    canvas::{mix, rgb, shade},
};

/// A flywheel that drives a pump by a chain.
pub fn pump(frame: i32) -> Painter {
    let (mut p, wheel, shell) = (Painter::new(208, 144), (62, 72), (158, 90));
    for n in 0..8 {
        let end = orbit(wheel, 52, (n as f32 + phase(frame)) / 8.0);
        p.beam(wheel, end, 6, shade(SLATE, 0.42));
        p.beam((wheel.0 - 1, wheel.1 - 1), (end.0 - 1, end.1 - 1), 2, shade(SLATE, 0.62));
    }
    p.ring(wheel.0, wheel.1, 58, 10, shade(SLATE, 0.55));
    p.ring(wheel.0, wheel.1, 57, 2, shade(SLATE, 0.78));
    p.ring(wheel.0, wheel.1, 50, 2, shade(SLATE, 0.35));
    p.polygon(&[(54, 68), (70, 68), (92, 132), (32, 132)], IRON);
    p.polygon(&[(62, 92), (76, 126), (48, 126)], shade(IRON, 0.55));
    p.post(172, 0, 28, 92, shade(ENAMEL, 0.85));
    [0, 26].into_iter().for_each(|y| p.post(168, y, 36, 6, shade(BRASS, 0.7)));
    p.plate(134, 116, 50, 18, IRON);
    p.disc(shell.0, shell.1, 42, shade(ENAMEL, 0.55));
    p.disc(shell.0 - 2, shell.1 - 2, 39, shade(ENAMEL, 1.1));
    p.disc(shell.0, shell.1, 37, shade(ENAMEL, 0.85));
    p.disc(shell.0, shell.1 + 1, 27, shade(ENAMEL, 0.45));
    p.disc(shell.0, shell.1, 25, shade(STONE, 0.8));
    (0..14).map(|n| orbit(shell, 22, n as f32 / 14.0)).for_each(|(x, y)| p.rivet(x, y));
    p.disc(shell.0, shell.1, 18, Ink::Lamp(shade(LIME, 0.28)));
    p.disc(shell.0, shell.1, 12, Ink::Lamp(shade(LIME, 0.42)));
    for turn in (0..7).map(|n| (n as f32 + phase(frame)) / 7.0) {
        p.beam(shell, orbit(shell, 10, turn), 2, DEEP);
        p.beam(orbit(shell, 10, turn), orbit(shell, 17, turn + 0.08), 2, DEEP);
    }
    for side in [-1, 1] {
        p.beam((wheel.0, wheel.1 + side * 14), (shell.0, shell.1 + side * 6), 3, DEEP);
        for x in (6 - side * frame..96).step_by(6) {
            p.rect(wheel.0 + x, wheel.1 + side * 14 + (18 - side * 8) * x / 96, 3, 1, STONE);
        }
    }
    for ((x, y), radius) in [(wheel, 14), (shell, 6)] {
        p.disc(x, y, radius + 1, DEEP);
        p.disc(x, y, radius - 1, STONE);
        p.ring(x, y, radius * 2 / 3, 1, Ink::Gain(0.6));
        p.disc(x, y, radius / 4, IRON);
    }
    p.post(141, 38, 3, 14, BRASS);
    dial(&mut p, 142, 34, 8);
    handwheel(&mut p, 186, 46, 8);
    p.plate(8, 130, 196, 14, IRON);
    p.fill(9, 136, 194, 5, |x, y| Some(faded_stripes(x, y)));
    weathered(p)
}

pub fn window() -> Painter {
    let mut p = Painter::new(56, 120);
    p.cover(|x, y| {
        let (u, out) = (x - 28, length(2 * x - 55, 2 * (28 - y).max(0)) / 2.0);
        let bar =
            if y < 28 { (out - 11.0).abs() < 0.8 || u.abs() == 28 - y || u == 0 } else { u % 8 == 0 || y % 14 == 0 };
        let glass = mix(rgb(0x1c6870), rgb(0x84dcc4), 0.6 * along(y / 14, 8, 0) + 0.3 * hash((x + 4) / 8, y / 14, 2));
        match out {
            28.0.. => None,
            23.0.. => Some(shade(STONE, if y % 8 == 0 { 0.4 } else { 0.62 }).into()),
            _ if bar || out > 21.5 => Some(DEEP.into()),
            _ => Some(Ink::Lamp(shade(glass, 0.42))),
        }
    });
    p.plate(0, 114, 56, 6, shade(STONE, 0.62));
    p
}

pub fn control_desk() -> Painter {
    let mut p = Painter::new(64, 46);
    p.plate(3, 0, 58, 26, shade(ENAMEL, 0.75));
    p.rect(7, 4, 26, 17, Ink::Lamp(rgb(0x10301c)));
    p.path(&[(8, 14), (13, 14), (15, 7), (18, 18), (21, 12), (31, 12)], Ink::Lamp(LIME));
    [41, 53].into_iter().for_each(|x| dial(&mut p, x, 9, 5));
    for (n, colour) in (0..).zip([LIME, LIME, SODIUM, SLATE, LIME]) {
        p.rect(37 + n * 4, 19, 2, 2, Ink::Lamp(colour));
    }
    p.plate(0, 24, 64, 6, IRON);
    [4, 33].into_iter().for_each(|x| vent(&mut p, x, 30, 27, 16, shade(ENAMEL, 0.6)));
    weathered(p)
}

pub fn sign() -> Painter {
    let mut p = Painter::new(88, 22);
    p.plate(0, 0, 88, 22, shade(BRASS, 0.8));
    p.rect(2, 2, 84, 18, DEEP);
    letters(&mut p, 44, 6, 2, "PUMP HALL", Ink::Lamp(SODIUM));
    p.rect(5, 18, 78, 1, Ink::Wash(FOAM, 0.2));
    p
}
