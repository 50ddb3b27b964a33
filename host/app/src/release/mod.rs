//! The whole of a shipped game's executable: its command line, and what it does when the game fails.

mod crash;
mod notice;

pub(crate) use crash::CrashRecorder;

use crate::{Display, Shipped};
use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches, Parser};
use hotsplice_assets::{Assets, files};
use hotsplice_render::Quality;
use hotsplice_runner::replay::Replay;
use hotsplice_runner::{Drift, Playback};
use hotsplice_sim::{Environment, Fault, Plugin, Sim, StartConditions};
use hotsplice_storage::SaveStore;
use std::hash::{BuildHasher, RandomState};
use std::{panic, path::PathBuf, process::ExitCode, sync::Arc, thread};

/// Writes the `main` of a game's release, with the game linked in. The package's build script must call
/// `hotsplice_manifest::embed`. Its version and description are what `--version` and `--help` print.
#[macro_export]
macro_rules! ship {
    ($game:ty) => {
        fn main() -> ::std::process::ExitCode {
            let release = $crate::Release {
                command: env!("CARGO_BIN_NAME"),
                version: env!("CARGO_PKG_VERSION"),
                about: env!("CARGO_PKG_DESCRIPTION"),
                assets: include_bytes!(concat!(env!("OUT_DIR"), "/assets.pack")),
            };
            release.run::<$game>()
        }
    };
}

/// What [`ship!`] gathers from a package.
pub struct Release {
    pub command: &'static str,
    pub version: &'static str,
    pub about: &'static str,
    /// The asset pack that `hotsplice_manifest::pack` wrote.
    pub assets: &'static [u8],
}

#[derive(Parser)]
#[command(after_help = "F11 or Alt+Enter fills the screen.")]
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
    /// Keep saves, settings, the log and crash reports here [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// `low` suits a weak machine [default: low without a GPU, else high]
    #[arg(long, value_name = "low|high")]
    quality: Option<Quality>,
    #[arg(long = notice::FLAG, hide = true)]
    notice: bool,
}

impl Release {
    /// Does what the command line asks.
    pub fn run<G: hotsplice_api::Game>(&self) -> ExitCode {
        hotsplice_report::logger::init();
        let line = Arguments::command().name(self.command).version(self.version).about(self.about).get_matches();
        let arguments = Arguments::from_arg_matches(&line).unwrap_or_else(|error| error.exit());
        match self.obey(arguments, G::NAME, &Plugin::linked::<G>()) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) if error.is::<Drift>() => ExitCode::FAILURE,
            Err(error) => {
                log::error!("{error:#}");
                ExitCode::FAILURE
            }
        }
    }

    fn obey(&self, arguments: Arguments, name: &str, plugin: &Plugin) -> Result<()> {
        if arguments.notice {
            return notice::show(name);
        }
        let pack = self.assets;
        let loading = thread::spawn(move || files::embedded(pack).map(Assets::new));
        let display = (!arguments.headless).then(Display::connect);
        let assets = loading.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        let assets = Arc::new(assets.context("this executable is damaged")?);
        let play = |mut game: Shipped| {
            let outcome = crate::run_on(display.unwrap_or_else(Display::connect), &mut game, arguments.quality);
            game.close(outcome)
        };
        if let Some(path) = &arguments.replay {
            plugin.describe()?;
            // One that cannot unwind never comes back as an error.
            crash::on_panic(|cause| eprintln!("{cause}"));
            let playback = Playback::new(Replay::read(path)?, plugin, assets)?;
            return if arguments.headless {
                playback.run_headless(arguments.every_tick)
            } else {
                play(Shipped::replaying(playback))
            };
        }

        let folder = arguments.save_dir.clone().map_or_else(|| hotsplice_storage::default_folder(name), Ok)?;
        let (store, saves) = SaveStore::open(&folder);
        // The standard library takes its hash keys from the system's source of randomness.
        let seed = RandomState::new().hash_one(());
        let environment =
            Environment::new(plugin, StartConditions { seed, saves, ..StartConditions::default() }, assets)?;
        let recorder = CrashRecorder::install(name, self.version, &environment, &folder);
        let started = Sim::start(plugin, environment).map_err(anyhow::Error::from);
        let outcome = started
            .and_then(|sim| play(Shipped::live(sim, store, folder.join("log.txt")).recorded_by(recorder.clone())));
        if let Some(fault) = outcome.as_ref().err().and_then(|error| error.downcast_ref::<Fault>()) {
            recorder.report(&fault.to_string());
        }
        outcome
    }
}
