//! What a patched library carries at its end, so that its frames can be given their present lines.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// The notes are in bincode, and are followed by their length as eight little-endian bytes, and by this.
const MAGIC: &[u8] = b"hotsplice patch";

#[derive(Default, Serialize, Deserialize)]
pub struct PatchNotes {
    /// For each edited file, by its absolute path: how its lines have moved since the library was linked.
    pub shifts: BTreeMap<PathBuf, LineShifts>,
    pub code: Vec<PatchedCode>,
}

/// The new code of one crate.
#[derive(Default, Serialize, Deserialize)]
pub struct PatchedCode {
    /// The crate's edited files. This code has their present lines already.
    pub edited_files: Vec<PathBuf>,
    /// The addresses and the symbol of each function.
    pub functions: Vec<(Range<u64>, String)>,
    /// The DWARF sections, by name.
    pub debug_sections: BTreeMap<String, Vec<u8>>,
}

/// In order: an old line, and how far it and the lines after it have moved down.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LineShifts(pub Vec<(u32, i32)>);

impl LineShifts {
    pub fn apply(&self, old_line: u32) -> u32 {
        let shift = self.0.iter().rfind(|(first, _)| *first <= old_line).map_or(0, |(_, shift)| *shift);
        old_line.saturating_add_signed(shift)
    }
}

impl PatchNotes {
    pub fn append_to(&self, library: &mut Vec<u8>) {
        let notes = bincode::serialize(self).unwrap_or_default();
        library.extend([&notes[..], &(notes.len() as u64).to_le_bytes(), MAGIC].concat());
    }

    /// Gives `None` for a library that is not patched.
    pub fn read(library: &[u8]) -> Option<PatchNotes> {
        let (rest, length) = library.strip_suffix(MAGIC)?.split_last_chunk()?;
        bincode::deserialize(&rest[rest.len().checked_sub(u64::from_le_bytes(*length) as usize)?..]).ok()
    }

    /// The present number of a line that the debug information of `code`, or else of the library itself, names.
    pub fn present_line(&self, code: Option<&PatchedCode>, file: &Path, line: u32) -> u32 {
        let is_present = code.is_some_and(|code| code.edited_files.iter().any(|edited| edited == file));
        self.shifts.get(file).filter(|_| !is_present).map_or(line, |shifts| shifts.apply(line))
    }
}
