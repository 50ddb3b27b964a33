//! The cave at the Spire's root: a landmark of crystal, dripstone and the tower's own foundation.

use super::{ALLOY, CARBON, CRYSTAL, MOONLIGHT, ROCK, SIGNAL, VOID};
use crate::{
    areas::{
        noise::Dice,
        paint::{Ink, Painter, Point, orbit},
        scenery::weathered,
    },
    canvas::{mix, shade},
};

/// The foot of the tower: a caged core, and cables that spread into the rock like roots.
pub fn root() -> Painter {
    let (mut p, mut dice) = (Painter::new(224, 208), Dice::new(3));
    for n in 0..18 {
        let (side, spread, width) = (n % 2 * 2 - 1, 108 - n * 4, dice.roll(3, 7));
        let (from, live) = (dice.roll(30, 110), n % 5 < 2);
        let at = |y: i32| (112 + side * (20 + (spread - 20) * (y - from).pow(3) / (208 - from).pow(3)), y);
        for (inset, ink) in [(0, Ink::Flat(VOID)), (2, Ink::Flat(shade(CARBON, 1.0 + 0.6 * dice.unit())))] {
            (from..208).for_each(|y| p.beam(at(y), at(y + 1), width + 2 - inset, ink));
        }
        for y in (from..208).filter(|y| live && y % 22 < 14) {
            p.line(at(y), at(y + 1), Ink::Lamp(shade(SIGNAL, 0.8)));
        }
    }
    p.post(84, 0, 56, 208, shade(CARBON, 1.3));
    p.fill(84, 0, 56, 208, |x, _| (x % 8 == 7).then_some(Ink::Gain(0.6)));
    p.rect(110, 0, 4, 190, Ink::Lamp(shade(SIGNAL, 0.75)));
    for (y, half) in [(0, 40), (26, 33), (48, 36), (150, 36), (176, 42), (196, 52)] {
        p.post(112 - half, y, 2 * half, 12, shade(ALLOY, 0.58));
        p.rect(112 - half, y + 11, 2 * half, 1, VOID);
        (116 - half..110 + half).step_by(8).for_each(|x| p.rivet(x, y + 5));
    }
    let core = (112, 104);
    p.halo(core.0, core.1, 80, SIGNAL, 0.5);
    p.disc(core.0, core.1, 36, VOID);
    p.ring(core.0, core.1, 35, 6, shade(ALLOY, 0.62));
    for (radius, gain, white) in [(26, 0.35, 0.0), (20, 0.65, 0.0), (14, 1.0, 0.1), (7, 1.0, 0.7)] {
        p.disc(core.0, core.1, radius, Ink::Lamp(shade(mix(SIGNAL, MOONLIGHT, white), gain)));
    }
    for turn in (0..6).map(|n| n as f32 / 6.0) {
        p.beam(orbit(core, 19, turn), orbit(core, 37, turn), 5, CARBON);
    }
    weathered(p)
}

/// A six-sided prism from `foot`, pointing along `turn`.
fn prism(p: &mut Painter, foot: Point, turn: f32, long: i32, half: i32, gain: f32) {
    let (shoulder, tip) = (orbit(foot, long - half * 3 / 2, turn), orbit(foot, long, turn));
    for (side, tone) in [(-0.25, 0.8), (0.25, 0.42)] {
        let corners = [foot, orbit(foot, half * 2 / 3, turn + side), orbit(shoulder, half, turn + side), tip];
        p.polygon(&corners, Ink::Lamp(shade(CRYSTAL, tone * gain)));
    }
    let edge = Ink::Lamp(shade(mix(CRYSTAL, MOONLIGHT, 0.6), gain));
    p.line(orbit(foot, long / 3, turn), tip, edge);
    p.line(shoulder, orbit(shoulder, half - 1, turn - 0.25), edge);
}

pub fn crystals(size: i32, seed: i32) -> Painter {
    let (mut p, mut dice) = (Painter::new(size, size), Dice::new(seed));
    for (lean, long, gain) in [(-2, 6, 0.6), (2, 6, 0.6), (-1, 8, 0.75), (0, 10, 1.0), (1, 6, 0.9), (-2, 4, 1.0)] {
        let turn = 0.75 + 0.045 * lean as f32 + 0.04 * (dice.unit() - 0.5);
        prism(&mut p, (size / 2 + lean * size / 16, size), turn, size * long / 10, 2 + size * long / 130, gain);
    }
    p.oval(size / 2, size, size / 3, size / 14, shade(ROCK, 0.7));
    p
}

pub fn spikes(hanging: bool) -> Painter {
    let (mut p, mut dice) = (Painter::new(64, 56), Dice::new(i32::from(hanging)));
    let row = |from_base: i32| if hanging { from_base } else { 56 - from_base };
    for (x, long) in [(8, 20), (55, 24), (40, 38), (22, 56), (31, 22), (47, 14)] {
        let (half, tip) = (3 + long / 8, (x + dice.roll(-2, 2), row(long)));
        let waist = row(long * 2 / 5);
        let outline = [(x - half, row(0)), (x - half / 2, waist), tip, (x + half * 2 / 3, waist), (x + half, row(0))];
        p.polygon(&outline, shade(ROCK, 0.55));
        p.polygon(&[outline[0], outline[1], tip, (x - 1, row(0))], shade(ROCK, 0.85));
    }
    p
}

pub fn boulders() -> Painter {
    let mut p = Painter::new(48, 20);
    for (x, w, h) in [(8, 26, 19), (29, 18, 11), (0, 14, 8)] {
        let (top, shoulder) = ((x + w / 3, 20 - h), (x + w * 3 / 4, 22 - h));
        p.polygon(&[(x, 20), (x + 2, 20 - h / 2), top, shoulder, (x + w, 20)], shade(ROCK, 0.62));
        p.polygon(&[(x + 2, 20 - h / 2), top, shoulder, (x + w / 2, 21 - h / 2)], ROCK);
    }
    p
}

pub fn cable_roots() -> Painter {
    let mut p = Painter::new(112, 56);
    for (from, to, sag) in [(2, 70, 34), (30, 108, 48), (14, 92, 20), (58, 100, 16)] {
        p.cable((from, 1), (to, 1), sag, VOID);
        let points = p.cable((from, 0), (to, 0), sag, shade(CARBON, 1.6));
        points.iter().skip(9).step_by(23).for_each(|&(x, y)| p.rect(x, y, 2, 2, Ink::Lamp(SIGNAL)));
    }
    p
}

/// A hollow lined with crystal, to set into the rock.
pub fn geode() -> Painter {
    let (mut p, mut dice) = (Painter::new(44, 44), Dice::new(4));
    let rim: Vec<Point> = (0..11).map(|n| orbit((22, 22), dice.roll(16, 21), n as f32 / 11.0)).collect();
    p.polygon(&rim, Ink::Lamp(shade(CRYSTAL, 0.16)));
    for (n, &foot) in rim.iter().enumerate() {
        prism(&mut p, foot, 0.5 + n as f32 / 11.0, dice.roll(5, 13), 4, 0.9 + 0.3 * dice.unit());
    }
    (0..11).for_each(|n| p.beam(rim[n], rim[(n + 1) % 11], 2, ROCK));
    p
}
