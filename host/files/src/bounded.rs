//! Reads a file without trusting its size. `docs/limits.md` lists the bounds.

use crate::disk;
use std::io::{self, ErrorKind};
use std::path::Path;

/// The whole of a file, or an error of the kind [`ErrorKind::InvalidData`] if that is more than `limit_bytes`.
pub fn read(path: &Path, limit_bytes: usize) -> io::Result<Vec<u8>> {
    // A pipe or a device states no size, so what is read is checked too.
    let fits = disk::length(path)? <= limit_bytes as u64;
    let bytes = fits.then(|| disk::read_start(path, limit_bytes + 1)).transpose()?;
    bytes.filter(|bytes| bytes.len() <= limit_bytes).ok_or_else(|| too_large(limit_bytes))
}

pub fn too_large(limit_bytes: usize) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("the file passes the limit of {} MiB", limit_bytes >> 20))
}
