//! Finds where a map's collision and its art disagree. It does not judge composition.

use super::{COLLISION, Role, collides, role, roles};
use hotsplice_api::Rect;
use hotsplice_api::map::{Cell, Grid, Layer, Map};
use std::collections::{BTreeMap, BTreeSet};

/// Where a map's collision and its art disagree: each fault, with its layer or object and its place.
///
/// Beside `role`, it reads the tile properties `cap`, which marks a tile that looks walkable, and `next_right` and
/// `next_below`, which give the id of the tile that must lie there.
pub fn faults(map: &Map) -> Vec<String> {
    let (mut faults, size) = (Vec::new(), map.tile_size);
    let shown = map.layers.iter().filter(|layer| collides(layer) && layer.visible && layer.opacity > 0.0);
    let drawn: BTreeSet<_> = shown.flat_map(|layer| &layer.cells).map(|cell| (cell.y, cell.x)).collect();
    let mut blocked: BTreeSet<_> = roles(map).into_keys().collect();

    for object in map.objects.iter().filter(|object| map.grid == Grid::Orthogonal && object.class == COLLISION) {
        let Rect { min, max } = object.area;
        let [left, top, right, bottom] = [min.x / size.x, min.y / size.y, max.x / size.x, max.y / size.y];
        if [left, top, right, bottom].iter().any(|edge| edge.fract() != 0.0) || object.rotation != 0.0 {
            faults.push(format!("object {}: the collision rectangle is not snapped to the grid", object.id));
            continue;
        }
        let cells =
            || (top as i32..bottom as i32).flat_map(|row| (left as i32..right as i32).map(move |column| (row, column)));
        match cells().find(|cell| !drawn.contains(cell)) {
            Some((row, column)) => {
                faults.push(format!("object {}: it blocks at ({column}, {row}), where no tile is drawn", object.id))
            }
            None => blocked.extend(cells()),
        }
    }
    for layer in map.layers.iter().filter(|layer| collides(layer)) {
        let at: BTreeMap<_, _> = layer.cells.iter().map(|cell| ((cell.y, cell.x), cell)).collect();
        for cell in &layer.cells {
            let found = cell_fault(map, layer, cell, &drawn, &blocked).or_else(|| unit_fault(map, cell, &at));
            faults.extend(found.map(|fault| format!("layer `{}` at ({}, {}): {fault}", layer.name, cell.x, cell.y)));
        }
    }
    faults
}

fn cell_fault(
    map: &Map,
    layer: &Layer,
    cell: &Cell,
    drawn: &BTreeSet<(i32, i32)>,
    blocked: &BTreeSet<(i32, i32)>,
) -> Option<String> {
    let (properties, place) = (&map.tiles[cell.tile.index as usize].properties, (cell.y, cell.x));
    let has_shapes = !map.tiles[cell.tile.index as usize].shapes.is_empty();
    let turned = cell.tile.flip_y || cell.tile.flip_diagonal;
    Some(match (role(map, cell), properties.text("role")) {
        (None, Some(unknown)) => format!("the role `{unknown}` is not solid, one_way, ladder or slope"),
        (None, None) if properties.flag("cap") == Some(true) && !has_shapes && !blocked.contains(&place) => {
            "a walkable cap has no collision".into()
        }
        (Some(_), _) if !drawn.contains(&place) => "it blocks where no tile is drawn".into(),
        (Some(_), _) if layer.offset != hotsplice_api::Vec2::ZERO => {
            "the layer is drawn offset from its collision".into()
        }
        (Some(Role::Slope { .. } | Role::OneWay), _) if turned => {
            "only a sideways flip changes how this tile collides".into()
        }
        _ => return None,
    })
}

fn unit_fault(map: &Map, cell: &Cell, at: &BTreeMap<(i32, i32), &Cell>) -> Option<String> {
    let tile = &map.tiles[cell.tile.index as usize];
    let sign = |flipped: bool| if flipped { -1 } else { 1 };
    let parts = [("next_right", (0, sign(cell.tile.flip_x))), ("next_below", (sign(cell.tile.flip_y), 0))];
    let is_missing = |(down, across): (i32, i32), wanted: &dyn Fn(&hotsplice_api::map::Tile) -> bool| {
        let other = at.get(&(cell.y + down, cell.x + across)).map(|other| &map.tiles[other.tile.index as usize]);
        !other.is_some_and(|other| other.tileset == tile.tileset && wanted(other))
    };
    parts.into_iter().find_map(|(name, (down, across))| {
        let leads_here = |other: &hotsplice_api::map::Tile| other.properties.number(name) == Some(tile.id as f32);
        let lacks_next =
            tile.properties.number(name).is_some_and(|id| is_missing((down, across), &|other| other.id as f32 == id));
        let is_later_part = map.tiles.iter().any(|other| other.tileset == tile.tileset && leads_here(other));
        (lacks_next || (is_later_part && is_missing((-down, -across), &leads_here)))
            .then(|| format!("tile {} is part of a unit of several tiles, which is broken here", tile.id))
    })
}
