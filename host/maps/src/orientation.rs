//! Reads how a map's cells are laid out, and works out what follows from that: its bounds, and where its objects lie.

use crate::element::Element;
use crate::error::Result;
use hotsplice_api::map::{Grid, Map};
use hotsplice_api::{Rect, Vec2, vec2};

/// An infinite map's bounds grow in blocks of this many cells each way, whatever chunk size its file has.
const BLOCK_CELLS: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Orientation {
    Orthogonal,
    Isometric,
    Staggered,
    Hexagonal,
}

const ORIENTATIONS: [(&str, Orientation); 4] = [
    ("orthogonal", Orientation::Orthogonal),
    ("isometric", Orientation::Isometric),
    ("staggered", Orientation::Staggered),
    ("hexagonal", Orientation::Hexagonal),
];

pub fn read(root: &Element) -> Result<(Orientation, Grid)> {
    let orientation = root.choice("orientation", &ORIENTATIONS)?;
    let grid = match orientation {
        Orientation::Orthogonal => Grid::Orthogonal,
        Orientation::Isometric => {
            let rows = u64::from(root.count("height")?.unwrap_or(0));
            Grid::Isometric { origin_x: (rows * u64::from(root.tile_size()?[0]) / 2) as f32 }
        }
        Orientation::Staggered | Orientation::Hexagonal => {
            let shifts_columns = root.choice("staggeraxis", &[("y", false), ("x", true)])?;
            let shifts_even = root.choice("staggerindex", &[("odd", false), ("even", true)])?;
            let side =
                if orientation == Orientation::Hexagonal { root.count("hexsidelength")?.unwrap_or(0) } else { 0 };
            let most = root.tile_size()?[usize::from(!shifts_columns)];
            if side > most {
                return Err(
                    root.error(format!("the map's hexsidelength is {side}, but its tiles allow at most {most}"))
                );
            }
            Grid::Staggered { shifts_columns, shifts_even, side: side as f32 }
        }
    };
    Ok((orientation, grid))
}

pub fn bounds(root: &Element, map: &Map) -> Result<Rect> {
    // The first column and row, and the last.
    let [left, top, right, bottom] = if root.flag("infinite")?.unwrap_or(false) {
        let (start, last) = (|at: i32| at - at.rem_euclid(BLOCK_CELLS), BLOCK_CELLS - 1);
        let cells = map.layers.iter().flat_map(|layer| &layer.cells);
        let blocks = cells.map(|cell| [start(cell.x), start(cell.y), start(cell.x) + last, start(cell.y) + last]);
        // Tiled gives an empty infinite map a single cell.
        blocks.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]).unwrap_or_default()
    } else {
        let (width, height) = (root.required_count("width")?, root.required_count("height")?);
        crate::grid::check_reach(root, [0, 0], [width, height], map.tile_size)?;
        if width == 0 || height == 0 {
            return Ok(Rect { min: Vec2::ZERO, max: vec2(width as f32, height as f32) * map.tile_size });
        }
        [0, 0, width as i32 - 1, height as i32 - 1]
    };
    // A shifted row or column may reach further than the one at the very edge.
    let edges = |first: i32, last: i32| [first, (first + 1).min(last), (last - 1).max(first), last];
    let areas =
        edges(left, right).into_iter().flat_map(|column| edges(top, bottom).map(|row| map.cell_area(column, row)));
    Ok(areas.reduce(Rect::union).unwrap_or_default())
}

/// Where a point of an object lies in the map. An isometric map gives it along its two slanting axes.
pub fn project(map: &Map, point: Vec2) -> Vec2 {
    let Grid::Isometric { origin_x } = map.grid else { return point };
    let cells = point / map.tile_size.y;
    vec2(cells.x - cells.y, cells.x + cells.y) * map.tile_size / 2.0 + vec2(origin_x, 0.0)
}
