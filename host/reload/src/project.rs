//! Where a game's code and assets are.

use anyhow::Result;
use hotsplice_assets::{Files, files};
use hotsplice_workspace::Workspace;
use std::path::{Path, PathBuf};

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
        workspace: Box<Workspace>,
        /// The sources that the host itself is built from. An edit of these needs a restart.
        engine: Vec<PathBuf>,
    },
}

impl Project {
    /// The game in a folder.
    pub fn find(folder: &Path) -> Result<Project> {
        let workspace = Box::new(Workspace::find(folder)?);
        let parts = |api: &Path| vec![api.join("src"), api.join("Cargo.toml"), api.with_file_name("host")];
        let (engine, assets) = (workspace.api().map(parts).unwrap_or_default(), workspace.assets());
        Ok(Project { code: Code::Cargo { workspace, engine }, assets, extra_assets: Files::new() })
    }

    pub fn read_assets(&self) -> Result<Files> {
        Ok(files::read_folder(&self.assets)?.into_iter().chain(self.extra_assets.clone()).collect())
    }
}
