//! What a reload did to the state, found by comparing it before and after.

use crate::renames::Rename;
use hotsplice_api::codec::Notes;
use rmpv::ValueRef;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const SEARCHED_KEYS: usize = 64;

/// A path has `[*]` for the items of a list, or of a map by number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub defaulted: BTreeSet<String>,
    pub dropped: BTreeSet<String>,
    /// The renamed paths, as `old -> new`.
    pub renamed: BTreeSet<String>,
    /// They have the values again that an earlier edit dropped.
    pub restored: BTreeSet<String>,
    /// Numbers that their new type cannot hold exactly.
    pub rounded: BTreeSet<String>,
    #[serde(skip)]
    pub(crate) renames: BTreeSet<Rename>,
    /// The game started again, and kept only its progress.
    pub restarted: bool,
}

impl Report {
    /// Compares two encoded states.
    pub fn compare(mut before: &[u8], mut after: &[u8], notes: &Notes) -> Report {
        let mut report = Report::default();
        if before != after
            && let (Ok(before), Ok(after)) =
                (rmpv::decode::read_value_ref(&mut before), rmpv::decode::read_value_ref(&mut after))
        {
            report.walk(&mut String::new(), &before, &after, notes);
        }
        report
    }

    pub(crate) fn add_rename(&mut self, rename: Rename) {
        self.renamed.insert(format!(
            "{} -> {}",
            joined(&rename.owner, &rename.from),
            joined(&rename.owner, &rename.to)
        ));
        self.renames.insert(rename);
    }

    /// Whether the old name was dropped, and the new one defaulted.
    pub(crate) fn would_be_mended_by(&self, rename: &Rename) -> bool {
        self.dropped.contains(&joined(&rename.owner, &rename.from))
            && self.defaulted.contains(&joined(&rename.owner, &rename.to))
    }

    fn walk(&mut self, path: &mut String, before: &ValueRef, after: &ValueRef, notes: &Notes) {
        let length = path.len();
        match (before, after) {
            (ValueRef::Array(before), ValueRef::Array(after)) => {
                *path += "[*]";
                before.iter().zip(after).for_each(|(before, after)| self.walk(path, before, after, notes));
                self.defaulted.extend((before.len()..after.len()).map(|n| format!("{}[{n}]", &path[..length])));
                self.dropped.extend((after.len()..before.len()).map(|n| format!("{}[{n}]", &path[..length])));
            }
            (ValueRef::Map(before), ValueRef::Map(after)) => self.fields(path, before, after, notes),
            // A variant that gained or lost its data.
            (ValueRef::String(_), ValueRef::Map(after)) => {
                self.defaulted.extend(after.iter().map(|it| key_path(path, &it.0)))
            }
            (ValueRef::Map(before), ValueRef::String(_)) => {
                self.dropped.extend(before.iter().map(|it| key_path(path, &it.0)))
            }
            // Loading changes a string only if it is the alias of a variant.
            (ValueRef::String(_), ValueRef::String(_)) if before != after => {
                if let (Some(from), Some(to)) = (name(before), name(after)) {
                    self.add_rename(Rename { owner: path.clone(), from: from.to_owned(), to: to.to_owned() });
                }
            }
            _ if notes.lossy && is_rounded(before, after) => _ = self.rounded.insert(path.clone()),
            _ => {}
        }
        path.truncate(length);
    }

    fn fields(
        &mut self,
        path: &mut String,
        before: &[(ValueRef, ValueRef)],
        after: &[(ValueRef, ValueRef)],
        notes: &Notes,
    ) {
        let length = path.len();
        let mut gone = Vec::new();
        let mut matched = vec![false; after.len()];
        // A struct is quicker to search than to index. A large map whose keys have shifted is not.
        let mut places = None;
        let mut search = |key: &ValueRef| {
            if after.len() <= SEARCHED_KEYS {
                return after.iter().position(|entry| entry.0 == *key);
            }
            let index = || after.iter().zip(0..).map(|(entry, n)| (entry.0.to_string(), n)).collect::<BTreeMap<_, _>>();
            places.get_or_insert_with(index).get(&key.to_string()).copied()
        };
        for (index, (key, value)) in before.iter().enumerate() {
            let in_place = after.get(index).filter(|entry| entry.0 == *key).map(|_| index);
            let Some(found) = in_place.or_else(|| search(key)) else {
                gone.push((key, value));
                continue;
            };
            matched[found] = true;
            if matches!(value, ValueRef::Map(_) | ValueRef::Array(_)) || *value != after[found].1 {
                push_key(path, name(key));
                self.walk(path, value, &after[found].1, notes);
                path.truncate(length);
            }
        }
        let mut new: Vec<_> =
            after.iter().zip(matched).filter(|(_, matched)| !matched).map(|(entry, _)| entry).collect();
        for (key, value) in gone {
            // A field that went without being passed over was read under an alias.
            let alias = name(key).filter(|name| !notes.dropped.contains(*name) && !new.is_empty());
            let Some(from) = alias else {
                self.dropped.insert(key_path(path, key));
                continue;
            };
            // The prelude's derive tells the aliases. Without it, the field that has the same value is taken.
            let is_declared = |to: &str| notes.aliases.contains(&(from.to_owned(), to.to_owned()));
            let declared = new.iter().position(|entry| name(&entry.0).is_some_and(is_declared));
            let renamed = new.remove(declared.or_else(|| new.iter().position(|entry| entry.1 == *value)).unwrap_or(0));
            let to = name(&renamed.0).unwrap_or_default().to_owned();
            self.add_rename(Rename { owner: path.clone(), from: from.to_owned(), to });
            push_key(path, Some(from));
            self.walk(path, value, &renamed.1, notes);
            path.truncate(length);
        }
        self.defaulted.extend(new.into_iter().map(|entry| key_path(path, &entry.0)));
    }
}

fn is_rounded(before: &ValueRef, after: &ValueRef) -> bool {
    let float = |value: &ValueRef| match *value {
        ValueRef::F32(number) => Some(f64::from(number)),
        ValueRef::F64(number) => Some(number),
        _ => None,
    };
    match (before, float(after)) {
        (ValueRef::Integer(whole), Some(new)) => {
            whole.as_u64().map(i128::from).or(whole.as_i64().map(i128::from)) != Some(new as i128)
        }
        (_, Some(new)) => float(before).is_some_and(|old| old != new && !old.is_nan()),
        (_, None) => false,
    }
}

fn name<'a>(key: &'a ValueRef) -> Option<&'a str> {
    if let ValueRef::String(name) = key { name.as_str() } else { None }
}

/// Adds a map's key to a path. `None` is a key that is not text.
pub(crate) fn push_key(path: &mut String, key: Option<&str>) {
    match key {
        Some(name) => path.extend([if path.is_empty() { "" } else { "." }, name]),
        None => *path += "[*]",
    }
}

fn key_path(path: &str, key: &ValueRef) -> String {
    let mut path = path.to_owned();
    push_key(&mut path, name(key));
    path
}

pub(crate) fn joined(path: &str, name: &str) -> String {
    key_path(path, &name.into())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.restarted { "started again with the progress kept" } else { "the state is kept" })?;
        for (what, paths) in [
            ("defaulted", &self.defaulted),
            ("dropped", &self.dropped),
            ("renamed", &self.renamed),
            ("restored", &self.restored),
            ("rounded", &self.rounded),
        ] {
            if !paths.is_empty() {
                write!(f, "; {what}: {}", paths.iter().map(String::as_str).collect::<Vec<_>>().join(", "))?;
            }
        }
        Ok(())
    }
}
