//! The session on disk, written as it goes, so that a crash or a quit loses nothing.
//!
//! Nothing is synced: it has to outlive the process, not the machine. A file is appended to, or replaced by rename.

use crate::Library;
use crate::history::{History, Keyframe, REACH_TICKS};
use crate::packed::{Packed, sealed, unsealed};
use anyhow::{Context, Result, bail};
use hotsplice_api::codec;
use hotsplice_sim::input::Actions;
use hotsplice_sim::replay::Edit;
use hotsplice_sim::tuning::Tuning;
use hotsplice_sim::{InputFrame, Origin, Stage, bounded};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A journal of another version is not resumed.
const VERSION: u32 = 3;
const MAX_FILE_BYTES: usize = 1 << 30;
/// Play is never this far from a snapshot. A cursor that says so is damaged, and following it might never end.
const MAX_RERUN_TICKS: u64 = 2 * REACH_TICKS;
const CURRENT: &str = "session";
const PREVIOUS: &str = "session-before";

/// Where a supervisor keeps its journal: beside the saves, or in a temporary folder if another host is there.
pub struct SessionFolder {
    path: PathBuf,
    _lock: Option<File>,
    _temporary: Option<tempfile::TempDir>,
}

impl SessionFolder {
    /// The last session is kept aside to be resumed, unless nobody played in it.
    pub fn claim(saves: &Path) -> Result<SessionFolder> {
        let lock = fs::create_dir_all(saves).and_then(|()| File::create(saves.join("session.lock")));
        let Some(lock) = lock.ok().filter(|lock| lock.try_lock().is_ok()) else { return SessionFolder::temporary() };
        let (path, previous) = (saves.join(CURRENT), saves.join(PREVIOUS));
        if read_input(&path).iter().any(|(_, frame)| frame.players != InputFrame::default().players)
            || !previous.exists()
        {
            _ = fs::remove_dir_all(&previous);
            _ = fs::rename(&path, &previous);
        }
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(SessionFolder { path, _lock: Some(lock), _temporary: None })
    }

