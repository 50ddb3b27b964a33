//! Reads a save folder when a game starts, and writes to it in order on another thread.
//!
//! A write stays queued until it has reached its file. One that fails is tried again every second, and once more on
//! quitting. After a crash, the next run finishes it from the [`Spool`]. A browser has no threads, so there a write is
//! made at once.

use crate::settings;
use crate::slots::{self, SlotFiles};
use crate::spool::{self, Spool};
use hotsplice_api::SaveFailure;
use hotsplice_sim::saves::{SaveData, Write};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Another copy of the game that holds the folder for longer than this has hung.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(1);
const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// Writes saves and settings on a thread of its own. Dropping it waits for the writes under way.
pub struct SaveStore {
    shared: Arc<Shared>,
    spool: Mutex<Spool>,
    writer: Option<thread::JoinHandle<()>>,
    /// Where there are no threads: the writer, and the ticks since it last tried.
    inline_writer: Option<Mutex<(Writer, u32)>>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// Oldest first. Only the writer removes any, so it can name them by position.
    entries: Vec<Entry>,
    is_closing: bool,
    /// Whether every entry is to be tried at once.
    is_due: bool,
    is_writing: bool,
    /// For each file whose last write failed: its path and the cause.
    unsaved: BTreeMap<PathBuf, String>,
    failures: VecDeque<SaveFailure>,
    problems: Vec<String>,
    /// Short sentences for the player.
    notices: Vec<String>,
}

#[derive(Clone)]
struct Entry {
    write: Write,
    /// The write's copy in the spool, if one could be made.
    copy: Option<PathBuf>,
    has_failed: bool,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SaveStore {
    /// Reads every slot and the settings, with the writes that an earlier run left unfinished.
    pub fn open(folder: &Path) -> (SaveStore, SaveData) {
        let (mut queue, files) = (Queue::default(), SlotFiles::new(folder));
        let turn = take_turn(folder);
        let mut tell = |problem| queue.problems.push(problem);
        let (slots, settings) = (files.read_all(turn.is_some(), &mut tell), settings::read(folder, &mut tell));
        let mut save_data = SaveData { slots, settings, understood: BTreeSet::new() };
        let (spool, left) = Spool::open(folder);
        #[cfg_attr(target_family = "wasm", expect(clippy::drop_non_drop, reason = "a browser has no files"))]
        drop(turn);
        for (write, copy) in left {
            save_data.apply(&write);
            queue.entries.push(Entry { write, copy: Some(copy), has_failed: false });
        }
        // The saves were written by another run, so this run has not read them.
        save_data.understood.clear();
        queue.is_due = !queue.entries.is_empty();
        let shared = Arc::new(Shared { queue: Mutex::new(queue), changed: Condvar::new() });
        let (told, tried) = Default::default();
        let writer = Writer { shared: shared.clone(), folder: folder.to_owned(), files, told, tried };
        let (writer, inline_writer) = if HAS_THREADS {
            (Some(thread::spawn(move || writer.run())), None)
        } else {
            (None, Some(Mutex::new((writer, 0))))
        };
        (SaveStore { shared, spool: Mutex::new(spool), writer, inline_writer }, save_data)
    }

    /// Queues writes, which happen in order.
    pub fn write(&self, writes: Vec<Write>) {
        for write in writes {
            let copy = self.spool.lock().ok().filter(|_| HAS_THREADS).and_then(|mut spool| spool.add(&write).ok());
            let mut queue = self.shared.queue();
            queue.entries.push(Entry { write, copy, has_failed: false });
            queue.is_due = true;
            self.shared.changed.notify_all();
        }
        self.write_inline(0);
    }

    /// Where there are no threads, tries the queued writes if one is new, or if they have waited for a second of ticks.
    fn write_inline(&self, ticks: u32) {
        let Some(Ok(mut inline)) = self.inline_writer.as_ref().map(Mutex::lock) else { return };
        let (writer, waited) = &mut *inline;
        *waited += ticks;
        let queue = self.shared.queue();
        if queue.is_due || queue.is_closing || *waited >= hotsplice_api::TICK_RATE {
            *waited = 0;
            writer.write_queue(queue);
        }
    }

    /// Tries every queued write now, and waits for the outcome.
    pub fn flush(&self) {
        let mut queue = self.shared.queue();
        queue.is_due = true;
        self.shared.changed.notify_all();
        if self.writer.is_some() {
            drop(self.shared.changed.wait_while(queue, |queue| queue.is_due || queue.is_writing));
        }
    }

    /// The queued writes that a crash would lose, because the save folder could not take a copy of them either.
    pub fn unspooled(&self) -> Vec<Write> {
        self.shared.queue().entries.iter().filter(|it| it.copy.is_none()).map(|it| it.write.clone()).collect()
    }

    /// A sentence for each file whose last write has failed.
    pub fn unsaved(&self) -> Vec<String> {
        self.shared.queue().unsaved.iter().map(|(file, cause)| not_saved(file, cause)).collect()
    }

    /// What has gone wrong since this was last called, for the log.
    pub fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.queue().problems)
    }

    /// What the player has to be told, whatever the game does, since this was last called.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.queue().notices)
    }

    /// Adds the next failed write to a tick's input. That is how a game learns of it, and so a replay too.
    pub fn notify(&self, input: &mut hotsplice_input::InputFrame) {
        self.write_inline(1);
        if let Some(failure) = self.shared.queue().failures.pop_front() {
            input.extras.notices.save_failure = failure;
        }
    }

    /// Tries every queued write for the last time. [`unsaved`](Self::unsaved) then says which failed.
    pub fn finish(&mut self) {
        self.shared.queue().is_closing = true;
        self.shared.changed.notify_all();
        self.write_inline(0);
        _ = self.writer.take().map(thread::JoinHandle::join);
        _ = self.spool.get_mut().map(Spool::close);
    }
}

