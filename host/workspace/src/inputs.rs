//! The files that a build depends on, and what each of them held.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

/// The coarsest file dates in use. A file younger than this can be written again without getting a new date.
const DATE_RESOLUTION: Duration = Duration::from_secs(2);
/// A folder with one of these files is a cargo target folder or a save folder, which builds and the host write to.
const OUTPUT_MARKS: [&str; 3] = ["CACHEDIR.TAG", ".rustc_info.json", "session.lock"];

/// A file or a group of files that a build depends on. It need not exist.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Input {
    File(PathBuf),
    /// A file, or all the files in a folder.
    Tree(PathBuf),
    /// All the files of the package in this folder, when it is not known which of them are read.
    Package(PathBuf),
    /// The Rust files of the package in this folder.
    RustFiles(PathBuf),
}

impl Input {
    /// Whether the build may not read these files at all.
    pub fn is_guess(&self) -> bool {
        matches!(self, Input::Package(_) | Input::RustFiles(_))
    }

    pub fn files(&self) -> Vec<PathBuf> {
        let folder = match self {
            Input::Tree(folder) if folder.is_dir() => folder,
            Input::Package(folder) | Input::RustFiles(folder) => folder,
            Input::File(file) | Input::Tree(file) => return vec![file.clone()],
        };
        let is_skipped = |entry: &walkdir::DirEntry| {
            let has = |name: &str| entry.file_type().is_dir() && entry.path().join(name).exists();
            entry.file_name().as_encoded_bytes().starts_with(b".")
                || (entry.file_name() == "target" && entry.path().with_file_name("Cargo.toml").exists())
                || OUTPUT_MARKS.into_iter().any(has)
                || (self.is_guess() && has("Cargo.toml"))
        };
        let walk = walkdir::WalkDir::new(folder).follow_links(true).into_iter();
        let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_skipped(entry)).flatten();
        let files = entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
        files.filter(|file| !matches!(self, Input::RustFiles(_)) || file.extension() == Some("rs".as_ref())).collect()
    }
}

/// The files that a build depends on, with their contents at one moment.
#[derive(Clone, Default)]
pub struct Inputs {
    pub(crate) listed: BTreeSet<Input>,
    pub(crate) files: BTreeMap<PathBuf, FileState>,
}

#[derive(Clone, Copy)]
pub(crate) struct FileState {
    /// A hash of the contents, or `None` if the file is missing or unreadable.
    pub digest: Option<u64>,
    pub stamp: Option<Stamp>,
    /// Only inputs that are guesses list this file.
    pub is_guess: bool,
    /// The file was old enough when it was read that any later write changes its stamp.
    is_settled: bool,
}

/// What the file system says about a file, without reading it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    /// The date that cargo compares. Copying or restoring a file can set it to any time.
    pub modified: SystemTime,
    /// When the file was last written, moved or given a date. On Unix no program can set this back.
    pub changed: SystemTime,
    length: u64,
    inode: u64,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Stamp> {
        let about = fs::metadata(path).ok()?;
        let modified = about.modified().ok()?;
        let (changed, inode) = changed_and_inode(&about).unwrap_or((modified, 0));
        Some(Stamp { modified, changed, length: about.len(), inode })
    }
}

#[cfg(unix)]
fn changed_and_inode(about: &Metadata) -> Option<(SystemTime, u64)> {
    use std::os::unix::fs::MetadataExt;
    let since_epoch = Duration::new(about.ctime().try_into().ok()?, about.ctime_nsec().try_into().ok()?);
    Some((SystemTime::UNIX_EPOCH + since_epoch, about.ino()))
}

#[cfg(not(unix))]
fn changed_and_inode(about: &Metadata) -> Option<(SystemTime, u64)> {
    Some((about.modified().ok()?.max(about.created().ok()?), 0))
}

impl Inputs {
    /// Reads the files that `listed` names, except those that `earlier` has read and that are untouched since.
    pub(crate) fn read(listed: BTreeSet<Input>, earlier: &Inputs) -> Inputs {
        let (now, mut files) = (SystemTime::now(), BTreeMap::new());
        for input in &listed {
            for file in input.files() {
                let state = files.entry(file).or_insert_with_key(|file| {
                    let known = earlier.files.get(file).filter(|it| it.is_settled && it.stamp == Stamp::of(file));
                    // The stamp is taken after the contents, so that it shows a write that came in between.
                    let (digest, stamp) =
                        known.map_or_else(|| (digest(file), Stamp::of(file)), |it| (it.digest, it.stamp));
                    let is_settled = stamp.is_some_and(|stamp| stamp.changed + DATE_RESOLUTION < now);
                    FileState { digest, stamp, is_guess: true, is_settled }
                });
                state.is_guess &= input.is_guess();
            }
        }
        Inputs { listed, files }
    }

    /// Looks at the files again, and says whether any has other contents, is new or is gone.
    pub fn refresh(&mut self) -> bool {
        let now = Inputs::read(self.listed.clone(), self);
        let has_changed = !now.digests().eq(self.digests());
        *self = now;
        has_changed
    }

    /// The files that are new, are gone or have other contents than in `earlier`.
    pub fn changed_since<'a>(&'a self, earlier: &'a Inputs) -> BTreeSet<&'a Path> {
        let digest = |inputs: &Inputs, file: &Path| inputs.files.get(file).map(|state| state.digest);
        let all = self.files.keys().chain(earlier.files.keys()).map(PathBuf::as_path);
        all.filter(|file| digest(self, file) != digest(earlier, file)).collect()
    }

    /// The contents of a file, if they are still those that it had when it was last looked at.
    pub fn contents(&self, file: &Path) -> Option<Vec<u8>> {
        let digest = self.files.get(file)?.digest?;
        fs::read(file).ok().filter(|bytes| xxh3_64(bytes) == digest)
    }

    /// Whether any of the files was written at or after `time`.
    pub fn written_since(&self, time: SystemTime) -> bool {
        self.files.values().filter_map(|file| file.stamp).any(|stamp| stamp.changed >= time)
    }

    /// The folders that hold the files which exist.
    pub fn folders(&self) -> BTreeSet<&Path> {
        self.files.iter().filter(|(_, file)| file.stamp.is_some()).filter_map(|(path, _)| path.parent()).collect()
    }

    fn digests(&self) -> impl Iterator<Item = (&PathBuf, Option<u64>)> {
        self.files.iter().map(|(path, file)| (path, file.digest))
    }
}

fn digest(path: &Path) -> Option<u64> {
    // Opening a pipe or reading a device might never end.
    let file = path.is_file().then(|| fs::File::open(path).ok())??;
    let (mut file, mut hash) = (BufReader::with_capacity(64 << 10, file), Xxh3::new());
    while let piece @ [_, ..] = file.fill_buf().ok()? {
        hash.update(piece);
        let length = piece.len();
        file.consume(length);
    }
    Some(hash.digest())
}
