//! The reservoirs: a landmark of sluice gates, outfalls and waterside furniture.

use super::{BRASS, DEEP, ENAMEL, FOAM, IRON, MOSS, RUST, SLATE, STONE, clutter::handwheel};
use crate::{
    areas::{
        noise::{Dice, dither, hash, smooth},
        paint::{Ink, Painter, orbit},
        props::FRAMES,
        scenery::{faded_stripes, letters, masonry, weathered},
    },
    canvas::{CLEAR, mix, rgb, shade},
};

/// Falling water: streaks, and spray where it lands.
fn cascade(p: &mut Painter, x: i32, y: i32, w: i32, h: i32, frame: i32) {
    const FALL_PX: i32 = 12;
    p.fill(x, y, w, h, |u, v| {
        let fallen = v - FALL_PX * frame + (hash(u, 0, 1) * 24.0) as i32;
        let streak = 0.65 * smooth(fallen, u, (24, 1), FALL_PX * FRAMES, w) + 0.35 * smooth(u, 0, (5, 1), 1000, h);
        let colour = mix(rgb(0x103c48), rgb(0x488c90), dither(streak * streak * 1.3, 4, 0, 0));
        (u.min(w - 1 - u) > 1 || streak > 0.45).then_some(Ink::Gleam(colour))
    });
    let mut dice = Dice::new(w + frame);
    for _ in 0..w * 2 {
        let (u, v, radius) = (dice.roll(-5, w + 5), dice.roll(1, 4) * dice.roll(1, 3), dice.roll(0, 2));
        p.disc(x + u, y + h - v, radius * (12 - v) / 8, Ink::Gleam(shade(FOAM, 0.35 + 0.25 * dice.unit())));
    }
}

pub fn sluice_gate(frame: i32) -> Painter {
    let mut p = Painter::new(176, 192);
    masonry(&mut p, (16, 8), shade(STONE, 0.62), 4);
    p.rect(32, 0, 112, 192, CLEAR);
    p.rect(0, 0, 176, 22, CLEAR);
    p.rect(32, 50, 112, 142, shade(DEEP, 1.4));
    cascade(&mut p, 40, 140, 96, 52, frame);
    p.plate(32, 70, 112, 72, shade(ENAMEL, 0.7));
    for x in [34, 88] {
        p.beam((x + 2, 74), (x + 52, 128), 3, shade(ENAMEL, 0.5));
        p.beam((x + 52, 74), (x + 2, 128), 3, shade(ENAMEL, 0.85));
    }
    p.fill(32, 72, 112, 60, |x, y| (hash(x / 2, 0, 3).powi(3) * 50.0 > y as f32).then_some(Ink::Wash(RUST, 0.4)));
    p.fill(32, 132, 112, 9, |x, y| Some(faded_stripes(x, y)));
    for x in [50, 122] {
        p.fill(x, 6, 5, 68, |u, v| Some(shade(BRASS, if (v + u / 2) % 3 == 0 { 0.5 } else { 0.9 })));
        handwheel(&mut p, x + 2, 15, 13);
    }
    p.plate(0, 30, 176, 22, IRON);
    (4..176).step_by(8).for_each(|x| p.rivet(x, 48));
    letters(&mut p, 88, 35, 2, "SLUICE 2", Ink::Lamp(shade(FOAM, 0.8)));
    for x in [15, 160] {
        p.halo(x, 66, 16, FOAM, 0.25);
        p.plate(x - 2, 59, 5, 14, IRON);
        p.rect(x - 1, 61, 2, 10, Ink::Lamp(shade(FOAM, 0.7)));
    }
    p.fill(0, 150, 176, 42, |x, y| {
        (!(32..144).contains(&x) && hash(x, 0, 8) * 24.0 < y as f32).then_some(Ink::Wash(MOSS, 0.25))
    });
    weathered(p)
}

/// A pipe mouth and its waterfall. Sink the foot in water, or behind terrain.
pub fn outfall(frame: i32) -> Painter {
    let mut p = Painter::new(48, 176);
    p.disc(23, 21, 21, shade(IRON, 0.8));
    p.disc(23, 20, 19, mix(IRON, ENAMEL, 0.6));
    (0..10).map(|n| orbit((23, 20), 17, n as f32 / 10.0)).for_each(|(x, y)| p.rivet(x, y));
    p.disc(23, 20, 14, DEEP);
    cascade(&mut p, 12, 26, 23, 150, frame);
    p
}

pub fn depth_gauge() -> Painter {
    let mut p = Painter::new(16, 96);
    p.plate(0, 0, 16, 96, rgb(0x607870));
    p.fill(1, 2, 6, 92, |x, y| (y % 4 == 0 && (x < 3 || y % 16 == 0)).then_some(DEEP));
    for (n, metres) in (0..).zip(["6", "5", "4", "3", "2", "1"]) {
        letters(&mut p, 11, 3 + 16 * n, 1, metres, DEEP);
    }
    p.fill(0, 50, 16, 46, |x, y| (hash(x, 0, 1) * 26.0 < y as f32).then_some(Ink::Wash(shade(MOSS, 0.6), 0.55)));
    weathered(p)
}

/// A float and its line on a post. A ring passes for an anchor.
pub fn life_ring() -> Painter {
    let mut p = Painter::new(20, 36);
    p.post(8, 0, 3, 36, IRON);
    p.rect(3, 2, 13, 2, IRON);
    p.rect(4, 4, 1, 3, STONE);
    p.oval(4, 14, 3, 8, SLATE);
    [10, 16].into_iter().for_each(|y| p.rect(1, y, 7, 2, Ink::Wash(FOAM, 0.4)));
    p.cable((12, 4), (17, 4), 16, STONE);
    p.cable((13, 4), (16, 4), 11, shade(STONE, 0.8));
    weathered(p)
}
