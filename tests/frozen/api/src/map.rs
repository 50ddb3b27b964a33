use crate::{Color, Rect, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Map {
    pub bounds: Rect,
    pub tile_size: Vec2,
    pub class: String,
    pub properties: Properties,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
    pub tiles: Vec<Tile>,
    pub objects: Vec<Object>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub name: String,
    pub class: String,
    pub kind: LayerKind,
    pub visible: bool,
    pub opacity: f32,
    pub tint: Color,
    pub offset: Vec2,
    pub parallax: Vec2,
    pub properties: Properties,
    #[serde(with = "crate::packed_cells")]
    pub cells: Vec<Cell>,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayerKind {
    #[default]
    Tiles,
    Image,
    Objects,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
    pub tile: PlacedTile,
}

#[derive(Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlacedTile {
    pub index: u32,
    pub flip_x: bool,
    pub flip_y: bool,
    pub flip_diagonal: bool,
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    pub name: String,
    pub class: String,
    pub properties: Properties,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Tile {
    pub tileset: u32,
    pub id: u32,
    pub class: String,
    pub properties: Properties,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub id: u32,
    pub layer: u32,
    pub name: String,
    pub class: String,
    pub area: Rect,
    pub rotation: f32,
    pub visible: bool,
    pub shape: ObjectShape,
    pub tile: Option<PlacedTile>,
    pub properties: Properties,
    #[doc(hidden)]
    #[serde(skip)]
    pub _non_exhaustive: (),
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub enum ObjectShape {
    #[default]
    Rect,
    Ellipse,
    Point,
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
    Text(String),
}

#[derive(Serialize, Deserialize, Clone, Debug, Default, PartialEq)]
pub struct Properties(pub BTreeMap<String, Property>);

#[derive(Serialize, Deserialize, Clone, Debug, PartialEq)]
pub enum Property {
    Flag(bool),
    Number(f64),
    Text(String),
    Color(Color),
    Object(u32),
    Class(Properties),
    List(Vec<Property>),
}

impl Properties {
    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Property::Flag(flag) = self.0.get(name)? { Some(*flag) } else { None }
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        if let Property::Number(number) = self.0.get(name)? { Some(*number as f32) } else { None }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(text) = self.0.get(name)? { Some(text) } else { None }
    }

    pub fn color(&self, name: &str) -> Option<Color> {
        if let Property::Color(color) = self.0.get(name)? { Some(*color) } else { None }
    }
}
