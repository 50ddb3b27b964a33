//! What one tick asks of the mixer.

use hotsplice_api::{Bus, Mix, Sound};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Sounds {
    pub requests: Vec<SoundRequest>,
    /// The mix of each bus.
    pub mixes: [Mix; 4],
    /// The one-shots on these buses end before any of `requests` begins.
    pub stops: BTreeSet<Bus>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoundRequest {
    pub path: String,
    pub sound: Sound,
    /// Present for a loop, which lasts as long as every tick asks for it.
    pub loop_key: Option<u64>,
}
