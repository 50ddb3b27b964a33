//! Fields and variants that an edit has renamed, so that a state from before it can still be loaded once the alias is gone.

use crate::report::push_key;
use hotsplice_runner::state_tree::{read_tree, write_tree};
use rmpv::Value;
use serde::{Deserialize, Serialize};

/// A field that is renamed to this is removed. No Rust name has such a letter.
const REMOVED: &str = "\0";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rename {
    /// The path of the struct or the enum, as a [`Report`](crate::Report) writes it, in the names from before the edit.
    pub owner: String,
    pub from: String,
    pub to: String,
}

impl Rename {
    pub fn reversed(&self) -> Rename {
        Rename { owner: self.owner.clone(), from: self.to.clone(), to: self.from.clone() }
    }
}

/// An encoded state with the renames of one edit.
pub fn apply(state: Vec<u8>, renames: &[Rename]) -> Vec<u8> {
    let Some(mut tree) = (!renames.is_empty()).then(|| read_tree(&state).ok()).flatten() else { return state };
    walk(&mut tree, &mut String::new(), renames);
    write_tree(&tree)
}

/// An encoded state without the field that `rename` leads to.
pub fn without_new_field(state: &[u8], rename: &Rename) -> Vec<u8> {
    apply(state.to_vec(), &[Rename { to: REMOVED.to_owned(), ..rename.reversed() }])
}

fn walk(value: &mut Value, path: &mut String, renames: &[Rename]) {
    if !renames.iter().any(|rename| rename.owner.starts_with(path.as_str())) {
        return;
    }
    let length = path.len();
    let rename = |name: &mut Value, owner: &str| {
        if let Some(found) = renames.iter().find(|it| it.owner == owner && name.as_str() == Some(&it.from)) {
            *name = found.to.as_str().into();
        }
    };
    match value {
        Value::Array(items) => {
            *path += "[*]";
            items.iter_mut().for_each(|item| walk(item, path, renames));
        }
        Value::Map(entries) => {
            for (key, value) in entries.iter_mut() {
                push_key(path, key.as_str());
                walk(value, path, renames);
                path.truncate(length);
                rename(key, path);
            }
            entries.retain(|(key, _)| key.as_str() != Some(REMOVED));
        }
        variant => rename(variant, path),
    }
    path.truncate(length);
}
