//! The layout of a terrain sheet, and the tiles cut from an area's materials.
//!
//! Every area has the same layout, and maps store tile ids, so new tiles go after the last one.

use super::{
    fittings::{self, Fitting},
    noise::{along, dither},
    paint::{Ink, Painter, alpha},
};
use crate::canvas::{Rgba, mix, rgb};

pub const TILE_PX: i32 = 16;
pub const COLUMNS: i32 = 16;
/// Tiles in each material's block: 47 shapes, 21 variants, 6 slopes and the 6 tiles beneath them.
pub const BLOCK: usize = 80;
/// Floor heights at the left and right edges.
const SLOPES: [(i32, i32); 6] = [(0, 16), (16, 0), (0, 8), (8, 16), (16, 8), (8, 0)];
/// The eight neighbours in the order of Tiled's Wang ids. Bit `n` of a mask says that neighbour `n` is filled.
const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
/// The common shapes (floor, ceiling, left wall, right wall, inside) and how many more faces each has.
const VARIANTS: [(u8, i32); 5] = [(0x7c, 5), (0xc7, 2), (0x1f, 3), (0xf1, 3), (0xff, 8)];
/// Faces from this one on carry a feature, such as a vent, and are chosen less often.
pub const FIRST_FEATURE: i32 = 5;
const FAR: i32 = 99;

pub struct Terrain {
    /// Two solid materials, then the background wall.
    pub materials: [Material; 3],
    /// The light along everything that can be stood on.
    pub cap: Rgba,
    /// What the inside of the terrain fades to.
    pub dark: Rgba,
    /// Ladders, platforms, railings and pipes.
    pub metal: Rgba,
    /// Draws a one-way platform below its cap, from row 3 down.
    pub deck: fn(&mut Painter),
}

pub struct Material {
    pub name: &'static str,
    /// Draws one of nine faces. Any face must join any other on all four sides.
    pub face: fn(&mut Painter, i32),
    /// What to paint over the face near open air.
    pub trim: fn(&Texel) -> Option<Ink>,
}

/// A pixel of a tile, and how many pixels lie between it and open air in each direction.
pub struct Texel {
    pub x: i32,
    pub y: i32,
    pub variant: i32,
    pub top: i32,
    pub bottom: i32,
    pub left: i32,
    pub right: i32,
    /// To the air that touches only a corner of the tile.
    pub corner: i32,
}

impl Texel {
    pub fn side(&self) -> i32 {
        self.left.min(self.right)
    }

    pub fn depth(&self) -> i32 {
        self.side().min(self.top).min(self.bottom).min(self.corner)
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    Block {
        mask: u8,
        variant: i32,
    },
    Slope(i32, i32),
    /// The full tile below a slope, through which the slope's trim runs on.
    UnderSlope(i32, i32),
}

#[derive(Clone, Copy)]
pub enum Tile {
    /// A shape in the material of that index.
    Cut(usize, Shape),
    /// Darkness for the `shade` layer: a level from 0 to 2 at each corner, clockwise from the top right.
    Shade([i32; 4]),
    Fitting(Fitting),
}

/// Every tile, by id.
pub fn tiles() -> Vec<Tile> {
    // A corner counts only when both of the sides beside it are filled, which leaves 47 masks.
    let counts = |mask: &u8| (0..4).all(|n| mask.rotate_right(2 * n) & 2 == 0 || mask.rotate_right(2 * n) & 5 == 5);
    let plain = (0..=255).filter(counts).map(|mask| Shape::Block { mask, variant: 0 });
    let varied =
        VARIANTS.iter().flat_map(|&(mask, more)| (1..=more).map(move |variant| Shape::Block { mask, variant }));
    let shapes = plain.chain(varied).chain(SLOPES.map(|(l, r)| Shape::Slope(l, r)));
    let shapes = shapes.chain(SLOPES.map(|(l, r)| Shape::UnderSlope(l, r)));
    let cuts = (0..3).flat_map(|material| shapes.clone().map(move |shape| Tile::Cut(material, shape)));
    let shades = (0..32).map(|n| Tile::Shade([0, 1, 2, 3].map(|corner| n / 16 + (n >> corner & 1))));
    cuts.chain(shades).chain(fittings::ALL.map(Tile::Fitting)).collect()
}

impl Terrain {
    pub fn sheet(&self) -> Painter {
        let tiles = tiles();
        let mut sheet = Painter::new(COLUMNS * TILE_PX, tiles.len().div_ceil(COLUMNS as usize) as i32 * TILE_PX);
        for (id, tile) in (0..).zip(tiles) {
            let mut p = Painter::new(TILE_PX, TILE_PX);
            match tile {
                Tile::Cut(material, shape) => self.cut(&mut p, material, shape),
                Tile::Shade(levels) => self.darkness(&mut p, levels),
                Tile::Fitting(fitting) => fitting.draw(&mut p, self),
            }
            sheet.stamp(&p, id % COLUMNS * TILE_PX, id / COLUMNS * TILE_PX);
        }
        sheet
    }

