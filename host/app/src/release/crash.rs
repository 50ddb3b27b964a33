//! Follows a player's run, so that a panic or an error can leave a log and a replay of itself.
//!
//! A panic is reported from its hook, before anything unwinds: one in a call from the game to the host cannot unwind,
//! and ends the process on the spot.

use super::platform;
use anyhow::{Result, bail};
use hotsplice_api::tuning::Value;
use hotsplice_input::{InputFrame, InputLog, SettingChanges};
use hotsplice_runner::replay::Replay;
use hotsplice_sim::{Environment, Fault};
use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub const HOW_TO_REPORT: &str =
    "To report it, send these two files. The replay holds this run's input, and the saves that it began from.";

/// What is known of a crash.
pub struct Report<'a> {
    pub cause: &'a str,
    pub replay: Replay,
    version: &'static str,
}

impl Report<'_> {
    pub fn headline(&self) -> String {
        format!("{} has stopped because of a bug. No save has been damaged.", self.replay.game)
    }

    /// The text of the log, for a replay that is stored at `replay_path`.
    pub fn log(&self, replay_path: &Path) -> String {
        let thread = std::thread::current();
        let mut log = vec![
            format!("{} {} on {OS} {ARCH}", self.replay.game, self.version),
            self.cause.to_owned(),
            format!("at tick {}, on the thread `{}`", self.replay.input.ticks(), thread.name().unwrap_or("unnamed")),
            format!("to see it again, run the game with: --replay \"{}\"", replay_path.display()),
        ];
        log.extend(hotsplice_report::logger::recent());
        log.join("\n")
    }
}

pub(crate) struct CrashRecorder {
    /// The run's replay, without its input.
    replay: Replay,
    version: &'static str,
    /// The save folder.
    folder: PathBuf,
    /// Nothing that could panic runs while this is held, so the hook can always take it.
    run: Mutex<Recording>,
    /// The first cause. Later ones only follow from it.
    reported: OnceLock<String>,
}

#[derive(Clone, Default)]
struct Recording {
    input: InputLog,
    setting_changes: BTreeMap<u64, SettingChanges>,
    /// The blend, if a frame has been begun since the last tick.
    drawing: Option<f32>,
}

impl CrashRecorder {
    /// From now on, a panic on any thread is reported.
    pub fn install(game: &str, version: &'static str, environment: &Environment, saves: &Path) -> Arc<CrashRecorder> {
        let (start_conditions, actions) = ((*environment.start_conditions).clone(), environment.actions.clone());
        let replay = Replay { game: game.to_owned(), start_conditions, actions, ..Replay::default() };
        let folder = std::path::absolute(saves).unwrap_or_else(|_| saves.to_owned());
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

    pub fn setting_changed(&self, key: &str, value: &Option<Value>) {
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
            platform::show_on_exit(&lines.join("\n\n"));
        }
    }

    /// Leaves the log and the replay, and tells the player. Only the first call does anything.
    pub fn report(&self, cause: &str) {
        self.reported.get_or_init(|| {
            let Recording { input, setting_changes, drawing } = self.run().clone();
            let replay = Replay { input, setting_changes, last_draw: drawing, ..self.replay.clone() };
            platform::deliver(&Report { cause, replay, version: self.version }, &self.folder);
            cause.to_owned()
        });
    }

    /// Reports an error if it is the game's own.
    pub fn report_fault(&self, error: &anyhow::Error) {
        error.downcast_ref::<Fault>().into_iter().for_each(|fault| self.report(&fault.to_string()));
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
        if !hotsplice_report::contained::is_inside() {
            tell(&format!("{place}panicked: {}", info.payload_as_str().unwrap_or("no message")));
        }
        outer(info);
    }));
}
