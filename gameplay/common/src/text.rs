//! The string table: `assets/text/FILE.toml`, asked for as `FILE.key`.

use std::collections::BTreeMap;

pub type Table = BTreeMap<String, BTreeMap<String, String>>;

pub fn find<'a>(table: &'a Table, key: &str) -> Option<&'a str> {
    let (file, key) = key.split_once('.')?;
    table.get(file)?.get(key).map(String::as_str)
}

#[derive(Clone, Copy)]
pub enum Segment<'a> {
    Words(&'a str),
    /// The name of an action, which was written between braces.
    Action(&'a str),
}

/// Splits a text into plain words and `{action}` placeholders.
pub fn segments(mut rest: &str) -> impl Iterator<Item = Segment<'_>> {
    std::iter::from_fn(move || {
        let braces = rest.find('{').and_then(|open| Some((open, open + rest[open..].find('}')?)));
        let (part, end) = match braces {
            _ if rest.is_empty() => return None,
            Some((0, close)) => (Segment::Action(&rest[1..close]), close + 1),
            Some((open, _)) => (Segment::Words(&rest[..open]), open),
            None => (Segment::Words(rest), rest.len()),
        };
        rest = &rest[end..];
        Some(part)
    })
}
