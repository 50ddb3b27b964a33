//! The format of a pack: a folder of assets as one string of bytes, for a release to embed.
//!
//! A pack is read only by the build that wrote it, so it has no version. Each entry is a header of five numbers, a path
//! and the packed bytes. `hotsplice-manifest` chooses the encoding of each file.

use std::{borrow::Cow, io};

#[derive(Clone, Copy)]
pub enum Encoding {
    /// The file as it is. For the web, a PNG file is the same picture with no compression.
    Stored,
    Zstd,
    /// The samples of a WAV file, as a FLAC file.
    Flac,
    /// Only the number of the part that holds the file, as four little-endian bytes.
    Later,
}

/// Small sounds are gathered into parts of about this size, and a larger one has a part to itself.
const PART_BYTES: usize = 256 << 10;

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
    /// `bytes` is empty, and the file is in this part, which is downloaded while the game runs.
    pub part: Option<u32>,
}

/// One file as it lies in a pack.
struct Entry<'a> {
    path: &'a [u8],
    original_length: u64,
    encoding: u64,
    revision: u64,
    packed: &'a [u8],
}

impl<'a> Entry<'a> {
    fn append_to(&self, pack: &mut Vec<u8>) {
        let header =
            [self.path.len() as u64, self.original_length, self.packed.len() as u64, self.encoding, self.revision];
        pack.extend(header.into_iter().flat_map(u64::to_le_bytes));
        pack.extend(self.path);
        pack.extend(self.packed);
    }

    fn all_in(mut pack: &'a [u8]) -> io::Result<Vec<Entry<'a>>> {
        let mut entries = Vec::new();
        while !pack.is_empty() {
            let mut take = |count: u64| pack.split_off(..count as usize).ok_or(io::ErrorKind::UnexpectedEof);
            let header = take(5 * size_of::<u64>() as u64)?.as_chunks().0;
            let [path_length, original_length, packed_length, encoding, revision] =
                std::array::from_fn(|index| u64::from_le_bytes(header[index]));
            entries.push(Entry {
                path: take(path_length)?,
                original_length,
                encoding,
                revision,
                packed: take(packed_length)?,
            });
        }
        Ok(entries)
    }
}

/// Adds an entry to a pack. `packed` is the `original` file in the given encoding.
pub fn append(pack: &mut Vec<u8>, path: &str, original: &[u8], encoding: Encoding, packed: &[u8]) {
    let (original_length, revision) = (original.len() as u64, crate::revision(original));
    Entry { path: path.as_bytes(), original_length, encoding: encoding as u64, revision, packed }.append_to(pack);
}

/// Every asset in a pack.
pub fn unpack(pack: &[u8]) -> io::Result<Vec<Asset<'_>>> {
    let (mut assets, mut decompressor) = (Vec::new(), zstd::bulk::Decompressor::new()?);
    for Entry { path, original_length, encoding, revision, packed } in Entry::all_in(pack)? {
        let part = packed.try_into().ok().filter(|_| encoding == Encoding::Later as u64).map(u32::from_le_bytes);
        let bytes = match part {
            Some(_) => Cow::default(),
            None if encoding == Encoding::Zstd as u64 => {
                decompressor.decompress(packed, original_length as usize)?.into()
            }
            None => packed.into(),
        };
        let path = String::from_utf8_lossy(path).into_owned();
        assets.push(Asset { path, bytes, revision, is_flac: encoding == Encoding::Flac as u64, part });
    }
    Ok(assets)
}

/// Moves the sounds of a pack into parts, which are packs too. No tick depends on a sound, so a game can start without.
pub fn split_off_sounds(pack: &[u8]) -> io::Result<(Vec<u8>, Vec<Vec<u8>>)> {
    let (mut first, mut parts, mut sounds) = (Vec::new(), Vec::<Vec<u8>>::new(), Entry::all_in(pack)?);
    let is_sound = |entry: &Entry| {
        matches!(crate::extension(&String::from_utf8_lossy(entry.path)).as_str(), "wav" | "ogg" | "mp3" | "flac")
    };
    sounds.extract_if(.., |entry| !is_sound(entry)).for_each(|entry| entry.append_to(&mut first));
    sounds.sort_by_key(|entry| entry.packed.len());
    for sound in sounds {
        if parts.last().is_none_or(|part| part.len() + sound.packed.len() > PART_BYTES) {
            parts.push(Vec::new());
        }
        let number = parts.len() - 1;
        sound.append_to(&mut parts[number]);
        Entry { encoding: Encoding::Later as u64, packed: &(number as u32).to_le_bytes(), ..sound }
            .append_to(&mut first);
    }
    Ok((first, parts))
}

/// The file's name of a part, beside the page.
pub fn part_name(number: u32) -> String {
    format!("sounds-{number}.bin")
}
