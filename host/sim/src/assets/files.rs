//! The bytes of the asset files, from a folder or from the executable.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;
use std::{borrow::Cow, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

pub use hotsplice_manifest::{extension, is_asset, key, list_folder};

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

/// Reads every asset under `folder`. One that vanishes meanwhile is left out.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for (key, path) in list_folder(folder) {
        match std::fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            bytes => {
                _ = files.insert(key, File::new(bytes.with_context(|| format!("cannot read {}", path.display()))?))
            }
        }
    }
    Ok(files)
}

/// The assets that a release carries.
pub fn embedded(pack: &'static [u8]) -> Result<Files> {
    Ok(hotsplice_manifest::unpack(pack)?.into_iter().map(|(path, bytes)| (path, File::new(bytes))).collect())
}
