//! The thread that builds after each edit, and builds an optimised library while there is none.

use crate::builder::{Builder, Codegen, CompileErrors};
use crate::folder_events::FolderEvents;
use crate::watcher::WatchEvent;
use hotsplice_workspace::Observer;
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError, Weak};

pub(crate) struct BuildLoop {
    pub builder: Arc<Mutex<Builder>>,
    /// The folder for the private copies.
    pub libraries: PathBuf,
    pub events: FolderEvents,
    /// Whether the game's ticks are heavy. The loop ends when its owner drops this.
    pub wants_optimised: Weak<AtomicBool>,
    pub tell: Sender<WatchEvent>,
}

impl BuildLoop {
    /// Builds, waits until a file that this build depended on has changed, and builds again.
    pub fn run(mut self) {
        let shared = self.builder.clone();
        let mut builder = shared.lock().unwrap_or_else(PoisonError::into_inner);
        while self.wants_optimised.strong_count() > 0 {
            let on_wait = |is_waiting| _ = self.tell.send(WatchEvent::WaitingForLock(is_waiting));
            let built = builder.build(&self.libraries, Observer { on_wait: Some(&on_wait), ..Observer::default() });
            let built =
                built.map_err(|error| error.downcast().map_or_else(|it| format!("{it:#}"), |CompileErrors(it)| it));
            if builder.is_outdated {
                _ = self.tell.send(WatchEvent::Built(built));
            } else if !self.has_changed(&mut builder) {
                let can_optimise = built.is_ok() && builder.codegen == Codegen::Quick;
                _ = self.tell.send(WatchEvent::Built(built));
                self.wait_for_edit(&mut builder, can_optimise);
                _ = self.tell.send(WatchEvent::Building);
            }
        }
    }

    /// The folders are watched before the files are compared, so that no edit falls between the two.
    fn has_changed(&mut self, builder: &mut Builder) -> bool {
        builder.inputs.folders().into_iter().for_each(|folder| self.events.watch(folder));
        builder.inputs.refresh()
    }

    fn wait_for_edit(&mut self, builder: &mut Builder, mut can_optimise: bool) {
        while let Some(is_heavy) = self.wants_optimised.upgrade().map(|it| it.load(Ordering::Relaxed)) {
            if self.has_changed(builder) {
                return;
            } else if is_heavy && std::mem::take(&mut can_optimise) {
                self.optimise(builder);
            } else {
                while !self.events.has_news() && builder.prepare() {}
                self.events.wait();
            }
        }
    }

    fn optimise(&mut self, builder: &mut Builder) {
        let watched = RefCell::new((&mut self.events, builder.inputs.clone()));
        let is_cancelled = || {
            let (events, inputs) = &mut *watched.borrow_mut();
            self.wants_optimised.strong_count() == 0 || (events.has_news() && (events.wait(), inputs.refresh()).1)
        };
        let optimised = builder.optimise(&self.libraries, &is_cancelled);
        let (_, mut inputs) = watched.into_inner();
        if let Some(file) = optimised.filter(|_| !inputs.refresh() && inputs.changed_since(&builder.inputs).is_empty())
        {
            _ = self.tell.send(WatchEvent::Optimised(file));
        }
    }
}
