//! Collision from a map's tiles, so that what is drawn and what blocks cannot drift apart.
//!
//! Every tile layer that moves with the world counts. A tile's `role` property is `solid`, `one_way`, `ladder` or
//! `slope`; a slope has `left` and `right`, the height of its floor at each edge. A rectangle of the class
//! `collision` blocks too.
//!
//! A tile with no `role` blocks with the shapes that it has in Tiled's collision editor: those with no class or the class
//! `collision`, and only from above those with the class `one_way`. On an isometric, staggered or hexagonal map, `solid`
//! is the only role that counts.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! # use hotsplice_kit::*;
//! # fn example(cx: &mut Context) -> Result {
//! const WALLS: u32 = 1;
//! let map = cx.map("maps/cave.tmx")?;
//! let mut terrain = terrain::Terrain::build(cx, &map, WALLS)?;
//! // As the room ends:
//! terrain.remove(cx)?;
//! # Ok(()) }
//! ```

mod check;
mod shapes;

pub use check::faults;

use hotsplice_api::map::{Cell, Grid, Layer, Map, ObjectShape, Tile};
use hotsplice_api::{BodyId, BodySettings, Context, Rect, Result, Shape, Vec2, rect, vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The class of a rectangle that blocks.
pub const COLLISION: &str = "collision";
const ONE_WAY_PX: f32 = 4.0;
/// How far above the map a jump may go, and how thick the unseen walls round it are.
const HEADROOM_PX: f32 = 64.0;

/// A room's fixed bodies and its ladders.
#[derive(Serialize, Deserialize, Clone, Debug, Default)]
pub struct Terrain {
    /// The area that the map covers.
    pub bounds: Rect,
    /// One rectangle for each unbroken column of ladder tiles.
    pub ladders: Vec<Rect>,
    bodies: Vec<BodyId>,
}

/// The unseen walls round a map. Like all terrain, they cast shadows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// For a view from the side: walls at the left and the right, and a ceiling 64 pixels above the map.
    OpenBelow,
    /// For a view from above: a wall along each of the four sides.
    Closed,
    /// No walls, as for maps that lie side by side.
    Open,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Solid,
    OneWay,
    Ladder,
    Slope { left: f32, right: f32 },
}

fn collides(layer: &Layer) -> bool {
    layer.parallax == Vec2::ONE
}

fn role(map: &Map, cell: &Cell) -> Option<Role> {
    Some(tile_role(map, &map.tiles[cell.tile.index as usize])?.placed(cell))
}

fn tile_role(map: &Map, tile: &Tile) -> Option<Role> {
    let height = |edge| tile.properties.number(edge).unwrap_or(0.0).clamp(0.0, map.tile_size.y);
    let Some(role) = tile.properties.text("role") else {
        return shapes::fills_its_cell(map, tile).then_some(Role::Solid);
    };
    match role {
        "solid" => Some(Role::Solid),
        "one_way" => Some(Role::OneWay),
        "ladder" => Some(Role::Ladder),
        "slope" => Some(Role::Slope { left: height("left"), right: height("right") }),
        _ => None,
    }
}

impl Role {
    fn placed(self, cell: &Cell) -> Role {
        match self {
            Role::Slope { left, right } if cell.tile.flip_x => Role::Slope { left: right, right: left },
            other => other,
        }
    }
}

/// The role of each cell of an orthogonal map, by (row, column).
fn roles(map: &Map) -> BTreeMap<(i32, i32), Role> {
    let of_tiles: Vec<_> = map.tiles.iter().map(|tile| tile_role(map, tile)).collect();
    let cells = map
        .layers
        .iter()
        .filter(|layer| map.grid == Grid::Orthogonal && collides(layer))
        .flat_map(|layer| &layer.cells);
    cells.filter_map(|cell| Some(((cell.y, cell.x), of_tiles[cell.tile.index as usize]?.placed(cell)))).collect()
}

impl Terrain {
    /// Makes the bodies, on `layers`. An orthogonal map gets [`Edges::OpenBelow`], and any other [`Edges::Closed`].
    pub fn build(cx: &mut Context, map: &Map, layers: u32) -> Result<Terrain> {
        let edges = if map.grid == Grid::Orthogonal { Edges::OpenBelow } else { Edges::Closed };
        Terrain::build_with_edges(cx, map, layers, edges)
    }

