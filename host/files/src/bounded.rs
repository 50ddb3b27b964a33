//! Reads a file without trusting its size. `docs/limits.md` lists the bounds.

use std::io::{self, ErrorKind, Read};
use std::{fs::File, path::Path};

/// The whole of a file, or an error of the kind [`ErrorKind::InvalidData`] if that is more than `limit_bytes`.
pub fn read(path: &Path, limit_bytes: usize) -> io::Result<Vec<u8>> {
    // A pipe or a device states no size, so what is read is checked too.
    let fits = path.metadata()?.len() <= limit_bytes as u64;
    let bytes = fits.then(|| read_start(path, limit_bytes + 1)).transpose()?;
    bytes.filter(|bytes| bytes.len() <= limit_bytes).ok_or_else(|| too_large(limit_bytes))
}

/// Reads a file's first `most_bytes` bytes.
pub fn read_start(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most_bytes as u64) as usize);
    file.take(most_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn too_large(limit_bytes: usize) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("the file passes the limit of {} MiB", limit_bytes >> 20))
}
