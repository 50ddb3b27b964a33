//! The ELF library that cargo linked, and how more code and data are added to a copy of it.

use anyhow::{Context, Result, ensure};
use object::LittleEndian as LE;
use object::elf::{self, Dyn64, FileHeader64, ProgramHeader64, Rela64};
use object::read::elf::{FileHeader, Sym};
use object::{I64, U32, U64, pod};
use std::collections::HashMap;

pub const PAGE: u64 = 4096;
/// The start of an unwinding index whose table has pairs of 32-bit offsets, as linkers write it.
const INDEX_FORMAT: [u8; 4] = [1, 0x1b, 0x03, 0x3b];

pub struct Library {
    pub bytes: Vec<u8>,
    segments: Vec<ProgramHeader64<LE>>,
    /// What the loader fills in.
    pub relocations: Vec<Rela64<LE>>,
    /// The address of each symbol, or `None` if several have that name.
    symbols: HashMap<Box<[u8]>, Option<u64>>,
    /// The same for the functions, by their symbols without the hash.
    functions: HashMap<Box<[u8]>, Option<u64>>,
    /// The sorted addresses of all functions.
    function_starts: Vec<u64>,
    /// The index of each symbol that the library takes from the system.
    imports: HashMap<Box<[u8]>, u32>,
}

/// Bytes that will be loaded at `address`.
pub struct Segment {
    pub address: u64,
    pub bytes: Vec<u8>,
}

/// What a patch adds to a library.
pub struct Additions {
    /// Constants and tables that hold addresses. It begins where the library ends.
    pub data: Segment,
    /// Machine code and other constants.
    pub code: Segment,
    pub relocations: Vec<Rela64<LE>>,
    /// The address of each new function, and of its entry in the unwinding tables.
    pub unwind_entries: Vec<(u64, u64)>,
}

impl Segment {
    /// Gives the address of the new bytes.
    pub fn push(&mut self, bytes: &[u8], alignment: u64) -> u64 {
        let address = (self.address + self.bytes.len() as u64).next_multiple_of(alignment.max(1));
        self.bytes.resize((address - self.address) as usize, 0);
        self.bytes.extend(bytes);
        address
    }
}

impl Library {
    pub fn read(bytes: Vec<u8>) -> Result<Library> {
        let header = FileHeader64::<LE>::parse(&*bytes)?;
        ensure!(header.e_machine(LE) == elf::EM_X86_64, "the library is not for x86-64");
        let (sections, segments) = (header.sections(LE, &*bytes)?, header.program_headers(LE, &*bytes)?.to_vec());
        let table = sections.symbols(LE, &*bytes, elf::SHT_SYMTAB)?;
        ensure!(!table.is_empty(), "the library is stripped of its symbols");
        let (mut symbols, mut function_starts) = (HashMap::with_capacity(table.len()), Vec::new());
        let mut functions = HashMap::with_capacity(table.len());
        for symbol in table.iter().filter(|it| !it.is_undefined(LE)) {
            let address = symbol.st_value(LE);
            if matches!(symbol.st_type(), elf::STT_FUNC | elf::STT_OBJECT) {
                let name = table.symbol_name(LE, symbol)?;
                symbols.entry(name.into()).and_modify(|known| *known = None).or_insert(Some(address));
                if let Some(path) = without_hash(name).filter(|_| symbol.st_type() == elf::STT_FUNC) {
                    functions.entry(path.into()).and_modify(|known| *known = None).or_insert(Some(address));
                }
            }
            function_starts.extend((symbol.st_type() == elf::STT_FUNC).then_some(address));
        }
        function_starts.sort_unstable();
        let table = sections.symbols(LE, &*bytes, elf::SHT_DYNSYM)?;
        let imports = table.iter().zip(0..).filter(|(symbol, _)| symbol.is_undefined(LE));
        let imports = imports.map(|(symbol, index)| Ok((table.symbol_name(LE, symbol)?.into(), index)));
        let imports = imports.collect::<Result<_>>()?;

        let mut library =
            Library { bytes, segments, relocations: Vec::new(), symbols, functions, function_starts, imports };
        let [address, size] = [elf::DT_RELA, elf::DT_RELASZ].map(|tag| library.dynamic_entry(tag).map(|it| it.1));
        ensure!(library.dynamic_entry(36).is_err(), "the library has packed relocations");
        library.relocations = as_slice(library.at(address?, size? as usize)?)?.to_vec();
        Ok(library)
    }

