//! From addresses in a game's library to the files, lines and functions of its source.

use crate::stack::Stack;
use crate::{PatchNotes, PatchedCode};
use addr2line::gimli::{self, Dwarf, EndianSlice, NativeEndian};
use object::{Object, ObjectSection, ObjectSymbol};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_LINES: usize = 16;
/// Only a game's library exports a symbol that ends in this.
const GAME_EXPORT: &[u8] = b"root_bmodule_bloader";

type Lines<'a> = addr2line::Context<EndianSlice<'a, NativeEndian>>;

/// See [`here`](crate::here).
pub fn describe(stack: &Stack) -> String {
    let frames: Vec<_> = stack.library_frames().collect();
    let files: BTreeSet<&PathBuf> = frames.iter().map(|(file, _)| file).collect();
    let mut lines = Vec::new();
    for file in files {
        let addresses = frames.iter().filter(|frame| frame.0 == *file).map(|frame| frame.1);
        lines.extend(fs::read(file).ok().and_then(|bytes| game_frames(&bytes, addresses)).unwrap_or_default());
    }
    let counted = lines.chunk_by(|one, other| one == other).take(MAX_LINES).map(|run| match run.len() {
        1 => format!("\n  at {}", run[0]),
        _ => format!("\n  at {}, again and again", run[0]),
    });
    counted.collect()
}

/// Gives `None` for a library that is not a game.
fn game_frames(bytes: &[u8], addresses: impl Iterator<Item = u64>) -> Option<Vec<String>> {
    let library = object::File::parse(bytes).ok()?;
    library.dynamic_symbols().find(|symbol| symbol.name_bytes().is_ok_and(|name| name.ends_with(GAME_EXPORT)))?;
    let notes = PatchNotes::read(bytes).unwrap_or_default();
    let own_lines = line_tables(|name| library.section_by_name(name)?.data().ok())?;
    let functions: Vec<_> = library.symbols().map(|it| (it.address()..it.address() + it.size(), it.index())).collect();
    let mut frames = Vec::new();
    for address in addresses {
        let in_patch = notes.code.iter().find_map(|code| {
            code.functions.iter().find(|(range, _)| range.contains(&address)).map(|(_, name)| (code, name.as_str()))
        });
        if let Some((code, symbol)) = in_patch {
            let lines = line_tables(|name| code.debug_sections.get(name).map(Vec::as_slice))?;
            frames.extend(source_frames(&lines, address, symbol, &notes, Some(code)).unwrap_or_default());
        } else if let Some((_, index)) = functions.iter().find(|(range, _)| range.contains(&address)) {
            let symbol = library.symbol_by_index(*index).and_then(|symbol| symbol.name()).ok()?;
            frames.extend(source_frames(&own_lines, address, symbol, &notes, None).unwrap_or_default());
        }
    }
    Some(frames)
}

fn line_tables<'a>(section: impl Fn(&str) -> Option<&'a [u8]>) -> Option<Lines<'a>> {
    let load = |id: gimli::SectionId| {
        Ok::<_, gimli::Error>(EndianSlice::new(section(id.name()).unwrap_or_default(), NativeEndian))
    };
    Lines::from_dwarf(Dwarf::load(load).ok()?).ok()
}

/// The game's own frames at one address. There are several if functions were inlined into `symbol`.
fn source_frames(
    lines: &Lines,
    address: u64,
    symbol: &str,
    notes: &PatchNotes,
    code: Option<&PatchedCode>,
) -> Option<Vec<String>> {
    let root = lines.find_dwarf_and_unit(address).skip_all_loads()?.comp_dir?.to_string_lossy().into_owned();
    let (mut inlined, mut places) = (lines.find_frames(address).skip_all_loads().ok()?, Vec::new());
    while let Some(frame) = inlined.next().ok()? {
        let name = frame.function.and_then(|function| Some(function.raw_name().ok()?.into_owned()));
        places.extend(frame.location.and_then(|at| Some((Path::new(at.file?), at.line?, name))));
    }
    places.last_mut()?.2 = Some(symbol.to_owned());
    let described =
        places.into_iter().filter(|(file, ..)| is_the_games(file, Path::new(&root))).map(|(file, line, name)| {
            let function = name.map(|name| format!(" in {:#}", rustc_demangle::demangle(&name))).unwrap_or_default();
            let line = notes.present_line(code, file, line);
            format!("{}:{line}{function}", file.strip_prefix(&root).unwrap_or(file).display())
        });
    Some(described.collect())
}

/// The standard library, other people's crates and the API are not. `root` is the folder that the compiler ran in.
fn is_the_games(file: &Path, root: &Path) -> bool {
    let is_api = |folder: &Path| folder.ends_with("api/src") && folder.join("boundary.rs").exists();
    file.starts_with(root) && file.exists() && !file.ancestors().any(is_api)
}
