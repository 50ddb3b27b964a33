//! The frames and chunks of an Aseprite file.
//!
//! The decoder trusts every size that a file states, stops at a colour profile, and draws some newer features wrongly
//! in silence. So it is given only the chunks that make the picture, after they have been checked here.

use crate::sheets::Tag;
use flate2::read::ZlibDecoder;
use std::io::{self, Read};

const HEADER_BYTES: usize = 128;
const FILE_MAGIC: u16 = 0xa5e0;
const FRAME_MAGIC: u16 = 0xf1fa;
const PALETTES: [u16; 3] = [0x0004, 0x0011, 0x2019];
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;
const VISIBLE: u8 = 1;
const REFERENCE: u8 = 64;

const MAX_FRAMES: usize = 4096;
const MAX_LAYERS: usize = 1024;
/// Of all the frames together, and also of all the cels and tiles together.
pub const MAX_PIXELS: u64 = 1 << 26;
const CUT_SHORT: &str = "it is cut short or damaged";

type Result<T> = std::result::Result<T, String>;
/// A chunk's type, and its data.
type Chunk<'a> = (u16, &'a [u8]);

pub struct Document<'a> {
    header: &'a [u8],
    /// Each frame's duration in milliseconds, and its chunks.
    frames: Vec<(u16, Vec<Chunk<'a>>)>,
}

fn word(bytes: &[u8], at: usize) -> Result<u16> {
    Ok(u16::from_le_bytes(*bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or(CUT_SHORT)?))
}

fn dword(bytes: &[u8], at: usize) -> Result<u32> {
    Ok(u32::from(word(bytes, at)?) | u32::from(word(bytes, at + 2)?) << 16)
}

/// A string, and the offset after it.
fn string(bytes: &[u8], at: usize) -> Result<(String, usize)> {
    let end = at + 2 + usize::from(word(bytes, at)?);
    Ok((String::from_utf8_lossy(bytes.get(at + 2..end).ok_or(CUT_SHORT)?).into_owned(), end))
}

/// Takes a record that begins with its own length, and that is at least `least` long.
fn record<'a>(rest: &mut &'a [u8], least: usize) -> Result<&'a [u8]> {
    Ok(rest.split_off(..dword(rest, 0)? as usize).filter(|it| it.len() >= least).ok_or(CUT_SHORT)?)
}

impl<'a> Document<'a> {
    pub fn read(mut rest: &'a [u8]) -> Result<Document<'a>> {
        if word(rest, 4) != Ok(FILE_MAGIC) {
            let found = crate::other_format(rest, &[]).unwrap_or_else(|| "it is not an Aseprite file".to_owned());
            return Err(found);
        }
        let header = rest.split_off(..HEADER_BYTES).ok_or(CUT_SHORT)?;
        let [count, width, height] = [6, 8, 10].map(|at| u64::from(word(header, at).unwrap_or(0)));
        if !(1..=MAX_FRAMES as u64).contains(&count) || !(1..=MAX_PIXELS).contains(&(count * width * height)) {
            let limit = format!("1 to {MAX_FRAMES} frames, with {MAX_PIXELS} pixels in all");
            return Err(format!("it has {count} frames of {width}×{height}; the limit is {limit}"));
        }
        let mut frames = Vec::new();
        for _ in 0..count {
            let frame = record(&mut rest, 16)
                .and_then(|it| (word(it, 4)? == FRAME_MAGIC).then_some(it).ok_or(CUT_SHORT.into()))?;
            let (mut body, mut chunks) = (&frame[16..], Vec::new());
            while !body.is_empty() {
                let chunk = record(&mut body, 6)?;
                chunks.push((word(chunk, 4)?, &chunk[6..]));
            }
            frames.push((word(frame, 8)?, chunks));
        }
        let document = Document { header, frames };
        document.check().map(|()| document)
    }

    fn chunks(&self, kind: u16) -> impl Iterator<Item = &'a [u8]> {
        self.frames.iter().flat_map(|(_, chunks)| chunks).filter(move |it| it.0 == kind).map(|it| it.1)
    }

    pub fn layer_names(&self) -> Vec<String> {
        self.chunks(LAYER).map(|layer| string(layer, 16).unwrap_or_default().0).collect()
    }

