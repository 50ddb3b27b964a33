//! Reads Tiled maps into the plain model that a game sees, and says what to draw for a view of one.
//!
//! XML and JSON files both become one tree of elements that know their file and line, so there is one reader for
//! both and every error has a place. `docs/maps.md` lists what is supported and what is refused.

mod classes;
mod element;
mod error;
mod files;
mod grid;
mod json;
mod json_schema;
mod layers;
mod limits;
mod objects;
mod orientation;
mod outlines;
mod properties;
mod reader;
mod stamps;
mod tiles;
mod tileset;
mod xml;

pub use error::MapError;
pub use files::Shared;
pub use limits::IMAGE_SIDE_PX;

use hotsplice_api::map::Map;
use hotsplice_api::{Color, Rect, Vec2};
use std::path::{Path, PathBuf};

/// Reads the map at `path` with its tilesets, its templates and the headers of its images.
///
/// All file access goes through `read`. Its paths are joined onto `path`'s folder and lexically normalised:
/// no `.`, `..` only at the start, and no backslashes. The format of each file is told from its content.
pub fn load(path: &Path, read: &mut dyn FnMut(&Path) -> std::io::Result<Vec<u8>>) -> Result<LoadedMap, MapError> {
    load_sharing(path, None, read, &Shared::default())
}

/// The same for one of several maps. `read` is still asked for every file that this one needs.
///
/// `project` is the path of the Tiled project that holds the defaults of the map's classes.
pub fn load_sharing(
    path: &Path,
    project: Option<&Path>,
    read: &mut dyn FnMut(&Path) -> std::io::Result<Vec<u8>>,
    shared: &Shared,
) -> Result<LoadedMap, MapError> {
    reader::read_map(&files::normalised(path), project, files::Files::new(read, shared))
}

/// Whether `path` ends in `.tmx` or `.tmj`, in any case. [`load`] takes any name.
pub fn is_map(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tmx") || end.eq_ignore_ascii_case("tmj"))
}

/// A map with what it takes to draw it.
#[derive(Clone, Debug)]
pub struct LoadedMap {
    /// What a game sees.
    pub map: Map,
    /// The images that its layers use.
    pub images: Vec<MapImage>,
    /// A layer is drawn moved by `(view centre - parallax_origin) * (1 - parallax)`.
    pub parallax_origin: Vec2,
    /// The map's background colour, which is no part of any layer.
    pub background: Option<Color>,
    /// What the files hold that has no effect here, such as unknown elements. The caller reports these.
    pub warnings: Vec<MapError>,
    scene: stamps::Scene,
}

/// An image file that was there at load. The caller decodes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapImage {
    /// The image's path, as it was given to `read`.
    pub path: PathBuf,
    /// Pixels of this colour are to be made transparent.
    pub transparent: Option<[u8; 3]>,
    /// Width and height, from the file's header.
    pub size: [u32; 2],
}

/// One piece of an image, and where to draw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    /// The image's index in [`LoadedMap::images`].
    pub image: usize,
    /// The x, y, width and height of the piece, which lies wholly inside the image.
    pub source: [u32; 4],
    /// Where it lands: after flips, with layer and tile offsets, without parallax.
    pub area: Rect,
    /// Clockwise about the centre of `area`, in radians. Only tile objects and hexagonal tiles have any.
    pub rotation: f32,
    /// Mirrored left to right.
    pub flip_x: bool,
    /// Mirrored top to bottom.
    pub flip_y: bool,
    /// With x and y exchanged, before the other two flips.
    pub flip_diagonal: bool,
}
