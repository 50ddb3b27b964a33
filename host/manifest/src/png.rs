//! Undoes a PNG file's compression, for a download that is compressed as a whole. Zstd packs pixel art a third smaller.

use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use std::io::{Read, Write};

const SIGNATURE_BYTES: usize = 8;
/// A larger picture would cost more memory than it saves in the download.
const MAX_INFLATED_BYTES: u64 = 4 << 20;

/// A PNG file with the same chunks and pixels, whose pixels are stored as they are. It is `None` if the file is damaged
/// or too large.
pub fn inflated(file: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut before, mut packed, mut after) = (file, Vec::new(), Vec::new(), Vec::new());
    before.extend(rest.split_off(..SIGNATURE_BYTES)?);
    while let Some(length) = rest.first_chunk().map(|bytes| u32::from_be_bytes(*bytes) as usize) {
        // A chunk is its length, its type, its data and a checksum.
        let chunk = rest.split_off(..length.checked_add(12)?)?;
        match &chunk[4..8] {
            b"IDAT" => packed.extend_from_slice(&chunk[8..8 + length]),
            _ if packed.is_empty() => before.extend(chunk),
            _ => after.extend_from_slice(chunk),
        }
    }
    let (mut pixels, mut stored) = (Vec::new(), ZlibEncoder::new(b"IDAT".to_vec(), Compression::none()));
    let length = ZlibDecoder::new(&packed[..]).take(MAX_INFLATED_BYTES).read_to_end(&mut pixels).ok()?;
    stored.write_all(&pixels).ok().filter(|()| (1..MAX_INFLATED_BYTES).contains(&(length as u64)))?;
    let (chunk, mut checksum) = (stored.finish().ok()?, flate2::Crc::new());
    checksum.update(&chunk);
    Some([&before, &(chunk.len() as u32 - 4).to_be_bytes()[..], &chunk, &checksum.sum().to_be_bytes(), &after].concat())
}
