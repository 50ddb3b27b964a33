//! Finds what a layer shows inside a view, at a cost that follows the view and not the map.

use crate::tileset::Style;
use crate::{LoadedMap, Stamp, limits};
use hotsplice_api::map::{Cell, Grid, Layer, PlacedTile};
use hotsplice_api::{Rect, Vec2, vec2};
use std::ops::{Range, RangeInclusive};

/// Tile objects are filed under the square of this size that holds their centre.
const CHUNK_PX: f32 = 256.0;

impl LoadedMap {
    /// In drawing order, what layer `layer` shows inside `view` at `millis` of animation: tiles, a (repeating)
    /// image, or visible tile objects. The caller applies the layer's visibility, opacity, tint and parallax.
    ///
    /// Any view is safe. A repeating image gives at most 2^20 copies, those nearest the view's centre.
    pub fn stamps(&self, layer: usize, view: Rect, millis: u64, out: &mut dyn FnMut(Stamp)) {
        let (Some(content), Some(layer)) = (self.scene.contents.get(layer), self.map.layers.get(layer)) else { return };
        // A NaN fails this too.
        if !(view.min.x < view.max.x && view.min.y < view.max.y) {
            return;
        }
        let out = &mut |stamp: Stamp| {
            if covered(stamp.area, stamp.rotation).overlaps(view) {
                out(stamp);
            }
        };
        match content {
            Content::Nothing => {}
            Content::Tiles { reach } => self.tile_stamps(layer, *reach, view, millis, out),
            Content::Image { image, size, repeat } => image_stamps(*image, *size, *repeat, layer.offset, view, out),
            Content::Sprites { sprites, filed, reach } => {
                let mut near = Vec::new();
                let window = window(view, *reach, vec2(CHUNK_PX, CHUNK_PX));
                rows(filed, |entry| entry.0, window, false, |row| near.extend(row.iter().map(|entry| entry.1)));
                near.sort_unstable();
                for sprite in near.into_iter().map(|index| &sprites[index]) {
                    let look = &self.scene.looks[sprite.tile.index as usize];
                    let stamp = look.stamp(millis, sprite.tile, sprite.area);
                    out(Stamp { area: sprite.swung(stamp.area), rotation: sprite.rotation, ..stamp });
                }
            }
        }
    }

    /// The area, in map pixels, of Tiled's own picture of the whole map: its bounds, grown to hold layer offsets.
    pub fn picture_area(&self) -> Rect {
        let mut bounds = self.map.bounds;
        // Where a hexagon's two points are of unequal height, Tiled cuts a pixel off the last row.
        if let Grid::Staggered { shifts_columns, side, .. } = self.map.grid {
            let axis = if shifts_columns { Vec2::X } else { Vec2::Y };
            bounds.max -= axis * (side % 2.0);
        }
        let grown = |area: Rect, layer: &Layer| {
            let outwards = |offset: f32| offset.abs().ceil().copysign(offset);
            area.union(bounds.moved(vec2(outwards(layer.offset.x), outwards(layer.offset.y))))
        };
        self.map.layers.iter().fold(bounds, grown)
    }

    fn tile_stamps(&self, layer: &Layer, reach: Rect, view: Rect, millis: u64, out: &mut dyn FnMut(Stamp)) {
        let (grid, order) = (self.map.cell_area(0, 0).size(), self.scene.order);
        let mut draw = |cell: &Cell| {
            let Some(look) = self.scene.looks.get(cell.tile.index as usize) else { return };
            let mut stamp = look.stamp(millis, cell.tile, look.room_in_cell(grid));
            stamp.area = stamp.area.moved(self.map.cell_area(cell.x, cell.y).min + layer.offset);
            out(Stamp { rotation: look.rotation, ..stamp });
        };
        if self.map.grid != Grid::Orthogonal {
            return self.slanted_cells(layer, view.moved(-layer.offset), reach).into_iter().for_each(draw);
        }
        let window = window(view.moved(-layer.offset), reach, grid);
        rows(
            &layer.cells,
            |cell| (cell.y, cell.x),
            window,
            order.upwards,
            |row| {
                if order.leftwards { row.iter().rev().for_each(&mut draw) } else { row.iter().for_each(&mut draw) }
            },
        );
    }

    /// The cells of an isometric or staggered layer that may show in `view`, from the top of the picture down.
    fn slanted_cells<'a>(&self, layer: &'a Layer, view: Rect, reach: Rect) -> Vec<&'a Cell> {
        let far = Vec2::splat(4.0 * limits::REACH_PX);
        let [min, max] = [view.min - reach.max, view.max - reach.min].map(|corner| corner.clamp(-far, far));
        let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|corner| self.map.cell_at(corner));
        let window = [corners.map(|it| it.0), corners.map(|it| it.1)].map(|mut along| {
            along.sort_unstable();
            along[0].saturating_sub(2)..=along[3].saturating_add(2)
        });
        let mut cells: Vec<&Cell> = Vec::new();
        rows(&layer.cells, |cell| (cell.y, cell.x), window, false, |row| cells.extend(row));
        cells.sort_by_cached_key(|cell| {
            let corner = self.map.cell_area(cell.x, cell.y).min * 2.0;
            (corner.y as i64, corner.x as i64)
        });
        cells
    }
}

