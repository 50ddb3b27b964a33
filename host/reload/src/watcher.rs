//! Turns what happens on disk into new assets and new libraries, on threads of its own.
//!
//! An event only says "look again". What changed is decided by comparing contents, so it does not matter how an editor
//! saves, in what order events come, or whether some are lost.

use crate::{Code, LibraryFile, Project, Setup, build};
use anyhow::{Context, Result};
use hotsplice_sim::Assets;
use hotsplice_sim::assets::{File, Files, files};
use notify::event::{ModifyKind, RenameMode};
use notify::{EventKind, RecursiveMode, Watcher as _};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

/// A burst of events is over after this much quiet, or at the latest after `LONGEST_BURST`.
const QUIET: Duration = Duration::from_millis(4);
const LONGEST_BURST: Duration = Duration::from_millis(100);
/// For file systems that send no events.
const LOOK_ANYWAY: Duration = Duration::from_secs(1);

pub enum News {
    Assets(Arc<Assets>),
    Building,
    /// A whole library from the newest sources, or why there is none.
    Built(Result<LibraryFile, String>),
    /// This source of the host itself was edited.
    EngineChanged(PathBuf),
}

pub struct Watcher {
    pub news: Receiver<News>,
    _alive: Arc<()>,
}

impl Watcher {
    /// It begins with a build, and with any difference between `assets` and the disk.
    pub fn start(project: &Project, setup: &Setup, assets: Arc<Assets>) -> Result<Watcher> {
        let ((tell, news), alive) = (mpsc::channel(), Arc::new(()));
        let (ask_build, builds) = mpsc::channel();
        let (code, libraries, tell_built) = (project.code.clone(), setup.libraries(), tell.clone());
        thread::spawn(move || keep_building(&code, &libraries, &builds, &tell_built));

        let (sources, engine) = match &project.code {
            Code::Prebuilt(library) => (vec![library.clone()], Vec::new()),
            Code::Cargo { sources, engine, .. } => (sources.clone(), engine.clone()),
        };
        let (folder, validators, mut assets, tell_assets) =
            (project.assets.clone(), setup.validators, assets, tell.clone());
        let (mut on_disk, extra) = (assets.files().clone(), project.extra_assets.clone());
        Tree::new(vec![folder.clone()], Kind::Assets)?.follow(Arc::downgrade(&alive), move |tree, _| {
            let key = |path: &Path| files::key(path.strip_prefix(&folder).unwrap_or(path));
            let now: Files =
                tree.files.iter().map(|(path, seen)| (key(path), seen.file.clone())).chain(extra.clone()).collect();
            let revisions =
                |files: &Files| files.iter().map(|(path, file)| (path.clone(), file.revision)).collect::<Vec<_>>();
            if revisions(&now) != revisions(&on_disk) {
                assets = Arc::new(assets.updated(&now, validators));
                _ = tell_assets.send(News::Assets(assets.clone()));
            }
            on_disk = now;
        });
        let is_prebuilt = matches!(project.code, Code::Prebuilt(_));
        Tree::new(sources, if is_prebuilt { Kind::Library } else { Kind::Sources })?.follow(
            Arc::downgrade(&alive),
            move |_, changed| {
                _ = ask_build.send(if is_prebuilt { Vec::new() } else { changed.to_vec() });
            },
        );
        Tree::new(engine, Kind::Sources)?.follow(Arc::downgrade(&alive), move |_, changed| {
            changed.first().into_iter().for_each(|path| _ = tell.send(News::EngineChanged(path.clone())));
        });
        Ok(Watcher { news, _alive: alive })
    }
}

