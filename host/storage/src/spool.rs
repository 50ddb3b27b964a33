//! Copies of the writes that have not reached their files yet, so that the next run can finish them after a crash.
//!
//! A copy is made on the game's thread and is not synced: it has to outlive the process, not the machine. Each running
//! store has a folder of its own, `.unsaved-*`, and holds a lock in it. A folder whose lock is free was left behind.

use hotsplice_files::bounded;
use hotsplice_sim::saves::{MAX_SAVE_BYTES, Write};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use xxhash_rust::xxh3::xxh3_64;

const PREFIX: &str = ".unsaved-";
const LOCK: &str = "lock";
/// A copy has this name until it replaces another.
const UNFINISHED: &str = "unfinished";
/// A file is this, the XXH3 of the rest as eight little-endian bytes, and a [`Write`] in bincode.
const MAGIC: &[u8] = b"HSAV unsaved 1\n";

pub struct Spool {
    saves: PathBuf,
    /// This store's folder, once it has had a write.
    own: Option<LockedFolder>,
    /// The folders of runs that have ended.
    adopted: Vec<LockedFolder>,
    count: u64,
}

/// It is removed on drop, unless it still holds a write.
struct LockedFolder {
    path: PathBuf,
    lock: Option<File>,
}

impl LockedFolder {
    fn claim(path: PathBuf) -> io::Result<LockedFolder> {
        let lock = File::create(path.join(LOCK))?;
        lock.try_lock()?;
        Ok(LockedFolder { path, lock: Some(lock) })
    }

    /// The writes that are in the spool, oldest first.
    fn writes(&self) -> Vec<PathBuf> {
        sorted_entries(&self.path, |name| name != LOCK && name != UNFINISHED)
    }
}

impl Drop for LockedFolder {
    fn drop(&mut self) {
        self.lock = None;
        if self.writes().is_empty() {
            _ = fs::remove_dir_all(&self.path);
        }
    }
}

impl Spool {
    /// Also gives the writes that ended runs have left, oldest first, each with its copy.
    pub fn open(saves: &Path) -> (Spool, Vec<(Write, PathBuf)>) {
        let folders = sorted_entries(saves, |name| name.starts_with(PREFIX));
        let adopted: Vec<_> = folders.into_iter().filter_map(|path| LockedFolder::claim(path).ok()).collect();
        let left =
            adopted.iter().flat_map(LockedFolder::writes).filter_map(|path| Some((read(&path)?, path))).collect();
        (Spool { saves: saves.to_owned(), own: None, adopted, count: 0 }, left)
    }

    /// Gives the path of the copy, which the caller removes once the write has been done.
    pub fn add(&mut self, write: &Write) -> io::Result<PathBuf> {
        let own = match self.own.take().filter(|own| own.path.is_dir()) {
            Some(own) => own,
            None => {
                let nanos = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
                let path = self.saves.join(format!("{PREFIX}{nanos:024}-{}", std::process::id()));
                fs::create_dir_all(&path)?;
                LockedFolder::claim(path.clone()).inspect_err(|_| _ = fs::remove_dir_all(&path))?
            }
        };
        self.count += 1;
        let path = self.own.insert(own).path.join(format!("{:012}", self.count));
        create(&path, write).map(|()| path)
    }

    /// Lets go of the folders, so that the next run takes over whatever they still hold.
    pub fn close(&mut self) {
        (self.own, self.adopted) = Default::default();
    }
}

/// Puts another write in the place of a copy, in one step.
pub fn replace(copy: &Path, write: &Write) -> io::Result<()> {
    let unfinished = copy.with_file_name(UNFINISHED);
    create(&unfinished, write).and_then(|()| fs::rename(unfinished, copy))
}

fn create(path: &Path, write: &Write) -> io::Result<()> {
    let body = bincode::serialize(write).map_err(io::Error::other)?;
    fs::write(path, [MAGIC, &xxh3_64(&body).to_le_bytes(), &body].concat()).inspect_err(|_| _ = fs::remove_file(path))
}

/// A copy that a kill cut short is removed: its tick never ended. One in another format is left alone.
fn read(path: &Path) -> Option<Write> {
    let file = bounded::read(path, MAX_SAVE_BYTES + 4096).ok()?;
    if !file.starts_with(MAGIC) && !MAGIC.starts_with(&file) {
        return None;
    }
    let parts = file.get(MAGIC.len()..).and_then(<[u8]>::split_first_chunk);
    let body = parts.filter(|(checksum, body)| u64::from_le_bytes(**checksum) == xxh3_64(body));
    let write = body.and_then(|(_, body)| bincode::deserialize(body).ok());
    if write.is_none() {
        _ = fs::remove_file(path);
    }
    write
}

fn sorted_entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.filter(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path()).collect();
    paths.sort();
    paths
}
