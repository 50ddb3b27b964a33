//! The save folder: reads a game's slots and settings, and writes them so that nothing is lost.

mod settings;
mod slots;
mod spool;
mod store;

pub use store::SaveStore;

use std::path::PathBuf;

/// The platform's data folder for a game.
pub fn default_folder(game: &str) -> anyhow::Result<PathBuf> {
    let name = if cfg!(windows) { windows_name(game) } else { game.to_owned() };
    let folders = directories::ProjectDirs::from("", "", &name);
    Ok(folders.ok_or_else(|| anyhow::anyhow!("there is no home folder to save in; give --save-dir"))?.data_dir().into())
}

/// A game's name as Windows allows it for a folder. A name that is allowed stays as it is.
pub fn windows_name(game: &str) -> String {
    let allowed = game.replace(|letter: char| letter < ' ' || r#"<>:"|?*"#.contains(letter), "");
    let name = allowed.trim_end_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']
    );
    if is_device || name.is_empty() { format!("_{name}") } else { name.to_owned() }
}
