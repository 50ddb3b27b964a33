//! Follows a player's run, so that a panic or an error can leave a log and a replay of itself.
//!
//! A panic is reported from its hook, before anything unwinds: one in a call from the game to the host cannot unwind,
//! and ends the process on the spot.

use super::notice;
use anyhow::{Context, Result, bail};
use hotsplice_api::tuning::Value;
use hotsplice_files::user_file;
use hotsplice_input::{InputFrame, InputLog, Settings};
use hotsplice_runner::replay::Replay;
use hotsplice_sim::Environment;
use std::backtrace::Backtrace;
use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::SystemTime;
use std::{fs, io::Write, panic};

/// So many crash reports are kept, and older ones are removed.
const REPORTS_KEPT: usize = 10;

pub(crate) struct CrashRecorder {
    /// The run's replay, without its input.
    replay: Replay,
    version: &'static str,
    folder: PathBuf,
    /// Nothing that could panic runs while this is held, so the hook can always take it.
    run: Mutex<Recording>,
    /// The first cause. Later ones only follow from it.
    reported: OnceLock<String>,
}

#[derive(Default)]
struct Recording {
    input: InputLog,
    setting_changes: BTreeMap<u64, Settings>,
    /// The blend, if a frame has been begun since the last tick.
    drawing: Option<f32>,
}

impl CrashRecorder {
    /// From now on, a panic on any thread is reported.
    pub fn install(game: &str, version: &'static str, environment: &Environment, saves: &Path) -> Arc<CrashRecorder> {
        let (start_conditions, actions) = ((*environment.start_conditions).clone(), environment.actions.clone());
        let replay = Replay { game: game.to_owned(), start_conditions, actions, ..Replay::default() };
        let folder = std::path::absolute(saves).unwrap_or_else(|_| saves.to_owned()).join("crashes");
        let recorder =
            Arc::new(CrashRecorder { replay, version, folder, run: Mutex::default(), reported: OnceLock::new() });
        let hooked = recorder.clone();
        on_panic(move |cause| hooked.report(cause));
        recorder
    }

    /// Fails once any thread has panicked, which ends the game.
    pub fn check(&self) -> Result<()> {
        self.reported.get().map_or(Ok(()), |cause| bail!("{cause}"))
    }

    /// Before the tick runs, so that one which fails is in the replay.
    pub fn before_tick(&self, input: &InputFrame) {
        let mut run = self.run();
        run.drawing = None;
        run.input.push(*input, 1);
    }

    pub fn setting_changed(&self, key: &str, value: &Value) {
        let mut run = self.run();
        let tick = run.input.ticks();
        run.setting_changes.entry(tick).or_default().insert(key.to_owned(), value.clone());
    }

    pub fn before_draw(&self, blend: f32) {
        self.run().drawing = Some(blend);
    }

    /// Shows these lines in a window once the game has ended.
    pub fn tell_on_exit(&self, lines: Vec<String>) {
        if !lines.is_empty() {
            notice::show_on_exit(&lines.join("\n\n"));
        }
    }

    /// Writes the log and the replay, and tells the player. Only the first call does anything.
    pub fn report(&self, cause: &str) {
        self.reported.get_or_init(|| {
            let written = self.write(&self.folder, cause).inspect(|_| remove_old_reports(&self.folder));
            // The save folder may be what is wrong.
            let files = match written.or_else(|_| self.write(&std::env::temp_dir(), cause)) {
                Ok([log, replay]) => format!(
                    "To report it, send these two files. The replay holds this run's input, and the saves that it \
                     began from.\n\n{}\n{}",
                    log.display(),
                    replay.display()
                ),
                Err(error) => format!("No report could be written: {error:#}"),
            };
            let text = format!(
                "{} has stopped because of a bug. No save has been damaged.\n\n{files}\n\n{cause}",
                self.replay.game
            );
            _ = writeln!(std::io::stderr(), "{text}");
            notice::show_on_exit(&text);
            cause.to_owned()
        });
    }

    fn write(&self, folder: &Path, cause: &str) -> Result<[PathBuf; 2]> {
        let secs = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let stem = folder.join(format!("crash-{secs}-{}", std::process::id()));
        let ([log_path, replay_path], run) = (["txt", "replay"].map(|end| stem.with_extension(end)), self.run());
        let replay = Replay {
            input: run.input.clone(),
            setting_changes: run.setting_changes.clone(),
            last_draw: run.drawing,
            ..self.replay.clone()
        };
        let thread = std::thread::current();
        let mut log = vec![
            format!("{} {} on {OS} {ARCH}", replay.game, self.version),
            cause.to_owned(),
            format!("at tick {}, on the thread `{}`", replay.input.ticks(), thread.name().unwrap_or("unnamed")),
            format!("to see it again, run the game with: --replay \"{}\"", replay_path.display()),
        ];
        log.extend(hotsplice_report::logger::recent());
        log.push(format!("{}\n", Backtrace::capture()).replace("disabled backtrace\n", ""));
        user_file::replace(&log_path, log.join("\n").as_bytes())
            .with_context(|| format!("cannot write {}", log_path.display()))?;
        replay.write(&replay_path)?;
        Ok([log_path, replay_path])
    }

    fn run(&self) -> MutexGuard<'_, Recording> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Adds to the panic hook. The game must have been called already: its own hook keeps a panic from those before it.
pub fn on_panic(tell: impl Fn(&str) + Send + Sync + 'static) {
    let outer = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let place = info.location().map(|at| format!("{}:{}: ", at.file(), at.line())).unwrap_or_default();
        tell(&format!("{place}panicked: {}", info.payload_as_str().unwrap_or("no message")));
        outer(info);
    }));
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
