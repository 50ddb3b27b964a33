//! Only another process outlives an abort, a segmentation fault, a stack overflow or a hang. So the development host
//! starts itself a second time as a worker, and starts that again from the journal whenever it dies.
//!
//! The worker reads lines on standard input and answers with marked lines. All else that it prints goes to standard
//! error, so a game's `println!` cannot corrupt a protocol. It ends when its input does.

use crate::guard::HANG_LINE;
use crate::worker::{
    ANSWER_MARK, CRASH_VARIABLE, FOLDER_VARIABLE, MUTE_LINE, PROBE_LINE, RESTART_CODE, UNMUTE_LINE, WORKING_LINE,
};
use crate::{Crash, SessionFolder};
use anyhow::{Context, Result, bail};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};

/// What abi_stable prints when a call from the game to the host panics. It then exits as if on purpose.
const FFI_PANIC_LINE: &str = "Attempted to panic across the ffi boundary";
/// How often in a row a worker is replaced that dies before it is ready, or before its window works.
const MAX_FALSE_STARTS: u32 = 3;

pub struct Supervisor {
    folder: SessionFolder,
    running: Option<Running>,
    /// How many workers in a row have died before their windows worked. `None` if the workers open no window.
    failed_windows: Option<u32>,
}

struct Running {
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// The worker has reported that its window works.
    has_worked: bool,
    /// Passes the worker's errors on, and gives the cause of death if they name one.
    errors: JoinHandle<Option<&'static str>>,
}

/// What came instead of an answer.
pub enum WorkerExit {
    /// The worker died, and a new one is ready. This is its first answer.
    Recovered(String),
    /// The worker ended by itself, with this exit code.
    Ended(u8),
}

impl Supervisor {
    /// Starts this executable again with the same arguments.
    pub fn start(folder: SessionFolder) -> Result<Supervisor> {
        let running = Some(spawn(&folder, None)?);
        Ok(Supervisor { folder, running, failed_windows: None })
    }

    /// Keeps a worker's window open until it is closed, and gives the exit code. A window that has worked comes back
    /// after any number of crashes. One that keeps dying before it works is an error.
    pub fn keep_window_open(mut self) -> Result<u8> {
        self.failed_windows = Some(0);
        loop {
            if let Err(WorkerExit::Ended(code)) = self.answer()? {
                return Ok(code);
            }
        }
    }

    pub fn send(&mut self, line: &[u8]) {
        if let Some(input) = self.running.as_mut().and_then(|running| running.input.as_mut()) {
            // A failed write means a dead worker, which the next answer reports.
            _ = input.write_all(&[line, b"\n"].concat());
        }
    }

    /// Ends the worker's input, which tells it to finish.
    pub fn close(&mut self) {
        self.running.iter_mut().for_each(|running| running.input = None);
    }

    pub fn answer(&mut self) -> Result<Result<String, WorkerExit>> {
        for false_starts in 0..=MAX_FALSE_STARTS {
            let mut running = self.running.take().context("the worker has ended")?;
            if let Some(answer) = running.answer() {
                self.running = Some(running);
                return Ok(if false_starts == 0 { Ok(answer) } else { Err(WorkerExit::Recovered(answer)) });
            }
            let status = running.child.wait()?;
            if status.code() == Some(RESTART_CODE.into()) {
                self.running = Some(spawn(&self.folder, None)?);
                return self.answer();
            }
            let Some(cause) = cause_of_death(status, running.errors.join().ok().flatten()) else {
                return Ok(Err(WorkerExit::Ended(status.code().map_or(1, |code| code as u8))));
            };
            let crash = Crash::examine(self.folder.path(), cause, false_starts > 0);
            let call = crash.culprit.as_ref().map(|(call, _)| format!(" in the game's `{call}`")).unwrap_or_default();
            if running.input.is_none() {
                bail!("there was {}{call} while the session was closing{}", crash.cause, crash.backtrace);
            }
            if false_starts == MAX_FALSE_STARTS || !self.folder.has_run() {
                bail!("there was {}{call}, and no good tick to come back to{}", crash.cause, crash.backtrace);
            }
            self.failed_windows = self.failed_windows.map(|failed| if running.has_worked { 0 } else { failed + 1 });
            if let Some(failed) = self.failed_windows.filter(|&failed| failed > MAX_FALSE_STARTS) {
                bail!(
                    "there was {}{call}. The window has died as it opened {failed} times in a row, and stays closed",
                    crash.cause
                );
            }
            self.running = Some(spawn(&self.folder, Some(&crash))?);
        }
        unreachable!("the last false start gives up")
    }
}

