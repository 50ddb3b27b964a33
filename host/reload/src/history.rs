//! The past of a run: all its input, and keyframes of the last five minutes.
//!
//! Any tick is a keyframe plus the input since. Each keyframe holds the code and assets that ran after it, so the past
//! is shown as it happened and not as today's code would have played it.

use crate::{Library, Packed};
use hotsplice_api::TICK_RATE;
use hotsplice_sim::Stage;
use hotsplice_sim::input::InputLog;
use hotsplice_sim::replay::Edit;
use std::collections::BTreeMap;

/// A keyframe is taken at every multiple of this.
pub const KEYFRAME_TICKS: u64 = 40;
pub const REACH_TICKS: u64 = 5 * 60 * TICK_RATE as u64;
/// Past this, keyframes are thinned where they lie closest. The reach stays, and seeking gets slower.
const MAX_BYTES: usize = 96 << 20;
/// Each library stays mapped while a keyframe holds it. Older moments are run again with the present code.
const MAX_LIBRARIES: usize = 4;

pub struct Keyframe {
    pub packed: Packed,
    pub setting: Option<(Library, Stage)>,
}

#[derive(Default)]
pub struct History {
    pub input: InputLog,
    pub keyframes: BTreeMap<u64, Keyframe>,
    /// For a replay: the states that were put in from outside, and hashes along the way.
    pub edits: BTreeMap<u64, Edit>,
    pub checks: BTreeMap<u64, u64>,
}

impl History {
    /// The ticks that can be gone to.
    pub fn reach(&self) -> std::ops::RangeInclusive<u64> {
        self.keyframes.keys().next().copied().unwrap_or(0)..=self.input.ticks()
    }

    pub fn bytes(&self) -> usize {
        self.keyframes.values().map(|keyframe| keyframe.packed.0.len()).sum()
    }

    /// Forgets what came after `tick`. Gives the keyframes that went.
    pub fn cut(&mut self, tick: u64) -> Vec<u64> {
        self.input.truncate(tick);
        self.edits.split_off(&(tick + 1));
        self.checks.split_off(&(tick + 1));
        self.keyframes.split_off(&(tick + 1)).into_keys().collect()
    }

    /// Gives the keyframes that went to make room.
    pub fn add(&mut self, tick: u64, keyframe: Keyframe) -> Vec<u64> {
        self.keyframes.insert(tick, keyframe);
        let horizon =
            self.keyframes.range(..=tick.saturating_sub(REACH_TICKS)).next_back().map_or(0, |(&tick, _)| tick);
        let mut gone: Vec<_> = self.keyframes.range(..horizon).map(|(&tick, _)| tick).collect();
        let (first, mut libraries) = (horizon.max(*self.reach().start()), Vec::new());
        for (&tick, keyframe) in self.keyframes.range_mut(horizon..).rev() {
            let Some((library, _)) = &keyframe.setting else { continue };
            if !libraries.contains(&library.copy_path().map(ToOwned::to_owned)) {
                libraries.push(library.copy_path().map(ToOwned::to_owned));
            }
            if libraries.len() > MAX_LIBRARIES {
                keyframe.setting = None;
                // It marked a change of code that is now gone.
                gone.extend((tick % KEYFRAME_TICKS != 0 && tick != first).then_some(tick));
            }
        }
        gone.iter().for_each(|tick| _ = self.keyframes.remove(tick));
        while self.bytes() > MAX_BYTES {
            let ticks: Vec<_> = self.keyframes.keys().copied().collect();
            let Some(tightest) = ticks.windows(3).min_by_key(|three| three[2] - three[0]) else { break };
            self.keyframes.remove(&tightest[1]);
            gone.push(tightest[1]);
        }
        gone
    }
}
