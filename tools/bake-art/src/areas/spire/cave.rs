//! The cave at the Spire's root: a landmark of crystal, dripstone and the tower's own foundation.

use super::{ALLOY, CARBON, MOONLIGHT, ROCK, SIGNAL, VOID};
use crate::{
    areas::{
        noise::{Dice, smooth},
        paint::{Ink, Painter, Point, orbit, roundness},
        scenery::{recede, weathered},
    },
    canvas::{Rgba, mix, rgb, shade},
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
            p.line(at(y), at(y + 1), Ink::Lamp(shade(SIGNAL, 0.5)));
        }
    }
    p.post(84, 0, 56, 208, shade(CARBON, 1.3));
    p.fill(84, 0, 56, 208, |x, _| (x % 8 == 7).then_some(Ink::Gain(0.6)));
    p.rect(110, 0, 4, 190, Ink::Lamp(shade(SIGNAL, 0.45)));
    for (y, half) in [(0, 40), (26, 33), (48, 36), (150, 36), (176, 42), (196, 52)] {
        p.post(112 - half, y, 2 * half, 12, shade(ALLOY, 0.4));
        p.rect(112 - half, y + 11, 2 * half, 1, VOID);
        (116 - half..110 + half).step_by(8).for_each(|x| p.rivet(x, y + 5));
    }
    let core = (112, 104);
    p.halo(core.0, core.1, 80, SIGNAL, 0.3);
    p.disc(core.0, core.1, 36, VOID);
    p.ring(core.0, core.1, 35, 6, shade(ALLOY, 0.45));
    for (radius, gain, white) in [(26, 0.22, 0.0), (20, 0.38, 0.0), (14, 0.55, 0.1), (7, 0.7, 0.4)] {
        p.disc(core.0, core.1, radius, Ink::Lamp(shade(mix(SIGNAL, MOONLIGHT, white), gain)));
    }
    for turn in (0..6).map(|n| n as f32 / 6.0) {
        p.beam(orbit(core, 19, turn), orbit(core, 37, turn), 5, CARBON);
    }
    weathered(p)
}

/// Stone that is hardly lighter than the cave's wall.
const DIM_ROCK: Rgba = rgb(0x342c5c);
/// Blue enough to stay clear of red on a layer that turns its hue.
const GLASS: Rgba = rgb(0x484898);

/// A stubby crystal from `foot`, pointing along `turn`, with a broad, chamfered end.
fn prism(p: &mut Painter, foot: Point, turn: f32, long: i32, half: i32, gain: f32) {
    let at = |along: i32, across: i32| orbit(orbit(foot, along, turn), across, turn + 0.25);
    let (shoulder, flat) = (long - half * 2 / 3, half / 2);
    let outline = [at(0, -half), at(shoulder, -half), at(long, -flat), at(long, flat), at(shoulder, half), at(0, half)];
    p.polygon(&outline, shade(GLASS, 0.8 * gain));
    p.polygon(&[outline[0], outline[1], at(shoulder - 1, -flat), at(0, -flat)], shade(GLASS, gain));
    p.polygon(&[outline[5], outline[4], at(shoulder - 1, flat), at(0, flat)], shade(GLASS, 0.6 * gain));
    p.line(at(long / 3, -flat), at(shoulder - 1, -flat), Ink::Lamp(shade(GLASS, 1.1 * gain)));
    p.path(&[outline[1], at(shoulder - 1, -flat), at(shoulder - 1, flat), outline[4]], shade(GLASS, 1.1 * gain));
}

/// A close-packed clump, through which the wall shows.
pub fn crystals(size: i32, seed: i32) -> Painter {
    let (mut p, mut dice) = (Painter::new(size, size), Dice::new(seed));
    for (place, long, gain) in [(-1, 52, 0.8), (1, 64, 0.9), (3, 36, 0.75), (-3, 32, 0.85), (0, 30, 1.0)] {
        let turn = 0.75 + 0.016 * place as f32 + 0.02 * (dice.unit() - 0.5);
        prism(&mut p, (size / 2 + place * size / 12, size + 2), turn, size * long / 100 + 2, size / 7 + 1, gain);
    }
    recede(&mut p, 0.7);
    p
}

/// Rounded lobes of flowstone, because whatever looks sharp should hurt.
pub fn dripstone(hanging: bool) -> Painter {
    let mut p = Painter::new(64, 56);
    for (x, long, half) in [(27, 32, 17), (45, 23, 13), (13, 17, 10), (34, 12, 12)] {
        for along in 0..long {
            let past = (along - long + half).max(0);
            let swell = (3.0 * smooth(along, x, (7, 1), 1000, i32::from(hanging))) as i32;
            let reach = i32::isqrt(half * half - past * past) - 1 + swell + (4 - along).max(0) / 2;
            let gain = if (along + x) % 9 == 0 { 0.88 } else { 1.0 };
            p.fill(x - reach, if hanging { along } else { 55 - along }, 2 * reach, 1, |u, _| {
                Some(shade(DIM_ROCK, gain * (0.5 + 0.5 * roundness(u, 2 * reach))))
            });
        }
    }
    p
}

pub fn boulders() -> Painter {
    let mut p = Painter::new(48, 20);
    for (x, rx, ry) in [(21, 13, 10), (38, 9, 6), (7, 7, 4)] {
        p.oval(x, 22 - ry, rx, ry, shade(ROCK, 0.52));
        p.oval(x - 2, 21 - ry, rx - 3, ry - 2, shade(ROCK, 0.7));
    }
    p
}

pub fn cable_roots() -> Painter {
    let mut p = Painter::new(112, 56);
    for (from, to, sag) in [(2, 70, 34), (30, 108, 48), (14, 92, 20), (58, 100, 16)] {
        p.cable((from, 1), (to, 1), sag, VOID);
        let points = p.cable((from, 0), (to, 0), sag, shade(CARBON, 1.6));
        points.iter().skip(9).step_by(23).for_each(|&(x, y)| p.rect(x, y, 2, 2, Ink::Lamp(shade(SIGNAL, 0.7))));
    }
    p
}

/// Feeder cables between two fixings. They hang in deep curves, because a level pipe passes for a ledge.
pub fn slack(width: i32, sag: i32) -> Painter {
    let mut p = Painter::new(width, sag + 4);
    p.cable((0, 0), (width - 1, 0), sag * 2 / 3, shade(CARBON, 0.7));
    p.cable((0, 2), (width - 1, 2), sag, VOID);
    p.cable((0, 1), (width - 1, 1), sag, shade(CARBON, 0.8));
    let points = p.cable((0, 0), (width - 1, 0), sag, shade(CARBON, 1.3));
    points.iter().skip(11).step_by(19).for_each(|&(x, y)| p.rect(x, y, 2, 2, Ink::Lamp(shade(SIGNAL, 0.55))));
    p
}

/// A few crystals that lie side by side, to set into the rock.
pub fn geode() -> Painter {
    let mut p = Painter::new(44, 44);
    for (middle, long, gain) in [((17, 15), 11, 0.85), ((28, 29), 10, 0.75), ((22, 22), 17, 1.0)] {
        [0.4, 0.9].into_iter().for_each(|turn| prism(&mut p, middle, turn, long, 6, gain));
    }
    recede(&mut p, 0.7);
    p
}
