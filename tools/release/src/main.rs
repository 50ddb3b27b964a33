//! The shipped game: the gameplay linked in, and the assets embedded.

use anyhow::Result;
use clap::Parser;
use hotsplice_app::Shipped;
use hotsplice_render::Quality;
use hotsplice_sim::assets::files;
use hotsplice_sim::replay::{Playback, Replay};
use hotsplice_sim::saves::{self, SaveStore};
use hotsplice_sim::{Assets, Origin, Plugin, Sim, Stage};
use std::{path::PathBuf, process::ExitCode, sync::Arc};

static ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Hotsplice, a cyberpunk metroidvania. F11 fills the screen.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Play a recorded run instead
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Run the replay without a window; the last line is `tick N hash H`
    #[arg(long, requires = "replay")]
    headless: bool,
    /// Print that line after every tick
    #[arg(long, requires = "headless")]
    every_tick: bool,
    /// Keep saves, settings and the log here [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// `low` suits a weak machine [default: low without a GPU, else high]
    #[arg(long, value_name = "low|high")]
    quality: Option<Quality>,
}

fn main() -> ExitCode {
    run(Arguments::parse()).map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(arguments: Arguments) -> Result<()> {
    let (plugin, assets) =
        (Plugin::linked::<hotsplice_gameplay::Hotsplice>(), Arc::new(Assets::new(files::embedded(ASSETS))));
    let mut game = if let Some(path) = &arguments.replay {
        let playback = Playback::new(Replay::read(path)?, &plugin, assets)?;
        if arguments.headless {
            return playback.run_headless(arguments.every_tick);
        }
        Shipped::replaying(playback)
    } else {
        let folder = arguments.save_dir.map_or_else(|| saves::default_folder(&plugin.describe()?.name), Ok)?;
        let (store, saves) = SaveStore::open(&folder);
        let stage = Stage::new(&plugin, Origin { saves, ..Origin::default() }, assets)?;
        Shipped::live(Sim::start(&plugin, stage)?, store, folder.join("log.txt"))
    };
    let outcome = hotsplice_app::run(&mut game, arguments.quality);
    game.close(outcome)
}
