//! The Transit Ward's terrain: brick with concrete coping, corrugated steel, and tenement walls.

use super::{AMBER, BRICK, CONCRETE, NIGHT, PINK, STEEL};
use crate::{
    areas::{
        noise::hash,
        paint::{Ink, Painter, alpha},
        scenery::{hazard, masonry, truss, vent},
        terrain::{Material, Terrain, Texel},
    },
    canvas::{Rgba, rgb, shade},
};

const PLASTER: Rgba = rgb(0x3a2a48);

pub const TERRAIN: Terrain = Terrain {
    materials: [
        Material { name: "brick", face: brick, trim: coping },
        Material { name: "steel", face: steel, trim: steel_frame },
        Material { name: "tenement wall", face: wall, trim: cornice },
    ],
    cap: rgb(0x62dcec),
    dark: NIGHT,
    metal: rgb(0x6c7298),
    deck: |p| truss(p, 0, 4, 17, 8, rgb(0x6c7298)),
};

fn brick(p: &mut Painter, variant: i32) {
    masonry(p, (8, 4), BRICK, variant);
    match variant {
        3 => p.rect(8, 8, 7, 3, Ink::Wash(rgb(0x96604f), 0.5)),
        4 => p.rect(4, 12, 7, 3, Ink::Gain(0.6)),
        5 => vent(p, 3, 9, 10, 7, STEEL),
        6 => p.path(&[(3, 1), (6, 5), (5, 8), (10, 11), (11, 14)], Ink::Gain(0.5)),
        7 => {
            p.plate(4, 4, 8, 8, shade(STEEL, 0.8));
            p.rect(6, 6, 2, 1, Ink::Lamp(AMBER));
        }
        8 => {
            p.disc(7, 7, 4, CONCRETE);
            p.disc(7, 7, 2, NIGHT);
        }
        _ => {}
    }
}

fn coping(t: &Texel) -> Option<Ink> {
    let grain = 0.94 + 0.12 * hash(t.x / 2, t.y, t.variant);
    let stone = |gain: f32| Some(Ink::Flat(shade(CONCRETE, gain * grain)));
    // Long and short quoins alternate up a wall.
    let quoin = if t.y < 8 { 7 } else { 4 };
    match t.top {
        0..=5 if t.x == 15 => return stone(0.66),
        0..=4 => return stone(1.12),
        5 => return stone(0.85),
        6 => return stone(0.3),
        7 | 8 if t.side() > 0 => return Some(Ink::Gain(if t.x % 8 < 3 { 1.15 } else { 0.55 })),
        _ => {}
    }
    match (t.bottom, t.side()) {
        (0, _) => Some(NIGHT.into()),
        (1..=3, _) => Some(shade(STEEL, if t.bottom == 2 && t.x % 8 == 3 { 1.3 } else { 0.7 }).into()),
        (4, _) => Some(STEEL.into()),
        (_, 0) => stone(if t.left == 0 { 1.1 } else { 1.25 }),
        (_, side) if side < quoin => stone(if t.y % 8 == 7 { 0.5 } else { 0.86 }),
        (_, side) if side == quoin => Some(Ink::Gain(0.55)),
        _ if t.corner < 6 => stone(0.86),
        _ => None,
    }
}

fn steel(p: &mut Painter, variant: i32) {
    let paint = rgb(0x3f5872);
    p.cover(|x, y| Some(shade(paint, [1.18, 1.0, 0.72, 0.88][x as usize % 4] * if y == 15 { 0.65 } else { 1.0 })));
    p.fill(0, 0, 16, 15, |x, y| {
        (hash(x, 0, variant) * 40.0 < (9 - y) as f32).then_some(Ink::Wash(rgb(0x7d4a3a), 0.45))
    });
    match variant {
        5 | 6 => vent(p, 2, 8, 12, 7, STEEL),
        7 => p.plate(3, 3, 10, 9, paint),
        8 => {
            p.plate(3, 5, 10, 6, shade(STEEL, 0.7));
            p.rect(5, 7, 4, 1, Ink::Lamp(PINK));
        }
        _ => {}
    }
}

fn steel_frame(t: &Texel) -> Option<Ink> {
    let bolt = |run: i32, across: i32| if run % 8 == 3 && across == 2 { 1.5 } else { 0.95 };
    Some(match (t.top, t.bottom, t.side()) {
        (0..=2, ..) => shade(STEEL, 1.3).into(),
        (3..=5, ..) => hazard(t.x, t.top).into(),
        (6, ..) | (_, 0, _) => NIGHT.into(),
        (_, _, 0) => shade(STEEL, 1.4).into(),
        (_, _, side @ 1..=3) => shade(STEEL, bolt(t.y, side)).into(),
        (_, bottom @ 1..=3, _) => shade(STEEL, 0.8 * bolt(t.x, bottom)).into(),
        _ if t.corner < 4 => STEEL.into(),
        _ if t.depth() == 4 || t.top == 7 => Ink::Gain(0.5),
        _ => return None,
    })
}

fn wall(p: &mut Painter, variant: i32) {
    masonry(p, (16, 8), PLASTER, variant);
    p.cover(|_, _| Some(Ink::Wash(PLASTER, 0.5)));
    match variant {
        5 => vent(p, 4, 8, 9, 7, PLASTER),
        6 => p.path(&[(12, 1), (9, 5), (10, 9), (6, 13)], Ink::Gain(0.7)),
        7 | 8 => p.fill(2, 1, 12, 14, |x, y| (hash(x, 1, variant) * 20.0 > (y + 6) as f32).then_some(Ink::Gain(0.82))),
        _ => {}
    }
}

fn cornice(t: &Texel) -> Option<Ink> {
    Some(match (t.top, t.side().min(t.bottom)) {
        // The top melts into the sky, so that a roof behind the street is no ledge.
        (top @ 0..=4, _) => alpha(shade(PLASTER, 0.8), 0.25 + 0.15 * top as f32).into(),
        (_, 0 | 4) => Ink::Gain(0.68),
        (_, 1..=3) => shade(PLASTER, 1.08).into(),
        _ => return None,
    })
}
