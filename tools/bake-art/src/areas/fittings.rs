//! The single tiles that every area has: one-way platforms, ladders, and decoration that runs in lines.

use super::{
    paint::{Ink, Painter},
    scenery::recede,
    terrain::Terrain,
};
use crate::canvas::{mix, rgb, shade};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fitting {
    PlatformLeft,
    Platform,
    PlatformRight,
    LadderTop,
    Ladder,
    Railing,
    RailingEnd,
    Chain,
    Girder,
    GirderAcross,
    Brace,
    Pipe,
    PipeAcross,
    PipeJunction,
    Column,
    ColumnFoot,
}

use Fitting::*;

/// In the order of their tile ids.
pub const ALL: [Fitting; 16] = [
    PlatformLeft,
    Platform,
    PlatformRight,
    LadderTop,
    Ladder,
    Railing,
    RailingEnd,
    Chain,
    Girder,
    GirderAcross,
    Brace,
    Pipe,
    PipeAcross,
    PipeJunction,
    Column,
    ColumnFoot,
];

impl Fitting {
    pub fn role(self) -> Option<&'static str> {
        match self {
            PlatformLeft | Platform | PlatformRight => Some("one_way"),
            LadderTop | Ladder => Some("ladder"),
            _ => None,
        }
    }

    pub fn has_cap(self) -> bool {
        matches!(self, PlatformLeft | Platform | PlatformRight | LadderTop)
    }

    pub fn draw(self, p: &mut Painter, terrain: &Terrain) {
        // Decoration is dimmer than what the player can use.
        let (metal, dim) = (terrain.metal, mix(terrain.metal, terrain.dark, 0.5));
        match self {
            PlatformLeft | Platform | PlatformRight => (terrain.deck)(p),
            LadderTop | Ladder => ladder(p, terrain),
            Railing | RailingEnd => {
                let width = if self == Railing { 16 } else { 2 };
                p.rect(0, 2, width, 2, shade(dim, 0.75));
                p.rect(0, 9, width, 1, shade(dim, 0.8));
                p.post(0, 2, 2, 14, dim);
            }
            Chain => {
                for y in [0, 8] {
                    p.frame(6, y, 4, 6, dim);
                    p.post(7, y + 4, 2, 4, shade(dim, 1.2));
                }
            }
            Girder => {
                p.beam((3, 0), (12, 8), 2, shade(dim, 0.75));
                p.beam((12, 8), (3, 16), 2, shade(dim, 0.6));
                p.post(1, 0, 3, 16, dim);
                p.post(12, 0, 3, 16, dim);
            }
            GirderAcross => {
                // Thin, unlit and hazy, unlike the deck of a platform.
                p.path(&[(0, 1), (8, 11), (16, 1)], shade(dim, 0.7));
                p.path(&[(0, 11), (8, 1), (16, 11)], shade(dim, 0.7));
                p.rect(0, 0, 16, 1, shade(dim, 0.6));
                p.rect(0, 11, 16, 2, shade(dim, 0.85));
            }
            Brace => {
                p.beam((0, 14), (14, 0), 3, shade(dim, 0.7));
                p.line((0, 12), (12, 0), dim);
                p.plate(0, 9, 3, 7, dim);
            }
            Pipe => {
                p.post(4, 0, 8, 16, dim);
                p.post(3, 7, 10, 2, shade(dim, 1.15));
            }
            PipeAcross => {
                // Its sheen is low down, and its top in shadow.
                const SHEEN: [f32; 8] = [0.5, 0.6, 0.7, 0.8, 0.92, 1.0, 0.8, 0.55];
                p.fill(0, 4, 16, 8, |_, v| Some(shade(dim, SHEEN[v as usize])));
                p.rect(7, 3, 2, 10, shade(dim, 0.85));
            }
            PipeJunction => {
                p.plate(0, 0, 16, 16, dim);
                p.ring(7, 7, 4, 1, Ink::Gain(0.6));
                [(2, 2), (13, 2), (2, 12), (13, 12)].into_iter().for_each(|(x, y)| p.rivet(x, y));
            }
            Column | ColumnFoot => {
                p.post(2, 0, 12, 16, shade(dim, 0.85));
                p.rect(7, 0, 1, 16, Ink::Gain(0.75));
                p.rivet(5, 4);
                p.rivet(10, 4);
                if self == ColumnFoot {
                    p.post(1, 8, 14, 3, dim);
                    p.post(0, 11, 16, 5, shade(dim, 0.9));
                }
            }
        }
        match self {
            PlatformLeft => p.plate(0, 3, 3, 8, metal),
            PlatformRight => p.plate(13, 3, 3, 8, metal),
            GirderAcross => recede(p, 0.6),
            Girder | Brace | Column | ColumnFoot => recede(p, 0.7),
            _ => {}
        }
        if self.has_cap() {
            p.rect(0, 0, 16, 4, terrain.dark);
            for x in [1, 9] {
                p.rect(x, 0, 6, 3, Ink::Lamp(terrain.cap));
                p.rect(x, 0, 6, 1, Ink::Lamp(mix(terrain.cap, rgb(0xffffff), 0.4)));
            }
        }
    }
}

fn ladder(p: &mut Painter, terrain: &Terrain) {
    let rung = mix(terrain.metal, rgb(0xffd890), 0.55);
    for y in [1, 5, 9, 13] {
        p.rect(3, y, 10, 1, rung);
        p.rect(3, y + 1, 10, 1, shade(rung, 0.35));
    }
    for x in [1, 12] {
        p.post(x, 0, 3, 16, mix(terrain.metal, rung, 0.4));
        p.rivet(x + 1, 7);
    }
}
