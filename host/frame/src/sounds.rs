//! What one tick asks of the mixer.

use hotsplice_api::{Mix, Sound, SubBus};
use std::collections::{BTreeMap, BTreeSet};

/// The most buses that a game may name in one tick, and that sound at once.
pub const MAX_SUB_BUSES: usize = 64;

#[derive(Default)]
pub struct Sounds {
    pub requests: Vec<SoundRequest>,
    /// The mix of each bus that the tick has named.
    pub mixes: BTreeMap<SubBus, Mix>,
    /// The one-shots on these buses end before any of `requests` begins.
    pub stops: BTreeSet<SubBus>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoundRequest {
    pub path: String,
    pub sound: Sound,
    /// Present for a loop, which lasts as long as every tick asks for it.
    pub loop_key: Option<u64>,
}