impl Drop for SaveStore {
    fn drop(&mut self) {
        self.finish();
        self.take_problems().iter().for_each(|problem| log::warn!("{problem}"));
    }
}

struct Writer {
    shared: Arc<Shared>,
    folder: PathBuf,
    files: SlotFiles,
    /// The copies that have been reported. A write that is tried again finds the same ones.
    told: BTreeSet<PathBuf>,
    /// The slots that this run has tried to write.
    tried: BTreeSet<String>,
}

impl Writer {
    fn run(mut self) {
        let shared = self.shared.clone();
        loop {
            let is_idle = |queue: &mut Queue| !queue.is_due && !queue.is_closing;
            let waited = shared.changed.wait_timeout_while(shared.queue(), RETRY_AFTER, is_idle);
            let queue = waited.unwrap_or_else(PoisonError::into_inner).0;
            let is_last = queue.is_closing;
            self.write_queue(queue);
            if is_last {
                return;
            }
        }
    }

    /// Tries each queued write once. The queue is unlocked meanwhile.
    fn write_queue(&mut self, mut queue: MutexGuard<Queue>) {
        merge(&mut queue.entries, &self.tried);
        (queue.is_due, queue.is_writing) = (false, true);
        let batch = queue.entries.clone();
        drop(queue);
        let is_done = if batch.is_empty() { Vec::new() } else { self.attempt(&batch) };
        let (mut queue, mut is_done) = (self.shared.queue(), is_done.into_iter());
        queue.entries.retain_mut(|entry| {
            let outcome = is_done.next();
            entry.has_failed |= outcome == Some(false);
            outcome != Some(true)
        });
        queue.is_writing = false;
        self.shared.changed.notify_all();
    }

