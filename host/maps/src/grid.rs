//! Decodes the data of a tile layer into global tile ids.

use crate::element::Element;
use crate::error::{Result, quoted};
use crate::limits;
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use hotsplice_api::Vec2;
use std::io::Read;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A rectangle of cells: a whole layer, or one chunk of an infinite one.
pub struct Block<'a> {
    /// The `<data>` or `<chunk>` that holds the ids.
    pub element: &'a Element,
    pub start: [i64; 2],
    pub size: [u32; 2],
    format: Format,
}

#[derive(Clone, Copy)]
enum Format {
    Elements,
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

/// The blocks of a `<layer>`. One with no data at all is empty, as in Tiled.
pub fn blocks(layer: &Element) -> Result<Vec<Block<'_>>> {
    let position = |element: &Element| -> Result<[i64; 2]> {
        Ok([element.integer("x")?.unwrap_or(0).into(), element.integer("y")?.unwrap_or(0).into()])
    };
    let size = |element: &Element| Ok([element.required_count("width")?, element.required_count("height")?]);
    let origin = position(layer)?;
    let mut blocks = Vec::new();
    for data in layer.all("data") {
        let format = format(data)?;
        if data.children.iter().any(|child| child.tag != "chunk") || !data.text.trim().is_empty() {
            blocks.push(Block { element: data, start: origin, size: size(layer)?, format });
        }
        for chunk in data.all("chunk") {
            let [x, y] = position(chunk)?;
            blocks.push(Block { element: chunk, start: [origin[0] + x, origin[1] + y], size: size(chunk)?, format });
        }
    }
    Ok(blocks)
}

fn format(data: &Element) -> Result<Format> {
    match (data.get("encoding"), data.get("compression")) {
        (None, None) => Ok(Format::Elements),
        (Some("csv"), None) => Ok(Format::Csv),
        (Some("base64"), None) => Ok(Format::Base64),
        (Some("base64"), _) => {
            data.choice("compression", &[("zlib", Format::Zlib), ("gzip", Format::Gzip), ("zstd", Format::Zstd)])
        }
        (None | Some("csv"), Some(_)) => Err(data.error("compression needs another encoding; use base64")),
        (Some(other), _) => {
            Err(data.error(format!("the encoding {} is not supported; use csv or base64", quoted(other))))
        }
    }
}

/// Refuses cells that lie too far from the origin. Those that pass have coordinates that fit an `i32`.
pub fn check_reach(at: &Element, start: [i64; 2], size: [u32; 2], tile_size: Vec2) -> Result<()> {
    let reach_px = |axis: usize, side: f32| start[axis].abs().max(start[axis] + i64::from(size[axis])) * side as i64;
    if reach_px(0, tile_size.x).max(reach_px(1, tile_size.y)) > limits::REACH_PX as i64 {
        let limit = limits::REACH_PX;
        return Err(at.error(format!("the {} passes the limit of {limit} pixels from the origin; shrink it", at.tag)));
    }
    Ok(())
}

impl Block<'_> {
    /// Exactly one id for each cell, row by row. The caller has checked that the size is within the limits.
    pub fn gids(&self) -> Result<Vec<u32>> {
        let [width, height] = self.size;
        let count = width as usize * height as usize;
        let gids = match self.format {
            Format::Elements => self.elements()?,
            Format::Csv => self.csv(count)?,
            Format::Base64 => self.words(self.bytes()?.as_slice(), count)?,
            Format::Zlib => self.words(ZlibDecoder::new(self.bytes()?.as_slice()), count)?,
            Format::Gzip => self.words(GzDecoder::new(self.bytes()?.as_slice()), count)?,
            Format::Zstd => {
                let bytes = self.bytes()?;
                let unpacked = zstd::Decoder::with_buffer(bytes.as_slice());
                self.words(unpacked.map_err(|cause| self.element.error(cause.to_string()))?, count)?
            }
        };
        let needed = || format!("{width}x{height} cells need {count} tile ids");
        match gids.len() {
            found if found < count => {
                Err(self.element.error(format!("the data is short: {}, and it has {found}", needed())))
            }
            found if found > count => {
                Err(self.element.error(format!("the data is too long: {}, and it has more", needed())))
            }
            _ => Ok(gids),
        }
    }

    fn elements(&self) -> Result<Vec<u32>> {
        self.element.all("tile").map(|tile| Ok(tile.count("gid")?.unwrap_or(0))).collect()
    }

    /// Reads one id past `count` at most.
    fn csv(&self, count: usize) -> Result<Vec<u32>> {
        let text = self.element.text.trim_end();
        let text = text.strip_suffix(',').unwrap_or(text);
        let mut gids = Vec::new();
        let mut offset = 0;
        // Most cells are empty, and searching for a comma costs more than looking at each letter.
        for field in text.split_terminator([',']).take(count + 1) {
            let Ok(gid) = (if field == "0" { Ok(0) } else { field.trim().parse() }) else {
                let mut error = self.element.error(format!("{} is no tile id", quoted(field.trim())));
                let before = &text[..offset + field.len() - field.trim_start().len()];
                error.line = Some(self.element.line + before.matches('\n').count() as u32);
                return Err(error);
            };
            gids.push(gid);
            offset += field.len() + 1;
        }
        Ok(gids)
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        let letters: Vec<u8> = self.element.text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        BASE64.decode(letters).map_err(|cause| self.element.error(format!("the base64 data is broken: {cause}")))
    }

    /// Reads one id past `count` at most, so that data which unpacks to far more costs nothing.
    fn words(&self, source: impl Read, count: usize) -> Result<Vec<u32>> {
        let mut bytes = Vec::new();
        let read = source.take(4 * (count as u64 + 1)).read_to_end(&mut bytes);
        read.map_err(|cause| self.element.error(format!("the compressed data is broken: {cause}")))?;
        if bytes.len() > 4 * count {
            bytes.resize(4 * (count + 1), 0);
        }
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }
}
