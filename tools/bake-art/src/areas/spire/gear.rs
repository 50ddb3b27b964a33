//! The Broadcast Spire's small props.

use super::{ALLOY, CARBON, CRYSTAL, MOONLIGHT, SIGNAL, VOID};
use crate::{
    areas::{
        noise::Dice,
        paint::{Ink, Painter, orbit},
        props::phase,
        scenery::{letters, vent, weathered},
    },
    canvas::{mix, rgb, shade},
};

pub fn beacon() -> Painter {
    let mut p = Painter::new(12, 28);
    p.post(4, 8, 4, 20, shade(ALLOY, 0.6));
    p.oval(5, 5, 3, 4, Ink::Lamp(SIGNAL));
    p.rect(5, 3, 1, 4, Ink::Lamp(MOONLIGHT));
    [8, 25].into_iter().for_each(|y| p.plate(1, y, 10, 3, CARBON));
    p
}

pub fn floodlight() -> Painter {
    let mut p = Painter::new(28, 64);
    p.post(8, 8, 3, 46, shade(ALLOY, 0.6));
    [1, 9, 17].into_iter().for_each(|x| p.beam((9, 50), (x, 63), 2, shade(ALLOY, 0.5)));
    p.polygon(&[(5, 3), (12, 0), (26, 4), (19, 16), (6, 10)], shade(CARBON, 1.5));
    p.beam((25, 6), (20, 15), 2, Ink::Lamp(MOONLIGHT));
    weathered(p)
}

pub fn server_rack() -> Painter {
    let (mut p, mut dice) = (Painter::new(44, 50), Dice::new(2));
    for x in [0, 22] {
        p.plate(x, 0, 22, 50, shade(ALLOY, 0.3));
        for y in (3..45).step_by(6) {
            p.plate(x + 2, y, 18, 6, shade(CARBON, 0.8));
            for n in 0..dice.roll(1, 4) {
                p.dot(x + 4 + n * 2, y + 2, Ink::Lamp(shade(dice.pick(&[SIGNAL, CRYSTAL, ALLOY]), 0.7)));
            }
            p.rect(x + 13, y + 2, 5, 2, VOID);
        }
    }
    weathered(p)
}

pub fn transformer() -> Painter {
    let mut p = Painter::new(44, 46);
    for x in [9, 21, 33] {
        p.rect(x, 2, 2, 16, CARBON);
        [5, 9, 13].into_iter().for_each(|y| p.post(x - 3, y, 8, 2, shade(ALLOY, 0.55)));
    }
    [9, 21].into_iter().for_each(|x| p.path(&[(x + 1, 2), (x + 4, 0), (x + 9, 0), (x + 12, 2)], CARBON));
    p.plate(2, 17, 40, 29, shade(ALLOY, 0.4));
    [0, 34].into_iter().for_each(|x| vent(&mut p, x, 22, 10, 20, shade(CARBON, 1.5)));
    p.rect(16, 25, 12, 14, shade(ALLOY, 0.6));
    p.path(&[(22, 28), (20, 32), (23, 32), (21, 36)], VOID);
    weathered(p)
}

pub fn windsock(frame: i32) -> Painter {
    let mut p = Painter::new(44, 60);
    p.post(40, 0, 2, 60, shade(ALLOY, 0.7));
    for n in 0..34 {
        let stripe = if n / 7 % 2 == 0 { rgb(0x7850b8) } else { ALLOY };
        p.tube(
            36 - n,
            2 + n * n / 130 + orbit((0, 0), n / 10, n as f32 / 24.0 - phase(frame)).1,
            1,
            11 - n / 5,
            shade(stripe, 0.85),
        );
    }
    [2, 12].into_iter().for_each(|y| p.line((36, y), (40, 7), ALLOY));
    p
}

pub fn pennants(frame: i32) -> Painter {
    let mut p = Painter::new(112, 28);
    let string = p.cable((0, 0), (111, 0), 13, shade(ALLOY, 0.5));
    for (n, &(x, y)) in string.iter().skip(8).step_by(12).enumerate() {
        // Square flags: pointed ones pass for teeth.
        for v in 0..9 {
            let sway = orbit((0, 0), v / 3, n as f32 * 0.3 + phase(frame)).0;
            p.rect(x + sway - v / 3, y + 1 + v, 8, 1, shade([SIGNAL, ALLOY, CRYSTAL][n % 3], 0.55));
        }
    }
    p
}

pub fn cable_drum() -> Painter {
    let mut p = Painter::new(44, 28);
    p.cable((20, 14), (43, 26), 5, shade(SIGNAL, 0.4));
    p.disc(13, 14, 13, shade(ALLOY, 0.42));
    p.disc(13, 14, 11, VOID);
    [10, 8, 6].into_iter().for_each(|radius| p.ring(13, 14, radius, 1, shade(SIGNAL, 0.35)));
    (0..4).for_each(|n| p.beam((13, 14), orbit((13, 14), 11, 0.1 + n as f32 / 4.0), 3, shade(ALLOY, 0.42)));
    p.disc(13, 14, 1, VOID);
    weathered(p)
}

pub fn on_air() -> Painter {
    let mut p = Painter::new(60, 22);
    p.plate(0, 0, 60, 22, CARBON);
    p.rect(3, 3, 54, 16, Ink::Lamp(shade(SIGNAL, 0.3)));
    p.frame(2, 2, 56, 18, VOID);
    letters(&mut p, 30, 6, 2, "ON AIR", Ink::Lamp(mix(SIGNAL, MOONLIGHT, 0.6)));
    p
}

pub fn solar_panel() -> Painter {
    let mut p = Painter::new(56, 30);
    [16, 40].into_iter().for_each(|x| p.post(x, 16, 3, 14, shade(ALLOY, 0.5)));
    for y in 0..20 {
        p.fill(12 - y * 3 / 5, y, 43, 1, |u, _| {
            let cell = rgb(if (u + y) % 30 < 8 { 0x5048b0 } else { 0x282470 });
            Some(if u % 7 == 0 || y % 6 == 0 || y == 19 { shade(ALLOY, 0.6) } else { cell })
        });
    }
    p
}
