//! The bytes of the asset files, from a folder or from the executable.

use anyhow::{Result, bail};
use hotsplice_asset_files::{flac, pack, revision};
use hotsplice_files::bounded;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::{borrow::Cow, sync::Arc};

pub use hotsplice_asset_files::pack::part_name;
pub use hotsplice_asset_files::{extension, is_asset, is_tiled_project, key, key_in, list_folder, projects_beside};

pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
/// Parsed, a text takes up to a hundred times its size.
pub const MAX_TEXT_BYTES: usize = 2 << 20;
const MAX_FILES: usize = 50_000;
const MAX_FOLDER_BYTES: u64 = 2 << 30;

#[derive(Debug)]
pub struct File {
    pub bytes: Cow<'static, [u8]>,
    /// A hash of the original file. It is never 0.
    pub revision: u64,
    /// It is a WAV file that a release carries as FLAC, and `bytes` are the FLAC.
    pub is_flac: bool,
    /// It is a sound that a browser downloads in this part while the game runs. `bytes` is then empty.
    pub part: Option<u32>,
    /// Why the file could not be read. `bytes` is then empty.
    pub unread: Option<io::Error>,
}

impl File {
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Arc<File> {
        let bytes = bytes.into();
        Arc::new(File { revision: revision(&bytes), bytes, is_flac: false, part: None, unread: None })
    }

    /// It fails only if there is no such file. One that is too large or cannot be read is marked as `unread`, and
    /// [`Assets`](super::Assets) then treats it as it does any broken file.
    pub fn read(path: &Path) -> io::Result<Arc<File>> {
        match bounded::read(path, MAX_FILE_BYTES) {
            Err(error) if error.kind() != ErrorKind::NotFound => Ok(Arc::new(File {
                bytes: Cow::default(),
                revision: u64::MAX,
                is_flac: false,
                part: None,
                unread: Some(error),
            })),
            bytes => bytes.map(File::new),
        }
    }

    /// The file as it is in the assets folder.
    pub fn original(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        if self.part.is_some() {
            return Err(format!(
                "{path}: in a browser a sound can only be played; to read it, give it another extension"
            ));
        }
        let unpacked =
            || flac::to_wav(&self.bytes).map_err(|cause| format!("{path}: this executable is damaged: {cause}"));
        if self.is_flac { unpacked().map(Cow::Owned) } else { Ok(Cow::Borrowed(&self.bytes)) }
    }

    pub(crate) fn check_size(&self, path: &str) -> Result<(), String> {
        let is_text = matches!(extension(path).as_str(), "toml" | "wgsl" | "world" | "ftl") || is_tiled_project(path);
        self.check_within(path, if is_text { MAX_TEXT_BYTES } else { MAX_FILE_BYTES })
    }

    pub(crate) fn check_within(&self, path: &str, limit_bytes: usize) -> Result<(), String> {
        if let Some(error) = self.unread.as_ref().filter(|error| error.kind() != ErrorKind::InvalidData) {
            return Err(format!("{path}: it cannot be read: {error}"));
        }
        if self.unread.is_some() || self.bytes.len() > limit_bytes {
            return Err(format!("{path}: {}; split it up", bounded::too_large(limit_bytes)));
        }
        Ok(())
    }
}

/// Files by their paths, which are relative and use `/`.
pub type Files = BTreeMap<String, Arc<File>>;

/// The key of the file that the asset at `path` refers to as `relative`, or `None` if that is outside the assets.
pub(crate) fn beside(path: &str, relative: &str) -> Option<String> {
    let mut parts: Vec<_> = path.split('/').collect();
    parts.pop();
    for part in relative.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// Reads every asset under `folder`. One that vanishes meanwhile is left out.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let listed = list_folder(folder);
    let sizes = listed.iter().filter_map(|(_, path)| Some(path.metadata().ok()?.len()));
    let total_bytes: u64 = sizes.filter(|&size| size <= MAX_FILE_BYTES as u64).sum();
    if listed.len() > MAX_FILES || total_bytes > MAX_FOLDER_BYTES {
        bail!(
            "{} holds {} assets of {} MiB in all; the limit is {MAX_FILES} of {} MiB",
            folder.display(),
            listed.len(),
            total_bytes.div_ceil(1 << 20),
            MAX_FOLDER_BYTES >> 20
        );
    }
    Ok(listed.into_iter().filter_map(|(key, path)| Some((key, File::read(&path).ok()?))).collect())
}

/// The assets that a release carries.
pub fn embedded(pack: &'static [u8]) -> Result<Files> {
    let entry = |pack::Asset { path, bytes, revision, is_flac, part }| {
        (path, Arc::new(File { bytes, revision, is_flac, part, unread: None }))
    };
    Ok(pack::unpack(pack)?.into_iter().map(entry).collect())
}
