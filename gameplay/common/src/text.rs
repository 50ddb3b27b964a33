//! The string table: `assets/tuning/text/FILE.toml`, asked for as `FILE.key`.

use hotsplice_api::View;
use std::collections::BTreeMap;

pub type Table = BTreeMap<String, BTreeMap<String, String>>;

pub fn find<'a>(table: &'a Table, key: &str) -> Option<&'a str> {
    let (file, key) = key.split_once('.')?;
    table.get(file)?.get(key).map(String::as_str)
}

/// The words to show. A missing key shows itself.
pub fn say(_view: &View, table: &Table, key: &str) -> String {
    find(table, key).unwrap_or(key).to_owned()
}
