//! `drive`: a supervisor passes lines on to a worker, which runs them, and answers for a worker that died.

use crate::{arguments::Options, launch};
use anyhow::{Context, Result};
use hotsplice_drive::{Command, DriveSession, failure, next_line};
use hotsplice_reload::{SessionFolder, Supervisor, Worker, WorkerExit, claim_session};
use hotsplice_render::Quality;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn run(options: &Options) -> Result<ExitCode> {
    if let Some(worker) = Worker::from_environment()? {
        return serve(options, &worker).map(|()| ExitCode::SUCCESS);
    }
    let folder =
        if options.save_dir.is_some() { claim_session(&options.save_folder()?) } else { SessionFolder::temporary() };
    let mut supervisor = Supervisor::start(folder?)?;
    if let Err(WorkerExit::Ended(code)) = supervisor.answer()? {
        return Ok(code.max(1).into());
    }
    let (mut input, mut last_hold) = (io::stdin().lock(), None::<Vec<u8>>);
    let (mut written, mut worker_lacks_hold) = (Ok(()), false);
    while let Some(line) = next_line(&mut input)? {
        let answer = match line {
            Err(error) => failure(&error.to_string()),
            Ok(line) => {
                let command = Command::parse(&line);
                // A new worker gets the old `hold` only when it is needed. One that is replaced before any tick would
                // count as a tap.
                let plays = matches!(command, Ok(Command::Step { ticks }) if ticks > 0.0);
                if let Some(hold) = last_hold.as_ref().filter(|_| plays && std::mem::take(&mut worker_lacks_hold)) {
                    supervisor.send(hold);
                    _ = supervisor.answer()?;
                }
                supervisor.send(&line);
                match supervisor.answer()? {
                    Ok(answer) => {
                        if answer == r#"{"ok":true}"# && matches!(command, Ok(Command::Hold { .. })) {
                            (last_hold, worker_lacks_hold) = (Some(line), false);
                        }
                        answer
                    }
                    Err(WorkerExit::Ended(code)) => return Ok(code.max(1).into()),
                    Err(WorkerExit::Recovered(answer)) => {
                        worker_lacks_hold = true;
                        answer
                    }
                }
            }
        };
        written = writeln!(io::stdout(), "{answer}");
        if written.is_err() {
            break;
        }
    }
    supervisor.close();
    let ending = supervisor.answer()?;
    written.context("cannot write an answer to standard output")?;
    Ok(if let Err(WorkerExit::Ended(code)) = ending { code.into() } else { ExitCode::FAILURE })
}

fn serve(options: &Options, worker: &Worker) -> Result<()> {
    let project = options.project()?;
    let saves = if options.save_dir.is_some() { options.save_folder()? } else { worker.folder.join("saves") };
    let session = launch::session(options, worker, &project, saves, &[])?;
    let crash = session
        .status
        .fault()
        .map(|fault| fault.with_remark(&format!("; the game is back on tick {}", session.tick())));
    let mut driven = DriveSession::new(session, project, options.quality.unwrap_or(Quality::High));
    driven.interrupt = worker.must_stop.clone();
    let tell_problems = |driven: &mut DriveSession| driven.take_problems().iter().for_each(|it| log::warn!("{it}"));
    tell_problems(&mut driven);
    Worker::answer(&failure(&crash.unwrap_or_default()));
    for line in &worker.lines {
        let answer = driven.answer(Command::parse(&line));
        tell_problems(&mut driven);
        Worker::answer(&answer);
    }
    worker.begin_closing();
    let closed = driven.session.close();
    tell_problems(&mut driven);
    closed
}
