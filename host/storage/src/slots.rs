//! The files of the slots. `docs/saves.md` lists them.
//!
//! A save is `HSAV`, the format's version as four little-endian bytes, the XXH3 of the rest as eight, and the game's
//! own bytes. Format 2 is used when those begin with the game's save version, which a reader of format 1 would take
//! for a damaged file.

use hotsplice_api::{Slot, codec};
use hotsplice_files::{bounded, disk, user_file};
use hotsplice_sim::saves::{MAX_SAVE_BYTES, MAX_SLOTS, SlotWrite, Slots, is_name};
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fmt, fs, sync::Arc};
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8; 4] = b"HSAV";
const MAX_FILE_BYTES: usize = 16 + MAX_SAVE_BYTES;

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
}

impl SlotFiles {
    pub fn new(folder: &Path) -> SlotFiles {
        SlotFiles { folder: folder.to_owned() }
    }

    /// With `alone`, no other process is writing, so a temporary file is what a kill left behind.
    pub fn read_all(&self, alone: bool, tell: Tell) -> Slots {
        let mut names = BTreeSet::new();
        for file in disk::list(&self.folder) {
            let is_ours = |end: &str| matches!(end, "save" | "previous") || end.starts_with("kept-");
            match file.split('.').collect::<Vec<_>>()[..] {
                [slot, "save" | "previous"] if is_name(slot) => _ = names.insert(slot.to_owned()),
                ["", name, end, random]
                    if alone && random.len() == 6 && (is_ours(end) || [name, end] == ["settings", "toml"]) =>
                {
                    _ = disk::remove_file(self.folder.join(&file));
                }
                _ => {}
            }
        }
        if let Some(first) = names.iter().nth(MAX_SLOTS) {
            let folder = self.folder.display();
            tell(format!("{folder}: the slots pass the limit of {MAX_SLOTS}; none is read from `{first}` on"));
        }
        names.into_iter().take(MAX_SLOTS).map(|slot| (slot.clone(), self.read(&slot, tell))).collect()
    }

    pub fn save_path(&self, slot: &str) -> PathBuf {
        self.path(slot, "save")
    }

    fn path(&self, slot: &str, end: &str) -> PathBuf {
        self.folder.join(format!("{slot}.{end}"))
    }

    fn read(&self, slot: &str, tell: Tell) -> Slot<Arc<[u8]>> {
        for end in ["save", "previous"] {
            let path = self.path(slot, end);
            let file = match read_file(&path) {
                Ok(Some(file)) => file,
                Ok(None) => continue,
                Err(error) => {
                    tell(format!("{}: {error}", path.display()));
                    continue;
                }
            };
            match parse(&file) {
                Slot::Good(bytes) if end == "save" => return Slot::Good(bytes.into()),
                Slot::Good(bytes) => return Slot::Previous(bytes.into()),
                Slot::Newer => {
                    tell(format!("{}: {Newer}", path.display()));
                    return Slot::Newer;
                }
                _ => {
                    let too_large = (file.len() > MAX_FILE_BYTES).then(|| bounded::too_large(MAX_SAVE_BYTES));
                    let cause = too_large.map_or_else(|| "it is damaged".to_owned(), |error| error.to_string());
                    let kept = self.set_aside(slot, &path, &file).unwrap_or_else(|_| path.clone());
                    tell(format!("{}: {cause}, and is kept as {}", path.display(), kept.display()));
                }
            }
        }
        Slot::Damaged
    }

    /// Moves a damaged file out of the way. A symbolic link stays, and its contents are copied.
    fn set_aside(&self, slot: &str, path: &Path, file: &[u8]) -> io::Result<PathBuf> {
        if path.is_symlink() && file.len() <= MAX_FILE_BYTES {
            return self.keep(slot, "damaged", file);
        }
        let aside = self.numbered(slot, "damaged", None);
        disk::rename(path, &aside).map(|()| aside)
    }

    /// The first `SLOT.KIND-N` that is free, or that already holds `contents`.
    fn numbered(&self, slot: &str, kind: &str, contents: Option<&[u8]>) -> PathBuf {
        let holds_them = |path: &Path| {
            contents.is_some_and(|contents| bounded::read(path, contents.len()).is_ok_and(|it| it == contents))
        };
        let mut paths = (1_u64..).map(|number| self.path(slot, &format!("{kind}-{number}")));
        paths.find(|path| !disk::is_taken(path) || holds_them(path)).expect("there is no end of numbers")
    }

    /// Copies a file's contents to a name that nothing ever writes over.
    fn keep(&self, slot: &str, kind: &str, file: &[u8]) -> io::Result<PathBuf> {
        let path = self.numbered(slot, kind, Some(file));
        if !disk::is_taken(&path) {
            self.write_copy(slot, &path, file)?;
        }
        Ok(path)
    }

