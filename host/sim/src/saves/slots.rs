//! The files of the slots. `docs/saves.md` lists them.
//!
//! A save is `HSAV`, the format's version as four little-endian bytes, the XXH3 of the rest as eight, and the game's
//! own bytes.

use super::{MAX_SAVE_BYTES, MAX_SLOTS, Slots, is_name};
use crate::{bounded, user_file};
use hotsplice_api::Slot;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fmt, fs, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8; 4] = b"HSAV";
const VERSION: u32 = 1;
const HEADER_BYTES: usize = 16;

type Tell<'a> = &'a mut dyn FnMut(String);

#[derive(Debug)]
pub struct Newer;

impl fmt::Display for Newer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("it is from a newer version of the game, and is left untouched")
    }
}

impl std::error::Error for Newer {}

pub struct SlotFiles {
    folder: PathBuf,
    /// The hash of the save that this process last read or wrote in each slot.
    known: BTreeMap<String, u64>,
}

impl SlotFiles {
    /// With `alone`, no other process is writing, so a temporary file is what a kill left behind.
    pub fn open(folder: &Path, alone: bool, tell: Tell) -> (SlotFiles, Slots) {
        let mut names = BTreeSet::new();
        for file in fs::read_dir(folder).into_iter().flatten().flatten() {
            match file.file_name().to_string_lossy().split('.').collect::<Vec<_>>()[..] {
                [slot, "save" | "previous"] if is_name(slot) => _ = names.insert(slot.to_owned()),
                ["", _, "save" | "previous" | "other-copy", random] | ["", "settings", "toml", random]
                    if alone && random.len() == 6 =>
                {
                    _ = fs::remove_file(file.path());
                }
                _ => {}
            }
        }
        if let Some(first) = names.iter().nth(MAX_SLOTS) {
            tell(format!(
                "{}: the slots pass the limit of {MAX_SLOTS}; none is read from `{first}` on",
                folder.display()
            ));
        }
        let mut files = SlotFiles { folder: folder.to_owned(), known: BTreeMap::new() };
        let slots = names.into_iter().take(MAX_SLOTS).map(|slot| (slot.clone(), files.read(&slot, tell))).collect();
        (files, slots)
    }

    fn path(&self, slot: &str, end: &str) -> PathBuf {
        self.folder.join(format!("{slot}.{end}"))
    }

    fn read(&mut self, slot: &str, tell: Tell) -> Slot<Arc<[u8]>> {
        for end in ["save", "previous"] {
            let path = self.path(slot, end);
            match read_file(&path).as_deref().map(unwrap) {
                Ok(Slot::Good(bytes)) if end == "save" => {
                    self.known.insert(slot.to_owned(), xxh3_64(bytes));
                    return Slot::Good(bytes.into());
                }
                Ok(Slot::Good(bytes)) => return Slot::Previous(bytes.into()),
                Ok(Slot::Newer) => {
                    tell(format!("{}: {Newer}", path.display()));
                    return Slot::Newer;
                }
                Ok(_) => self.set_aside(slot, &path, tell),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => tell(format!("{}: {error}", path.display())),
            }
        }
        Slot::Damaged
    }

    fn set_aside(&self, slot: &str, path: &Path, tell: Tell) {
        let aside = (1..u32::MAX).map(|n| self.path(slot, &format!("damaged-{n}"))).find(|aside| !aside.exists());
        let too_large = path.metadata().is_ok_and(|file| file.len() > (HEADER_BYTES + MAX_SAVE_BYTES) as u64);
        let cause = if too_large { bounded::too_large(MAX_SAVE_BYTES).to_string() } else { "it is damaged".to_owned() };
        let kept = aside.filter(|aside| fs::rename(path, aside).is_ok()).unwrap_or_else(|| path.to_owned());
        tell(format!("{}: {cause}, and is kept as {}", path.display(), kept.display()));
    }

    /// Replaces or deletes a save. At every moment the slot reads as the old one or the new.
    pub fn write(&mut self, slot: &str, bytes: Option<&[u8]>, tell: Tell) -> io::Result<()> {
        if !is_name(slot) {
            return Err(io::Error::other("that is no slot's name"));
        }
        let (path, previous) = (self.path(slot, "save"), self.path(slot, "previous"));
        let old = if_there(read_file(&path))?;
        match old.as_deref().map(|file| (file, unwrap(file))) {
            Some((_, Slot::Newer)) => return Err(io::Error::other(Newer)),
            Some((_, Slot::Good(old))) if Some(old) == bytes => {
                self.known.insert(slot.to_owned(), xxh3_64(old));
                return Ok(());
            }
            Some((file, Slot::Good(old))) => {
                if self.known.get(slot) != Some(&xxh3_64(old)) {
                    let kept = self.path(slot, "other-copy");
                    user_file::replace(&kept, file)?;
                    tell(format!(
                        "{}: another copy of the game saved here; that is kept as {}",
                        path.display(),
                        kept.display()
                    ));
                }
                if bytes.is_some() {
                    user_file::replace(&previous, file)?;
                }
            }
            Some(_) => self.set_aside(slot, &path, tell),
            None => {}
        }
        let Some(bytes) = bytes else {
            return [previous, path].iter().try_for_each(|path| if_there(fs::remove_file(path)).map(drop));
        };
        let checksum = xxh3_64(bytes);
        user_file::replace(&path, &[MAGIC, &VERSION.to_le_bytes()[..], &checksum.to_le_bytes(), bytes].concat())?;
        self.known.insert(slot.to_owned(), checksum);
        Ok(())
    }
}

pub fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    outcome.map(Some).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) })
}

/// Of a file that is too large, enough to tell that, and whether it is from a newer version.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    bounded::read_start(path, HEADER_BYTES + MAX_SAVE_BYTES + 1)
}

fn unwrap(file: &[u8]) -> Slot<&[u8]> {
    let Some((version, rest)) = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk) else {
        return Slot::Damaged;
    };
    match (u32::from_le_bytes(*version), rest.split_first_chunk()) {
        (VERSION, Some((_, bytes))) if bytes.len() > MAX_SAVE_BYTES => Slot::Damaged,
        (VERSION, Some((checksum, bytes))) if u64::from_le_bytes(*checksum) == xxh3_64(bytes) => Slot::Good(bytes),
        // There will not be hundreds of formats, so a larger number is a damaged header.
        (version, Some(_)) if (VERSION + 1..256).contains(&version) => Slot::Newer,
        _ => Slot::Damaged,
    }
}
