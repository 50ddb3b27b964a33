//! The bodies' entries, side by side in memory and in the order of their ids.

use crate::Entry;
use hotsplice_api::BodyId;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Default)]
pub struct BodyTable {
    /// Ascending. A removed body keeps its place until half of the places are empty.
    ids: Vec<BodyId>,
    entries: Vec<Option<Entry>>,
    len: usize,
}

impl BodyTable {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Ids are given out in turn, so a body usually lies as far from the end as its id does from the last.
    fn place(&self, id: BodyId) -> Option<usize> {
        let from_end = usize::try_from(self.ids.last()?.0.checked_sub(id.0)?).ok();
        let guess = from_end.and_then(|from_end| (self.ids.len() - 1).checked_sub(from_end));
        guess.filter(|&guess| self.ids[guess] == id).or_else(|| self.ids.binary_search(&id).ok())
    }

    pub fn get(&self, id: BodyId) -> Option<&Entry> {
        self.entries[self.place(id)?].as_ref()
    }

    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Entry> {
        self.place(id).and_then(|place| self.entries[place].as_mut())
    }

    /// `id` must be greater than every id before it.
    pub fn push(&mut self, id: BodyId, entry: Entry) {
        self.ids.push(id);
        self.entries.push(Some(entry));
        self.len += 1;
    }

    pub fn remove(&mut self, id: BodyId) {
        self.len -= usize::from(self.place(id).and_then(|place| self.entries[place].take()).is_some());
        if self.len < self.ids.len() / 2 {
            self.ids = self.iter().map(|(id, _)| id).collect();
            self.entries.retain(Option::is_some);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (BodyId, &Entry)> {
        self.ids.iter().zip(&self.entries).filter_map(|(&id, entry)| Some((id, entry.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (BodyId, &mut Entry)> {
        self.ids.iter().zip(&mut self.entries).filter_map(|(&id, entry)| Some((id, entry.as_mut()?)))
    }

    pub fn values(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().flatten()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.entries.iter_mut().flatten()
    }
}

/// Empty places are left out, so equal worlds have equal snapshots.
impl Serialize for BodyTable {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(to)
    }
}

impl<'de> Deserialize<'de> for BodyTable {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<BodyTable, D::Error> {
        let mut table = BodyTable::default();
        Vec::deserialize(from)?.into_iter().for_each(|(id, entry)| table.push(id, entry));
        Ok(table)
    }
}
