//! Builds and loads the game for the bot.

use anyhow::Result;
use hotsplice_assets::Assets;
use hotsplice_bot::{Game, Reach};
use hotsplice_options::Options;
use hotsplice_reload::{Codegen, Guard, Library, LibraryFile, SessionFolder};
use hotsplice_sim::Plugin;
use std::sync::Arc;

pub struct Loaded {
    pub library: LibraryFile,
    pub folder: SessionFolder,
    pub assets: Arc<Assets>,
}

impl Loaded {
    pub fn new(options: &Options) -> Result<Loaded> {
        let (project, folder) = (options.project()?, SessionFolder::temporary()?);
        if !options.debug {
            project.set_codegen(Codegen::Optimised);
        }
        let library = project.build(folder.path(), true)?.file;
        Ok(Loaded { library, folder, assets: Arc::new(Assets::new(project.read_assets()?)) })
    }

    /// Opens a new copy of the library.
    pub fn open(&self) -> Result<Plugin> {
        // A guard writes a file at every call, which would take a good part of a rehearsal's time.
        Ok(Library::open(LibraryFile::copy(self.library.path(), self.folder.path())?, &Guard::default())?.plugin)
    }

    pub fn with_game<T>(&self, play: impl FnOnce(Game) -> Result<T>) -> Result<T> {
        let reopen = || self.open();
        let plugin = reopen()?;
        play(Game {
            plugin: &plugin,
            assets: &self.assets,
            reach: Reach::measure(&plugin, &self.assets)?,
            reopen: &reopen,
        })
    }
}