    /// The address of the one symbol that has this name.
    pub fn address_of(&self, name: &[u8]) -> Option<u64> {
        *self.symbols.get(name)?
    }

    /// The same for a function that is not generic. The hash in its symbol depends on its body, because the lifetimes
    /// that its signature leaves out are numbered after those of its closures. So its path alone will do.
    pub fn address_of_function(&self, name: &[u8]) -> Option<u64> {
        self.address_of(name).or_else(|| *self.functions.get(without_hash(name)?)?)
    }

    pub fn import(&self, name: &[u8]) -> Option<u32> {
        self.imports.get(name).copied()
    }

    /// How many bytes lie between the start of a function and the start of the next.
    pub fn room_at(&self, function: u64) -> u64 {
        let next = self.function_starts.get(self.function_starts.partition_point(|&start| start <= function));
        next.map_or(0, |next| next - function)
    }

    /// The first free page.
    pub fn end_address(&self) -> u64 {
        let ends = self.segments.iter().map(|it| it.p_vaddr.get(LE) + it.p_memsz.get(LE));
        ends.max().unwrap_or(0).next_multiple_of(PAGE)
    }

    /// Where in the file the bytes at an address are.
    pub fn offset_of(&self, address: u64) -> Result<usize> {
        let mut loaded = self.segments.iter().filter(|it| it.p_type.get(LE) == elf::PT_LOAD);
        let offset = loaded.find_map(|it| {
            let inside = address.checked_sub(it.p_vaddr.get(LE)).filter(|&inside| inside < it.p_filesz.get(LE))?;
            Some((it.p_offset.get(LE) + inside) as usize)
        });
        offset.context("an address is outside the library's file")
    }

    pub fn at(&self, address: u64, length: usize) -> Result<&[u8]> {
        let start = self.offset_of(address)?;
        self.bytes.get(start..start + length).context("the library is cut short")
    }

    fn segment(&self, kind: u32) -> Result<&ProgramHeader64<LE>> {
        self.segments.iter().find(|it| it.p_type.get(LE) == kind).context("the library lacks a usual segment")
    }

    /// The value of an entry for the loader, after that value's place in the file.
    fn dynamic_entry(&self, tag: u32) -> Result<(usize, u64)> {
        let segment = self.segment(elf::PT_DYNAMIC)?;
        let entries: &[Dyn64<LE>] = as_slice(self.at(segment.p_vaddr.get(LE), segment.p_filesz.get(LE) as usize)?)?;
        let index =
            entries.iter().position(|it| it.d_tag.get(LE) == u64::from(tag)).context("the library is unusual")?;
        Ok((segment.p_offset.get(LE) as usize + index * size_of::<Dyn64<LE>>() + 8, entries[index].d_val.get(LE)))
    }

