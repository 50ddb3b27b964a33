//! Unpacks Zstandard layer data with the `tiled` crate, by handing it a map of that one chunk.
//!
//! The crate unpacks without a bound and does not tell the length that it found, so this module settles both.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::io::Cursor;
use std::path::Path;

const MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];
/// The most that one block of a frame unpacks to.
const BLOCK_BYTES: usize = 128 << 10;
/// The crate keeps cells in squares of this side, so a chunk this wide wastes no memory.
const ROW_CELLS: usize = 16;
/// What follows the magic number in a frame of one uncompressed block of 64 bytes, which is one row.
const ROW_HEADER: [u8; 5] = [0x20, 64, 0x01, 0x02, 0x00];
/// An id that no map holds: every flag, and the highest number.
const END_MARK: u32 = u32::MAX;

/// Exactly `count` ids, or the cause of failure.
pub fn gids(packed: &[u8], count: usize) -> Result<Vec<u32>, String> {
    let most_bytes = unpacked_bound(packed).ok_or("the zstd data is broken or cut short")?;
    let short = || format!("the data is short: its cells need {count} tile ids");
    // The bound counts each block as full, and a packer may split them.
    if most_bytes > 4 * count * 4 + 256 * BLOCK_BYTES {
        return Err(format!("the data is too long: its cells need {count} tile ids"));
    }

    // Frames unpack one after another, so the mark lands just past data of the right length. Zeros fill its row.
    let marked = [packed, &MAGIC, &ROW_HEADER, &END_MARK.to_le_bytes(), &[0; 4 * (ROW_CELLS - 1)]].concat();
    let text = format!(
        r#"<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1" infinite="1">
        <tileset firstgid="1" name="" tilewidth="1" tileheight="1" tilecount="0" columns="0"/>
        <layer width="1" height="1"><data encoding="base64" compression="zstd">
        <chunk x="0" y="0" width="{ROW_CELLS}" height="{}">{}</chunk></data></layer></map>"#,
        count / ROW_CELLS + 1,
        STANDARD.encode(marked),
    );
    let mut loader = tiled::Loader::with_reader(|_: &Path| std::io::Result::Ok(Cursor::new(text.as_bytes())));
    let map = loader.load_tmx_map("chunk.tmx").map_err(|cause| match cause {
        tiled::Error::InvalidTileFound => short(),
        _ => format!("the zstd data is broken: {cause}"),
    })?;
    let layer = map.get_layer(0).and_then(|layer| layer.as_tile_layer()).ok_or("the zstd data is broken")?;
    let gid = |at: usize| {
        layer.get_tile((at % ROW_CELLS) as i32, (at / ROW_CELLS) as i32).map_or(0, |tile| {
            (tile.id() + 1) | u32::from(tile.flip_h) << 31 | u32::from(tile.flip_v) << 30 | u32::from(tile.flip_d) << 29
        })
    };
    let gids: Vec<u32> = (0..count).map(gid).collect();
    match gid(count) {
        END_MARK => Ok(gids),
        _ if gids.contains(&END_MARK) => Err(short()),
        _ => Err(format!("the data is too long or ends inside an id: its cells need {count} tile ids")),
    }
}

/// The most that the frames in `packed` can unpack to, from their block headers alone (RFC 8878, section 3.1.1).
fn unpacked_bound(mut packed: &[u8]) -> Option<usize> {
    let mut bound = 0usize;
    while !packed.is_empty() {
        let (&descriptor, rest) = packed.strip_prefix(&MAGIC)?.split_first()?;
        let single_segment = usize::from(descriptor >> 5 & 1);
        let dictionary_bytes = [0, 1, 2, 4][usize::from(descriptor & 3)];
        let size_bytes = [single_segment, 2, 4, 8][usize::from(descriptor >> 6)];
        packed = rest.get(1 - single_segment + dictionary_bytes + size_bytes..)?;
        let mut last = false;
        while !last {
            let (&[low, middle, high], rest) = packed.split_first_chunk()?;
            let header = u32::from_le_bytes([low, middle, high, 0]) as usize;
            let size = header >> 3;
            let (stored_bytes, unpacked_bytes) = match header >> 1 & 3 {
                0 => (size, size),
                1 => (1, size),
                _ => (size, BLOCK_BYTES),
            };
            (last, packed, bound) = (header & 1 == 1, rest.get(stored_bytes..)?, bound.saturating_add(unpacked_bytes));
        }
        let checksum_bytes = usize::from(descriptor & 4);
        packed = packed.get(checksum_bytes..)?;
    }
    Some(bound)
}
