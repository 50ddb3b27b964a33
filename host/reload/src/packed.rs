//! A snapshot as history and the journal keep it: compressed, and sealed with a checksum.
//!
//! The physics world trusts its own bytes, and could panic or hang on damaged ones long after reading them.

use anyhow::{Context, Result};
use hotsplice_api::codec;
use hotsplice_sim::Snapshot;
use std::rc::Rc;
use xxhash_rust::xxh3::xxh3_64;

/// The format cannot pack anything tighter, so a larger stated size is a lie.
const LZ4_BEST_RATIO: usize = 255;
/// No run gets this far, and sums of such ticks cannot overflow.
const MAX_TICK: u64 = 1 << 48;

/// Inside the seal: the tick, and then as one LZ4 block the lengths of the state and the physics, those two, and the
/// rest as `codec` bytes.
#[derive(Clone)]
pub struct Packed(pub Rc<[u8]>);

impl Packed {
    pub fn of(snapshot: &Snapshot) -> Packed {
        let Snapshot { tick, state, physics, saves, input } = snapshot;
        let rest = codec::encode(&(saves, input)).expect("plain data serialises");
        let lengths = [state.len() as u64, physics.len() as u64].map(u64::to_le_bytes);
        let block = lz4_flex::compress_prepend_size(&[lengths.as_flattened(), state, physics, &rest].concat());
        Packed(sealed(&[&tick.to_le_bytes(), &block[..]].concat()).into())
    }

    /// `None` if it is damaged.
    pub(crate) fn tick(&self) -> Option<u64> {
        self.open().map(|(tick, _)| tick)
    }

    pub fn unpack(&self) -> Result<Snapshot> {
        let parts = || {
            let (tick, block) = self.open()?;
            let (size, block) = lz4_flex::block::uncompressed_size(block).ok()?;
            let bytes = (size / LZ4_BEST_RATIO <= block.len()).then(|| lz4_flex::decompress(block, size))?.ok()?;
            let mut rest = bytes.as_slice();
            let [state, physics] = [number(&mut rest)?, number(&mut rest)?].map(|length| length as usize);
            let (state, physics) = (rest.split_off(..state)?.to_vec(), rest.split_off(..physics)?.to_vec());
            let (saves, input) = codec::decode(rest).ok()?;
            Some(Snapshot { tick, state, physics, saves, input })
        };
        parts().context("a keyframe is damaged")
    }

    fn open(&self) -> Option<(u64, &[u8])> {
        let mut rest = unsealed(&self.0)?;
        Some((number(&mut rest).filter(|&tick| tick < MAX_TICK)?, rest))
    }
}

/// The XXH3 of `contents`, and then those.
pub fn sealed(contents: &[u8]) -> Vec<u8> {
    [&xxh3_64(contents).to_le_bytes(), contents].concat()
}

pub fn unsealed(mut bytes: &[u8]) -> Option<&[u8]> {
    (number(&mut bytes)? == xxh3_64(bytes)).then_some(bytes)
}

fn number(rest: &mut &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(rest.split_off(..8)?.try_into().ok()?))
}
