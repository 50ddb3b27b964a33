//! Reads one tileset: how its images are cut into tiles, and what it says about each.

use crate::classes::Classes;
use crate::element::Element;
use crate::error::{MapError, Result};
use crate::files::Files;
use crate::{MapImage, properties};
use hotsplice_api::map::Properties;
use hotsplice_api::{Vec2, vec2};
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// Where a tile object's position lies within its area, as a fraction of its size.
const ALIGNMENTS: [(&str, Option<Vec2>); 10] = [
    ("unspecified", None),
    ("topleft", Some(vec2(0.0, 0.0))),
    ("top", Some(vec2(0.5, 0.0))),
    ("topright", Some(vec2(1.0, 0.0))),
    ("left", Some(vec2(0.0, 0.5))),
    ("center", Some(vec2(0.5, 0.5))),
    ("right", Some(vec2(1.0, 0.5))),
    ("bottomleft", Some(vec2(0.0, 1.0))),
    ("bottom", Some(vec2(0.5, 1.0))),
    ("bottomright", Some(vec2(1.0, 1.0))),
];

/// The children of a tileset. Those after `tile` only serve Tiled's editing tools.
const CHILDREN: [&str; 9] = [
    "properties",
    "image",
    "tileoffset",
    "tile",
    "grid",
    "terraintypes",
    "wangsets",
    "transformations",
    "editorsettings",
];

pub struct Tileset {
    pub name: String,
    pub style: Style,
    pub tiles: BTreeMap<u32, TileEntry>,
    /// The one image of the tileset, or `None` for a collection of images.
    sheet: Option<Sheet>,
}

/// How the tiles of a set are placed.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub offset: Vec2,
    /// Without one, the map's orientation decides.
    pub object_anchor: Option<Vec2>,
    /// Whether a tile in a layer takes the map's cell size in place of its own.
    pub grid_sized: bool,
    /// Whether a resized tile keeps its proportions.
    pub keeps_aspect: bool,
}

struct Sheet {
    image: Element,
    /// What `image` refers to, once a tile has needed it.
    opened: OnceCell<MapImage>,
    tile_size: [u32; 2],
    margin: u32,
    spacing: u32,
}

/// What a tileset says about one tile.
pub struct TileEntry {
    pub class: String,
    /// The tile's own properties, without the defaults of its class.
    pub properties: Properties,
    /// The id and the milliseconds of each frame.
    pub frames: Vec<(u32, u32)>,
    /// The objects of its collision editor.
    pub shapes: Vec<Element>,
    image: Option<Element>,
    /// The x, y, width and height within its own image. A size of 0 means the rest of the image.
    part: [u32; 4],
}

impl Tileset {
    pub fn read(element: &Element, classes: &mut Classes, warnings: &mut Vec<MapError>) -> Result<Tileset> {
        warnings.extend(element.strangers(&CHILDREN));
        let style = Style {
            offset: element.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.pair("x", "y", 0.0))?,
            object_anchor: element.choice("objectalignment", &ALIGNMENTS)?,
            grid_sized: element.choice("tilerendersize", &[("tile", false), ("grid", true)])?,
            keeps_aspect: element.choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)])?,
        };
        let sheet = match picture(element) {
            Some(image) => Some(Sheet {
                image: image.clone(),
                opened: OnceCell::new(),
                tile_size: element.tile_size()?,
                margin: element.count("margin")?.unwrap_or(0),
                spacing: element.count("spacing")?.unwrap_or(0),
            }),
            None => None,
        };
        let mut tiles = BTreeMap::new();
        for tile in element.all("tile") {
            warnings.extend(tile.strangers(&["properties", "image", "objectgroup", "animation"]));
            let id = tile.required_count("id")?;
            let entry = TileEntry::read(tile, classes).map_err(|error| error.within(format_args!("tile {id}")))?;
            if tiles.insert(id, entry).is_some() {
                return Err(tile.error(format!("tile {id} is described twice; keep one")));
            }
        }
        Ok(Tileset { name: element.name().to_owned(), style, tiles, sheet })
    }

    /// The image of tile `id` and the part of it that is the tile, or `None` if the set has no such tile.
    pub fn cut(&self, id: u32, files: &mut Files) -> Result<Option<(MapImage, [u32; 4])>> {
        if let Some(TileEntry { image: Some(element), part, .. }) = self.tiles.get(&id) {
            let image = files.image(element)?;
            let ([x, y, width, height], [full_width, full_height]) = (*part, image.size);
            let side = |start: u32, side: u32, full: u32| {
                let rest = full.checked_sub(start).filter(|&rest| rest >= side.max(1))?;
                Some(if side == 0 { rest } else { side })
            };
            return match (side(x, width, full_width), side(y, height, full_height)) {
                (Some(width), Some(height)) => Ok(Some((image, [x, y, width, height]))),
                _ => Err(element.error(format!("tile {id} lies outside its {full_width}x{full_height} image"))),
            };
        }
        let Some(sheet) = &self.sheet else { return Ok(None) };
        let image = match sheet.opened.get() {
            Some(image) => image,
            None => files.image(&sheet.image).map(|image| sheet.opened.get_or_init(|| image))?,
        };
        Ok(sheet.cut(id, image.size).map(|source| (image.clone(), source)))
    }

    /// Every `<image>` of the set, used or not.
    pub fn images(&self) -> impl Iterator<Item = &Element> {
        self.sheet.iter().map(|sheet| &sheet.image).chain(self.tiles.values().filter_map(|tile| tile.image.as_ref()))
    }
}

impl Sheet {
    /// Like Tiled, this counts the columns that fit the image, and trusts neither `columns` nor `tilecount`.
    fn cut(&self, id: u32, image_size: [u32; 2]) -> Option<[u32; 4]> {
        let (id, margin, spacing) = (u64::from(id), u64::from(self.margin), u64::from(self.spacing));
        let step = self.tile_size.map(|side| u64::from(side) + spacing);
        let [columns, rows] =
            [0, 1].map(|axis| (u64::from(image_size[axis]) + spacing).saturating_sub(margin) / step[axis]);
        (id < columns * rows).then(|| {
            let (x, y) = (margin + id % columns * step[0], margin + id / columns * step[1]);
            [x as u32, y as u32, self.tile_size[0], self.tile_size[1]]
        })
    }
}

impl TileEntry {
    fn read(tile: &Element, classes: &mut Classes) -> Result<TileEntry> {
        let frames = tile.all("animation").flat_map(|animation| animation.all("frame"));
        let frames = frames.map(|frame| Ok((frame.required_count("tileid")?, frame.required_count("duration")?)));
        let part = |name| tile.count(name).map(Option::unwrap_or_default);
        Ok(TileEntry {
            class: tile.class().unwrap_or_default().to_owned(),
            properties: properties::of(tile, classes)?,
            frames: frames.collect::<Result<_>>()?,
            shapes: tile.all("objectgroup").flat_map(|group| group.all("object")).cloned().collect(),
            image: picture(tile).cloned(),
            part: [part("x")?, part("y")?, part("width")?, part("height")?],
        })
    }
}

/// The `<image>` of `owner`, unless it is the empty one that Tiled writes before a file is chosen.
pub fn picture(owner: &Element) -> Option<&Element> {
    owner.child("image").filter(|image| image.get("source").is_some() || image.child("data").is_some())
}
