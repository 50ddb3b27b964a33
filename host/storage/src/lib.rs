//! The save folder: reads a game's slots and settings, and writes them so that nothing is lost.

mod settings;
mod slots;
mod spool;
mod store;

pub use store::SaveStore;

use std::path::PathBuf;

/// The platform's data folder for a game.
pub fn default_folder(game: &str) -> anyhow::Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", game);
    Ok(folders.ok_or_else(|| anyhow::anyhow!("there is no home folder to save in; give --save-dir"))?.data_dir().into())
}