    /// The same, with a choice of the unseen walls round the map.
    pub fn build_with_edges(cx: &mut Context, map: &Map, layers: u32, edges: Edges) -> Result<Terrain> {
        let (roles, size, bounds) = (roles(map), map.tile_size, map.bounds);
        let (mut solid, mut slopes, mut platforms, mut ladders) =
            (Vec::new(), Vec::new(), Vec::<Rect>::new(), Vec::<Rect>::new());
        for (&(row, column), &role) in &roles {
            let cell = rect(column as f32 * size.x, row as f32 * size.y, size.x, size.y);
            if role == Role::OneWay || (role == Role::Ladder && !roles.contains_key(&(row - 1, column))) {
                match platforms.last_mut().filter(|last| last.min.y == cell.min.y && last.max.x == cell.min.x) {
                    Some(last) => last.max.x = cell.max.x,
                    None => platforms.push(rect(cell.min.x, cell.min.y, size.x, ONE_WAY_PX)),
                }
            }
            match role {
                // A wall that reaches the top of the map cannot be crossed in the sky above it.
                Role::Solid if edges == Edges::OpenBelow && cell.min.y == bounds.min.y => {
                    let above = (HEADROOM_PX / size.y).ceil().min(HEADROOM_PX) as i32;
                    solid.extend((row - above..=row).map(|row| vec2(column as f32, row as f32)));
                }
                Role::Solid => solid.push(vec2(column as f32, row as f32)),
                Role::Ladder => {
                    match ladders.iter_mut().find(|above| above.min.x == cell.min.x && above.max.y == cell.min.y) {
                        Some(above) => above.max.y = cell.max.y,
                        // A ladder leads up through a platform that lies on its top.
                        None if roles.get(&(row - 1, column)) == Some(&Role::OneWay) => {
                            ladders.push(cell.union(cell.moved(vec2(0.0, -size.y))));
                        }
                        None => ladders.push(cell),
                    }
                }
                Role::Slope { left, right } if left + right > 0.0 => {
                    slopes.push((
                        cell.feet(),
                        [(-0.5, 0.0), (0.5, 0.0), (0.5, -right), (-0.5, -left)].map(|(x, y)| vec2(x * size.x, y)),
                    ));
                }
                Role::Slope { .. } | Role::OneWay => {}
            }
        }
        let outer = bounds.grown(HEADROOM_PX);
        let left = Rect { max: vec2(bounds.min.x, outer.max.y), ..outer };
        let right = Rect { min: vec2(bounds.max.x, outer.min.y), ..outer };
        let across = |top: f32| rect(outer.min.x, top, outer.size().x, HEADROOM_PX);
        let walls = match edges {
            Edges::OpenBelow => vec![left, right, across(outer.min.y - HEADROOM_PX)],
            Edges::Closed => vec![left, right, across(outer.min.y), across(bounds.max.y)],
            Edges::Open => Vec::new(),
        };
        let is_block = |shape: &ObjectShape| map.grid == Grid::Orthogonal || !matches!(shape, ObjectShape::Polygon(_));
        let blocks = map.objects.iter().filter(|it| it.class == COLLISION && is_block(&it.shape)).map(|it| it.area);

        let (settings, mut bodies) = (BodySettings { layers, ..BodySettings::FIXED }, Vec::new());
        if !solid.is_empty() {
            bodies.push(cx.add_body(Vec2::ZERO, Shape::cells(size, &solid), settings)?);
        }
        for (feet, points) in &slopes {
            bodies.push(cx.add_body(*feet, Shape::polygon(points), settings)?);
        }
        for (area, one_way) in
            blocks.chain(walls).map(|area| (area, false)).chain(platforms.into_iter().map(|area| (area, true)))
        {
            let shape = Shape::rect(area.moved(-area.center()));
            bodies.push(cx.add_body(area.center(), shape, BodySettings { one_way, ..settings })?);
        }
        for (outline, one_way) in shapes::pieces(map) {
            let origin = outline.first().copied().unwrap_or_default();
            let points: Vec<Vec2> = outline.iter().map(|&point| point - origin).collect();
            bodies.push(cx.add_body(origin, Shape::polygon(&points), BodySettings { one_way, ..settings })?);
        }
        Ok(Terrain { bounds, ladders, bodies })
    }

    /// Removes the bodies.
    pub fn remove(&mut self, cx: &mut Context) -> Result {
        self.bodies.drain(..).try_for_each(|body| cx.remove_body(body))
    }

    /// The ladder that `point` is on.
    pub fn ladder_at(&self, point: Vec2) -> Option<Rect> {
        self.ladders.iter().copied().find(|ladder| {
            (point.x - ladder.center().x).abs() <= ladder.size().x / 2.0
                && (ladder.min.y..=ladder.max.y).contains(&point.y)
        })
    }
}
