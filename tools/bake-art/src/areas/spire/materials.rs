//! The Broadcast Spire's terrain: bedded rock, alloy over a dark truss, and cave walls.

use super::{ALLOY, CARBON, CRYSTAL, GOLD, MOONLIGHT, ROCK, SIGNAL, VOID};
use crate::{
    areas::{
        noise::{hash, smooth},
        paint::{Ink, Painter},
        terrain::{Material, Terrain, Texel},
    },
    canvas::{CLEAR, Rgba, rgb, shade},
};

const CAVE: Rgba = rgb(0x201840);

pub const TERRAIN: Terrain = Terrain {
    materials: [
        Material { name: "rock", face: rock, trim: crag },
        Material { name: "alloy", face: bracing, trim: cladding },
        Material { name: "cave wall", face: |p, variant| strata(p, variant, CAVE, 0.4), trim: cave_mouth },
    ],
    cap: GOLD,
    dark: VOID,
    metal: rgb(0x8884b8),
    deck: outrigger,
};

fn outrigger(p: &mut Painter) {
    p.rect(0, 4, 16, 2, ALLOY);
    p.polygon(&[(1, 6), (15, 6), (11, 11), (5, 11)], shade(ALLOY, 0.6));
    p.polygon(&[(5, 6), (11, 6), (9, 9), (7, 9)], CLEAR);
}

/// Tilted beds of broken stone. They warp only away from the tile's border, so that tiles join.
fn strata(p: &mut Painter, variant: i32, colour: Rgba, relief: f32) {
    p.cover(|x, y| {
        // A bed climbs 8 pixels across a tile, so it meets the next bed of the next tile.
        let inward = (x.min(15 - x).min(y).min(15 - y) as f32 / 3.0).min(1.0);
        let warp = (smooth(x, y, (5, 8), 80, variant) - 0.5) * 9.0 * inward;
        let height = y + x / 2 + warp.round() as i32;
        let (bed, down) = (height.div_euclid(8), height.rem_euclid(8));
        let past_joint = x - down / 2 - 2 - (hash(bed, variant, 1) * 18.0) as i32;
        let gain = match (down, past_joint) {
            (7, _) | (_, 0) => -0.48,
            (0, _) | (..=4, 1) => 0.1 + 0.35 * smooth(x, bed, (4, 1), 16, variant),
            (5 | 6, _) | (_, -2..0) => -0.2,
            (_, 1..6) => 0.4 * hash(bed, variant, 2) - 0.15,
            _ => 0.0,
        };
        Some(shade(colour, 1.0 + gain * relief))
    });
}

fn rock(p: &mut Painter, variant: i32) {
    strata(p, variant, ROCK, 1.0);
    match variant {
        5 | 6 => p.path(&[(3, 13), (6, 10), (9, 11), (12, 7)], Ink::Lamp(shade(CRYSTAL, 0.55))),
        7 | 8 => {
            p.oval(8, 8, 3, 2, Ink::Lamp(shade(CRYSTAL, 0.42)));
            p.rect(6, 7, 3, 1, Ink::Lamp(shade(CRYSTAL, 0.6)));
        }
        _ => {}
    }
}

/// How many pixels to chip from an edge. It falls to one at a tile's ends, so that edges join.
fn chip(run: i32, variant: i32, most: f32) -> i32 {
    let taper = (run.min(15 - run) as f32 / 4.0).min(1.0);
    (1.0 + (most * smooth(run, 0, (4, 4), 16, variant + 3) - 1.0) * taper) as i32
}

fn crag(t: &Texel) -> Option<Ink> {
    // The top stays whole, so that the cap is as wide as the floor is.
    let side = t.side() - if t.top < 4 { 0 } else { chip(t.y, t.variant, 3.4) };
    let bottom = t.bottom - chip(t.x, t.variant, 5.0);
    let crust = 4 + chip(t.x, t.variant, 4.0);
    Some(match (side, bottom) {
        _ if side < 0 || bottom < 0 || side + bottom < 3 => CLEAR.into(),
        _ if t.top < crust => shade(rgb(0x8878b8), 1.0 - 0.04 * t.top as f32).into(),
        _ if t.top == crust => Ink::Gain(0.45),
        (0, _) => Ink::Wash(MOONLIGHT, 0.42),
        (1, _) => Ink::Wash(MOONLIGHT, 0.14),
        (_, 0) => Ink::Wash(CRYSTAL, 0.3),
        _ => return None,
    })
}

fn bracing(p: &mut Painter, variant: i32) {
    p.rect(0, 0, 16, 16, shade(CARBON, 0.6));
    p.beam((16, 0), (0, 16), 2, shade(CARBON, 1.3));
    p.beam((0, 0), (16, 16), 2, shade(CARBON, 1.9));
    p.plate(6, 6, 5, 5, shade(CARBON, 1.9));
    match variant {
        5 | 7 => p.rect(7, 7, 2, 2, Ink::Lamp(SIGNAL)),
        6 | 8 => p.plate(2, 3, 12, 11, shade(CARBON, 1.6)),
        _ => {}
    }
}

fn cladding(t: &Texel) -> Option<Ink> {
    let panel = |run: i32, gain: f32| Ink::Flat(shade(ALLOY, gain * if run == 15 { 0.6 } else { 1.0 }));
    Some(match (t.top, t.bottom, t.side()) {
        (_, bottom, side) if bottom + side < 3 => CLEAR.into(),
        (5, _, 4..) if t.variant % 3 == 1 && (5..11).contains(&t.x) => Ink::Lamp(SIGNAL),
        (3, ..) => shade(CARBON, 0.9).into(),
        (0..=6, ..) => panel(t.x, 1.0),
        (7, ..) => panel(t.x, 0.62),
        (_, _, 0) => panel(t.y, 1.15),
        (_, _, 1..=3) => panel(t.y, 0.78),
        (_, 0, _) => panel(t.x, 0.4),
        (_, 1..=3, _) => panel(t.x, 0.6),
        _ if t.corner < 4 => shade(ALLOY, 0.7).into(),
        _ if t.depth() == 4 || t.top == 8 => VOID.into(),
        _ => return None,
    })
}

fn cave_mouth(t: &Texel) -> Option<Ink> {
    let (across, down) = (t.side() - chip(t.y, t.variant, 7.0), t.top.min(t.bottom) - chip(t.x, t.variant, 7.0));
    match across.min(down).min((across + down - 9) * 2 / 3).min(t.corner) {
        ..0 => Some(CLEAR.into()),
        0 if t.top > 7 => Some(Ink::Wash(CRYSTAL, 0.2)),
        _ => None,
    }
}
