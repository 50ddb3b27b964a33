//! The bytes of the asset files, from a folder or from the executable.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{borrow::Cow, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

/// Other files, such as an editor's backups and an artist's sources, are not assets.
const EXTENSIONS: [&str; 15] =
    ["png", "jpg", "jpeg", "json", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "toml", "txt", "wgsl", "wav", "ogg"];

#[derive(Debug)]
pub struct File {
    pub bytes: Cow<'static, [u8]>,
    /// Of the bytes. It is never 0.
    pub revision: u64,
}

impl File {
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Arc<File> {
        let bytes = bytes.into();
        Arc::new(File { revision: xxh3_64(&bytes) | 1, bytes })
    }
}

/// Files by their paths, which are relative and use `/`.
pub type Files = BTreeMap<String, Arc<File>>;

/// In lower case.
pub fn extension(path: &str) -> String {
    path.rsplit_once('.').map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

/// Whether a file of this name is an asset.
pub fn is_asset(name: &str) -> bool {
    !name.starts_with(['.', '#']) && EXTENSIONS.contains(&extension(name).as_str())
}

/// A path as [`Files`] spells it.
pub fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Every asset under `folder`: its key, and where it is. A game needs no assets, so a missing folder is empty.
pub fn list_folder(folder: &Path) -> Vec<(String, PathBuf)> {
    let visible = |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible);
    entries
        .flatten()
        .filter(|entry| entry.file_type().is_file() && is_asset(&entry.file_name().to_string_lossy()))
        .map(|entry| (key(entry.path().strip_prefix(folder).unwrap_or(entry.path())), entry.into_path()))
        .collect()
}

/// Reads every asset under `folder`. One that vanishes meanwhile is left out.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for (key, path) in list_folder(folder) {
        match std::fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            bytes => _ = files.insert(key, File::new(bytes.with_context(|| format!("cannot read {}", path.display()))?)),
        }
    }
    Ok(files)
}

pub fn embedded(files: &[(&str, &'static [u8])]) -> Files {
    files.iter().map(|&(path, bytes)| (path.to_owned(), File::new(bytes))).collect()
}
