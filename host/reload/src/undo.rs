//! Gives fields that an edit has brought back the values that they had when an earlier edit dropped them.

use crate::report::push_key;
use hotsplice_runner::state_tree::{read_tree, write_tree};
use rmpv::Value;
use std::collections::{BTreeMap, BTreeSet};

/// `state` with each `wanted` path that it lacks filled in from `old`, and those paths. `None` if `old` has none.
/// `is_same_tick` says that no list can have changed between the two states.
pub fn restore(
    state: &[u8],
    old: &[u8],
    wanted: &BTreeSet<String>,
    is_same_tick: bool,
) -> Option<(Vec<u8>, BTreeSet<String>)> {
    let (mut tree, old) = (read_tree(state).ok()?, read_tree(old).ok()?);
    let mut graft = Graft { wanted, is_same_tick, restored: BTreeSet::new() };
    graft.walk(&mut tree, &old, &mut String::new());
    (!graft.restored.is_empty()).then(|| (write_tree(&tree), graft.restored))
}

struct Graft<'a> {
    wanted: &'a BTreeSet<String>,
    is_same_tick: bool,
    restored: BTreeSet<String>,
}

impl Graft<'_> {
    /// Says whether the path is wanted, and if so counts it as restored.
    fn take(&mut self, path: &str) -> bool {
        self.wanted.contains(path) && (self.restored.contains(path) || self.restored.insert(path.to_owned()))
    }

    fn walk(&mut self, value: &mut Value, old: &Value, path: &mut String) {
        if !self.wanted.iter().any(|wanted| wanted.starts_with(path.as_str())) {
            return;
        }
        let length = path.len();
        match (&mut *value, old) {
            (Value::Map(entries), Value::Map(old_entries)) => {
                let places: BTreeMap<_, _> =
                    entries.iter().zip(0..).map(|((key, _), n)| (write_tree(key), n)).collect();
                for (key, old_value) in old_entries {
                    push_key(path, key.as_str());
                    match places.get(&write_tree(key)) {
                        Some(&place) => self.walk(&mut entries[place as usize].1, old_value, path),
                        None if key.is_str() && self.take(path) => entries.push((key.clone(), old_value.clone())),
                        None => {}
                    }
                    path.truncate(length);
                }
            }
            (Value::Array(items), Value::Array(old_items)) => {
                // A tuple that has its last items back.
                while items.len() < old_items.len() && self.take(&format!("{path}[{}]", items.len())) {
                    items.push(old_items[items.len()].clone());
                }
                *path += "[*]";
                let pairs =
                    if self.is_same_tick { (0..items.len()).map(Some).collect() } else { pair(items, old_items) };
                for (item, old_item) in items.iter_mut().zip(pairs) {
                    old_item.and_then(|n| old_items.get(n)).into_iter().for_each(|old| self.walk(item, old, path));
                }
            }
            // A variant that has its data back.
            (Value::String(name), Value::Map(variant))
                if variant.len() == 1 && variant[0].0.as_str() == name.as_str() =>
            {
                push_key(path, name.as_str());
                if self.take(path) {
                    *value = old.clone();
                }
            }
            _ => {}
        }
        path.truncate(length);
    }
}

/// For each item, the place of the old item that it is, if that can be told. Play may have added, removed and moved
/// items, so they are matched by the values that only one item has in each list, such as an id or a home position.
fn pair(items: &[Value], old_items: &[Value]) -> Vec<Option<usize>> {
    let (now, then) = (unique_values(items), unique_values(old_items));
    let mut votes = BTreeMap::<(usize, usize), usize>::new();
    for (value, place) in &now {
        if let (Some(place), Some(Some(old_place))) = (place, then.get(value)) {
            *votes.entry((*place, *old_place)).or_default() += 1;
        }
    }
    // The strongest matches come first, and of equal ones those that have moved least.
    let mut matches: Vec<_> = votes.into_iter().collect();
    matches.sort_by_key(|&((place, old_place), votes)| (std::cmp::Reverse(votes), place.abs_diff(old_place)));
    let (mut pairs, mut taken) = (vec![None; items.len()], BTreeSet::new());
    for ((place, old_place), _) in matches {
        if pairs[place].is_none() && taken.insert(old_place) {
            pairs[place] = Some(old_place);
        }
    }
    // Items that nothing tells apart keep their places, as long as nothing shows that the list has changed.
    let is_unmoved = pairs.iter().enumerate().all(|(place, old)| old.is_none_or(|old| old == place));
    if is_unmoved && items.len() == old_items.len() { (0..items.len()).map(Some).collect() } else { pairs }
}

/// For each scalar in the items, with the keys that lead to it: the place of its item, or `None` if several have it.
fn unique_values(items: &[Value]) -> BTreeMap<Vec<u8>, Option<usize>> {
    let mut found = BTreeMap::new();
    for (place, item) in items.iter().enumerate() {
        let mut waiting = vec![(Vec::new(), item)];
        while let Some((keys, value)) = waiting.pop() {
            match value {
                Value::Map(entries) => {
                    waiting.extend(entries.iter().map(|(key, value)| ([&keys[..], &write_tree(key)].concat(), value)));
                }
                _ => {
                    _ = found
                        .entry([keys, write_tree(value)].concat())
                        .and_modify(|it| *it = None)
                        .or_insert(Some(place))
                }
            }
        }
    }
    found
}