    fn cut(&self, p: &mut Painter, index: usize, shape: Shape) {
        let material = &self.materials[index];
        (material.face)(p, shape.variant());
        for (x, y) in (0..TILE_PX * TILE_PX).map(|i| (i % TILE_PX, i / TILE_PX)) {
            let texel = shape.texel(x, y);
            if texel.top < 0 {
                p.dot(x, y, crate::canvas::CLEAR);
                continue;
            }
            if is_solid(index) {
                p.dot(x, y, Ink::Wash(self.dark, 0.34 * dither(along(texel.depth(), 5, 15), 4, x, y)));
            }
            if let Some(ink) = (material.trim)(&texel) {
                p.dot(x, y, ink);
            }
            match texel.top {
                0 if is_solid(index) => p.dot(x, y, Ink::Lamp(mix(self.cap, rgb(0xffffff), 0.2))),
                1 if is_solid(index) => p.dot(x, y, Ink::Lamp(mix(self.cap, self.dark, 0.35))),
                2 if is_solid(index) => p.dot(x, y, Ink::Wash(self.cap, 0.14)),
                _ => {}
            }
        }
    }

    fn darkness(&self, p: &mut Painter, levels: [i32; 4]) {
        let [top_right, bottom_right, bottom_left, top_left] = levels.map(|level| [0.0, 0.48, 0.8][level as usize]);
        p.cover(|x, y| {
            let (u, v) = ((x as f32 + 0.5) / 16.0, (y as f32 + 0.5) / 16.0);
            let (top, bottom) = (top_left + (top_right - top_left) * u, bottom_left + (bottom_right - bottom_left) * u);
            Some(alpha(self.dark, dither(top + (bottom - top) * v, 10, x, y)))
        });
    }
}

pub fn is_solid(material: usize) -> bool {
    material < 2
}

impl Shape {
    fn variant(self) -> i32 {
        if let Self::Block { variant, .. } = self { variant } else { 0 }
    }

    fn texel(self, x: i32, y: i32) -> Texel {
        let inside = Texel { x, y, variant: self.variant(), top: FAR, bottom: FAR, left: FAR, right: FAR, corner: FAR };
        // At least one pixel, so that the cap never falls into the tile below.
        let floor = |left: i32, right: i32| ((32 * left + (right - left) * (2 * x + 1) + 16) / 32).max(1);
        match self {
            Self::Slope(left, right) => Texel { top: y - TILE_PX + floor(left, right), ..inside },
            Self::UnderSlope(left, right) => Texel { top: y + floor(left, right), ..inside },
            Self::Block { mask, .. } => {
                let gap = |at: i32, towards: i32| [at, 0, TILE_PX - 1 - at][(towards + 1) as usize];
                let to = |n: usize| if mask >> n & 1 == 1 { FAR } else { gap(x, AROUND[n].0).max(gap(y, AROUND[n].1)) };
                let corner = to(1).min(to(3)).min(to(5)).min(to(7));
                Texel { top: to(0), right: to(2), bottom: to(4), left: to(6), corner, ..inside }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::areas::AREAS;

    /// The row of the floor in column `x` of a tile, if the tile can be stood on.
    fn floor_row(tile: Tile, x: i32) -> Option<f32> {
        match tile {
            Tile::Cut(material, Shape::Block { mask, .. }) if is_solid(material) && mask & 1 == 0 => Some(0.0),
            Tile::Cut(material, Shape::Slope(left, right)) if is_solid(material) => {
                Some(16.0 - left as f32 - (right - left) as f32 * (x as f32 + 0.5) / 16.0)
            }
            Tile::Fitting(fitting) if fitting.has_cap() => Some(0.0),
            _ => None,
        }
    }

    #[test]
    fn the_cap_lies_on_every_floor_and_nowhere_else() {
        for area in AREAS {
            let sheet = area.terrain.sheet().canvas;
            let glow = |id: i32, x, y| {
                sheet.glow[sheet.index(id % COLUMNS * TILE_PX + x, id / COLUMNS * TILE_PX + y).unwrap()]
            };
            // Tile 0 is a lone block. Column 4 lies within a one-way platform's dash.
            let cap = glow(0, 4, 0);
            assert!(cap[3] > 0, "{}: the cap does not glow", area.name);
            for (id, tile) in (0..).zip(tiles()) {
                match floor_row(tile, 4) {
                    Some(floor) => {
                        let lit = (0..TILE_PX).find(|&y| glow(id, 4, y)[3] > 0);
                        let on_floor = lit.is_some_and(|y| (y as f32 - floor).abs() <= 1.0);
                        assert!(on_floor, "{} tile {id}: the floor is at {floor}, the cap at {lit:?}", area.name);
                    }
                    None => {
                        let capped = (0..TILE_PX * TILE_PX).any(|i| glow(id, i % TILE_PX, i / TILE_PX) == cap);
                        assert!(!capped, "{} tile {id} has a cap and cannot be stood on", area.name);
                    }
                }
            }
        }
    }

    /// Maps store these numbers, and `docs/game/areas.md` lists them.
    #[test]
    fn tile_ids_stay_where_maps_expect_them() {
        let tiles = tiles();
        assert!(matches!(tiles[46], Tile::Cut(0, Shape::Block { mask: 0xff, variant: 0 })));
        assert!(matches!(tiles[68], Tile::Cut(0, Shape::Slope(0, 16))));
        assert!(matches!(tiles[2 * BLOCK - 1], Tile::Cut(1, Shape::UnderSlope(8, 0))));
        assert!(matches!(tiles[255], Tile::Shade([1, 1, 1, 1])));
        assert!(matches!(tiles[272], Tile::Fitting(Fitting::PlatformLeft)));
        assert!(matches!(tiles[287], Tile::Fitting(Fitting::ColumnFoot)));
    }
}
