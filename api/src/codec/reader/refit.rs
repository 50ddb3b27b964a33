//! Notices that serde has read a value through its buffer, and reads it again as [`buffered::fit`] has altered it.

use super::{Reader, Result, Supply};
use crate::codec::CodecError;
use crate::codec::buffered::{self, Unfit};
use crate::codec::error::forget_complaints;
use std::cell::Cell;
use typed_arena::Arena;

/// The most bytes of altered values that one read tries. It bounds the time and the memory that odd data can take.
const MAX_TRIAL_BYTES: usize = 64 << 20;
/// What a trial counts for at least.
const LEAST_TRIAL_BYTES: usize = 64;

/// How closely buffered values are looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// They are taken as serde reads them. The caller checks the result.
    Quick,
    /// New fields are added to them, and ignored fields are noted.
    Thorough,
}

/// Bytes that are made during a read, and must live as long as its data.
#[derive(Default)]
pub struct Scratch {
    made: Arena<Vec<u8>>,
    tried_bytes: Cell<usize>,
}

impl Scratch {
    pub fn keep(&self, bytes: Vec<u8>) -> &[u8] {
        self.made.alloc(bytes)
    }
}

/// Where the reader stood before a value.
pub struct Mark<'a> {
    rest: &'a [u8],
    supply_kind: Supply,
    depth: usize,
    untyped_reads: usize,
}

pub enum Refit {
    /// The outcome of the first read stands.
    Unneeded,
    /// The reader stands at an altered copy of the value. Read it, and call [`Reader::leaving_refit`].
    Supplied,
    Failed(CodecError),
}

impl<'a> Reader<'a> {
    pub fn mark(&self) -> Mark<'a> {
        Mark {
            rest: self.rest,
            supply_kind: self.supply_kind,
            depth: self.levels.len(),
            untyped_reads: self.untyped_reads,
        }
    }

    /// Looks at the value that was just read from `start`, with `error` if that failed. `try_as` reads its type.
    pub fn refit(&mut self, start: &Mark<'a>, error: Option<&CodecError>, try_as: fn(&mut Self) -> Result) -> Refit {
        // A struct with a `flatten` field is read as a map, and can miss a field without having buffered anything.
        let in_own_map = self.levels.len() == start.depth + 1 && self.levels[start.depth].fields.is_empty();
        let was_buffered =
            self.untyped_reads != start.untyped_reads || (in_own_map && error.is_some_and(|it| it.missing().is_some()));
        if !was_buffered
            || self.care == Care::Quick
            || self.untyped_depth > 0
            || error.is_some_and(|error| self.learnable(error).is_some())
        {
            return Refit::Unneeded;
        }
        self.untyped_reads = start.untyped_reads;
        // A blank value has no bytes. An empty map can grow into any struct or tagged enum.
        let stored =
            if start.supply_kind == Supply::Blank { Some(&[0x80][..]) } else { buffered::first_value(start.rest) };
        let Some(stored) = stored.filter(|_| error.is_some() || start.supply_kind == Supply::Bytes) else {
            return Refit::Unneeded;
        };
        let failed_levels = self.levels.split_off(start.depth);
        let (scratch, fresh) = (self.scratch, self.fresh_value().unwrap_or_default());
        let mut trial = |bytes: Vec<u8>| {
            scratch.tried_bytes.set(scratch.tried_bytes.get() + bytes.len().max(LEAST_TRIAL_BYTES));
            (scratch.tried_bytes.get() <= MAX_TRIAL_BYTES).then(|| {
                // The search covers the whole value. A refit of a part of it would mend what a marker has broken.
                let mut reader = Reader::new(scratch.keep(bytes), &[], Care::Quick, scratch);
                loop {
                    match try_as(&mut reader) {
                        Err(error) if reader.learn(&error) => forget_complaints(),
                        outcome => return outcome,
                    }
                }
            })
        };
        match buffered::fit(stored, fresh, &mut trial) {
            Ok(fitted) => {
                self.notes.dropped.extend(fitted.dropped);
                self.notes.wanted_fresh |= fitted.wanted_fresh && !self.is_in_collection();
                (self.rest, self.supply_kind, self.name) = (scratch.keep(fitted.bytes), Supply::Bytes, None);
                Refit::Supplied
            }
            Err(Unfit::Ambiguous) => Refit::Failed(CodecError::new(
                "it now fits more than one variant of an untagged enum, or its own variant is gone; give a new field \
                 `#[serde(default)]` and a renamed one `#[serde(alias)]`, or keep the old field or variant"
                    .to_owned(),
            )),
            Err(Unfit::TooLarge) if error.is_some() => Refit::Failed(CodecError::new(
                "it is too large for its new fields to be found; give them `#[serde(default)]`".to_owned(),
            )),
            Err(Unfit::TooLarge | Unfit::Hopeless) => {
                self.levels.extend(failed_levels);
                self.notes.lossy = true;
                Refit::Unneeded
            }
        }
    }

    /// Goes on after the stored value, once its altered copy has been read.
    pub fn leaving_refit(&mut self, start: &Mark<'a>) {
        let length = if start.supply_kind == Supply::Blank { None } else { buffered::first_value(start.rest) };
        (self.rest, self.supply_kind) = (&start.rest[length.map_or(0, <[u8]>::len)..], start.supply_kind);
        self.untyped_reads = start.untyped_reads;
    }
}