    /// Tries the entries, and says of each whether it is finished.
    fn attempt(&mut self, batch: &[Entry]) -> Vec<bool> {
        _ = fs::create_dir_all(&self.folder);
        let _turn = take_turn(&self.folder);
        // A slider changes its setting in every tick, which is faster than a disk, so all settings are one write.
        let changes: Vec<_> = (batch.iter())
            .filter_map(|it| {
                if let Write::Setting(key, value) = &it.write { Some((key.clone(), value.clone())) } else { None }
            })
            .collect();
        let (mut settings_done, mut blocked) = (None, BTreeSet::new());
        let mut is_done = Vec::new();
        for entry in batch {
            let done = match &entry.write {
                // An earlier write to this slot has failed, and must come first.
                Write::Slot(write) if blocked.contains(&write.slot) => false,
                Write::Slot(write) => {
                    self.tried.insert(write.slot.clone());
                    let mut kept = Vec::new();
                    let outcome = self.files.write(write, &mut kept);
                    let file = self.files.save_path(&write.slot);
                    kept.into_iter().for_each(|copy| self.report_kept(&file, copy));
                    self.settle(file, outcome, entry.has_failed) || !blocked.insert(&write.slot)
                }
                Write::Setting(..) => *settings_done.get_or_insert_with(|| {
                    let outcome = settings::write(&self.folder, &changes);
                    self.settle(self.folder.join(settings::FILE), outcome, entry.has_failed)
                }),
            };
            entry.copy.iter().filter(|_| done).for_each(|copy| _ = fs::remove_file(copy));
            is_done.push(done);
        }
        is_done
    }

    /// Records the outcome of a write, and says whether it is done with.
    fn settle(&self, file: PathBuf, outcome: io::Result<()>, is_retry: bool) -> bool {
        let mut queue = self.shared.queue();
        let Err(error) = outcome else {
            if queue.unsaved.remove(&file).is_some() {
                queue.problems.push(format!("{}: it has now been saved", file.display()));
            }
            return true;
        };
        let failure = failure(&error);
        if !is_retry {
            queue.failures.push_back(failure);
        }
        if queue.unsaved.insert(file.clone(), error.to_string()).is_none() {
            queue.problems.push(not_saved(&file, &error.to_string()));
            if failure == SaveFailure::Newer {
                queue.notices.push(format!("Not saved: {} is from a newer version of the game.", name_of(&file)));
            } else if !HAS_THREADS {
                // A tab closes without a word, so the player cannot be told on quitting.
                queue.notices.push(format!("{} was not saved: {error}.", name_of(&file)));
            }
        }
        failure == SaveFailure::Newer
    }

    fn report_kept(&mut self, file: &Path, copy: PathBuf) {
        if self.told.insert(copy.clone()) {
            let mut queue = self.shared.queue();
            queue.problems.push(format!(
                "{}: this run had not read all of that save, so it is kept as {}. It may be from another copy of the \
                 game, another version, a backup or a future that was rewound. Rename it to use it",
                file.display(),
                copy.display()
            ));
            queue.notices.push(format!("The save that was replaced is kept in the save folder as {}.", name_of(&copy)));
        }
    }
}

/// Drops each write that a later one makes needless. A slot keeps its last two, so that its previous save is right.
///
/// Nothing is dropped for a slot that has not been `tried`. A run that crashed may have made the first of its writes
/// already, and a merged write would take that save for somebody else's.
fn merge(entries: &mut Vec<Entry>, tried: &BTreeSet<String>) {
    let mut index = 0;
    while index < entries.len() {
        let (earlier, rest) = entries[index..].split_first_mut().expect("the index is in range");
        let mut later = rest.iter_mut().filter(|it| it.write.has_target_of(&earlier.write));
        let (next, is_among_last_two) = (later.next(), later.next().is_none());
        let is_needless = match &earlier.write {
            Write::Slot(write) => tried.contains(&write.slot) && (earlier.has_failed || !is_among_last_two),
            Write::Setting(..) => true,
        };
        if is_needless
            && let Some(next) = next
            && next.write.absorb(&earlier.write)
        {
            // The merged write expects what the earlier one did in the file, and a run after a crash has to know that.
            if let (Write::Slot(_), Some(first), Some(_)) = (&next.write, &earlier.copy, &next.copy)
                && spool::replace(first, &next.write).is_ok()
            {
                std::mem::swap(&mut earlier.copy, &mut next.copy);
            }
            entries.remove(index).copy.into_iter().for_each(|copy| _ = fs::remove_file(copy));
        } else {
            index += 1;
        }
    }
}

fn not_saved(file: &Path, cause: &str) -> String {
    format!("{}: not saved, and the old file stands: {cause}", file.display())
}

fn name_of(file: &Path) -> std::ffi::os_str::Display<'_> {
    file.file_name().unwrap_or_default().display()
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