    /// A new copy of a save is no more readable to others than the save is.
    fn write_copy(&self, slot: &str, path: &Path, file: &[u8]) -> io::Result<()> {
        let original = self.save_path(slot).metadata().ok().filter(|_| !path.exists()).map(|it| it.permissions());
        user_file::replace(path, file)?;
        original.into_iter().filter(|it| !it.readonly()).for_each(|it| _ = fs::set_permissions(path, it));
        Ok(())
    }

    /// Replaces or deletes a save. At every moment the slot reads as the old one or the new.
    /// The copies that it makes of what it may not destroy are added to `kept`, even if it then fails.
    pub fn write(&self, write: &SlotWrite, kept: &mut Vec<PathBuf>) -> io::Result<()> {
        if !is_name(&write.slot) {
            return Err(io::Error::other("that is no slot's name"));
        }
        let path = self.save_path(&write.slot);
        let old = read_file(&path)?;
        if let Some(file) = old.as_deref().filter(|file| parse(file) == Slot::Damaged) {
            kept.push(self.set_aside(&write.slot, &path, file)?);
        }
        if old.as_deref().is_some_and(|file| is_newer(file, write)) {
            return Err(io::Error::other(Newer));
        }
        if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let Some(contents) = &write.contents else {
            self.preserve(write, read_file(&path)?.as_deref(), kept)?;
            let files = [self.path(&write.slot, "previous"), path];
            return files.iter().try_for_each(|path| if_there(disk::remove_file(path)).map(drop));
        };
        let file = [MAGIC, &format_of(contents).to_le_bytes()[..], &xxh3_64(contents).to_le_bytes(), contents].concat();
        // The edit starts again if a program that takes no lock, such as a sync tool, writes the file meanwhile.
        user_file::edit(&path, MAX_FILE_BYTES, |old| {
            if old != Some(&file) {
                self.preserve(write, old, kept)?;
            }
            Ok(file.clone())
        })
    }

    /// Gets ready to replace the save file, which holds `old`.
    fn preserve(&self, write: &SlotWrite, old: Option<&[u8]>, kept: &mut Vec<PathBuf>) -> io::Result<()> {
        let previous_path = self.path(&write.slot, "previous");
        let previous = read_file(&previous_path)?;
        let good = old.filter(|file| parse(file) != Slot::Damaged);
        if let Some(damaged) = old.filter(|_| good.is_none()) {
            kept.push(self.keep(&write.slot, "damaged", damaged)?);
        }
        // Without a good save, the previous one is what the slot holds.
        if let Some(current) = good.or(previous.as_deref().filter(|file| parse(file) != Slot::Damaged)) {
            if is_newer(current, write) {
                return Err(io::Error::other(Newer));
            }
            if parse(current).best().map(xxh3_64) != write.replaces {
                kept.push(self.keep(&write.slot, "kept", current)?);
            }
        }
        // An older version of the game has saved over a newer one's save, of which only this is left.
        if let Some(newer) = previous.as_deref().filter(|file| is_newer(file, write)) {
            kept.push(self.keep(&write.slot, "kept", newer)?);
        }
        match good.filter(|_| write.contents.is_some() && good != previous.as_deref()) {
            Some(file) => self.write_copy(&write.slot, &previous_path, file),
            None => Ok(()),
        }
    }
}

pub fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    outcome.map(Some).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) })
}

/// Of a file that is too large, enough to tell that, and whether it is from a newer version.
fn read_file(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if_there(disk::read_start(path, MAX_FILE_BYTES + 1))
}

fn format_of(contents: &[u8]) -> u32 {
    if codec::without_save_version(contents).0 == 0 { 1 } else { 2 }
}

fn is_newer(file: &[u8], write: &SlotWrite) -> bool {
    match parse(file) {
        Slot::Good(contents) => codec::without_save_version(contents).0 > write.version,
        other => other == Slot::Newer,
    }
}

fn parse(file: &[u8]) -> Slot<&[u8]> {
    let header = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
    let Some((format, Some((checksum, contents)))) = header.map(|(format, rest)| (format, rest.split_first_chunk()))
    else {
        return Slot::Damaged;
    };
    let is_intact = contents.len() <= MAX_SAVE_BYTES && u64::from_le_bytes(*checksum) == xxh3_64(contents);
    match u32::from_le_bytes(*format) {
        format if is_intact && format == format_of(contents) => Slot::Good(contents),
        2 if !is_intact => Slot::Damaged,
        // There will not be hundreds of formats, so a larger number is a damaged header.
        2..256 => Slot::Newer,
        _ => Slot::Damaged,
    }
}
