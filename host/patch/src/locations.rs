//! Gives the panic locations in old code the lines that they have now, after an edit above them added or removed some.
//!
//! A location is a constant: the address of its file's name, that name's length, a line and a column.

use crate::library::{Additions, Library};
use hotsplice_backtrace::LineShifts;
use object::LittleEndian as LE;
use object::elf::{self, Rela64};
use std::collections::BTreeMap;
use std::path::PathBuf;

const LOCATION_BYTES: usize = 24;

/// The files whose lines have moved.
pub struct Shifts(pub Vec<ShiftedFile>);

pub struct ShiftedFile {
    pub absolute: PathBuf,
    /// As the compiler names it within its own crate.
    pub relative: PathBuf,
    pub shifts: LineShifts,
    /// The length in bytes of each old line.
    pub line_lengths: Vec<usize>,
}

impl Shifts {
    pub fn by_file(&self) -> BTreeMap<PathBuf, LineShifts> {
        self.0.iter().map(|file| (file.absolute.clone(), file.shifts.clone())).collect()
    }

    /// `file` is a copy of the library.
    pub fn apply_to_library(&self, library: &Library, file: &mut [u8]) {
        for (at, name) in library.relocations.iter().filter(|_| !self.0.is_empty()).filter_map(pointer) {
            let location = library.offset_of(at).ok().and_then(|offset| file.get_mut(offset..)?.first_chunk_mut());
            location.into_iter().for_each(|it| self.apply(it, |length| library.at(name, length).ok(), &[]));
        }
    }

    /// For the relocations from `first` on. Those belong to a patch that was compiled with the present lines of
    /// `edited_files`, and with the old lines of other crates' generic functions.
    pub fn apply_to_patch(&self, added: &mut Additions, first: usize, edited_files: &[PathBuf]) {
        let Additions { data, code, relocations, .. } = added;
        for (at, name) in relocations[first..].iter().filter_map(pointer) {
            let name = |length| code.bytes.get(name.checked_sub(code.address)? as usize..)?.get(..length);
            let location = data.bytes[(at - data.address) as usize..].first_chunk_mut();
            location.into_iter().for_each(|it| self.apply(it, name, edited_files));
        }
    }

    /// Changes the constant only if it is a location in one of the files. `pointee` gives the bytes that it points to.
    fn apply<'a>(
        &self,
        constant: &mut [u8; LOCATION_BYTES],
        pointee: impl Fn(usize) -> Option<&'a [u8]>,
        skipped: &[PathBuf],
    ) {
        let word = |index: usize| u32::from_le_bytes(constant.as_chunks().0[index]);
        let (length, line, column) = (word(2) as usize, word(4), word(5) as usize);
        let Some(name) = pointee(length + 1).filter(|_| word(3) == 0).and_then(|it| it.strip_suffix(&[0])) else {
            return;
        };
        let is_named = |file: &&ShiftedFile| {
            [&file.absolute, &file.relative].iter().any(|path| path.as_os_str().as_encoded_bytes() == name)
        };
        // A tab is four columns wide.
        let is_in_text = |file: &&ShiftedFile| {
            file.line_lengths
                .get((line as usize).wrapping_sub(1))
                .is_some_and(|bytes| (1..=4 * bytes).contains(&column))
        };
        if let Some(file) = self.0.iter().find(is_named).filter(is_in_text).filter(|it| !skipped.contains(&it.absolute))
        {
            constant[16..20].copy_from_slice(&file.shifts.apply(line).to_le_bytes());
        }
    }
}

/// The address of a pointer within the library, and the address that it points to.
fn pointer(relocation: &Rela64<LE>) -> Option<(u64, u64)> {
    let is_internal = relocation.r_type(LE, false) == elf::R_X86_64_RELATIVE;
    is_internal.then(|| (relocation.r_offset.get(LE), relocation.r_addend.get(LE) as u64))
}
