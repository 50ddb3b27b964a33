//! Where the cells of a map lie, and where the collision shapes of their tiles do.

use crate::map::{Cell, Map};
use crate::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How the cells of a [`Map`] are laid out.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Grid {
    /// Rectangles in rows and columns.
    #[default]
    Orthogonal,
    /// Diamonds. The columns run down to the right, and the rows down to the left.
    Isometric {
        /// The x of the top corner of cell (0, 0).
        origin_x: f32,
    },
    /// Hexagons, with every other row or column shifted by half a cell. With no `side` they are Tiled's staggered diamonds.
    Staggered {
        /// Whether columns are shifted down. Otherwise rows are shifted right.
        shifts_columns: bool,
        /// Whether the even ones are shifted. Otherwise the odd ones are.
        shifts_even: bool,
        /// The length of the two sides that lie along the shifted axis.
        side: f32,
    },
}

/// The vector as it is for shifted rows. With shifted columns, x and y change places.
fn swapped(vector: Vec2, shifts_columns: bool) -> Vec2 {
    if shifts_columns { vec2(vector.y, vector.x) } else { vector }
}

impl Map {
    /// The upright rectangle around a cell, in the map's pixels.
    pub fn cell_area(&self, column: i32, row: i32) -> Rect {
        let (place, mut size) = (vec2(column as f32, row as f32), self.tile_size);
        let min = match self.grid {
            Grid::Orthogonal => place * size,
            Grid::Isometric { origin_x } => {
                vec2(place.x - place.y - 1.0, place.x + place.y) * size / 2.0 + vec2(origin_x, 0.0)
            }
            Grid::Staggered { shifts_columns, shifts_even, side } => {
                size = self.even_tile_size();
                let (place, step) = (swapped(place, shifts_columns), stagger_step(swapped(size, shifts_columns), side));
                let is_shifted = (if shifts_columns { column } else { row } & 1 == 0) == shifts_even;
                swapped((place + vec2(if is_shifted { 0.5 } else { 0.0 }, 0.0)) * step, shifts_columns)
            }
        };
        Rect { min, max: min + size }
    }

    /// The corners of a cell, in order.
    pub fn cell_outline(&self, column: i32, row: i32) -> Vec<Vec2> {
        let area = self.cell_area(column, row);
        let (shifts_columns, side) = match self.grid {
            Grid::Orthogonal => {
                return vec![area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y)];
            }
            Grid::Isometric { .. } => (false, 0.0),
            Grid::Staggered { shifts_columns, side, .. } => (shifts_columns, side),
        };
        let (half, side) = (swapped(area.size(), shifts_columns) / 2.0, side / 2.0);
        let corners =
            [(0.0, -half.y), (half.x, -side), (half.x, side), (0.0, half.y), (-half.x, side), (-half.x, -side)];
        let mut outline: Vec<Vec2> = corners.map(|(x, y)| area.center() + swapped(vec2(x, y), shifts_columns)).into();
        outline.dedup();
        outline
    }

    /// The column and row of the cell that holds a point of the map.
    pub fn cell_at(&self, point: Vec2) -> (i32, i32) {
        let whole = |place: Vec2| (place.x.floor() as i32, place.y.floor() as i32);
        match self.grid {
            Grid::Orthogonal => whole(vec2(point.x / self.tile_size.x, point.y / self.tile_size.y)),
            Grid::Isometric { origin_x } => {
                let (across, down) = ((point.x - origin_x) / self.tile_size.x, point.y / self.tile_size.y);
                whole(vec2(down + across, down - across))
            }
            Grid::Staggered { shifts_columns, side, .. } => {
                let size = swapped(self.even_tile_size(), shifts_columns);
                let (step, at) = (stagger_step(size, side), swapped(point, shifts_columns));
                let (column, row) = whole(swapped(vec2(at.x / step.x, at.y / step.y), shifts_columns));
                // It is 1 on a cell's outline, and less inside.
                let reach = |&(column, row): &(i32, i32)| {
                    let off = swapped(point - self.cell_area(column, row).center(), shifts_columns).abs() * 2.0;
                    (off.x / size.x).max((off.y + off.x * (size.y - side) / size.x) / size.y)
                };
                let near =
                    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (column.saturating_sub(x), row.saturating_sub(y)));
                near.into_iter().min_by(|one, other| reach(one).total_cmp(&reach(other))).unwrap_or_default()
            }
        }
    }

    /// Where a point of a [`TileShape`](crate::map::TileShape) lies in the map, for the tile in a cell. It follows the
    /// cell's flips, and leaves out the layer's offset.
    pub fn place_on_cell(&self, cell: &Cell, point: Vec2) -> Vec2 {
        let tile = &self.tiles[cell.tile.index as usize];
        let (mut arm, mut center) = (point - tile.picture.center(), tile.picture.center());
        if cell.tile.flip_diagonal {
            // The picture keeps its bottom left corner.
            (arm, center) =
                (vec2(arm.y, arm.x), center + Vec2::splat((tile.picture.size().y - tile.picture.size().x) / 2.0));
        }
        let sign = |is_flipped: bool| if is_flipped { -1.0 } else { 1.0 };
        let arm = (arm * vec2(sign(cell.tile.flip_x), sign(cell.tile.flip_y))).rotated(tile.rotation);
        self.cell_area(cell.x, cell.y).min + center + arm
    }

    /// Tiled rounds the cells of staggered and hexagonal maps down to even sizes.
    fn even_tile_size(&self) -> Vec2 {
        ((self.tile_size / 2.0).floor() * 2.0).max(Vec2::splat(2.0))
    }
}

/// The distance between two columns and between two rows, if rows are shifted.
fn stagger_step(size: Vec2, side: f32) -> Vec2 {
    vec2(size.x, ((size.y - side) / 2.0).trunc() + side)
}
