//! Finds the files of scenarios and of routes.

use anyhow::Result;
use std::path::{Path, PathBuf};

/// The files with this extension in a folder and its subfolders, sorted by path. Hidden files and folders are left out.
pub fn list_files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let is_hidden =
        |path: &Path| path != folder && path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".");
    let is_wanted = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension));
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_wanted(entry.path()) => files.push(entry.into_path()),
            Ok(_) => {}
            // An editor's lock file, such as `.#jump.toml`, is a link that leads nowhere.
            Err(error) if error.path().is_some_and(is_hidden) => {}
            // Its text already has its cause, which a chain of errors would repeat.
            Err(error) => anyhow::bail!("{error}"),
        }
    }
    Ok(files)
}
