//! Which files are assets, whether each may ship, and the format of the pack that a release embeds.

pub mod flac;
mod licences;
pub mod pack;

pub use licences::{Entry, RECORD, licence_faults, read_record};

use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};

/// The extensions of what editors and browsers leave behind.
const LITTER: [&str; 10] =
    ["bak", "blend1", "crdownload", "orig", "part", "rej", "swp", "temp", "tiled-session", "tmp"];
/// Those of the working files of painting, modelling and sound programs. They are large, and not meant for players.
const WORKING_FILES: [&str; 10] = ["afdesign", "afphoto", "ai", "aup3", "blend", "clip", "kra", "psb", "psd", "xcf"];
const TILED_PROJECT: &str = "tiled-project";

/// A file's extension, in lower case.
pub fn extension(path: &str) -> String {
    path.rsplit_once('.').map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

/// Whether a file of this name is an asset. Any is, but for hidden files, litter and other programs' working files.
pub fn is_asset(name: &str) -> bool {
    let is_litter = name.ends_with('~')
        || name.starts_with("~$")
        || name.contains(".tmp.")
        || ["thumbs.db", "desktop.ini", "icon\r"].iter().any(|litter| name.eq_ignore_ascii_case(litter));
    let kind = extension(name);
    !name.starts_with(['.', '#'])
        && !is_litter
        && !LITTER.contains(&kind.as_str())
        && !WORKING_FILES.contains(&kind.as_str())
}

/// A hash of a file's contents. It is never 0.
pub fn revision(file: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(file) | 1
}

/// A path as a game spells it.
pub fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Whether a file is a Tiled project, which holds the defaults of the maps' classes.
pub fn is_tiled_project(name: &str) -> bool {
    extension(name) == TILED_PROJECT
}

/// Every asset under `folder`, and the [`projects_beside`] it: its key, and where it is. A game needs no assets, so a
/// missing folder is empty. A subfolder that may not be read is listed as an asset is, so that reading it says why.
pub fn list_folder(folder: &Path) -> Vec<(String, PathBuf)> {
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries =
        walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible);
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() && is_asset(&entry.file_name().to_string_lossy()) => {
            Some(entry.into_path())
        }
        Err(error) if error.io_error()?.kind() == ErrorKind::PermissionDenied => error.path().map(Path::to_owned),
        _ => None,
    });
    paths.chain(projects_beside(folder)).map(|path| (key_in(folder, &path), path)).collect()
}

/// The Tiled projects in the game's own folder, which is the one with the assets `folder` and a `Cargo.toml` in it.
pub fn projects_beside(folder: &Path) -> Vec<PathBuf> {
    let game = folder.parent().filter(|game| game.join("Cargo.toml").exists());
    let entries = game.and_then(|game| fs::read_dir(game).ok()).into_iter().flatten().flatten();
    let is_project = |name: &str| is_asset(name) && is_tiled_project(name);
    let mut paths: Vec<_> =
        entries.filter(|entry| is_project(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The key of a file that is in the assets `folder`, or beside it.
pub fn key_in(folder: &Path, path: &Path) -> String {
    match path.strip_prefix(folder) {
        Ok(inside) => key(inside),
        Err(_) => format!("../{}", path.file_name().unwrap_or_default().display()),
    }
}
