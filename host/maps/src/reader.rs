//! Reads a map from top to bottom, and holds what has been gathered so far.

use crate::classes::Classes;
use crate::error::{MapError, Result};
use crate::files::Files;
use crate::limits::{self, Budget};
use crate::objects::Template;
use crate::orientation::{self, Orientation};
use crate::stamps::{Content, Look, Order, Scene};
use crate::tileset::Tileset;
use crate::{LoadedMap, MapImage, layers, properties};
use hotsplice_api::map::Map;
use hotsplice_api::vec2;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const ORDERS: [(&str, Order); 4] = [
    ("right-down", Order { leftwards: false, upwards: false }),
    ("right-up", Order { leftwards: false, upwards: true }),
    ("left-down", Order { leftwards: true, upwards: false }),
    ("left-up", Order { leftwards: true, upwards: true }),
];

/// `tiles.rs`, `layers.rs` and `objects.rs` each add their part of the reading.
pub struct Reader<'a> {
    pub files: Files<'a>,
    pub classes: Classes,
    pub budgets: Budgets,
    pub map: Map,
    pub orientation: Orientation,
    pub warnings: Vec<MapError>,
    pub images: Vec<MapImage>,
    /// One for each of `map.tilesets`.
    pub tilesets: Vec<Tileset>,
    /// One for each of `map.tiles`.
    pub looks: Vec<Look>,
    /// One for each of `map.layers`.
    pub contents: Vec<Content>,
    pub templates: BTreeMap<PathBuf, Rc<Template>>,
    pub tileset_files: BTreeMap<PathBuf, usize>,
    /// By tileset, id and sixths of a turn.
    pub tile_indices: BTreeMap<(usize, u32, u8), u32>,
    pub image_indices: BTreeMap<(OsString, Option<[u8; 3]>), usize>,
}

pub struct Budgets {
    pub cells: Budget,
    pub layers: Budget,
    pub objects: Budget,
    pub tiles: Budget,
    pub inherited_bytes: Budget,
}

pub fn read_map(path: &Path, project: Option<&Path>, mut files: Files) -> Result<LoadedMap> {
    let root = files.map(path)?;
    let (orientation, grid) = orientation::read(&root)?;
    let order = root.choice("renderorder", &ORDERS)?;
    let [tile_width, tile_height] = root.tile_size()?;
    let mut classes = Classes::new(project.map(|project| files.document(project, "project", &root)).transpose()?);
    let map = Map {
        tile_size: vec2(tile_width as f32, tile_height as f32),
        grid,
        class: root.class().unwrap_or_default().to_owned(),
        properties: properties::with_defaults(&root, "map", &mut classes)?,
        ..Map::default()
    };

    let mut reader = Reader::new(files, classes, map, orientation);
    let known = [&layers::TAGS[..], &["properties", "tileset", "editorsettings"]].concat();
    reader.warnings.extend(root.strangers(&known));
    let numbering = reader.numbering(&root)?;
    reader.layers(&root, &layers::top(), &numbering, 0)?;
    reader.check_unused_images()?;

    let Reader { mut map, images, mut warnings, looks, contents, .. } = reader;
    if warnings.len() > limits::WARNINGS {
        let more = root.error(format!("{} more warnings are left out", warnings.len() - limits::WARNINGS));
        warnings.splice(limits::WARNINGS.., [more]);
        warnings.shrink_to_fit();
    }
    map.bounds = orientation::bounds(&root, &map)?;
    Ok(LoadedMap {
        map,
        images,
        parallax_origin: root.pair("parallaxoriginx", "parallaxoriginy", 0.0)?,
        background: root.color("backgroundcolor")?,
        warnings,
        scene: Scene { order, looks, contents },
    })
}

impl<'a> Reader<'a> {
    fn new(files: Files<'a>, classes: Classes, map: Map, orientation: Orientation) -> Reader<'a> {
        Reader {
            files,
            classes,
            budgets: Budgets {
                cells: limits::CELLS,
                layers: limits::LAYERS,
                objects: limits::OBJECTS,
                tiles: limits::USED_TILES,
                inherited_bytes: limits::INHERITED_BYTES,
            },
            map,
            orientation,
            warnings: Vec::new(),
            images: Vec::new(),
            tilesets: Vec::new(),
            looks: Vec::new(),
            contents: Vec::new(),
            templates: BTreeMap::new(),
            tileset_files: BTreeMap::new(),
            tile_indices: BTreeMap::new(),
            image_indices: BTreeMap::new(),
        }
    }
}