    /// Appends the additions to `file`, a copy of this library. The tables that have to grow move there too.
    pub fn extend(&self, file: &mut Vec<u8>, additions: Additions) -> Result<()> {
        let Additions { data, mut code, relocations, unwind_entries } = additions;
        ensure!(data.address + data.bytes.len() as u64 <= code.address, "the patch has too much data");
        let relocations_address = code.push(pod::bytes_of_slice(&self.relocations), 8);
        code.push(pod::bytes_of_slice(&relocations), 8);
        let relocations_size = ((self.relocations.len() + relocations.len()) * size_of::<Rela64<LE>>()) as u64;
        for (tag, value) in [(elf::DT_RELA, relocations_address), (elf::DT_RELASZ, relocations_size)] {
            file[self.dynamic_entry(tag)?.0..][..8].copy_from_slice(&value.to_le_bytes());
        }
        let index_address = code.push(&[], 4);
        let index = self.unwind_index(index_address, unwind_entries)?;
        code.push(&index, 4);
        let headers_size = (self.segments.len() + 2) * size_of::<ProgramHeader64<LE>>();
        let headers_address = code.push(&vec![0; headers_size], 8);

        let data_offset = (file.len() as u64).next_multiple_of(PAGE);
        let code_offset = (data_offset + data.bytes.len() as u64).next_multiple_of(PAGE);
        let header = |kind, flags, offset, address, size: usize, alignment| ProgramHeader64 {
            p_type: U32::new(LE, kind),
            p_flags: U32::new(LE, flags),
            p_offset: U64::new(LE, offset),
            p_vaddr: U64::new(LE, address),
            p_paddr: U64::new(LE, address),
            p_filesz: U64::new(LE, size as u64),
            p_memsz: U64::new(LE, size as u64),
            p_align: U64::new(LE, alignment),
        };
        let offset_in_code = |address| code_offset + address - code.address;
        let moved = |kind, address, size| header(kind, elf::PF_R, offset_in_code(address), address, size, 4);
        let headers = self.segments.iter().map(|segment| match segment.p_type.get(LE) {
            elf::PT_PHDR => moved(elf::PT_PHDR, headers_address, headers_size),
            elf::PT_GNU_EH_FRAME => moved(elf::PT_GNU_EH_FRAME, index_address, index.len()),
            _ => *segment,
        });
        let added = [
            header(elf::PT_LOAD, elf::PF_R | elf::PF_W, data_offset, data.address, data.bytes.len(), PAGE),
            header(elf::PT_LOAD, elf::PF_R | elf::PF_X, code_offset, code.address, code.bytes.len(), PAGE),
        ];
        let headers: Vec<_> = headers.chain(added).collect();
        for (offset, segment) in [(data_offset, &data), (code_offset, &code)] {
            file.resize(offset as usize, 0);
            file.extend(&segment.bytes);
        }
        let headers_offset = offset_in_code(headers_address);
        file[headers_offset as usize..].copy_from_slice(pod::bytes_of_slice(&headers));
        let (file_header, _) =
            pod::from_bytes_mut::<FileHeader64<LE>>(file).ok().context("the library is cut short")?;
        file_header.e_phoff.set(LE, headers_offset);
        file_header.e_phnum.set(LE, headers.len() as u16);
        Ok(())
    }

    /// The library's `.eh_frame_hdr` for another address, with more entries. The unwinder searches it by address.
    fn unwind_index(&self, address: u64, mut added: Vec<(u64, u64)>) -> Result<Vec<u8>> {
        let segment = self.segment(elf::PT_GNU_EH_FRAME)?;
        let old_address = segment.p_vaddr.get(LE);
        let (words, _) = self.at(old_address, segment.p_filesz.get(LE) as usize)?.as_chunks::<4>();
        let [INDEX_FORMAT, frames, count, table @ ..] = words else { anyhow::bail!("its unwinding index is unusual") };
        let count = u32::from_le_bytes(*count);
        let moved =
            |word: &[u8; 4]| i32::from_le_bytes(*word).wrapping_sub((address - old_address) as i32).to_le_bytes();
        added.sort_unstable();
        let mut index = vec![INDEX_FORMAT, moved(frames), (count + added.len() as u32).to_le_bytes()];
        index.extend(table.iter().take(2 * count as usize).map(moved));
        let offsets = added.into_iter().flat_map(|(function, entry)| [function, entry]);
        index.extend(offsets.map(|target| (target.wrapping_sub(address) as i32).to_le_bytes()));
        Ok(index.into_flattened())
    }
}

/// A relocation for the loader. `import` is 0 if it needs no symbol.
pub fn loader_relocation(address: u64, kind: u32, import: u32, addend: i64) -> Rela64<LE> {
    let r_info = Rela64::r_info(LE, false, import, kind);
    Rela64 { r_offset: U64::new(LE, address), r_info, r_addend: I64::new(LE, addend) }
}

/// A symbol in Rust's legacy mangling ends in `17h`, sixteen digits and `E`.
fn without_hash(symbol: &[u8]) -> Option<&[u8]> {
    symbol.split_last_chunk::<20>().filter(|(_, hash)| hash.starts_with(b"17h")).map(|(path, _)| path)
}

fn as_slice<T: pod::Pod>(bytes: &[u8]) -> Result<&[T]> {
    pod::slice_from_all_bytes(bytes).ok().context("a table of the library is cut short")
}
