//! The object file of a stubbed crate: which of its functions are edited, which are stubs, and which data is static.
//!
//! The compiler puts each function and each static in a section of its own.

use crate::stubs::{ANCHOR, SERDE_STUB, STUB};
use anyhow::{Context, Result, ensure};
use object::LittleEndian as LE;
use object::SymbolIndex;
use object::elf::{self, FileHeader64, Rela64, Sym64};
use object::read::elf::{FileHeader, SectionHeader, Sym, SymbolTable};

pub struct Compiled<'a> {
    pub sections: Vec<Section<'a>>,
    symbols: SymbolTable<'a, FileHeader64<LE>>,
}

pub struct Section<'a> {
    pub name: &'a str,
    pub flags: u64,
    pub alignment: u64,
    pub bytes: &'a [u8],
    pub relocations: &'a [Rela64<LE>],
    /// The function or the static that it holds.
    pub symbol: Option<&'a str>,
}

/// What a relocation refers to.
pub enum Target<'a> {
    Section { index: usize, offset: u64 },
    Undefined(&'a str),
}

impl Section<'_> {
    pub fn has(&self, flag: u32) -> bool {
        self.flags & u64::from(flag) != 0
    }

    /// The offset of the distance in each `lea` of the function's own address. Those have no relocation.
    pub fn own_address_loads(&self) -> impl Iterator<Item = u64> {
        let loads = self.bytes.windows(7).zip(3_i32..).filter(|(code, offset)| {
            matches!(code, [0x48 | 0x4c, 0x8d, mode, ..] if mode & 0xc7 == 0x05)
                && code[3..] == (-offset - 4).to_le_bytes()
        });
        loads.map(|(_, offset)| offset as u64)
    }

    pub fn is_named(&self, part: &str) -> bool {
        self.symbol.is_some_and(|symbol| symbol.contains(part))
    }
}

impl<'a> Compiled<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Compiled<'a>> {
        let table = FileHeader64::<LE>::parse(bytes)?.sections(LE, bytes)?;
        let section = |header: &'a elf::SectionHeader64<LE>| {
            let (name, bytes) = (str::from_utf8(table.section_name(LE, header)?)?, header.data(LE, bytes)?);
            let (flags, alignment) = (header.sh_flags(LE), header.sh_addralign(LE));
            Ok(Section { name, flags, alignment, bytes, relocations: &[], symbol: None })
        };
        let mut sections = table.iter().map(section).collect::<Result<Vec<_>>>()?;
        for header in table.iter() {
            if let Some((relocations, _)) = header.rela(LE, bytes)? {
                sections.get_mut(header.sh_info(LE) as usize).context("the object is damaged")?.relocations =
                    relocations;
            }
        }
        let symbols = table.symbols(LE, bytes, elf::SHT_SYMTAB)?;
        for (index, symbol) in
            symbols.enumerate().filter(|(_, it)| matches!(it.st_type(), elf::STT_FUNC | elf::STT_OBJECT))
        {
            let name = str::from_utf8(symbols.symbol_name(LE, symbol)?)?;
            // Constants and vtables have labels too, and no identity.
            let is_constant = [".L", "anon.", "vtable."].iter().any(|start| name.starts_with(start));
            if let Some(section) = symbols.symbol_section(LE, symbol, index)?.filter(|_| !is_constant) {
                let earlier = sections[section.0].symbol.replace(name);
                ensure!(earlier.is_none() && symbol.st_value(LE) == 0, "two symbols share a section");
            }
        }
        Ok(Compiled { sections, symbols })
    }

    pub fn target(&self, relocation: &Rela64<LE>) -> Result<Target<'a>> {
        let index = SymbolIndex(relocation.r_sym(LE, false) as usize);
        let symbol: &Sym64<LE> = self.symbols.symbol(index)?;
        Ok(match self.symbols.symbol_section(LE, symbol, index)? {
            Some(section) => Target::Section { index: section.0, offset: symbol.st_value(LE) },
            None => Target::Undefined(str::from_utf8(self.symbols.symbol_name(LE, symbol)?)?),
        })
    }

    /// The sections of the functions that a function refers to.
    fn callees(&self, caller: &Section) -> impl Iterator<Item = usize> {
        let relocations = caller.relocations.iter().filter(|_| caller.has(elf::SHF_EXECINSTR));
        relocations.filter_map(|relocation| match self.target(relocation) {
            Ok(Target::Section { index, .. }) if self.sections[index].has(elf::SHF_EXECINSTR) => Some(index),
            _ => None,
        })
    }

    pub fn is_stub(&self, section: &Section) -> bool {
        !section.is_named(STUB) && self.callees(section).any(|callee| self.sections[callee].is_named(STUB))
    }

    /// Whether the code uses a serde implementation that was left out.
    pub fn needs_serde(&self) -> bool {
        self.sections.iter().any(|section| section.is_named(SERDE_STUB))
    }

    /// The sections of the edited functions.
    pub fn edited(&self) -> Result<Vec<usize>> {
        let anchors = self.sections.iter().filter(|it| it.is_named(ANCHOR) && it.has(elf::SHF_EXECINSTR));
        anchors.map(|anchor| self.callees(anchor).next().context("an edited function was not compiled")).collect()
    }
}
