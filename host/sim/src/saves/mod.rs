//! The save store: a game's slots and settings, read when it starts and written in order off its thread.

mod settings;
mod slots;

pub use settings::Settings;

use hotsplice_api::{SaveFailure, Slot, tuning::Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{fs, thread};

const MAX_SLOTS: usize = 256;
const MAX_SAVE_BYTES: usize = 16 << 20;
const MAX_SETTINGS: usize = 1024;
const MAX_SETTING_BYTES: usize = 4096;
/// Another copy of the game that holds the folder for longer than this has hung.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

pub type Slots = BTreeMap<String, Slot<Arc<[u8]>>>;

/// All that a game keeps between runs, as the game sees it: with every write so far, whether or not it is on disk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub slots: Slots,
    pub settings: Settings,
}

/// A change to a [`Profile`]. `None` deletes.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Slot(String, Option<Arc<[u8]>>),
    Setting(String, Option<Value>),
}

fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}

impl Profile {
    /// Whether a game may ask for this.
    pub(crate) fn check(&self, write: &Write) -> Result<(), String> {
        let (Write::Slot(name, _) | Write::Setting(name, _)) = write;
        Err(match write {
            _ if !is_name(name) => format!("the name {name:?} is not 1 to 64 of a-z, 0-9, `-` and `_`"),
            Write::Slot(_, Some(bytes)) if bytes.len() > MAX_SAVE_BYTES => {
                format!("it is {} bytes; a save holds at most {MAX_SAVE_BYTES}", bytes.len())
            }
            Write::Slot(_, Some(_)) if self.slots.len() >= MAX_SLOTS && !self.slots.contains_key(name) => {
                format!("there are already {MAX_SLOTS} slots, which is the limit")
            }
            Write::Setting(_, Some(Value::Number(number))) if !number.is_finite() => format!("`{name}` is {number}"),
            Write::Setting(_, Some(Value::Text(text))) if text.len() > MAX_SETTING_BYTES => {
                format!("it is {} bytes; a setting holds at most {MAX_SETTING_BYTES}", text.len())
            }
            Write::Setting(..) if self.settings.len() >= MAX_SETTINGS && !self.settings.contains_key(name) => {
                format!("there are already {MAX_SETTINGS} settings, which is the limit")
            }
            _ => return Ok(()),
        })
    }

    pub(crate) fn apply(&mut self, write: &Write) {
        match write.clone() {
            Write::Slot(slot, _) if self.slots.get(&slot) == Some(&Slot::Newer) => {}
            Write::Slot(slot, Some(bytes)) => _ = self.slots.insert(slot, Slot::Good(bytes)),
            Write::Slot(slot, None) => _ = self.slots.remove(&slot),
            Write::Setting(key, Some(value)) => _ = self.settings.insert(key, value),
            Write::Setting(key, None) => _ = self.settings.remove(&key),
        }
    }

    /// A setting that the host itself obeys.
    pub fn flag(&self, key: &str) -> Option<bool> {
        if let Some(Value::Flag(flag)) = self.settings.get(key) { Some(*flag) } else { None }
    }
}

/// The platform's data folder for a game.
pub fn default_folder(game: &str) -> anyhow::Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", game);
    Ok(folders.ok_or_else(|| anyhow::anyhow!("there is no home folder to save in; give --save-dir"))?.data_dir().into())
}

/// Dropping it waits for the writes under way.
pub struct SaveStore {
    writes: Option<mpsc::Sender<Write>>,
    writer: Option<thread::JoinHandle<()>>,
    problems: mpsc::Receiver<String>,
    failures: mpsc::Receiver<SaveFailure>,
}

impl SaveStore {
    /// Reads every slot and the settings. A damaged save is kept aside.
    pub fn open(folder: &Path) -> (SaveStore, Profile) {
        let ((writes, queue), (report, problems), (fail, failures)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let mut tell = move |problem| _ = report.send(problem);
        let turn = take_turn(folder);
        let (mut files, slots) = slots::SlotFiles::open(folder, turn.is_some(), &mut tell);
        let settings = settings::read(folder, &mut tell);
        drop(turn);
        let folder = folder.to_owned();
        let writer = thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                // A slider changes its setting in every tick, which is faster than a disk.
                let mut settings = Vec::new();
                _ = fs::create_dir_all(&folder);
                let _turn = take_turn(&folder);
                let mut outcomes = Vec::new();
                for write in [first].into_iter().chain(queue.try_iter()).collect::<Vec<_>>() {
                    match write {
                        Write::Slot(slot, bytes) => {
                            outcomes.push((format!("{slot}.save"), files.write(&slot, bytes.as_deref(), &mut tell)));
                        }
                        Write::Setting(key, value) => settings.push((key, value)),
                    }
                }
                if !settings.is_empty() {
                    outcomes.push((settings::FILE.to_owned(), settings::write(&folder, &settings)));
                }
                for (file, error) in outcomes.into_iter().filter_map(|(file, outcome)| Some((file, outcome.err()?))) {
                    tell(format!("{}: not saved, and the old file stands: {error}", folder.join(file).display()));
                    _ = fail.send(failure(&error));
                }
            }
        });
        (SaveStore { writes: Some(writes), writer: Some(writer), problems, failures }, Profile { slots, settings })
    }

    /// Queues writes, which happen in order.
    pub fn write(&self, writes: Vec<Write>) {
        for (write, queue) in writes.into_iter().zip(self.writes.iter().cycle()) {
            _ = queue.send(write);
        }
    }

    /// What has gone wrong since this was last called, for the log.
    pub fn take_problems(&self) -> Vec<String> {
        self.problems.try_iter().collect()
    }

    /// Adds the next failed write to a tick's input. That is how a game learns of it, and so a replay too.
    pub fn notify(&self, input: &mut crate::InputFrame) {
        if let Ok(failure) = self.failures.try_recv() {
            input.around.notices.save_failure = failure;
        }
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

fn failure(error: &io::Error) -> SaveFailure {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => SaveFailure::DiskFull,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => SaveFailure::ReadOnly,
        _ if error.get_ref().is_some_and(|cause| cause.is::<slots::Newer>()) => SaveFailure::Newer,
        _ => SaveFailure::Other,
    }
}

/// Keeps other copies of the game out of the folder until it is dropped. Without it each file is still whole.
fn take_turn(folder: &Path) -> Option<fs::File> {
    let (lock, began) = (fs::File::create(folder.join("saves.lock")).ok()?, Instant::now());
    loop {
        match lock.try_lock() {
            Ok(()) => return Some(lock),
            Err(fs::TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => {
                thread::sleep(Duration::from_millis(2));
            }
            Err(_) => return None,
        }
    }
}
