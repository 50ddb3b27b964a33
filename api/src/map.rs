//! A Tiled map as a game sees it: plain data, with groups flattened and templates applied.
//!
//! ```
//! # use hotsplice_api::prelude::*;
//! # fn example(cx: &mut Context) -> Result {
//! let map = cx.map("maps/cave.tmx")?;
//! for lamp in map.objects.iter().filter(|object| object.class == "lamp") {
//!     let (at, radius) = (lamp.area.center(), lamp.properties.number("radius").unwrap_or(64.0));
//! }
//! # Ok(()) }
//! ```

pub use crate::map_grid::Grid;

use crate::{Color, Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A map's revision is a hash of its encoded form, and games keep that in their state. Fields that most maps do not use
/// are left out of it, so that replays of those maps keep their hashes.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A whole map.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Map {
    /// The area that the tile grid covers, in pixels.
    pub bounds: Rect,
    /// The size of one grid cell.
    pub tile_size: Vec2,
    /// How the cells are laid out. [`cell_area`](Self::cell_area) and [`cell_at`](Self::cell_at) work on any grid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grid: Grid,
    /// The map's class.
    pub class: String,
    /// The map's own properties.
    pub properties: Properties,
    /// Every layer but groups, back to front.
    pub layers: Vec<Layer>,
    /// The tilesets, in the file's order.
    pub tilesets: Vec<Tileset>,
    /// Each tile that a cell or an object uses.
    pub tiles: Vec<Tile>,
    /// The objects of all layers, in the order of layers and then of the file.
    pub objects: Vec<Object>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

/// One layer. Visibility, opacity, tint, offset and parallax include those of its groups.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Layer {
    /// The layer's name, which need not be unique.
    pub name: String,
    /// The layer's class, or else its group's.
    pub class: String,
    /// Whether the layer holds tiles, an image or objects.
    pub kind: LayerKind,
    /// Whether the layer is visible in Tiled.
    pub visible: bool,
    /// The opacity, from 0 to 1.
    pub opacity: f32,
    /// Multiplies the colours of the layer's pictures.
    pub tint: Color,
    /// The offset from the grid at which the layer is drawn.
    pub offset: Vec2,
    /// How fast it scrolls on each axis: 1 moves with the world, 0 stays with the camera.
    pub parallax: Vec2,
    /// The layer's own properties, merged over those of its groups.
    pub properties: Properties,
    /// The filled cells of a tile layer, row by row.
    #[serde(with = "crate::packed_cells")]
    pub cells: Vec<Cell>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

/// What a [`Layer`] holds.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayerKind {
    /// A grid of tiles.
    #[default]
    Tiles,
    /// One picture, which may repeat.
    Image,
    /// Shapes, points and tile objects.
    Objects,
}

/// A filled place in a tile layer.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// The tile in the cell.
    pub tile: PlacedTile,
}

/// A tile and the way it is turned. The diagonal flip is applied first.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlacedTile {
    /// The tile's index in [`Map::tiles`].
    pub index: u32,
    /// Mirrored left to right.
    pub flip_x: bool,
    /// Mirrored top to bottom.
    pub flip_y: bool,
    /// With x and y exchanged.
    pub flip_diagonal: bool,
}

/// A set of tiles.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    /// The tileset's name.
    pub name: String,
    /// The tileset's class.
    pub class: String,
    /// The tileset's custom properties.
    pub properties: Properties,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

/// One tile of a tileset.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Tile {
    /// The index of the tile's tileset in [`Map::tilesets`].
    pub tileset: u32,
    /// The tile's id within that tileset.
    pub id: u32,
    /// The tile's class.
    pub class: String,
    /// The tile's custom properties.
    pub properties: Properties,
    /// What was drawn on the tile in Tiled's collision editor.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shapes: Vec<TileShape>,
    /// How far the tile is turned on a hexagonal map, clockwise, in radians. Each turn of a tile is an entry of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rotation: f32,
    /// For a tile with shapes, where its picture lies, from the top left corner of its cell's area.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Rect,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

/// A collision shape of a tile. Its points are measured from the top left corner of the cell's area, before any flip;
/// [`Map::place_on_cell`] takes them into the map.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TileShape {
    /// The shape's name.
    pub name: String,
    /// The shape's class.
    pub class: String,
    /// The shape's custom properties.
    pub properties: Properties,
    /// The corners in order. An ellipse has 16, and a point has one.
    pub outline: Vec<Vec2>,
    /// Convex polygons that together fill the shape. A polyline is one pixel thick, and a point has none.
    pub pieces: Vec<Vec<Vec2>>,
}

/// Something placed on an object layer.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// The object's id. It is unique in its map, and Tiled keeps it across edits.
    pub id: u32,
    /// The index of the object's layer in [`Map::layers`].
    pub layer: u32,
    /// The object's name.
    pub name: String,
    /// The object's class, or else its template's, or else its tile's.
    pub class: String,
    /// Where it lies before rotation, with its layer's offset. A point has no size.
    pub area: Rect,
    /// The rotation, clockwise, in radians.
    pub rotation: f32,
    /// Whether the object is visible in Tiled.
    pub visible: bool,
    /// The object's outline.
    pub shape: ObjectShape,
    /// The tile that a tile object shows.
    pub tile: Option<PlacedTile>,
    /// The object's own properties, merged over its template's and then its tile's.
    pub properties: Properties,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

/// The outline of an [`Object`]. Points are in map coordinates. On an isometric map, rectangles and ellipses slant, and
/// so come as polygons.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub enum ObjectShape {
    /// The object's area.
    #[default]
    Rect,
    /// The ellipse that fills the object's area.
    Ellipse,
    /// A single point.
    Point,
    /// A closed outline.
    Polygon(Vec<Vec2>),
    /// An open line.
    Polyline(Vec<Vec2>),
    /// Text in the object's area.
    Text(String),
}

/// Custom properties, by name.
#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Properties(pub BTreeMap<String, Property>);

/// The value of one custom property.
#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Property {
    /// A `bool`.
    Flag(bool),
    /// An `int` or a `float`.
    Number(f64),
    /// A `string`, or a `file` as it is written.
    Text(String),
    /// A `color`.
    Color(Color),
    /// An `object`: the [`Object::id`] that it refers to.
    Object(u32),
    /// A `class` with its members.
    Class(Properties),
    /// A `list`.
    List(Vec<Property>),
}

impl Properties {
    /// The `bool` of that name.
    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Property::Flag(flag) = self.0.get(name)? { Some(*flag) } else { None }
    }

    /// The `int` or `float` of that name.
    pub fn number(&self, name: &str) -> Option<f32> {
        if let Property::Number(number) = self.0.get(name)? { Some(*number as f32) } else { None }
    }

    /// The `string` or `file` of that name.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(text) = self.0.get(name)? { Some(text) } else { None }
    }

    /// The `color` of that name.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Property::Color(color) = self.0.get(name)? { Some(*color) } else { None }
    }
}
