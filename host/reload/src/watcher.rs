//! Turns what happens on disk into new assets and new libraries, on threads of its own.
//!
//! An event only says "look again". What changed is decided by comparing contents, so it does not matter how an editor
//! saves, in what order events come, or whether some are lost.

use crate::build_loop::BuildLoop;
use crate::folder_events::FolderEvents;
use crate::{Built, Code, LibraryFile, Project, Setup};
use hotsplice_assets::{Assets, File, Files, files};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::SystemTime;

pub enum WatchEvent {
    Assets(Arc<Assets>),
    Building,
    /// A whole library from the newest sources, or why there is none.
    Built(Result<Built, String>),
    /// The build has begun, or has ceased, to wait for another cargo.
    WaitingForLock(bool),
    /// The same code as the last library that was built, and faster.
    Optimised(LibraryFile),
    /// This source of the host itself was edited.
    EngineChanged(PathBuf),
}

pub struct Watcher {
    pub news: Receiver<WatchEvent>,
    /// Set it to have each build followed by an optimised one. The threads end when it is dropped.
    pub(crate) wants_optimised: Arc<AtomicBool>,
}

impl Watcher {
    /// It begins with a build, and with any difference between `assets` and the disk.
    pub fn start(project: &Project, setup: &Setup, assets: Arc<Assets>) -> Watcher {
        let ((tell, news), alive) = (mpsc::channel(), Arc::default());
        let (folder, validators, mut assets, tell_assets) =
            (project.assets.clone(), setup.validators, assets, tell.clone());
        let (mut on_disk, extra) = (assets.files().clone(), project.extra_assets.clone());
        let roots = [vec![folder.clone()], files::projects_beside(&folder)].concat();
        Tree::new(roots, Kind::Assets).follow(Arc::downgrade(&alive), move |tree, _| {
            let key = |path: &Path| files::key_in(&folder, path);
            let now: Files =
                tree.files.iter().map(|(path, seen)| (key(path), seen.file.clone())).chain(extra.clone()).collect();
            let revisions =
                |files: &Files| files.iter().map(|(path, file)| (path.clone(), file.revision)).collect::<Vec<_>>();
            if revisions(&now) != revisions(&on_disk) {
                assets = Arc::new(assets.updated(&now, validators));
                _ = tell_assets.send(WatchEvent::Assets(assets.clone()));
            }
            on_disk = now;
        });
        Watcher::follow_code(project, setup.libraries(), tell, &alive);
        Watcher { news, wants_optimised: alive }
    }

    /// Only builds, into the folder `libraries`. It is for a game that has not started.
    pub fn for_code(project: &Project, libraries: PathBuf) -> Watcher {
        let ((tell, news), alive) = (mpsc::channel(), Arc::default());
        Watcher::follow_code(project, libraries, tell, &alive);
        Watcher { news, wants_optimised: alive }
    }

    fn follow_code(project: &Project, libraries: PathBuf, tell: Sender<WatchEvent>, alive: &Arc<AtomicBool>) {
        match project.code.clone() {
            Code::Prebuilt(library) => {
                let project = project.clone();
                Tree::new(vec![library], Kind::Library).follow(Arc::downgrade(alive), move |_, _| {
                    _ = tell.send(WatchEvent::Building);
                    _ = tell.send(WatchEvent::Built(project.build(&libraries, false).map_err(|it| format!("{it:#}"))));
                });
            }
            Code::Cargo { builder, engine } => {
                let (events, wants_optimised) = (FolderEvents::new(None), Arc::downgrade(alive));
                let build_loop = BuildLoop { builder, libraries, events, wants_optimised, tell: tell.clone() };
                thread::spawn(move || build_loop.run());
                Tree::new(engine, Kind::Sources).follow(Arc::downgrade(alive), move |_, changed| {
                    changed.first().into_iter().for_each(|path| _ = tell.send(WatchEvent::EngineChanged(path.clone())));
                });
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Assets,
    /// The sources of the host itself.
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
    events: FolderEvents,
}

impl Tree {
    fn new(roots: Vec<PathBuf>, kind: Kind) -> Tree {
        let events = FolderEvents::new(roots.first().filter(|_| kind == Kind::Library).cloned());
        let mut tree = Tree { roots, kind, files: BTreeMap::new(), events };
        tree.look(&BTreeSet::new());
        tree
    }

    /// Calls `changed` once at the start with no paths, and then with those whose contents changed.
    fn follow(mut self, alive: Weak<AtomicBool>, mut changed: impl FnMut(&Tree, &[PathBuf]) + Send + 'static) {
        thread::spawn(move || {
            changed(&self, &[]);
            while alive.strong_count() > 0 {
                let named = self.events.wait();
                let paths = self.look(&named);
                if !paths.is_empty() {
                    changed(&self, &paths);
                }
            }
        });
    }

    /// Reads the files that an event named or whose date or size changed. Gives those whose contents differ.
    fn look(&mut self, named: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
        let (mut before, mut changed) = (std::mem::take(&mut self.files), Vec::new());
        for root in self.roots.clone() {
            root.parent().into_iter().for_each(|parent| self.events.watch(parent));
            let kind = self.kind;
            let walk = walkdir::WalkDir::new(&root).follow_links(true).into_iter();
            for entry in walk.filter_entry(|entry| entry.depth() == 0 || kind.includes(entry)).flatten() {
                let (path, Ok(about)) = (entry.path(), entry.metadata()) else { continue };
                if about.is_dir() {
                    self.events.watch_within(&root, path);
                } else if kind == Kind::Library {
                    let stamp = (about.modified().ok(), about.len());
                    if before.remove(path).is_none_or(|old| old.stamp != stamp || named.contains(path)) {
                        changed.push(path.to_owned());
                    }
                    self.files.insert(path.to_owned(), Seen { stamp, file: File::new(Vec::new()) });
                } else if !self.files.contains_key(path) {
                    let (stamp, old) = ((about.modified().ok(), about.len()), before.remove(path));
                    // Another program may have had a file locked, so one that could not be read is tried again.
                    let was_read = old.as_ref().filter(|old| old.file.unread.is_none());
                    let unchanged = was_read.filter(|old| old.stamp == stamp && !named.contains(path));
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
