//! Waits until the file system reports that something has happened in some folders.

use notify::event::{ModifyKind, RenameMode};
use notify::{EventKind, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A burst of events is over after this much quiet, or at the latest after `LONGEST_BURST`.
const QUIET: Duration = Duration::from_millis(4);
const LONGEST_BURST: Duration = Duration::from_millis(100);
/// For file systems that send no events, and for files whose folders do not exist yet.
const LOOK_ANYWAY: Duration = Duration::from_secs(1);

pub struct FolderEvents {
    /// It is `None` if the system has no more watchers to give. Changes then show within a second.
    watcher: Option<notify::RecommendedWatcher>,
    /// Without a watcher, this keeps the channel open, so that a wait takes its time.
    _tell: Sender<Event>,
    watched: BTreeSet<PathBuf>,
    events: Receiver<Event>,
    /// An event that [`has_news`](Self::has_news) has taken from `events`.
    next: Option<Event>,
}

#[derive(Default)]
struct Event {
    paths: Vec<PathBuf>,
    /// A library was moved into place, so no more of it is coming.
    ends_burst: bool,
}

impl FolderEvents {
    /// When a file is moved to the path `library`, the wait ends at once.
    pub fn new(library: Option<PathBuf>) -> FolderEvents {
        let (tell, events) = mpsc::channel();
        let _tell = tell.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| match event {
            // Reading a file is an event too.
            Ok(event) if matches!(event.kind, EventKind::Access(_)) => {}
            // It repeats the two events before it.
            Ok(event) if library.is_some() && event.kind == EventKind::Modify(ModifyKind::Name(RenameMode::Both)) => {}
            Ok(notify::Event { kind, paths, .. }) => {
                let is_moved_in = kind == EventKind::Modify(ModifyKind::Name(RenameMode::To));
                _ = tell.send(Event { ends_burst: is_moved_in && paths.first() == library.as_ref(), paths });
            }
            Err(_) => _ = tell.send(Event::default()),
        });
        let watcher =
            watcher.inspect_err(|error| log::warn!("cannot watch files, so edits show a second late: {error}"));
        FolderEvents { watcher: watcher.ok(), _tell, watched: BTreeSet::new(), events, next: None }
    }

    /// Adds a folder, without its subfolders.
    pub fn watch(&mut self, folder: &Path) {
        self.add(folder, RecursiveMode::NonRecursive);
    }

    /// Adds a folder that is `root`, or lies within it.
    pub fn watch_within(&mut self, root: &Path, folder: &Path) {
        // Windows cannot rename a folder while one of its subfolders is watched.
        if cfg!(windows) { self.add(root, RecursiveMode::Recursive) } else { self.watch(folder) }
    }

    fn add(&mut self, folder: &Path, mode: RecursiveMode) {
        if !self.watched.contains(folder) && self.watcher.as_mut().is_some_and(|it| it.watch(folder, mode).is_ok()) {
            self.watched.insert(folder.to_owned());
        }
    }

    /// Whether [`wait`](Self::wait) has an event to begin with.
    pub fn has_news(&mut self) -> bool {
        self.next = self.next.take().or_else(|| self.events.try_recv().ok());
        self.next.is_some()
    }

    /// Waits for a burst of events to end, or for a second without any. Gives the paths that the events name.
    pub fn wait(&mut self) -> BTreeSet<PathBuf> {
        let (mut next, began) =
            (self.next.take().or_else(|| self.events.recv_timeout(LOOK_ANYWAY).ok()), Instant::now());
        let mut named = BTreeSet::new();
        while let Some(Event { paths, ends_burst }) = next.take() {
            named.extend(paths);
            if !ends_burst && began.elapsed() < LONGEST_BURST {
                next = self.events.recv_timeout(QUIET).ok();
            }
        }
        // A folder that was deleted and made again has lost its watch.
        self.watched.retain(|folder| !named.contains(folder) && folder.exists());
        named
    }
}
