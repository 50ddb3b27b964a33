//! Links the objects of stubbed crates into a copy of the library.
//!
//! The new code goes after the library's end, and each edited function's old code gets a jump to it. A system linker
//! would take longer than the compiler, because it writes everything again. Whatever is not understood is an error.

use crate::compiled::{Compiled, Section, Target};
use crate::library::{Additions, Library, Segment, loader_relocation};
use crate::locations::Shifts;
use crate::stubs::ANCHOR;
use anyhow::{Context, Result, bail, ensure};
use hotsplice_backtrace::{PatchNotes, PatchedCode};
use object::LittleEndian as LE;
use object::elf::{self, Rela64};
use rustc_demangle::demangle;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The addresses that are set aside for new data, before the new code.
const DATA_ROOM: u64 = 1 << 20;
const JUMP_BYTES: usize = 5;

/// The compiled edits of one crate.
pub struct Patch {
    pub object: Vec<u8>,
    pub edited_files: Vec<PathBuf>,
}

/// Where a symbol is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Address(u64),
    /// The loader finds it, by this index.
    Import(u32),
}

struct Linker<'a> {
    library: &'a Library,
    file: &'a mut Vec<u8>,
    added: Additions,
    /// The address of a word that holds the address of each place.
    slots: BTreeMap<Place, u64>,
}

/// Writes the patched library into `file`.
pub fn link<'a>(
    library: &Library,
    patches: impl Iterator<Item = &'a Patch>,
    shifts: &Shifts,
    file: &mut Vec<u8>,
) -> Result<()> {
    let segment = |address| Segment { address, bytes: Vec::new() };
    let (data, code) = (segment(library.end_address()), segment(library.end_address() + DATA_ROOM));
    let added = Additions { data, code, relocations: Vec::new(), unwind_entries: Vec::new() };
    file.clone_from(&library.bytes);
    let mut linker = Linker { library, file, added, slots: BTreeMap::new() };
    // A loader may refuse an empty segment.
    linker.added.data.push(&[0], 1);
    shifts.apply_to_library(library, linker.file);
    let mut notes = PatchNotes { shifts: shifts.by_file(), code: Vec::new() };
    for patch in patches {
        let first = linker.added.relocations.len();
        let code = linker.add(&Compiled::read(&patch.object)?)?;
        shifts.apply_to_patch(&mut linker.added, first, &patch.edited_files);
        notes.code.push(PatchedCode { edited_files: patch.edited_files.clone(), ..code });
    }
    library.extend(linker.file, linker.added)?;
    notes.append_to(linker.file);
    Ok(())
}