/// What drawing needs beyond the map that a game sees.
#[derive(Clone, Debug)]
pub struct Scene {
    pub order: Order,
    /// One for each of `Map::tiles`.
    pub looks: Vec<Look>,
    /// One for each of `Map::layers`.
    pub contents: Vec<Content>,
}

/// The order of the cells of a tile layer. It is always row by row.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub leftwards: bool,
    pub upwards: bool,
}

/// How one tile is drawn.
#[derive(Clone, Debug)]
pub struct Look {
    /// The tile's own size. Frames of another size are scaled to it.
    pub size: Vec2,
    pub style: Style,
    /// The turn of a hexagonal tile.
    rotation: f32,
    /// The frames of the tile's animation. It is never empty.
    frames: Vec<Frame>,
    /// The least width and the least height among the frames.
    least: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub image: usize,
    pub source: [u32; 4],
    /// When it ends, from the start of the loop: above 0, and `u64::MAX` for never.
    pub until_millis: u64,
}

/// What a layer draws. A `reach` holds all that is drawn for a cell or chunk, measured from its top left corner.
#[derive(Clone, Debug)]
pub enum Content {
    Nothing,
    Tiles {
        reach: Rect,
    },
    Image {
        image: usize,
        size: [u32; 2],
        repeat: [bool; 2],
    },
    Sprites {
        /// The tile objects, in drawing order.
        sprites: Vec<Sprite>,
        /// The row and column of each sprite's chunk with its place in `sprites`, sorted.
        filed: Vec<((i32, i32), usize)>,
        reach: Rect,
    },
}

/// A visible tile object.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub tile: PlacedTile,
    pub area: Rect,
    pub pivot: Vec2,
    pub rotation: f32,
}

impl Content {
    pub fn tiles(cells: &[Cell], looks: &[Look], grid: Vec2) -> Content {
        let areas = cells.iter().map(|cell| {
            let look = &looks[cell.tile.index as usize];
            covered(look.envelope(cell.tile, look.room_in_cell(grid)), look.rotation)
        });
        areas.reduce(Rect::union).map_or(Content::Nothing, |reach| Content::Tiles { reach })
    }

    pub fn sprites(sprites: Vec<Sprite>, looks: &[Look]) -> Content {
        let (mut filed, mut reach) = (Vec::new(), Rect::default());
        for (index, sprite) in sprites.iter().enumerate() {
            let look = &looks[sprite.tile.index as usize];
            let area = covered(sprite.swung(look.envelope(sprite.tile, sprite.area)), sprite.rotation);
            let [column, row] = [area.center().x, area.center().y].map(|at| (at / CHUNK_PX).floor() as i32);
            filed.push(((row, column), index));
            reach = reach.union(area.moved(vec2(column as f32, row as f32) * -CHUNK_PX));
        }
        filed.sort_unstable();
        Content::Sprites { sprites, filed, reach }
    }
}

impl Look {
    pub fn new(source: [u32; 4], style: Style, frames: Vec<Frame>, rotation: f32) -> Look {
        let size = size_of_source(source);
        let sizes = frames.iter().map(|frame| size_of_source(frame.source));
        let least = sizes.fold(size, |least, size| vec2(least.x.min(size.x), least.y.min(size.y)));
        Look { size, style, rotation, frames, least }
    }

    /// Where the tile's picture lies in the cell at the origin, with no flip.
    pub fn picture_in_cell(&self, grid: Vec2) -> Rect {
        self.stamp(0, PlacedTile::default(), self.room_in_cell(grid)).area
    }

    /// In the cell at the origin. A tile of another size than the grid stands on the cell's bottom left corner.
    fn room_in_cell(&self, grid: Vec2) -> Rect {
        let size = if self.style.grid_sized { grid } else { self.size };
        Rect { min: vec2(0.0, grid.y - size.y), max: vec2(size.x, grid.y) }
    }

    /// The frame at `millis` scaled to `room`, with the tileset's offset scaled alike.
    fn stamp(&self, millis: u64, tile: PlacedTile, room: Rect) -> Stamp {
        let at_millis = millis % self.frames[self.frames.len() - 1].until_millis;
        let Frame { image, source, .. } = self.frames[self.frames.partition_point(|it| it.until_millis <= at_millis)];
        let (own, mut size) = (size_of_source(source), room.size());
        let mut scale = vec2(size.x / own.x, size.y / own.y);
        if self.style.keeps_aspect {
            scale = Vec2::ONE * scale.x.min(scale.y);
            size = own * scale;
        }
        let area = centered(size, tile, room).moved(self.style.offset * scale);
        let PlacedTile { flip_x, flip_y, flip_diagonal, .. } = tile;
        Stamp { image, source, area, rotation: 0.0, flip_x, flip_y, flip_diagonal }
    }

