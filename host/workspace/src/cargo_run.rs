//! One run of cargo: what it printed, the compiler commands that it ran, and when it had to wait.

use crate::CompilerCommand;
use anyhow::{Context, Result};
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How often a run in the background asks whether it is still wanted.
const CANCEL_CHECK: Duration = Duration::from_millis(10);
/// The lines that cargo prints only because it is asked for its compiler commands.
const VERBOSE_LINES: [&str; 3] = ["Fresh ", "Dirty ", "["];

/// How the caller follows a build.
#[derive(Clone, Copy, Default)]
pub struct Observer<'a> {
    /// Whether cargo's own lines go to the terminal.
    pub progress: bool,
    /// Is told `true` when cargo begins to wait for another cargo's lock, and `false` when it goes on.
    pub on_wait: Option<&'a dyn Fn(bool)>,
    /// With this, the build runs at the lowest priority, and is killed as soon as the function gives `true`.
    pub is_cancelled: Option<&'a dyn Fn() -> bool>,
}

#[derive(Default)]
pub(crate) struct CargoRun {
    pub succeeded: bool,
    pub was_cancelled: bool,
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// Cargo prints them only with `-vv`.
    pub commands: Vec<CompilerCommand>,
}

pub(crate) fn run(mut cargo: Command, observer: Observer) -> Result<CargoRun> {
    cargo.env("CARGO_TERM_COLOR", "never").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let spawned = if observer.is_cancelled.is_some() { spawn_in_background(&mut cargo) } else { cargo.spawn() };
    let mut child = spawned.context("cannot run cargo")?;
    let (mut stdout, stderr) = child.stdout.take().zip(child.stderr.take()).context("cargo has no pipes")?;
    let stdout = thread::spawn(move || {
        let mut bytes = Vec::new();
        stdout.read_to_end(&mut bytes).map(|_| bytes)
    });
    let (tell, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(stderr).split(b'\n').map_while(Result::ok).try_for_each(|it| tell.send(it)));

    let mut reader = StatusReader { observer, run: CargoRun::default(), command: None, is_waiting: false };
    loop {
        match lines.recv_timeout(CANCEL_CHECK) {
            Ok(line) => reader.read(&String::from_utf8_lossy(&line)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if observer.is_cancelled.is_some_and(|is_cancelled| is_cancelled()) {
            kill_with_children(&mut child);
            child.wait()?;
            return Ok(CargoRun { was_cancelled: true, ..CargoRun::default() });
        }
    }
    reader.set_waiting(false);
    let stdout = stdout.join().ok().and_then(Result::ok).context("cannot read cargo's output")?;
    Ok(CargoRun { succeeded: child.wait()?.success(), stdout, ..reader.run })
}

/// Sorts the lines of cargo's standard error.
struct StatusReader<'a> {
    observer: Observer<'a>,
    run: CargoRun,
    /// The first lines of a command that has a line break in one of its values.
    command: Option<String>,
    is_waiting: bool,
}

impl StatusReader<'_> {
    fn read(&mut self, line: &str) {
        let status = line.trim_start();
        self.set_waiting(status.starts_with("Blocking waiting for file lock"));
        let continued = self.command.take().map(|begun| format!("{begun}\n{line}"));
        if let Some(command) = continued.or_else(|| status.strip_prefix("Running `").map(str::to_owned)) {
            match command.strip_suffix('`').and_then(shlex::split) {
                Some(words) => self.run.commands.extend(CompilerCommand::from_words(words)),
                // Only a Unix shell's quoting is understood, and elsewhere no command is needed.
                None => self.command = Some(command).filter(|_| cfg!(unix)),
            }
        } else if !VERBOSE_LINES.iter().any(|start| status.starts_with(start)) {
            self.run.stderr.extend([line, "\n"]);
            // With `-vv`, a failure ends with the compiler's whole command as its cause.
            let is_noise = status == "Caused by:" || status.starts_with("process didn't exit successfully");
            if self.observer.progress && !is_noise {
                eprintln!("{line}");
            }
        }
    }

    fn set_waiting(&mut self, is_waiting: bool) {
        if std::mem::replace(&mut self.is_waiting, is_waiting) != is_waiting {
            self.observer.on_wait.into_iter().for_each(|tell| tell(is_waiting));
        }
    }
}

/// Cargo and its compilers get a process group of their own, so that one signal ends them all.
#[cfg(unix)]
fn spawn_in_background(cargo: &mut Command) -> std::io::Result<Child> {
    let child = std::os::unix::process::CommandExt::process_group(cargo, 0).spawn()?;
    _ = rustix::process::setpriority_pgrp(Some(rustix::process::Pid::from_child(&child)), 19);
    Ok(child)
}

#[cfg(unix)]
fn kill_with_children(cargo: &mut Child) {
    _ = rustix::process::kill_process_group(rustix::process::Pid::from_child(cargo), rustix::process::Signal::KILL);
}

#[cfg(windows)]
fn spawn_in_background(cargo: &mut Command) -> std::io::Result<Child> {
    const IDLE_PRIORITY_CLASS: u32 = 0x40;
    std::os::windows::process::CommandExt::creation_flags(cargo, IDLE_PRIORITY_CLASS).spawn()
}

/// Cargo keeps its compilers in a job object, which ends with it.
#[cfg(windows)]
fn kill_with_children(cargo: &mut Child) {
    _ = cargo.kill();
}