impl Running {
    fn answer(&mut self) -> Option<String> {
        let mut echo = Echo::default();
        for line in (&mut self.output).split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            if let Some((before, answer)) = line.split_once(ANSWER_MARK) {
                eprint!("{before}");
                return Some(answer.to_owned());
            }
            self.has_worked |= line.ends_with(WORKING_LINE);
            match line.strip_suffix(WORKING_LINE).or_else(|| line.strip_suffix(PROBE_LINE)) {
                Some(before) => eprint!("{before}"),
                None => echo.line(&line),
            }
        }
        None
    }
}

/// Passes one of a worker's streams on to standard error, without the parts that it has muted.
#[derive(Default)]
struct Echo {
    /// The lines of the muted part that is under way. They are shown after all if the worker dies in it.
    muted: Option<String>,
}

impl Echo {
    fn line(&mut self, line: &str) {
        match (&mut self.muted, line.strip_suffix(MUTE_LINE)) {
            (Some(_), _) if line.ends_with(UNMUTE_LINE) => self.muted = None,
            (Some(muted), _) => muted.extend([line, "\n"]),
            (None, Some(before)) => {
                _ = write!(std::io::stderr(), "{before}");
                self.muted = Some(String::new());
            }
            (None, None) => _ = writeln!(std::io::stderr(), "{line}"),
        }
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        _ = write!(std::io::stderr(), "{}", self.muted.take().unwrap_or_default());
    }
}

fn spawn(folder: &SessionFolder, crash: Option<&Crash>) -> Result<Running> {
    let mut command = Command::new(folder.executable()?);
    command.args(std::env::args_os().skip(1)).env(FOLDER_VARIABLE, folder.path());
    command.envs(crash.map(serde_json::to_string).transpose()?.map(|crash| (CRASH_VARIABLE, crash)));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("cannot start a worker")?;
    let (input, output, errors) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (output, errors) = output.zip(errors).context("the worker has no pipes")?;
    let errors = thread::spawn(move || {
        let signs = [
            ("has overflowed its stack", "a stack overflow"),
            (HANG_LINE, "an endless loop or a deadlock"),
            (FFI_PANIC_LINE, "a panic in the host"),
        ];
        let mut echo = Echo::default();
        BufReader::new(errors).split(b'\n').map_while(Result::ok).fold(None, |cause, line| {
            let line = String::from_utf8_lossy(&line);
            echo.line(&line);
            signs.iter().find(|(sign, _)| line.contains(sign)).map(|(_, cause)| *cause).or(cause)
        })
    });
    Ok(Running { child, input, output: BufReader::new(output), has_worked: false, errors })
}

/// Why the worker died, or `None` if it ended on purpose or was asked to.
fn cause_of_death(status: ExitStatus, printed: Option<&str>) -> Option<String> {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal: Option<i32> = None;
    let cause = match (status.code(), signal) {
        (Some(1), _) => return printed.map(str::to_owned),
        (Some(0 | 2), _) | (_, Some(1 | 2 | 15)) => return None,
        (_, Some(6)) => "an abort".to_owned(),
        (_, Some(11)) => "a segmentation fault".to_owned(),
        // Windows has no signals. It ends a process with these codes: by Ctrl+C, by an abort, and by a bad access.
        (Some(code), _) if code as u32 == 0xc000_013a => return None,
        (Some(code), _) if code as u32 == 0xc000_0409 => "an abort".to_owned(),
        (Some(code), _) if code as u32 == 0xc000_0005 => "a segmentation fault".to_owned(),
        _ => format!("a crash ({status})"),
    };
    Some(printed.map_or(cause, str::to_owned))
}