    /// Holds the area of [`Look::stamp`] at any time. The smallest frame is scaled most, and so offset furthest.
    fn envelope(&self, tile: PlacedTile, room: Rect) -> Rect {
        let (area, size) = (centered(room.size(), tile, room), room.size());
        area.union(area.moved(self.style.offset * vec2(size.x / self.least.x, size.y / self.least.y)))
    }
}

impl Sprite {
    /// `area`, moved to where its centre goes when the object turns about its pivot.
    fn swung(&self, area: Rect) -> Rect {
        let arm = area.center() - self.pivot;
        area.moved(arm.rotated(self.rotation) - arm)
    }
}

fn size_of_source([_, _, width, height]: [u32; 4]) -> Vec2 {
    vec2(width as f32, height as f32)
}

/// A picture of `size` in the middle of `room`. A diagonal flip swaps the sides and keeps the bottom left corner.
fn centered(size: Vec2, tile: PlacedTile, room: Rect) -> Rect {
    if !tile.flip_diagonal {
        return Rect::around(room.center(), size);
    }
    Rect::around(room.center() + Vec2::ONE * ((room.size().y - room.size().x) * 0.5), vec2(size.y, size.x))
}

/// The upright rectangle around `area` once it is turned about its centre.
fn covered(area: Rect, rotation: f32) -> Rect {
    if rotation == 0.0 {
        return area;
    }
    let (size, axis) = (area.size(), vec2(1.0, 0.0).rotated(rotation));
    let (cos, sin) = (axis.x.abs(), axis.y.abs());
    Rect::around(area.center(), vec2(size.x * cos + size.y * sin, size.x * sin + size.y * cos))
}

/// The columns and rows of a grid of `step` whose `reach` can touch `view`.
fn window(view: Rect, reach: Rect, step: Vec2) -> [RangeInclusive<i32>; 2] {
    let (from, to) = (view.min - reach.max, view.max - reach.min);
    let span = |from: f32, to: f32, step: f32| (from / step).floor() as i32..=(to / step).ceil() as i32;
    [span(from.x, to.x, step.x), span(from.y, to.y, step.y)]
}

/// Visits each row's run of the `items` inside a window. They are sorted by `place`, which gives row and column.
fn rows<'a, T>(
    items: &'a [T],
    place: impl Fn(&T) -> (i32, i32),
    [columns, rows]: [RangeInclusive<i32>; 2],
    upwards: bool,
    mut visit: impl FnMut(&'a [T]),
) {
    let items = &items[items.partition_point(|item| place(item).0 < *rows.start())..];
    let mut rest = &items[..items.partition_point(|item| place(item).0 <= *rows.end())];
    while let (Some(first), Some(last)) = (rest.first(), rest.last()) {
        let row;
        if upwards {
            (rest, row) = rest.split_at(rest.partition_point(|item| place(item).0 < place(last).0));
        } else {
            (row, rest) = rest.split_at(rest.partition_point(|item| place(item).0 <= place(first).0));
        }
        let row = &row[row.partition_point(|item| place(item).1 < *columns.start())..];
        visit(&row[..row.partition_point(|item| place(item).1 <= *columns.end())]);
    }
}

fn image_stamps(image: usize, size: [u32; 2], repeat: [bool; 2], at: Vec2, view: Rect, out: &mut dyn FnMut(Stamp)) {
    let across = Copies::new(at.x, size[0], repeat[0], view.min.x..view.max.x, limits::REPEATS_PER_AXIS);
    let most_rows = limits::REPEATS / (across.numbers.end - across.numbers.start).max(1);
    let down = Copies::new(at.y, size[1], repeat[1], view.min.y..view.max.y, most_rows.min(limits::REPEATS_PER_AXIS));
    let source = [0, 0, size[0], size[1]];
    for y in down.spans() {
        for x in across.spans() {
            let area = Rect { min: vec2(x.start, y.start), max: vec2(x.end, y.end) };
            out(Stamp { image, source, area, rotation: 0.0, flip_x: false, flip_y: false, flip_diagonal: false });
        }
    }
}

/// The copies of an image along one axis. Number 0 begins at `start`.
struct Copies {
    start: f64,
    side: f64,
    numbers: Range<i64>,
}

impl Copies {
    fn new(start: f32, side: u32, repeats: bool, view: Range<f32>, most: i64) -> Copies {
        let (start, side) = (f64::from(start), f64::from(side));
        if !repeats {
            return Copies { start, side, numbers: 0..1 };
        }
        let along = |at: f32| (f64::from(at.clamp(-limits::REACH_PX, limits::REACH_PX)) - start) / side;
        let (first, end) = (along(view.start).floor() as i64, along(view.end).ceil() as i64);
        // Stretching an image one pixel wide looks the same as repeating it.
        if side == 1.0 {
            return Copies { start: start + first as f64, side: (end - first) as f64, numbers: 0..1 };
        }
        let first = first + (end - first - most).max(0) / 2;
        Copies { start, side, numbers: first..end.min(first + most) }
    }

    fn spans(&self) -> impl Iterator<Item = Range<f32>> {
        let edge = |number: i64| (self.start + number as f64 * self.side) as f32;
        self.numbers.clone().map(move |number| edge(number)..edge(number + 1))
    }
}
