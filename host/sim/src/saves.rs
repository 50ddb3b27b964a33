//! The save store: a checksummed file for each slot, replaced atomically and off the game's thread.
//!
//! A file is `HSAV`, the format's version as four little-endian bytes, the XXH3 of the rest as eight, and the game's
//! own bytes. The save before it is kept beside it as `SLOT.previous`.

use atomic_write_file::AtomicWriteFile;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::{fs, thread};
use xxhash_rust::xxh3::xxh3_64;

/// The contents of each slot.
pub type Slots = BTreeMap<String, Arc<[u8]>>;

const MAGIC: &[u8; 4] = b"HSAV";
const VERSION: u32 = 1;
const MAX_SLOTS: usize = 256;
const MAX_SAVE_BYTES: usize = 16 << 20;

fn is_slot_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}

pub(crate) fn check_write(slots: &Slots, slot: &str, bytes: usize) -> Result<(), String> {
    if !is_slot_name(slot) {
        Err(format!("the slot name {slot:?} is not 1 to 64 of a-z, 0-9, `-` and `_`"))
    } else if bytes > MAX_SAVE_BYTES {
        Err(format!("it is {bytes} bytes; a save holds at most {MAX_SAVE_BYTES}"))
    } else if slots.len() >= MAX_SLOTS && !slots.contains_key(slot) {
        Err(format!("there are already {MAX_SLOTS} slots, which is the limit"))
    } else {
        Ok(())
    }
}

/// The platform's data folder for a game.
pub fn default_folder(game: &str) -> anyhow::Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", game);
    Ok(folders.ok_or_else(|| anyhow::anyhow!("there is no home folder to save in; give --save-dir"))?.data_dir().into())
}

/// Replaces a file, so that a reader or a crash finds the old contents or the new, whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Dropping it waits for the writes under way.
pub struct SaveStore {
    writes: Option<mpsc::Sender<(String, Arc<[u8]>)>>,
    writer: Option<thread::JoinHandle<()>>,
    problems: mpsc::Receiver<String>,
}

impl SaveStore {
    /// Reads every slot. A damaged one is kept aside and its previous save is used.
    pub fn open(folder: &Path) -> (SaveStore, Slots) {
        let ((writes, queue), (report, problems)) = (mpsc::channel::<(String, Arc<[u8]>)>(), mpsc::channel());
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.file_name());
        let names: BTreeSet<_> = files
            .filter_map(|name| {
                let (slot, end) = name.to_str()?.split_once('.')?;
                (is_slot_name(slot) && matches!(end, "save" | "previous")).then(|| slot.to_owned())
            })
            .collect();
        let mut tell = |problem| _ = report.send(problem);
        let slots =
            names.into_iter().filter_map(|slot| read_slot(folder, &slot, &mut tell).map(|it| (slot, it))).collect();
        let folder = folder.to_owned();
        let writer = thread::spawn(move || {
            for (slot, bytes) in queue {
                if let Err(error) = write_slot(&folder, &slot, &bytes) {
                    let path = folder.join(format!("{slot}.save"));
                    _ = report.send(format!("{}: not saved, and the old save stands: {error}", path.display()));
                }
            }
        });
        (SaveStore { writes: Some(writes), writer: Some(writer), problems }, slots)
    }

    /// Queues writes, which happen in order.
    pub fn write(&self, saves: Vec<(String, Arc<[u8]>)>) {
        for (save, writes) in saves.into_iter().zip(self.writes.iter().cycle()) {
            _ = writes.send(save);
        }
    }

    /// What has gone wrong since this was last called.
    pub fn take_problems(&self) -> Vec<String> {
        self.problems.try_iter().collect()
    }

    /// Waits for the writes under way. No more are taken.
    pub fn finish(&mut self) {
        self.writes = None;
        _ = self.writer.take().map(thread::JoinHandle::join);
    }
}

impl Drop for SaveStore {
    fn drop(&mut self) {
        self.finish();
        self.take_problems().iter().for_each(|problem| eprintln!("warning: {problem}"));
    }
}

enum Unreadable {
    Damaged,
    Newer,
}

fn unwrap(file: &[u8]) -> Result<&[u8], Unreadable> {
    let (version, rest) = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(Unreadable::Damaged)?;
    let (checksum, bytes) = rest.split_first_chunk().ok_or(Unreadable::Damaged)?;
    match (u32::from_le_bytes(*version), u64::from_le_bytes(*checksum) == xxh3_64(bytes)) {
        (VERSION, true) => Ok(bytes),
        (version, _) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn read_slot(folder: &Path, slot: &str, tell: &mut dyn FnMut(String)) -> Option<Arc<[u8]>> {
    for path in ["save", "previous"].map(|end| folder.join(format!("{slot}.{end}"))) {
        match fs::read(&path).as_deref().map(unwrap) {
            Ok(Ok(bytes)) => return Some(bytes.into()),
            Ok(Err(Unreadable::Newer)) => {
                tell(format!("{}: it is from a newer version of the game, and is left untouched", path.display()));
                return None;
            }
            Ok(Err(Unreadable::Damaged)) => {
                let aside = (1..).map(|n| folder.join(format!("{slot}.damaged-{n}"))).find(|aside| !aside.exists())?;
                let kept = if fs::rename(&path, &aside).is_ok() { &aside } else { &path };
                tell(format!("{}: it is damaged, and is kept as {}", path.display(), kept.display()));
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => tell(format!("{}: {error}", path.display())),
        }
    }
    None
}

fn write_slot(folder: &Path, slot: &str, bytes: &[u8]) -> io::Result<()> {
    let path = folder.join(format!("{slot}.save"));
    let old = fs::read(&path).unwrap_or_default();
    match unwrap(&old) {
        Ok(old_bytes) if old_bytes == bytes => return Ok(()),
        Ok(_) => write_atomically(&folder.join(format!("{slot}.previous")), &old)?,
        Err(Unreadable::Newer) => return Err(io::Error::other("it is from a newer version of the game")),
        Err(Unreadable::Damaged) => {}
    }
    write_atomically(&path, &[MAGIC, &VERSION.to_le_bytes()[..], &xxh3_64(bytes).to_le_bytes(), bytes].concat())
}
