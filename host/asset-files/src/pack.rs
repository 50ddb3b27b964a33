//! The format of a pack: a folder of assets as one string of bytes, for a release to embed.
//!
//! A pack is read only by the build that wrote it, so it has no version. Each entry is a header of five numbers, a path
//! and the packed bytes. `hotsplice-manifest` chooses the encoding of each file.

use std::{borrow::Cow, io};

#[derive(Clone, Copy)]
pub enum Encoding {
    /// The file as it is.
    Stored,
    Zstd,
    /// The samples of a WAV file, as a FLAC file.
    Flac,
}

/// An asset that was read from a pack.
pub struct Asset<'a> {
    pub path: String,
    /// The original file, unless `is_flac`.
    pub bytes: Cow<'a, [u8]>,
    /// The [`revision`](crate::revision) of the original file.
    pub revision: u64,
    /// The original was a WAV file, and `bytes` must go through [`flac::to_wav`](crate::flac::to_wav). That is left
    /// until the sound is played, so that a game starts sooner.
    pub is_flac: bool,
}

/// Adds an entry to a pack. `packed` is the `original` file in the given encoding.
pub fn append(pack: &mut Vec<u8>, path: &str, original: &[u8], encoding: Encoding, packed: &[u8]) {
    let lengths = [path.len(), original.len(), packed.len()].map(|length| length as u64);
    pack.extend(lengths.into_iter().chain([encoding as u64, crate::revision(original)]).flat_map(u64::to_le_bytes));
    pack.extend(path.as_bytes());
    pack.extend(packed);
}

/// Every asset in a pack.
pub fn unpack(mut pack: &[u8]) -> io::Result<Vec<Asset<'_>>> {
    let (mut assets, mut decompressor) = (Vec::new(), zstd::bulk::Decompressor::new()?);
    while !pack.is_empty() {
        let mut take = |count: u64| pack.split_off(..count as usize).ok_or(io::ErrorKind::UnexpectedEof);
        let header = take(5 * size_of::<u64>() as u64)?.as_chunks().0;
        let [path_length, original_length, packed_length, encoding, revision] =
            std::array::from_fn(|index| u64::from_le_bytes(header[index]));
        let (path, packed) = (String::from_utf8_lossy(take(path_length)?).into_owned(), take(packed_length)?);
        let bytes = if encoding == Encoding::Zstd as u64 {
            decompressor.decompress(packed, original_length as usize)?.into()
        } else {
            packed.into()
        };
        assets.push(Asset { path, bytes, revision, is_flac: encoding == Encoding::Flac as u64 });
    }
    Ok(assets)
}
