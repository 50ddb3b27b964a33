//! The input of a whole run, which may last for hours, in little memory.

use crate::InputFrame;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, PoisonError};

/// About ten seconds of a stick that never rests. Compressing so many changes takes a small part of a tick.
const CHUNK_CHANGES: usize = 512;

/// An input, and the tick from which it holds.
type Change = (u64, InputFrame);

/// Only changes are stored. A stick or a mouse changes in every tick, so all but the latest are compressed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputLog {
    /// Compressed runs of changes, each with the tick of its first change.
    chunks: Vec<(u64, Box<[u8]>)>,
    /// The changes that are not compressed yet. It is empty only if there are no chunks either.
    latest: Vec<Change>,
    ticks: u64,
    #[serde(skip)]
    unpacked: LastUnpacked,
}

/// The chunk that was last read, with its index, because ticks are read in order. It is no part of the log's value.
#[derive(Debug, Default)]
struct LastUnpacked(Mutex<Option<(usize, Arc<[Change]>)>>);

impl Clone for LastUnpacked {
    fn clone(&self) -> LastUnpacked {
        LastUnpacked::default()
    }
}

impl PartialEq for LastUnpacked {
    fn eq(&self, _: &LastUnpacked) -> bool {
        true
    }
}

impl Eq for LastUnpacked {}

impl InputLog {
    /// How many ticks the log covers.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The memory that the log holds.
    pub fn bytes(&self) -> usize {
        self.latest.capacity() * size_of::<Change>() + self.chunks.iter().map(|(_, chunk)| chunk.len()).sum::<usize>()
    }

    /// The input that leads from `tick` to the next. Past the end, the last input is sustained.
    pub fn at(&self, tick: u64) -> InputFrame {
        let find = |changes: &[Change]| Some(changes[..changes.partition_point(|&(start, _)| start <= tick)].last()?.1);
        let in_chunk = || find(&self.chunk(self.chunks.partition_point(|&(start, _)| start <= tick).checked_sub(1)?));
        let frame = find(&self.latest).or_else(in_chunk).unwrap_or_default();
        if tick < self.ticks { frame } else { frame.sustained() }
    }

    /// Adds `count` ticks of the same input.
    pub fn push(&mut self, frame: InputFrame, count: u64) {
        if count > 0 && self.latest.last().is_none_or(|(_, last)| *last != frame) {
            if self.latest.len() == CHUNK_CHANGES {
                self.pack_latest();
            }
            self.latest.push((self.ticks, frame));
        }
        self.ticks = self.ticks.saturating_add(count);
    }

    pub fn truncate(&mut self, ticks: u64) {
        if self.latest.first().is_some_and(|&(start, _)| start >= ticks) {
            self.chunks.truncate(self.chunks.partition_point(|&(start, _)| start < ticks));
            self.latest = self.chunks.len().checked_sub(1).map_or_else(Vec::new, |last| self.chunk(last).to_vec());
            self.chunks.pop();
            self.unpacked = LastUnpacked::default();
        }
        self.latest.truncate(self.latest.partition_point(|&(start, _)| start < ticks));
        self.ticks = self.ticks.min(ticks);
    }

    /// Each input, and for how many ticks it lasts.
    pub fn spans(&self) -> impl Iterator<Item = (InputFrame, u64)> + '_ {
        let packed = (0..self.chunks.len()).flat_map(|index| self.chunk(index).to_vec());
        let mut changes = packed.chain(self.latest.iter().copied()).peekable();
        std::iter::from_fn(move || {
            let (start, frame) = changes.next()?;
            Some((frame, changes.peek().map_or(self.ticks, |&(end, _)| end) - start))
        })
    }

    /// Each tick is stored as its distance from the one before, which compresses far better.
    fn pack_latest(&mut self) {
        let first = self.latest[0].0;
        let mut before = first;
        let steps: Vec<Change> = self
            .latest
            .drain(..)
            .map(|(start, frame)| (start - std::mem::replace(&mut before, start), frame))
            .collect();
        let bytes = bincode::serialize(&steps).expect("plain data serialises");
        self.chunks.push((first, zstd::bulk::compress(&bytes, 1).expect("any bytes compress").as_slice().into()));
    }

    fn chunk(&self, index: usize) -> Arc<[Change]> {
        let mut last = self.unpacked.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(unpacked, _)| *unpacked != index);
        let unpack = || {
            let (mut start, packed) = (self.chunks[index].0, &self.chunks[index].1);
            let bytes = zstd::decode_all(&packed[..]).expect("the log compressed it");
            let mut changes: Vec<Change> = bincode::deserialize(&bytes).expect("the log serialised it");
            for (step, _) in &mut changes {
                start += *step;
                *step = start;
            }
            (index, changes.into())
        };
        last.get_or_insert_with(unpack).1.clone()
    }
}