impl Linker<'_> {
    fn add(&mut self, object: &Compiled) -> Result<PatchedCode> {
        let edited = object.edited()?;
        let name_of = |index: &usize| format!("{:#}", demangle(object.sections[*index].symbol.unwrap_or_default()));
        let edited_names: Vec<String> = edited.iter().map(name_of).collect();
        let addresses = object.sections.iter().map(|it| self.place(it, &edited_names)).collect::<Result<Vec<_>>>()?;
        // Code and tables refer to a stub or an edited function by its old address, so that pointers to it stay equal.
        let mut identities = addresses.clone();
        for (index, section) in object.sections.iter().enumerate() {
            if object.is_stub(section) || edited.contains(&index) {
                identities[index] = Some(self.existing(section)?);
            }
        }
        let mut notes = PatchedCode::default();
        for (index, (section, &address)) in object.sections.iter().zip(&addresses).enumerate() {
            if section.name.starts_with(".debug_") {
                notes.debug_sections.insert(section.name.to_owned(), debug_section(object, section, &addresses)?);
            }
            let is_new = |address: &u64| *address >= self.added.data.address && !object.is_stub(section);
            let Some(address) = address.filter(is_new) else { continue };
            // Jump tables and unwinding tables point into the new code itself.
            let holds_pointers = section.has(elf::SHF_EXECINSTR) || section.name.starts_with(".data.rel.ro");
            for relocation in section.relocations {
                let place = self.resolve(object, relocation, if holds_pointers { &identities } else { &addresses })?;
                self.relocate(address + relocation.r_offset.get(LE), relocation, place)?;
            }
            for offset in section.own_address_loads().filter(|_| edited.contains(&index)) {
                self.write(address + offset, &distance(address + offset + 4, self.existing(section)?)?);
            }
            if section.name == ".eh_frame" {
                self.index_unwind_entries(address, section.bytes.len())?;
            } else if let Some(symbol) = section.symbol {
                notes.functions.push((address..address + section.bytes.len() as u64, symbol.to_owned()));
            }
        }
        for index in edited {
            let (old, new) = (self.existing(&object.sections[index])?, addresses[index].context("it has no place")?);
            ensure!(self.library.room_at(old) >= JUMP_BYTES as u64, "`{}` is too short to patch", name_of(&index));
            self.file[self.library.offset_of(old)?..][..JUMP_BYTES].copy_from_slice(&jump(old, new)?);
        }
        Ok(notes)
    }

    /// Gives a section its address. A static keeps the one that it has in the library.
    fn place(&mut self, section: &Section, edited_names: &[String]) -> Result<Option<u64>> {
        let is_kind = |kinds: &[&str]| kinds.iter().any(|kind| section.name.starts_with(kind));
        Ok(match section.symbol {
            _ if !section.has(elf::SHF_ALLOC) || section.has(elf::SHF_TLS) => None,
            Some(symbol) if !section.has(elf::SHF_EXECINSTR) && !section.is_named(ANCHOR) => {
                // A macro has declared it, and its first value may differ from the library's.
                let name = format!("{:#}", demangle(symbol));
                let is_inside = |edited: &String| name.contains(&format!("{edited}::"));
                ensure!(!edited_names.iter().any(is_inside), "the static `{name}` is inside an edited function");
                Some(self.existing(section)?)
            }
            _ if is_kind(&[".data.rel.ro"]) => Some(self.added.data.push(section.bytes, section.alignment)),
            _ if is_kind(&[".text", ".rodata", ".gcc_except_table", ".eh_frame"]) => {
                Some(self.added.code.push(section.bytes, section.alignment))
            }
            _ => None,
        })
    }

    /// The library's own copy of a section's function or static.
    fn existing(&self, section: &Section) -> Result<u64> {
        let symbol = section.symbol.context("a function has no symbol")?;
        let find = if section.has(elf::SHF_EXECINSTR) { Library::address_of_function } else { Library::address_of };
        find(self.library, symbol.as_bytes()).with_context(|| lacks(symbol))
    }

    fn resolve(&self, object: &Compiled, relocation: &Rela64<LE>, addresses: &[Option<u64>]) -> Result<Place> {
        match object.target(relocation)? {
            Target::Section { index, offset } => {
                let unsupported = || match &object.sections[index] {
                    section if section.has(elf::SHF_TLS) => "the code uses a thread-local".to_owned(),
                    section => format!("the code uses the section {}", section.name),
                };
                Ok(Place::Address(addresses[index].with_context(unsupported)? + offset))
            }
            Target::Undefined(name) => (self.library.address_of(name.as_bytes()).map(Place::Address))
                .or_else(|| self.library.import(name.as_bytes()).map(Place::Import))
                .with_context(|| lacks(name)),
        }
    }

    fn relocate(&mut self, at: u64, relocation: &Rela64<LE>, place: Place) -> Result<()> {
        let (kind, addend) = (relocation.r_type(LE, false), relocation.r_addend.get(LE));
        let target = match (kind, place) {
            (elf::R_X86_64_64, _) if at < self.added.code.address => {
                self.fill_when_loaded(at, place, addend);
                return Ok(());
            }
            (elf::R_X86_64_PC32 | elf::R_X86_64_PLT32, Place::Address(address)) => address,
            (elf::R_X86_64_PLT32, Place::Import(_)) => {
                // An indirect jump through the slot.
                let (slot, thunk) = (self.slot(place), self.added.code.push(&[0xff, 0x25, 0, 0, 0, 0], 8));
                self.write(thunk + 2, &distance(thunk + 6, slot)?);
                thunk
            }
            (elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX, _) => self.slot(place),
            _ => bail!("the code has a relocation of type {kind}, as for a thread-local"),
        };
        self.write(at, &distance(at, target.wrapping_add_signed(addend))?);
        Ok(())
    }

    fn slot(&mut self, place: Place) -> u64 {
        if !self.slots.contains_key(&place) {
            let slot = self.added.data.push(&[0; 8], 8);
            self.fill_when_loaded(slot, place, 0);
            self.slots.insert(place, slot);
        }
        self.slots[&place]
    }

    fn fill_when_loaded(&mut self, at: u64, place: Place, addend: i64) {
        self.added.relocations.push(match place {
            Place::Address(address) => loader_relocation(at, elf::R_X86_64_RELATIVE, 0, address as i64 + addend),
            Place::Import(index) => loader_relocation(at, elf::R_X86_64_64, index, addend),
        });
    }

    fn write(&mut self, at: u64, bytes: &[u8]) {
        let segment = if at < self.added.code.address { &mut self.added.data } else { &mut self.added.code };
        segment.bytes[(at - segment.address) as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Each record of `.eh_frame` is its length, and then 0 if it is shared, or else a link and a function's distance.
    fn index_unwind_entries(&mut self, start: u64, length: usize) -> Result<()> {
        let code = &self.added.code;
        let word = |at: u64| {
            let bytes = code.bytes.get((at - code.address) as usize..).and_then(<[u8]>::first_chunk);
            bytes.map(|bytes| i64::from(i32::from_le_bytes(*bytes))).context("an unwinding entry is cut short")
        };
        let mut at = start;
        while at < start + length as u64 && word(at)? > 0 {
            if word(at + 4)? != 0 {
                self.added.unwind_entries.push(((at + 8).wrapping_add_signed(word(at + 8)?), at));
            }
            at += 4 + word(at)? as u64;
        }
        Ok(())
    }
}

/// A DWARF section with the final addresses. Its offsets into other such sections stay those of the object.
fn debug_section(object: &Compiled, section: &Section, addresses: &[Option<u64>]) -> Result<Vec<u8>> {
    let mut bytes = section.bytes.to_vec();
    for relocation in section.relocations {
        let Target::Section { index, offset } = object.target(relocation)? else { continue };
        let value = (addresses[index].unwrap_or(0) + offset).wrapping_add_signed(relocation.r_addend.get(LE));
        let width = if relocation.r_type(LE, false) == elf::R_X86_64_64 { 8 } else { 4 };
        bytes[relocation.r_offset.get(LE) as usize..][..width].copy_from_slice(&value.to_le_bytes()[..width]);
    }
    Ok(bytes)
}

fn jump(from: u64, to: u64) -> Result<[u8; JUMP_BYTES]> {
    let [a, b, c, d] = distance(from + JUMP_BYTES as u64, to)?;
    Ok([0xe9, a, b, c, d])
}

fn distance(from: u64, to: u64) -> Result<[u8; 4]> {
    Ok(i32::try_from(to.wrapping_sub(from) as i64).context("the library is too large")?.to_le_bytes())
}

fn lacks(symbol: &str) -> String {
    match symbol.contains("__RUST_STD_INTERNAL_VAL") {
        true => "the code uses a thread-local".to_owned(),
        false => format!("the last library has no code for `{:#}`", demangle(symbol)),
    }
}
