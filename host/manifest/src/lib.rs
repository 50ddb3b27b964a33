//! Which files are assets, whether each may ship, and how they are packed. The host and a release's build script both ask here.

mod pack;

pub use pack::{embed, pack, unpack, widen_stack};

use std::path::{Path, PathBuf};

/// Other files, such as an editor's backups and an artist's sources, are not assets.
const EXTENSIONS: [&str; 16] = [
    "png", "jpg", "jpeg", "json", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "world", "toml", "txt", "wgsl", "wav", "ogg",
];

/// The record of sources and licences. Each line is `path or folder/ | source | licence`.
pub const RECORD: &str = "licences.txt";

/// In lower case.
pub fn extension(path: &str) -> String {
    path.rsplit_once('.').map(|(_, end)| end.to_lowercase()).unwrap_or_default()
}

/// Whether a file of this name is an asset.
pub fn is_asset(name: &str) -> bool {
    !name.starts_with(['.', '#']) && EXTENSIONS.contains(&extension(name).as_str())
}

/// A path as a game spells it.
pub fn key(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Every asset under `folder`: its key, and where it is. A game needs no assets, so a missing folder is empty.
pub fn list_folder(folder: &Path) -> Vec<(String, PathBuf)> {
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries =
        walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible);
    entries
        .flatten()
        .filter(|entry| entry.file_type().is_file() && is_asset(&entry.file_name().to_string_lossy()))
        .map(|entry| (key(entry.path().strip_prefix(folder).unwrap_or(entry.path())), entry.into_path()))
        .collect()
}

/// A line of the [`RECORD`].
pub struct Entry {
    /// Of a file, or of a folder with `/` at its end.
    pub path: String,
    pub licence: String,
    pub line: usize,
}

/// The lines of the [`RECORD`] in `folder`, and what is wrong with those that cannot be read.
pub fn read_record(folder: &Path) -> (Vec<Entry>, Vec<String>) {
    let record = String::from_utf8_lossy(&std::fs::read(folder.join(RECORD)).unwrap_or_default()).into_owned();
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    let lines = record.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    for (text, line) in lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#')) {
        match text.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [path, source, licence] if !source.is_empty() && !licence.is_empty() => {
                entries.push(Entry { path: path.to_owned(), licence: licence.to_owned(), line });
            }
            _ => faults.push(format!("{RECORD}:{line}: write `path or folder/ | source | licence`")),
        }
    }
    (entries, faults)
}

/// Why assets in `folder` may not ship. The longest entry that covers a file decides for it.
pub fn licence_faults(folder: &Path) -> Vec<String> {
    let (entries, mut faults) = read_record(folder);
    for (asset, _) in list_folder(folder).into_iter().filter(|(asset, _)| asset != RECORD) {
        let covers = |path: &str| path == asset || (path.ends_with('/') && asset.starts_with(path));
        match entries.iter().filter(|entry| covers(&entry.path)).max_by_key(|entry| entry.path.len()) {
            None => faults.push(format!("{asset}: it has no source and licence in {RECORD}")),
            Some(entry) if entry.licence.eq_ignore_ascii_case("pending") => {
                faults.push(format!("{asset}: its licence is pending ({RECORD}:{})", entry.line));
            }
            Some(_) => {}
        }
    }
    faults
}
