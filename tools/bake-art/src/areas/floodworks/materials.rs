//! The Floodworks' terrain: mossy ashlar, boiler plate edged with brass pipe, and glazed wall tiles.

use super::{BRASS, DEEP, ENAMEL, FOAM, IRON, LIME, MOSS, RUST, STONE};
use crate::{
    areas::{
        noise::{hash, smooth},
        paint::{Ink, Painter, roundness},
        scenery::{masonry, vent},
        terrain::{Material, Terrain, Texel},
    },
    canvas::{CLEAR, Rgba, rgb, shade},
};

const GLAZE: Rgba = rgb(0x1c4048);

pub const TERRAIN: Terrain = Terrain {
    materials: [
        Material { name: "ashlar", face: ashlar, trim: moss },
        Material { name: "boiler plate", face: boiler_plate, trim: pipework },
        Material { name: "glazed wall", face: wall, trim: wall_edge },
    ],
    cap: LIME,
    dark: DEEP,
    metal: rgb(0x6c9490),
    deck: grating,
};

fn grating(p: &mut Painter) {
    p.fill(0, 4, 16, 3, |x, _| (x % 2 == 0).then_some(0x6c9490));
    p.tube(0, 7, 16, 3, BRASS);
    p.tube(7, 6, 2, 5, shade(BRASS, 1.2));
}

fn ashlar(p: &mut Painter, variant: i32) {
    masonry(p, (16, 8), STONE, variant);
    p.cover(|x, y| {
        // Worn corners and pitting make the blocks read as old stone rather than as panels.
        let (u, v) = ((x + y / 8 * 8) % 16, y % 8);
        match smooth(x, y, (4, 2), 16, variant) {
            _ if (u == 0 || u == 14) && (v == 0 || v == 6) => Some(Ink::Gain(0.6)),
            _ if v == 6 => Some(Ink::Gain(0.85)),
            wear if wear > 0.72 => Some(Ink::Gain(0.86)),
            _ => None,
        }
    });
    match variant {
        4 | 5 => p.fill(2, 6, 12, 5, |x, y| {
            (hash(x, 0, variant) * 5.0 > y as f32 + (x - 6).abs() as f32 * 0.4).then_some(Ink::Wash(MOSS, 0.7))
        }),
        6 => p.path(&[(4, 0), (6, 3), (9, 4), (10, 7)], Ink::Gain(0.45)),
        7 => {
            p.fill(6, 6, 4, 10, |x, y| (y < 5 + x * 3 % 5).then_some(Ink::Wash(RUST, 0.6)));
            p.ring(7, 4, 3, 1, IRON);
        }
        8 => [(4, 7), (6, 6), (11, 7)].into_iter().for_each(|(x, y)| p.dot(x, y, Ink::Lamp(shade(LIME, 0.7)))),
        _ => {}
    }
}

fn moss(t: &Texel) -> Option<Ink> {
    let reach = 3.0 + 6.0 * smooth(t.x, 0, (4, 4), 16, t.variant).powi(2) + 4.0 * hash(t.x, 1, t.variant).powi(4);
    let slime = 1.0 + 4.0 * hash(t.x / 2, 2, t.variant);
    Some(match (t.top as f32, t.bottom, t.side()) {
        (top, ..) if top < reach => shade(MOSS, 1.2 - 0.06 * top + 0.2 * hash(t.x, t.y, 3)).into(),
        (top, ..) if top < reach + 1.5 => Ink::Gain(0.5),
        (_, 0, 0) => CLEAR.into(),
        (_, _, 0) if t.y % 8 == 7 => CLEAR.into(),
        (_, 0, _) => shade(MOSS, 0.35).into(),
        (_, _, 0) => Ink::Wash(FOAM, 0.32),
        (_, _, 1) => Ink::Gain(1.15),
        (_, bottom, _) if (bottom as f32) < slime => Ink::Wash(shade(MOSS, 0.6), 0.65),
        _ => return None,
    })
}

fn boiler_plate(p: &mut Painter, variant: i32) {
    p.plate(0, 0, 16, 16, shade(ENAMEL, 0.84 + 0.14 * hash(variant, 0, 0)));
    p.fill(1, 1, 14, 14, |x, y| (smooth(x, y, (4, 8), 16, variant) > 0.74).then_some(Ink::Wash(RUST, 0.4)));
    [2, 7, 12].into_iter().for_each(|x| p.rivet(x, 12));
    match variant {
        5 => vent(p, 3, 8, 10, 7, IRON),
        6..=8 => {
            p.disc(7, 6, 4, IRON);
            p.disc(7, 6, 2, if variant == 6 { DEEP.into() } else { Ink::Lamp(shade(MOSS, 0.7)) });
        }
        _ => {}
    }
}

fn pipework(t: &Texel) -> Option<Ink> {
    let pipe = |across, run: i32| shade(BRASS, roundness(across, 5) * if run / 2 == 4 { 1.15 } else { 0.85 });
    Some(match (t.top, t.bottom, t.side()) {
        (0..=2, ..) => STONE.into(),
        (3..=5, ..) => shade(IRON, if t.x % 4 == 3 || t.top == 5 { 1.5 } else { 0.45 }).into(),
        (6, ..) => DEEP.into(),
        (_, 0, 0) => CLEAR.into(),
        (_, bottom @ 0..=4, side) if bottom <= side => pipe(4 - bottom, t.x).into(),
        (_, _, side @ 0..=4) => pipe(side, t.y).into(),
        _ if t.corner < 5 => shade(BRASS, 0.85).into(),
        _ if t.depth() == 5 || t.top == 7 => Ink::Gain(0.45),
        _ => return None,
    })
}

fn wall(p: &mut Painter, variant: i32) {
    p.cover(|x, y| {
        let grout = x % 4 == 3 || y % 4 == 3;
        Some(shade(GLAZE, if grout { 0.78 } else { 0.92 + 0.16 * hash(x / 4, y / 4, variant) }))
    });
    match variant {
        5 | 6 => [(4, 4, 8), (8, 8, 4)].into_iter().for_each(|(x, y, w)| p.rect(x, y, w, 4, Ink::Gain(0.68))),
        7 | 8 => {
            p.fill(2, 0, 12, 16, |x, y| (hash(x, 1, variant) * 20.0 > (y + 5) as f32).then_some(Ink::Wash(MOSS, 0.16)))
        }
        _ => {}
    }
}

fn wall_edge(t: &Texel) -> Option<Ink> {
    match t.depth() {
        _ if t.top < 5 => Some(shade(IRON, 0.55 + 0.04 * t.top as f32).into()),
        depth @ 0..=4 => Some(shade(IRON, 0.8 * roundness(depth, 5)).into()),
        5 => Some(Ink::Gain(0.6)),
        _ => None,
    }
}
