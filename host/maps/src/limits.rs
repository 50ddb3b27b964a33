//! The bounds on a map, which keep a broken file from costing much time or memory. `docs/limits.md` lists them.

use crate::element::Element;
use crate::error::Result;

/// The largest map, tileset or template.
pub const FILE_BYTES: usize = 64 << 20;
/// The most XML elements or JSON objects in one file.
pub const ELEMENTS: usize = 2_000_000;
/// Of one XML element. The parser compares each with all the others.
pub const ATTRIBUTES: usize = 256;
/// The most members of all the JSON objects in one file.
pub const MEMBERS: usize = 4_000_000;
/// Those, and the items of all its arrays: enough for every cell too.
pub const VALUES: usize = (1 << 24) + MEMBERS;
/// The most warnings for one map. One more says how many are left out.
pub const WARNINGS: usize = 100;
/// XML elements inside one another. `serde_json` has the same limit of its own.
pub const ELEMENT_DEPTH: usize = 128;
/// The deepest nesting of groups.
pub const GROUP_DEPTH: usize = 32;
/// The deepest nesting of class and list properties.
pub const PROPERTY_DEPTH: usize = 64;
/// The longest side of an image or a tile.
pub const IMAGE_SIDE_PX: u32 = 8192;
/// How far anything may lie from the origin. Beyond it an `f32` no longer holds every whole pixel.
pub const REACH_PX: f32 = 16_777_216.0;
/// The copies of a repeating image along one axis of one view.
pub const REPEATS_PER_AXIS: i64 = 1 << 16;
/// The most copies of a repeating image in one view.
pub const REPEATS: i64 = 1 << 20;

/// Places in tile layers, filled or not. Compressed data is unpacked only as far as its layer's size.
pub const CELLS: Budget = Budget::new(1 << 24, "cells in all tile layers");
pub const LAYERS: Budget = Budget::new(4096, "layers and groups");
pub const OBJECTS: Budget = Budget::new(250_000, "objects");
pub const USED_TILES: Budget = Budget::new(1 << 20, "different tiles in use");
/// The most tilesets, templates and images of one map.
pub const FILES: Budget = Budget::new(16_384, "files");
/// A small file can ask for many copies of a large template, tile or group.
pub const INHERITED_BYTES: Budget = Budget::new(256 << 20, "bytes inherited from templates, tiles and groups");
/// A small project can nest classes so that each is twice the size of the last.
pub const CLASS_BYTES: Budget = Budget::new(128 << 20, "bytes copied from the defaults of classes");

/// A running total that may not pass a limit.
pub struct Budget {
    spent: u64,
    limit: u64,
    what: &'static str,
}

impl Budget {
    const fn new(limit: u64, what: &'static str) -> Budget {
        Budget { spent: 0, limit, what }
    }

    /// Adds `amount`, and blames `at` if that is too much.
    pub fn spend(&mut self, amount: u64, at: &Element) -> Result<()> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > self.limit {
            return Err(at.error(format!("the map passes the limit of {} {}; split it up", self.limit, self.what)));
        }
        Ok(())
    }
}

/// The most points of one collision shape of a tile.
pub const SHAPE_POINTS: usize = 256;
