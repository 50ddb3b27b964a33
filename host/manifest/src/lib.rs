//! Which files are assets, and whether each may ship. The host and a release's build script both ask here.

use std::fmt::Write;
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

/// Why assets in `folder` may not ship. The longest entry that covers a file decides for it.
pub fn licence_faults(folder: &Path) -> Vec<String> {
    let record = String::from_utf8_lossy(&std::fs::read(folder.join(RECORD)).unwrap_or_default()).into_owned();
    let (mut faults, mut entries) = (Vec::new(), Vec::new());
    let lines = record.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [path, source, licence] if !source.is_empty() && !licence.is_empty() => {
                entries.push((path, licence, number))
            }
            _ => faults.push(format!("{RECORD}:{number}: write `path or folder/ | source | licence`")),
        }
    }
    for (asset, _) in list_folder(folder).into_iter().filter(|(asset, _)| asset != RECORD) {
        let covers = |path: &str| path == asset || (path.ends_with('/') && asset.starts_with(path));
        match entries.iter().filter(|entry| covers(entry.0)).max_by_key(|entry| entry.0.len()) {
            None => faults.push(format!("{asset}: it has no source and licence in {RECORD}")),
            Some((_, licence, number)) if licence.eq_ignore_ascii_case("pending") => {
                faults.push(format!("{asset}: its licence is pending ({RECORD}:{number})"));
            }
            Some(_) => {}
        }
    }
    faults
}

/// For a build script: a Rust expression of type `&[(&str, &[u8])]` that embeds `folder`, if all of it may ship.
pub fn embedding(folder: &Path) -> Result<String, Vec<String>> {
    let faults = licence_faults(folder);
    let mut table = String::new();
    for (key, path) in list_folder(folder) {
        _ = writeln!(table, "({key:?}, include_bytes!({path:?})),");
    }
    if faults.is_empty() { Ok(format!("&[\n{table}]")) } else { Err(faults) }
}
