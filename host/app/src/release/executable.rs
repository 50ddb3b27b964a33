//! A shipped game's executable on a desktop: its command line, and the files that it leaves when it fails.

use super::crash::{self, Report};
use super::{Release, notice};
use crate::Shipped;
use crate::desktop::{Display, run_on};
use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, FromArgMatches, Parser};
use hotsplice_assets::{Assets, files};
use hotsplice_files::user_file;
use hotsplice_net::{Online, Script};
use hotsplice_render::Quality;
use hotsplice_runner::replay::Replay;
use hotsplice_runner::{Drift, Playback};
use hotsplice_sim::Plugin;
use std::backtrace::Backtrace;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io::Write, panic, process::ExitCode, sync::Arc, thread, time::SystemTime};

pub use notice::show_on_exit;

/// So many crash reports are kept, and older ones are removed.
const REPORTS_KEPT: usize = 10;

#[derive(Parser)]
#[command(after_help = "F11 or Alt+Enter fills the screen.")]
struct Arguments {
    /// Play a recorded run instead
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Run the replay without a window; the last line is `tick N hash H`. With --host or --join, play one player's part of it online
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
    #[command(flatten)]
    online: hotsplice_net::Options,
}

impl Release {
    /// Does what the command line asks.
    pub fn run<G: hotsplice_api::Game>(&self) -> ExitCode {
        #[cfg(windows)]
        attach_console();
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
            let outcome = run_on(display.unwrap_or_else(Display::connect), &mut game, arguments.quality);
            game.close(outcome)
        };
        let (build, goes_online) = (
            self.build.and_then(|digest| digest.parse().ok()),
            arguments.online.host || arguments.online.join.is_some(),
        );
        if let Some(path) = &arguments.replay {
            plugin.describe()?;
            // One that cannot unwind never comes back as an error.
            crash::on_panic(|cause| eprintln!("{cause}"));
            let replay = Replay::read(path)?;
            let playback = Playback::new(replay.clone(), plugin, assets)?;
            return if goes_online {
                ensure!(arguments.headless, "a replay is played online only with --headless");
                let online = Online::new(arguments.online, build, None, &playback.sim);
                Ok(writeln!(std::io::stdout(), "{}", Script::new(replay, playback.sim, online)?.run(|_| Ok(()))?)?)
            } else if arguments.headless {
                playback.run_headless(arguments.every_tick)
            } else {
                play(Shipped::replaying(playback))
            };
        }

        let folder = arguments.save_dir.clone().map_or_else(|| hotsplice_storage::default_folder(name), Ok)?;
        // The standard library takes its hash keys from the system's source of randomness.
        let (mut game, recorder) = self.start(name, plugin, assets, &folder, RandomState::new().hash_one(()))?;
        game.network.0 = Online::new(arguments.online, build, Some(folder), game.sim());
        play(game).inspect_err(|error| recorder.report_fault(error))
    }
}

/// A game on Windows has no console of its own, so it prints to that of the command that started it, if there is one.
#[cfg(windows)]
#[allow(unsafe_code)]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_OUTPUT_HANDLE};
    // SAFETY: Both take only a number. An output that has been redirected is left alone.
    unsafe {
        if GetStdHandle(STD_OUTPUT_HANDLE).is_null() {
            AttachConsole(ATTACH_PARENT_PROCESS);
        }
    }
}

/// Writes the log and the replay of a crash into the save folder, and tells the player.
pub fn deliver(report: &Report, saves: &Path) {
    let folder = saves.join("crashes");
    let written = write(report, &folder).inspect(|_| remove_old_reports(&folder));
    // The save folder may be what is wrong.
    let files = match written.or_else(|_| write(report, &std::env::temp_dir())) {
        Ok([log, replay]) => format!("{}\n\n{}\n{}", crash::HOW_TO_REPORT, log.display(), replay.display()),
        Err(error) => format!("No report could be written: {error:#}"),
    };
    let text = format!("{}\n\n{files}\n\n{}", report.headline(), report.cause);
    _ = writeln!(std::io::stderr(), "{text}");
    show_on_exit(&text);
}

fn write(report: &Report, folder: &Path) -> Result<[PathBuf; 2]> {
    let secs = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let stem = folder.join(format!("crash-{secs}-{}", std::process::id()));
    let [log_path, replay_path] = ["txt", "replay"].map(|end| stem.with_extension(end));
    let log = format!("{}\n{}\n", report.log(&replay_path), Backtrace::capture()).replace("disabled backtrace\n", "");
    user_file::replace(&log_path, log.as_bytes()).with_context(|| format!("cannot write {}", log_path.display()))?;
    report.replay.write(&replay_path)?;
    Ok([log_path, replay_path])
}

fn remove_old_reports(folder: &Path) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let reports = files.filter(|file| file.file_name().to_string_lossy().starts_with("crash-"));
    let mut logs: Vec<_> =
        reports.map(|file| file.path()).filter(|path| path.extension() == Some("txt".as_ref())).collect();
    logs.sort_by_cached_key(|log| fs::metadata(log).and_then(|file| file.modified()).ok());
    for log in logs.iter().rev().skip(REPORTS_KEPT) {
        _ = fs::remove_file(log.with_extension("replay"));
        _ = fs::remove_file(log);
    }
}
