//! Collision that does not fill the cells of a square grid: tiles' own shapes, and the cells of other grids.

use super::{COLLISION, Role, collides, tile_role};
use hotsplice_api::map::{Grid, Map, ObjectShape, Tile, TileShape};
use hotsplice_api::{Vec2, vec2};

const ONE_WAY: &str = "one_way";

/// A convex outline in the map, and whether it blocks only from above.
pub(super) type Piece = (Vec<Vec2>, bool);

fn blocks(shape: &TileShape) -> bool {
    ["", COLLISION, ONE_WAY].contains(&shape.class.as_str())
}

/// Whether a tile's one shape is its whole square cell. Such tiles join into one body, which has no seams.
pub(super) fn fills_its_cell(map: &Map, tile: &Tile) -> bool {
    let (size, [shape]) = (map.tile_size, &tile.shapes[..]) else { return false };
    let cell = [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)];
    map.grid == Grid::Orthogonal && blocks(shape) && shape.class != ONE_WAY && shape.outline == cell
}

pub(super) fn pieces(map: &Map) -> Vec<Piece> {
    let is_square = map.grid == Grid::Orthogonal;
    if is_square && map.tiles.iter().all(|tile| tile.shapes.is_empty()) {
        return Vec::new();
    }
    let (roles, mut pieces): (Vec<_>, _) = (map.tiles.iter().map(|tile| tile_role(map, tile)).collect(), Vec::new());
    for layer in map.layers.iter().filter(|layer| collides(layer)) {
        for cell in &layer.cells {
            let index = cell.tile.index as usize;
            if !is_square && roles[index] == Some(Role::Solid) {
                pieces.push((map.cell_outline(cell.x, cell.y), false));
            }
            for shape in map.tiles[index].shapes.iter().filter(|shape| roles[index].is_none() && blocks(shape)) {
                let placed =
                    |piece: &Vec<Vec2>| piece.iter().map(|&at| map.place_on_cell(cell, at) + layer.offset).collect();
                pieces.extend(shape.pieces.iter().map(|piece| (placed(piece), shape.class == ONE_WAY)));
            }
        }
    }
    // A rectangle on an isometric map is a diamond.
    for object in map.objects.iter().filter(|object| !is_square && object.class == COLLISION) {
        if let ObjectShape::Polygon(outline) = &object.shape {
            pieces.push((outline.clone(), false));
        }
    }
    pieces
}
