//! A snapshot as the history and the journal keep it.

use crate::chunks::{Blob, Chunks};
use anyhow::{Context, Result};
use hotsplice_sim::Snapshot;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Packed {
    pub tick: u64,
    /// The game's hash when the snapshot was taken.
    pub hash: u64,
    pub state: Blob,
    physics: Blob,
    /// The saves and the input.
    rest: Blob,
}

impl Packed {
    pub fn of(snapshot: &Snapshot, hash: u64, chunks: &mut Chunks) -> Packed {
        let Snapshot { tick, state, physics, saves, input } = snapshot;
        let rest = bincode::serialize(&(saves, input)).expect("plain data serialises");
        Packed { tick: *tick, hash, state: chunks.put(state), physics: chunks.put(physics), rest: chunks.put(&rest) }
    }

    pub fn unpack(&self, chunks: &Chunks) -> Result<Snapshot> {
        let (saves, input) = bincode::deserialize(&chunks.get(&self.rest)?).context("a keyframe is damaged")?;
        let (state, physics) = (chunks.get(&self.state)?, chunks.get(&self.physics)?);
        Ok(Snapshot { tick: self.tick, state, physics, saves, input })
    }

    pub fn blobs(&self) -> [&Blob; 3] {
        [&self.state, &self.physics, &self.rest]
    }
}
