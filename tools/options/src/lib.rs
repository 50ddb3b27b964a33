//! The command-line options that the development host shares with a game's own tool, and the game that they name.

use anyhow::{Context, Result};
use clap::Args;
use hotsplice_reload::{Code, Codegen, Project};
use hotsplice_render::Quality;
use std::path::{self, PathBuf};

#[derive(Args, Clone)]
pub struct Options {
    /// A game's folder, which is built and watched [default: the checkout, or without one the present folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub game: Option<PathBuf>,
    /// A library that is already built, in place of building one
    #[arg(long, global = true, value_name = "FILE")]
    pub plugin: Option<PathBuf>,
    /// The assets [default: the game's assets/]
    #[arg(long, global = true, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Where saves and the session are kept [default: the platform's data folder; for drive, nowhere]
    #[arg(long, global = true, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// The seed of the game's randomness
    #[arg(long, global = true, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Handed to the game unread, such as room=gym; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub start: Vec<(String, String)>,
    /// Go on from where the last session in the save folder stopped
    #[arg(long, global = true)]
    pub resume: bool,
    /// How long one call of the game may take before it counts as an endless loop
    #[arg(long, global = true, value_name = "SECS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    pub hang_secs: u64,
    /// Build the game for gdb or lldb, let one attach, and end no call that takes long
    #[arg(long, global = true)]
    pub debug: bool,
    /// The renderer's quality [default: low in a window without a GPU, else high]
    #[arg(long, global = true, value_name = "low|high")]
    pub quality: Option<Quality>,
}

impl Options {
    /// Without `--game`, it is the checkout's game, or for an installed host the one in the present folder.
    pub fn game_folder(&self) -> PathBuf {
        self.game.clone().or_else(hotsplice_workspace::checkout).unwrap_or_else(|| ".".into())
    }

    pub fn project(&self) -> Result<Project> {
        let mut project = match &self.plugin {
            Some(plugin) if self.game.is_none() => {
                let (code, assets) = (Code::Prebuilt(path::absolute(plugin)?), self.game_folder().join("assets"));
                Project { code, assets, extra_assets: Default::default() }
            }
            Some(plugin) => {
                Project { code: Code::Prebuilt(path::absolute(plugin)?), ..Project::find(&self.game_folder())? }
            }
            None => Project::find(&self.game_folder())?,
        };
        project.set_codegen(if self.debug { Codegen::Debug } else { Codegen::Quick });
        if let Some(assets) = &self.assets {
            project.assets = dunce::canonicalize(assets)
                .ok()
                .filter(|assets| assets.is_dir())
                .with_context(|| format!("--assets {}: there is no such folder", assets.display()))?;
        }
        Ok(project)
    }

    /// By default each game's folder has its own, apart from a player's saves.
    pub fn save_folder(&self) -> Result<PathBuf> {
        if let Some(folder) = &self.save_dir {
            return Ok(path::absolute(folder)?);
        }
        let game = self.plugin.clone().unwrap_or_else(|| self.game_folder());
        let game = game.canonicalize().with_context(|| format!("cannot open {}", game.display()))?;
        let place = xxhash_rust::xxh3::xxh3_64(game.as_os_str().as_encoded_bytes()) as u32;
        Ok(hotsplice_storage::default_folder("hotsplice-dev")?
            .join(format!("{}-{place:08x}", game.file_name().unwrap_or_default().display())))
    }
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').filter(|(key, _)| !key.is_empty()).ok_or("write it as KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}
