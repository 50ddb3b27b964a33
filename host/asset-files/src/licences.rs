//! Reads the record of each asset's source and licence, and says which assets may not ship.

use crate::{is_tiled_project, list_folder};
use hotsplice_text::{TextFile, Undecodable};
use std::{fs, io::ErrorKind, path::Path};

/// The record of sources and licences. Each line is `path or folder/ | source | licence`.
pub const RECORD: &str = "licences.txt";

/// A licence with one of these words in it has not been settled.
const UNSETTLED: [&str; 4] = ["pending", "tbd", "todo", "unknown"];

/// A line of the [`RECORD`].
pub struct Entry {
    /// Of a file or a folder, spelled as the key of an asset is.
    pub path: String,
    /// The licence, without any comment after it.
    pub licence: String,
    pub line: usize,
}

impl Entry {
    fn covers(&self, asset: &str) -> bool {
        asset.strip_prefix(&self.path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    fn is_pending(&self) -> bool {
        let is_unsettled = |word: &str| UNSETTLED.iter().any(|known| word.eq_ignore_ascii_case(known));
        let mut words = self.licence.split(|letter: char| !letter.is_alphanumeric());
        words.any(is_unsettled) || !self.licence.contains(char::is_alphanumeric)
    }
}

/// The lines of the [`RECORD`] in `folder`, and what is wrong with those that cannot be read.
pub fn read_record(folder: &Path) -> (Vec<Entry>, Vec<String>) {
    let bytes = match fs::read(folder.join(RECORD)) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return (Vec::new(), vec![format!("{RECORD}: it cannot be read: {error}")]);
        }
        other => other.unwrap_or_default(),
    };
    let file = TextFile::new(&bytes);
    let has_undecodable = file.undecodable().next().is_some();
    // The source is only passed on, as the bytes that it is, so it may be in any encoding.
    let is_garbled = |field: &str| has_undecodable && field.contains([char::REPLACEMENT_CHARACTER, '\0']);
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    let lines = file.text.lines().map(str::trim).zip(1..);
    for (text, line) in lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#')) {
        let mut fields = text.splitn(3, '|');
        let [path, source, licence] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let [path, source, licence] = [path, source, without_comment(licence)].map(str::trim);
        if is_garbled(path) || is_garbled(licence) {
            faults.push(Undecodable { line }.in_file(RECORD));
        } else if source.is_empty() || licence.is_empty() || licence.contains('|') {
            faults.push(format!("{RECORD}:{line}: write `path or folder/ | source | licence`"));
        } else {
            let names: Vec<_> = path.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
            entries.push(Entry { path: names.join("/"), licence: licence.to_owned(), line });
        }
    }
    (entries, faults)
}

/// A `#` inside a word, as in a web address, starts no comment.
fn without_comment(field: &str) -> &str {
    let mut starts = field.match_indices('#').map(|(offset, _)| &field[..offset]);
    starts.find(|before| before.is_empty() || before.ends_with(char::is_whitespace)).unwrap_or(field)
}

/// Why assets in `folder` may not ship. The longest entry that covers a file decides for it.
pub fn licence_faults(folder: &Path) -> Vec<String> {
    let (entries, mut faults) = read_record(folder);
    let assets: Vec<_> = list_folder(folder).into_iter().map(|(asset, _)| asset).collect();
    for asset in assets.iter().filter(|asset| *asset != RECORD && !is_tiled_project(asset)) {
        let covering = entries.iter().filter(|entry| entry.covers(asset));
        match covering.max_by_key(|entry| (entry.path.len(), entry.is_pending())) {
            None => faults.push(format!("{asset}: it has no source and licence in {RECORD}")),
            Some(entry) if entry.is_pending() => {
                faults.push(format!("{asset}: its licence is pending ({RECORD}:{})", entry.line));
            }
            Some(_) => {}
        }
    }
    // If the path of such a line is misspelt, the asset that it means would ship under its folder's licence.
    for entry in entries.iter().filter(|entry| entry.is_pending()) {
        let Entry { path, line, .. } = entry;
        let has_wrong_case = assets.iter().any(|asset| asset != path && asset.eq_ignore_ascii_case(path));
        if !assets.iter().any(|asset| entry.covers(asset)) && (has_wrong_case || !folder.join(path).exists()) {
            faults
                .push(format!("{RECORD}:{line}: `{path}` is pending but matches no file; correct or delete the line"));
        }
    }
    faults
}
