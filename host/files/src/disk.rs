//! The plain operations on files. `browser/disk.rs` has the same.

use std::io::{self, Read};
use std::{fs, path::Path};

pub use std::fs::{remove_file, rename};

/// Reads a file's first `most_bytes` bytes.
pub fn read_start(path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most_bytes as u64) as usize);
    file.take(most_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn length(path: &Path) -> io::Result<u64> {
    Ok(path.metadata()?.len())
}

/// Whether anything has this name, even a broken link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The names in a folder. One that cannot be read has none.
pub fn list(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}
