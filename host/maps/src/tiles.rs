//! Turns global tile ids into the map's own list of tiles, and gathers the tilesets and images behind them.

use crate::element::Element;
use crate::error::{MapError, Result, quoted};
use crate::orientation::Orientation;
use crate::reader::Reader;
use crate::stamps::{Frame, Look};
use crate::tileset::Tileset;
use crate::{MapImage, files, properties};
use hotsplice_api::map::{self, PlacedTile, Tile};
use std::f32::consts::FRAC_PI_3;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// On a hexagonal map this turns a tile by 120°, and the diagonal flip turns it by 60°. It can be left over in other
/// maps, where the format says to clear it.
const TURN_HEXAGON: u32 = 1 << 28;
const ID_BITS: u32 = (1 << 28) - 1;

/// The first global id of each tileset of one map or template, in rising order, with its place in `Map::tilesets`.
#[derive(Default)]
pub struct Numbering(Vec<(u32, usize)>);

impl Reader<'_> {
    /// Reads the tilesets of a map or a template.
    pub fn numbering(&mut self, owner: &Element) -> Result<Numbering> {
        let mut firsts = Vec::new();
        for element in owner.all("tileset") {
            let first = element.required_count("firstgid")?;
            if first == 0 {
                return Err(element.error("the tileset's firstgid is 0, which means no tile; start at 1"));
            }
            firsts.push((first, self.tileset(element)?));
        }
        // Stable, because an empty tileset shares its first id with the next one, which must win.
        firsts.sort_by_key(|&(first, _)| first);
        Ok(Numbering(firsts))
    }

    fn tileset(&mut self, element: &Element) -> Result<usize> {
        let Some(source) = element.get("source") else { return self.add_tileset(element) };
        let path = files::beside(element, source);
        if let Some(&index) = self.tileset_files.get(&path) {
            return Ok(index);
        }
        let root = self.files.document(&path, "tileset", element)?;
        if root.get("source").is_some() {
            return Err(root.error("a tileset file cannot refer to another; use that one in the map"));
        }
        let index = self.add_tileset(&root)?;
        self.tileset_files.insert(path, index);
        Ok(index)
    }

    fn add_tileset(&mut self, element: &Element) -> Result<usize> {
        let within = |error: MapError| error.within(format_args!("tileset {}", quoted(element.name())));
        self.tilesets.push(Tileset::read(element, &mut self.classes, &mut self.warnings).map_err(within)?);
        self.map.tilesets.push(map::Tileset {
            name: element.name().to_owned(),
            class: element.class().unwrap_or_default().to_owned(),
            properties: properties::with_defaults(element, "tileset", &mut self.classes).map_err(within)?,
            _non_exhaustive: (),
        });
        Ok(self.tilesets.len() - 1)
    }

    /// What `gid` means under `numbering`, or `None` for an empty cell. A bad id is blamed on `at`.
    pub fn place(&mut self, gid: u32, numbering: &Numbering, at: &Element) -> Result<Option<PlacedTile>> {
        let global = gid & ID_BITS;
        if global == 0 {
            return Ok(None);
        }
        let Some(&(first, set)) = numbering.0[..numbering.0.partition_point(|&(first, _)| first <= global)].last()
        else {
            return Err(at.error(format!("tile id {global} is out of range: no tileset holds it")));
        };
        let (id, has) = (global - first, |flag| gid & flag != 0);
        let is_hexagon = self.orientation == Orientation::Hexagonal && at.tag != "object";
        let sixths = if is_hexagon { u8::from(has(FLIP_DIAGONAL)) + 2 * u8::from(has(TURN_HEXAGON)) } else { 0 };
        let index = match self.tile_indices.get(&(set, id, sixths)) {
            Some(&index) => index,
            None => self.add_tile(set, id, sixths, global, at)?,
        };
        let flip_diagonal = has(FLIP_DIAGONAL) && !is_hexagon;
        Ok(Some(PlacedTile { index, flip_x: has(FLIP_X), flip_y: has(FLIP_Y), flip_diagonal }))
    }

    fn add_tile(&mut self, set: usize, id: u32, sixths: u8, global: u32, at: &Element) -> Result<u32> {
        self.budgets.tiles.spend(1, at)?;
        let name = quoted(&self.tilesets[set].name);
        let missing = || at.error(format!("tile id {global} is out of range: tileset {name} has no tile {id}"));
        let (image, source) = self.cut(set, id)?.ok_or_else(missing)?;

        let mut tile = Tile { tileset: set as u32, id, rotation: f32::from(sixths) * FRAC_PI_3, ..Tile::default() };
        let (mut timeline, mut shapes) = (Vec::new(), Vec::new());
        if let Some(entry) = self.tilesets[set].tiles.get(&id) {
            let defaults = self.classes.defaults(&entry.class, &["tile"], at)?;
            (tile.class, tile.properties) =
                (entry.class.clone(), properties::merged(defaults, entry.properties.clone()));
            timeline.clone_from(&entry.frames);
            shapes.clone_from(&entry.shapes);
        }
        let mut frames = Vec::new();
        let mut until_millis = 0;
        for (shown, millis) in timeline {
            let missing = || at.error(format!("tileset {name}: tile {id} has a frame {shown} that is out of range"));
            let (image, source) = self.cut(set, shown)?.ok_or_else(missing)?;
            // Tiled stops for good at a frame without a duration.
            until_millis = if millis == 0 { u64::MAX } else { until_millis + u64::from(millis) };
            frames.push(Frame { image, source, until_millis });
            if millis == 0 {
                break;
            }
        }
        if frames.is_empty() {
            frames.push(Frame { image, source, until_millis: u64::MAX });
        }

        let index = self.map.tiles.len() as u32;
        let look = Look::new(source, self.tilesets[set].style, frames, tile.rotation);
        if !shapes.is_empty() {
            tile.picture = look.picture_in_cell(self.map.cell_area(0, 0).size());
        }
        for shape in &shapes {
            let read = self.tile_shape(shape, tile.picture, look.size);
            tile.shapes.push(read.map_err(|error| error.within(format_args!("tileset {name}: tile {id}")))?);
        }
        self.looks.push(look);
        self.map.tiles.push(tile);
        self.tile_indices.insert((set, id, sixths), index);
        Ok(index)
    }

    fn cut(&mut self, set: usize, id: u32) -> Result<Option<(usize, [u32; 4])>> {
        let found = self.tilesets[set].cut(id, &mut self.files)?;
        Ok(found.map(|(image, source)| (self.image_index(image), source)))
    }

    /// The place of `image` in the map's list, which it joins if it is new.
    pub fn image_index(&mut self, image: MapImage) -> usize {
        *self.image_indices.entry((image.path.clone().into(), image.transparent)).or_insert_with(|| {
            self.images.push(image);
            self.images.len() - 1
        })
    }

    /// Images are opened as layers need them, so that an error can name the layer. This opens the rest.
    pub fn check_unused_images(&mut self) -> Result<()> {
        for tileset in &self.tilesets {
            for image in tileset.images() {
                self.files
                    .image(image)
                    .map_err(|error| error.within(format_args!("tileset {}", quoted(&tileset.name))))?;
            }
        }
        Ok(())
    }
}