/// Builds once for any number of requests, each with the files that changed. A result that is already stale is dropped.
fn keep_building(code: &Code, libraries: &Path, requests: &Receiver<Vec<PathBuf>>, tell: &Sender<News>) {
    let (mut last_ended, mut next) = (SystemTime::now(), requests.recv().ok());
    while let Some(changed) = next {
        _ = tell.send(News::Building);
        // Cargo goes by dates, and would pass over a file that was put back with its old one.
        for path in changed.into_iter().chain(requests.try_iter().flatten()) {
            if fs::metadata(&path).and_then(|file| file.modified()).is_ok_and(|date| date < last_ended) {
                _ = fs::File::options().append(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
            }
        }
        let built = build(code, false)
            .and_then(|path| LibraryFile::copy(&path, libraries).map_err(|error| format!("{error:#}")));
        last_ended = SystemTime::now();
        next =
            requests.try_recv().ok().or_else(|| tell.send(News::Built(built)).ok().and_then(|()| requests.recv().ok()));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Assets,
    Sources,
    /// It is too large to read twice. Any sign of a change counts, and its copy's digest decides.
    Library,
}

struct Seen {
    stamp: (Option<SystemTime>, u64),
    file: Arc<File>,
}

/// The files under some roots. A root may be one file, and need not exist.
struct Tree {
    roots: Vec<PathBuf>,
    kind: Kind,
    files: BTreeMap<PathBuf, Seen>,
    watcher: notify::RecommendedWatcher,
    watched: BTreeSet<PathBuf>,
    events: Receiver<Event>,
}

#[derive(Default)]
struct Event {
    paths: Vec<PathBuf>,
    /// A library was moved into place, so no more of it is coming.
    ends_burst: bool,
}

impl Tree {
    fn new(roots: Vec<PathBuf>, kind: Kind) -> Result<Tree> {
        let (tell, events) = mpsc::channel();
        let library = roots.first().filter(|_| kind == Kind::Library).cloned();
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
        let (watcher, files, watched) = (watcher.context("cannot watch files")?, BTreeMap::new(), BTreeSet::new());
        let mut tree = Tree { roots, kind, files, watcher, watched, events };
        tree.look(&BTreeSet::new());
        Ok(tree)
    }

    /// Calls `changed` once at the start with no paths, and then with those whose contents changed.
    fn follow(mut self, alive: Weak<()>, mut changed: impl FnMut(&Tree, &[PathBuf]) + Send + 'static) {
        thread::spawn(move || {
            changed(&self, &[]);
            while alive.strong_count() > 0 {
                let named = self.burst();
                let paths = self.look(&named);
                if !paths.is_empty() {
                    changed(&self, &paths);
                }
            }
        });
    }

    /// Waits for some events and for their end, and gives the paths that they name.
    fn burst(&self) -> BTreeSet<PathBuf> {
        let (mut next, began) = (self.events.recv_timeout(LOOK_ANYWAY).ok(), Instant::now());
        let mut named = BTreeSet::new();
        while let Some(Event { paths, ends_burst }) = next.take() {
            named.extend(paths);
            if !ends_burst && began.elapsed() < LONGEST_BURST {
                next = self.events.recv_timeout(QUIET).ok();
            }
        }
        named
    }

    /// Reads the files that an event named or whose date or size changed. Gives those whose contents differ.
    fn look(&mut self, named: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
        let (mut before, mut changed) = (std::mem::take(&mut self.files), Vec::new());
        // A folder that was deleted and made again has lost its watch.
        self.watched.retain(|folder| !named.contains(folder) && folder.exists());
        for root in self.roots.clone() {
            root.parent().into_iter().for_each(|parent| self.watch(parent));
            let kind = self.kind;
            let walk = walkdir::WalkDir::new(&root).follow_links(true).into_iter();
            for entry in walk.filter_entry(|entry| entry.depth() == 0 || kind.includes(entry)).flatten() {
                let (path, Ok(about)) = (entry.path(), entry.metadata()) else { continue };
                if about.is_dir() {
                    self.watch(path);
                } else if kind == Kind::Library {
                    let stamp = (about.modified().ok(), about.len());
                    if before.remove(path).is_none_or(|old| old.stamp != stamp || named.contains(path)) {
                        changed.push(path.to_owned());
                    }
                    self.files.insert(path.to_owned(), Seen { stamp, file: File::new(Vec::new()) });
                } else if !self.files.contains_key(path) {
                    let (stamp, old) = ((about.modified().ok(), about.len()), before.remove(path));
                    let unchanged = old.as_ref().filter(|old| old.stamp == stamp && !named.contains(path));
                    let file = unchanged.map(|old| old.file.clone()).or_else(|| File::read(path).ok());
                    if file.as_ref().map(|file| file.revision) != old.map(|old| old.file.revision) {
                        changed.push(path.to_owned());
                    }
                    self.files.extend(file.map(|file| (path.to_owned(), Seen { stamp, file })));
                }
            }
        }
        changed.extend(before.into_keys());
        changed
    }

    fn watch(&mut self, folder: &Path) {
        if !self.watched.contains(folder) && self.watcher.watch(folder, RecursiveMode::NonRecursive).is_ok() {
            self.watched.insert(folder.to_owned());
        }
    }
}

impl Kind {
    fn includes(self, entry: &walkdir::DirEntry) -> bool {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.')
            && match (self, entry.file_type().is_dir()) {
                (Kind::Assets, is_folder) => is_folder || files::is_asset(&name),
                (Kind::Library, _) => false,
                (Kind::Sources, true) => {
                    entry.path().iter().rev().take(entry.depth() + 1).any(|part| part == "src")
                        || !matches!(&*name, "target" | "assets" | "tests")
                }
                (Kind::Sources, false) => name.ends_with(".rs") || name.ends_with(".wgsl") || name == "Cargo.toml",
            }
    }
}
