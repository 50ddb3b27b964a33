//! A layer's cells as they cross the boundary. With named fields, they would be most of the cost of entering a room.

use crate::map::{Cell, PlacedTile};
use serde::de::{Deserializer, Error, Visitor};
use serde::ser::Serializer;
use std::fmt;

/// The column, the row and the tile's index, little-endian, and then the three flips in a byte.
const CELL_BYTES: usize = 13;

pub fn serialize<S: Serializer>(cells: &[Cell], to: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::with_capacity(cells.len() * CELL_BYTES);
    for Cell { x, y, tile } in cells {
        bytes.extend([x.to_le_bytes(), y.to_le_bytes(), tile.index.to_le_bytes()].as_flattened());
        bytes.push(u8::from(tile.flip_x) | u8::from(tile.flip_y) << 1 | u8::from(tile.flip_diagonal) << 2);
    }
    to.serialize_bytes(&bytes)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Cell>, D::Error> {
    from.deserialize_bytes(Unpacker)
}

struct Unpacker;

impl Visitor<'_> for Unpacker {
    type Value = Vec<Cell>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cells of {CELL_BYTES} bytes each")
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Vec<Cell>, E> {
        unpack(bytes).ok_or_else(|| E::invalid_length(bytes.len(), &self))
    }
}

/// It is not generic, so it is optimised with this crate even when the game is not.
fn unpack(bytes: &[u8]) -> Option<Vec<Cell>> {
    let cell = |bytes: &[u8; CELL_BYTES]| {
        let (words, [flip_x, flip_y, flip_diagonal]) = (bytes.as_chunks().0, [1, 2, 4].map(|bit| bytes[12] & bit != 0));
        let tile = PlacedTile { index: u32::from_le_bytes(words[2]), flip_x, flip_y, flip_diagonal };
        Cell { x: i32::from_le_bytes(words[0]), y: i32::from_le_bytes(words[1]), tile }
    };
    let (cells, rest) = bytes.as_chunks();
    rest.is_empty().then(|| cells.iter().map(cell).collect())
}