    pub fn temporary() -> Result<SessionFolder> {
        let temporary =
            tempfile::Builder::new().prefix("hotsplice-").tempdir().context("cannot make a temporary folder")?;
        let path = temporary.path().join(CURRENT);
        fs::create_dir(&path)?;
        Ok(SessionFolder { path, _lock: None, _temporary: Some(temporary) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The session before the one in `folder`, and the tick that it stopped on.
    pub fn previous(folder: &Path) -> Option<(PathBuf, u64)> {
        let previous = folder.with_file_name(PREVIOUS);
        let (tick, _) = read_cursor(&previous).filter(|(tick, _)| *tick > 0)?;
        Some((previous, tick))
    }

    pub(crate) fn has_run(&self) -> bool {
        self.path.join("anchor").exists()
    }

    /// Linux keeps a running executable reachable even after a build has replaced it.
    pub(crate) fn executable(&self) -> io::Result<PathBuf> {
        let (path, running) = (std::env::current_exe()?, PathBuf::from(format!("/proc/{}/exe", std::process::id())));
        Ok(if path.exists() { path } else { running })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    version: u32,
    pub origin: Origin,
    pub actions: Actions,
    pub tuning: Tuning,
    pub edits: BTreeMap<u64, Edit>,
}

/// What a journal holds.
pub struct Recovered {
    pub run: Run,
    pub history: History,
    pub library: PathBuf,
    pub anchor: Packed,
    pub tick: u64,
}

pub struct Journal {
    folder: PathBuf,
    input: File,
    cursor: File,
    last_input: Option<InputFrame>,
    library_digest: Option<u64>,
    /// What the file `run` holds. It is large, and most changes of code leave it the same.
    last_run: Option<(Arc<Tuning>, Actions, BTreeMap<u64, Edit>)>,
    /// The first write that failed. The session goes on, and only a crash would cost it.
    pub problem: Option<String>,
}

impl Journal {
    /// Begins a journal that holds `history`.
    pub fn create(folder: &Path, history: &History) -> Result<Journal> {
        let create = || {
            let keyframes = folder.join("keyframes");
            _ = fs::remove_dir_all(&keyframes);
            fs::create_dir_all(&keyframes)?;
            let cursor = File::options().write(true).create(true).truncate(false).open(folder.join("cursor"))?;
            io::Result::Ok((File::create(folder.join("input"))?, cursor))
        };
        let (input, cursor) = create().with_context(|| format!("cannot keep a journal in {}", folder.display()))?;
        let mut journal = Journal {
            folder: folder.to_owned(),
            input,
            cursor,
            last_input: None,
            library_digest: None,
            last_run: None,
            problem: None,
        };
        history.input.spans().fold(0, |tick, (frame, ticks)| {
            journal.input(tick, &frame);
            tick + ticks
        });
        history.keyframes.iter().for_each(|(&tick, keyframe)| journal.keyframe(tick, &keyframe.packed));
        Ok(journal)
    }

    pub fn read(folder: &Path) -> Result<Recovered> {
        let read = |name: &str| {
            read_file(&newest(folder, name)).with_context(|| format!("cannot read {name} in {}", folder.display()))
        };
        let (run, anchor) = (read("run")?, Packed(read("anchor")?.into()));
        let run = unsealed(&run).and_then(|run| codec::decode::<Run>(run).ok()).filter(|run| run.version == VERSION);
        let (Some(run), Some(anchored), Some((tick, head))) = (run, anchor.tick(), read_cursor(folder)) else {
            bail!("the journal in {} is damaged, or from another version", folder.display());
        };
        let mut history = History { edits: run.edits.clone(), keyframes: read_keyframes(folder), ..History::default() };
        let last = history.keyframes.keys().fold(anchored, |last, &tick| last.max(tick));
        let [tick, head] =
            [(tick, anchored), (head, last)].map(|(to, from)| if to > from + MAX_RERUN_TICKS { from } else { to });
        let mut held = InputFrame::default();
        for (start, frame) in read_input(folder).into_iter().chain([(head, held)]) {
            history.input.truncate(start);
            history.input.push(held, start - history.input.ticks());
            held = frame;
        }
        Ok(Recovered { run, history, library: newest(folder, "library"), anchor, tick })
    }

    /// The input that leads on from `tick`. It replaces all later input.
    pub fn input(&mut self, tick: u64, frame: &InputFrame) {
        if self.last_input.replace(*frame) != Some(*frame) {
            let written =
                bincode::serialize(&(tick, frame)).map_err(io::Error::other).and_then(|it| self.input.write_all(&it));
            self.note(written);
        }
    }

    /// The future has been cut off, so the next input must be written even if it is the same.
    pub fn branch(&mut self) {
        self.last_input = None;
    }

    /// The present tick, and the last that there is input for.
    pub fn cursor(&mut self, tick: u64, head: u64) {
        let written = self
            .cursor
            .rewind()
            .and_then(|()| self.cursor.write_all([tick, head].map(u64::to_le_bytes).as_flattened()));
        self.note(written);
    }

    pub fn anchor(&mut self, anchor: &Packed) {
        self.replace("anchor", &anchor.0);
    }

    pub fn keyframe(&mut self, tick: u64, packed: &Packed) {
        self.replace(&format!("keyframes/{tick}"), &packed.0);
    }

    pub fn forget(&mut self, keyframes: &[u64]) {
        keyframes.iter().for_each(|tick| _ = fs::remove_file(self.folder.join(format!("keyframes/{tick}"))));
    }

    pub fn setting(&mut self, library: &Library, stage: &Stage, edits: &BTreeMap<u64, Edit>) {
        let is_written = self.last_run.as_ref().is_some_and(|(tuning, actions, written)| {
            Arc::ptr_eq(tuning, &stage.tuning) && *actions == stage.actions && written == edits
        });
        if !is_written || self.problem.is_some() {
            self.last_run = Some((stage.tuning.clone(), stage.actions.clone(), edits.clone()));
            let (origin, tuning) = ((*stage.origin).clone(), (*stage.tuning).clone());
            let run = Run { version: VERSION, origin, actions: stage.actions.clone(), tuning, edits: edits.clone() };
            self.replace("run", &sealed(&codec::encode(&run).unwrap_or_default()));
        }
        if let Some(copy) = library.copy_path()
            && self.library_digest.replace(library.digest()) != Some(library.digest())
        {
            // Windows will not replace any name of a library that is loaded.
            let is_linked = |fresh: &Path| !cfg!(windows) && fs::hard_link(copy, fresh).is_ok();
            self.install("library", |fresh| if is_linked(fresh) { Ok(()) } else { fs::copy(copy, fresh).map(drop) });
        }
    }

    fn replace(&mut self, name: &str, bytes: &[u8]) {
        self.install(name, |fresh| fs::write(fresh, bytes));
    }

    /// Renaming over a file makes ext4 wait for the disk, which would hold up a frame. So the old file first steps
    /// aside, where [`newest`] finds it if a kill comes in between.
    fn install(&mut self, name: &str, make: impl FnOnce(&Path) -> io::Result<()>) {
        let (fresh, path) = (self.folder.join("fresh"), self.folder.join(name));
        _ = fs::remove_file(&fresh);
        let written = make(&fresh).and_then(|()| {
            _ = fs::rename(&path, path.with_extension("old"));
            fs::rename(&fresh, &path)
        });
        if written.is_ok() {
            _ = fs::remove_file(path.with_extension("old"));
        }
        self.note(written);
    }

    fn note(&mut self, written: io::Result<()>) {
        if let Err(error) = written {
            let folder = self.folder.display();
            self.problem
                .get_or_insert_with(|| format!("cannot write in {folder}: {error}; a crash would lose this session"));
        }
    }
}

fn newest(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    if path.exists() { path } else { path.with_extension("old") }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    bounded::read(path, MAX_FILE_BYTES)
}

/// One that is damaged is left out, which only makes seeking there slower.
fn read_keyframes(folder: &Path) -> BTreeMap<u64, Keyframe> {
    let keyframe = |file: fs::DirEntry| {
        let (tick, packed) = (file.file_name().to_str()?.parse().ok()?, Packed(read_file(&file.path()).ok()?.into()));
        (packed.tick() == Some(tick)).then_some((tick, Keyframe { packed, setting: None }))
    };
    fs::read_dir(folder.join("keyframes")).into_iter().flatten().flatten().filter_map(keyframe).collect()
}

fn read_input(folder: &Path) -> Vec<(u64, InputFrame)> {
    let bytes = read_file(&folder.join("input")).unwrap_or_default();
    let mut rest = bytes.as_slice();
    std::iter::from_fn(|| bincode::deserialize_from(&mut rest).ok()).collect()
}

fn read_cursor(folder: &Path) -> Option<(u64, u64)> {
    bincode::deserialize(&read_file(&folder.join("cursor")).ok()?).ok()
}