    fn check(&self) -> Result<()> {
        let (layers, composes_groups) = (self.layer_names(), self.header[14] & 2 != 0);
        if layers.len() > MAX_LAYERS {
            return Err(format!("it has {} layers; the limit is {MAX_LAYERS}", layers.len()));
        }
        for (layer, name) in self.chunks(LAYER).zip(&layers) {
            let is_blended = word(layer, 10)? != 0 || word(layer, 12)? & 0xff != 0xff;
            if composes_groups && word(layer, 2)? == 1 && is_blended {
                return Err(format!("the group `{name}` has an opacity or a blend mode; put that on its layers"));
            }
        }
        let (mut pixels, mut largest_tile) = (0, 1);
        let mut spend = |more: u64| {
            pixels = more.saturating_add(pixels);
            (pixels <= MAX_PIXELS)
                .then_some(())
                .ok_or(format!("its cels and tiles pass the limit of {MAX_PIXELS} pixels"))
        };
        for tileset in self.chunks(TILESET) {
            let (tile, (name, end)) =
                (u64::from(word(tileset, 12)?) * u64::from(word(tileset, 14)?), string(tileset, 32)?);
            if dword(tileset, 4)? & 3 != 2 {
                return Err(format!("the tileset `{name}` is in another file; copy it into this one"));
            }
            let size = tile * u64::from(dword(tileset, 8)?);
            spend(size).and_then(|()| inflate(tileset, end + 4, size, &mut io::sink()))?;
            largest_tile = largest_tile.max(tile);
        }
        for cel in self.chunks(CEL) {
            let layer = layers.get(usize::from(word(cel, 0)?)).ok_or(CUT_SHORT)?;
            if word(cel, 9)? != 0 {
                return Err(format!("a cel of the layer `{layer}` has a Z-index; move it to a layer of its own"));
            }
            let size = || Ok::<_, String>(u64::from(word(cel, 16)?) * u64::from(word(cel, 18)?));
            match word(cel, 7)? {
                0 => spend(size()?)?,
                2 => spend(size()?).and_then(|()| inflate(cel, 20, size()?, &mut io::sink()))?,
                3 => {
                    let (mut tiles, flips) = (Vec::new(), dword(cel, 26)? | dword(cel, 30)? | dword(cel, 34)?);
                    spend(size()?.saturating_mul(largest_tile)).and_then(|()| inflate(cel, 48, size()?, &mut tiles))?;
                    if tiles.as_chunks().0.iter().any(|&tile| u32::from_le_bytes(tile) & flips != 0) {
                        return Err(format!("the tilemap `{layer}` has flipped tiles; convert it to a plain layer"));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A file for the decoder, in which a layer shows only if it does in Aseprite and `is_shown` agrees by its name.
    /// A group always agrees.
    pub fn for_decoder(&self, is_shown: impl Fn(&str) -> bool) -> Vec<u8> {
        let mut file = self.header.to_vec();
        // The ratio of a pixel's sides is only how Aseprite shows it.
        file[34..36].fill(1);
        for (millis, chunks) in &self.frames {
            let needed = chunks
                .iter()
                .filter(|(kind, _)| PALETTES.contains(kind) || [LAYER, CEL, SLICE, TILESET].contains(kind));
            let (mut body, mut count) = (Vec::new(), 0_u32);
            for &(kind, data) in needed {
                body.extend([&(data.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes()].concat());
                let flags_at = body.len();
                body.extend(data);
                let is_unwanted = || word(data, 2) != Ok(1) && !string(data, 16).is_ok_and(|(name, _)| is_shown(&name));
                if kind == LAYER && (data[0] & REFERENCE != 0 || is_unwanted()) {
                    body[flags_at] &= !VISIBLE;
                }
                count += 1;
            }
            file.extend((body.len() as u32 + 16).to_le_bytes());
            file.extend([FRAME_MAGIC, count.min(0xffff) as u16, *millis, 0].into_iter().flat_map(u16::to_le_bytes));
            file.extend(count.to_le_bytes().into_iter().chain(body));
        }
        file
    }

    pub fn tags(&self) -> Result<Vec<Tag>> {
        let Some(chunk) = self.chunks(TAGS).next() else { return Ok(Vec::new()) };
        let mut at = 10;
        let tag = |_| {
            let (from, to, direction) =
                (word(chunk, at)?.into(), word(chunk, at + 2)?.into(), word(chunk, at + 4)? & 0xff);
            let directions = ["forward", "reverse", "pingpong", "pingpong_reverse"];
            let direction = directions.get(usize::from(direction)).map_or(direction.to_string(), |it| it.to_string());
            let (repeat, (name, end)) = (Some(word(chunk, at + 5)?.into()), string(chunk, at + 17)?);
            at = end;
            Ok(Tag { name, from, to, direction, repeat })
        };
        (0..word(chunk, 0)?).map(tag).collect()
    }
}

/// Unpacks the end of a chunk, which may hold at most four bytes for each of its `pixels`.
fn inflate(chunk: &[u8], from: usize, pixels: u64, into: &mut impl io::Write) -> Result<()> {
    let mut unpacked = ZlibDecoder::new(chunk.get(from..).ok_or(CUT_SHORT)?).take(4 * pixels + 1);
    Ok(io::copy(&mut unpacked, into).ok().filter(|&length| length <= 4 * pixels).map(drop).ok_or(CUT_SHORT)?)
}
