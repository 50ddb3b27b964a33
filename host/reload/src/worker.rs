//! The process that runs the game for a [`Supervisor`](crate::Supervisor), and how it ends when that is killed.
//!
//! A worker holds a lock beside its journal for as long as it lives. A new host waits for that lock before it takes
//! the journal over, so a worker that has outlived its supervisor cannot write into the next session.

use crate::{Crash, SessionFolder};
use anyhow::{Result, ensure};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) const FOLDER_VARIABLE: &str = "HOTSPLICE_WORKER_FOLDER";
pub(crate) const CRASH_VARIABLE: &str = "HOTSPLICE_WORKER_CRASH";
pub(crate) const ANSWER_MARK: &str = "\u{1e}answer ";
/// Sent only to learn whether the supervisor still reads.
pub(crate) const PROBE_LINE: &str = "\u{1e}probe";
/// Sent when a window has shown that it works.
pub(crate) const WORKING_LINE: &str = "\u{1e}working";
/// What a worker prints between these two lines is left out, on either stream.
pub(crate) const MUTE_LINE: &str = "\u{1e}mute";
pub(crate) const UNMUTE_LINE: &str = "\u{1e}unmute";

/// A worker that exits with this asks for a new one.
pub(crate) const RESTART_CODE: u8 = 75;

/// In the save folder, beside the supervisor's `session.lock`.
const WORKER_LOCK: &str = "session-worker.lock";
/// How long a worker without a supervisor has to begin closing its session, and how long to finish.
const TIME_TO_STOP: Duration = Duration::from_secs(1);
const TIME_TO_CLOSE: Duration = Duration::from_secs(10);
const LOCK_RETRY: Duration = Duration::from_millis(10);

/// What a worker is told.
pub struct Worker {
    pub folder: PathBuf,
    /// The crash of the worker that this one replaces, if any.
    pub crash: Option<Crash>,
    /// The supervisor's lines.
    pub lines: Receiver<Vec<u8>>,
    /// Set when the supervisor has closed the worker's input or has been killed. The worker must then stop its work.
    pub must_stop: Arc<AtomicBool>,
    is_closing: Arc<AtomicBool>,
    _lock: Option<File>,
}

impl Worker {
    /// `None` in a process that no supervisor started. In a worker, this takes over standard input.
    pub fn from_environment() -> Result<Option<Worker>> {
        let Some(folder) = std::env::var_os(FOLDER_VARIABLE).map(PathBuf::from) else { return Ok(None) };
        let crash = std::env::var(CRASH_VARIABLE).ok().and_then(|crash| serde_json::from_str(&crash).ok());
        let (must_stop, is_closing) = <(Arc<AtomicBool>, Arc<AtomicBool>)>::default();
        let ((tell, lines), stop, closing) = (mpsc::channel(), must_stop.clone(), is_closing.clone());
        thread::spawn(move || {
            io::stdin().lock().split(b'\n').map_while(Result::ok).for_each(|line| _ = tell.send(line));
            stop.store(true, Ordering::Relaxed);
            drop(tell);
            exit_if_orphaned(&closing);
        });
        let lock = File::create(folder.with_file_name(WORKER_LOCK)).ok().filter(|lock| lock.lock().is_ok());
        // If the supervisor died before the lock was taken, another host may have the journal already.
        ensure!(send(PROBE_LINE).is_ok(), "the supervisor has ended");
        Ok(Some(Worker { folder, crash, lines, must_stop, is_closing, _lock: lock }))
    }

    /// The first answer says that the worker is ready.
    pub fn answer(line: &str) {
        _ = send(&format!("{ANSWER_MARK}{line}"));
    }

    /// Tells the supervisor that the window works, so that a later crash is no failure to start.
    pub fn report_working() {
        _ = send(WORKING_LINE);
    }

    /// The exit code with which the supervisor starts another worker.
    pub fn restart() -> std::process::ExitCode {
        RESTART_CODE.into()
    }

    /// Call this before closing the session. It gives a worker without a supervisor the time to finish its saves.
    pub fn begin_closing(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
    }
}

/// In a worker, what the game prints during `run` does not reach the user.
pub(crate) fn muted<T>(run: impl FnOnce() -> T) -> T {
    static IS_WORKER: LazyLock<bool> = LazyLock::new(|| std::env::var_os(FOLDER_VARIABLE).is_some());
    let mark = |line: &str| {
        if *IS_WORKER {
            _ = send(line);
            _ = io::stderr().write_all(format!("{line}\n").as_bytes());
        }
    };
    mark(MUTE_LINE);
    let outcome = run();
    mark(UNMUTE_LINE);
    outcome
}

fn send(line: &str) -> io::Result<()> {
    io::stdout().write_all(format!("{line}\n").as_bytes())
}

/// Ends a worker that does not stop by itself, because it is waiting for a build or the game does not return.
fn exit_if_orphaned(is_closing: &AtomicBool) -> ! {
    thread::sleep(TIME_TO_STOP);
    while send(PROBE_LINE).is_ok() {
        thread::sleep(TIME_TO_STOP);
    }
    if is_closing.load(Ordering::Relaxed) {
        thread::sleep(TIME_TO_CLOSE);
    }
    std::process::exit(1)
}

/// Claims the session folder in `saves`, once the worker of a host that was killed there has ended. If that worker
/// does not end, the session is kept in a temporary folder.
pub fn claim_session(saves: &Path) -> Result<SessionFolder> {
    let is_held = |name: &str| {
        File::open(saves.join(name)).is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    };
    let began = Instant::now();
    while is_held(WORKER_LOCK) {
        if is_held("session.lock") {
            return SessionFolder::temporary();
        }
        if began.elapsed() > 2 * TIME_TO_STOP + TIME_TO_CLOSE {
            let saves = saves.display();
            log::warn!("an earlier game is still running in {saves}, so this session cannot be resumed later");
            return SessionFolder::temporary();
        }
        thread::sleep(LOCK_RETRY);
    }
    SessionFolder::claim(saves)
}
