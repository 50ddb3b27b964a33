//! Where a game's code and assets are.

use crate::{Builder, Built, Codegen, LibraryFile};
use anyhow::Result;
use hotsplice_assets::{Files, files};
use hotsplice_workspace::{Observer, Workspace};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

/// What the user is told while cargo cannot begin.
pub const WAITING_FOR_LOCK: &str = "the build is waiting for another cargo to release its lock";

#[derive(Clone)]
pub struct Project {
    pub code: Code,
    pub assets: PathBuf,
    /// Assets that are not on disk, such as a scenario's rooms.
    pub extra_assets: Files,
}

#[derive(Clone)]
pub enum Code {
    /// A library that something else builds.
    Prebuilt(PathBuf),
    Cargo {
        /// It remembers its last build, which the next one may only have to patch.
        builder: Arc<Mutex<Builder>>,
        /// The sources that the host itself is built from. An edit of these needs a restart.
        engine: Vec<PathBuf>,
    },
}

impl Project {
    /// The game in a folder.
    pub fn find(folder: &Path) -> Result<Project> {
        let workspace = Workspace::find(folder)?;
        let parts = |api: &Path| vec![api.join("src"), api.join("Cargo.toml"), api.with_file_name("host")];
        let (engine, assets) = (workspace.api().map(parts).unwrap_or_default(), workspace.assets());
        let builder = Arc::new(Mutex::new(Builder::new(workspace)));
        Ok(Project { code: Code::Cargo { builder, engine }, assets, extra_assets: Files::new() })
    }

    pub fn set_codegen(&self, codegen: Codegen) {
        if let Code::Cargo { builder, .. } = &self.code {
            builder.lock().unwrap_or_else(PoisonError::into_inner).codegen = codegen;
        }
    }

    /// A private copy, in the folder `into`, of the library for the sources as they are now. With `progress`, cargo's
    /// own lines are shown. It must not be called while a [`Watcher`](crate::Watcher) builds this project.
    pub fn build(&self, into: &Path, progress: bool) -> Result<Built> {
        let on_wait = |is_waiting: bool| {
            if is_waiting && !progress {
                log::info!("{WAITING_FOR_LOCK}");
            }
        };
        let observer = Observer { progress, on_wait: Some(&on_wait), is_cancelled: None };
        match &self.code {
            Code::Prebuilt(path) => Ok(Built { file: LibraryFile::copy(path, into)?, summary: None }),
            Code::Cargo { builder, .. } => builder.lock().unwrap_or_else(PoisonError::into_inner).build(into, observer),
        }
    }

    pub fn read_assets(&self) -> Result<Files> {
        Ok(files::read_folder(&self.assets)?.into_iter().chain(self.extra_assets.clone()).collect())
    }
}
