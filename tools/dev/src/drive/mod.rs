//! The drive protocol: one JSON object a line in, and one a line out. This is the supervisor's side, which passes
//! lines on and answers for a worker that died.

mod commands;

use crate::arguments::Options;
use anyhow::Result;
use hotsplice_reload::{SessionFolder, Silence, Supervisor, Worker};
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

const MAX_LINE_BYTES: usize = 16 << 20;

pub fn run(options: &Options) -> Result<ExitCode> {
    if let Some(worker) = Worker::from_environment() {
        return commands::serve(options, &worker).map(|()| ExitCode::SUCCESS);
    }
    let folder = if options.save_dir.is_some() {
        SessionFolder::claim(&options.save_folder()?)
    } else {
        SessionFolder::temporary()
    };
    let mut supervisor = Supervisor::start(folder?)?;
    if let Err(Silence::Ended(code)) = supervisor.answer()? {
        return Ok(code.max(1).into());
    }
    let (mut input, mut last_hold) = (io::stdin().lock(), None::<Vec<u8>>);
    while let Some(line) = next_line(&mut input)? {
        let answer = if line.len() > MAX_LINE_BYTES {
            failure(&format!("the line is longer than {MAX_LINE_BYTES} bytes"))
        } else {
            supervisor.send(line.trim_ascii());
            match supervisor.answer()? {
                Ok(answer) => answer,
                Err(Silence::Ended(code)) => return Ok(code.max(1).into()),
                Err(Silence::Recovered(account)) => {
                    if let Some(hold) = &last_hold {
                        supervisor.send(hold);
                        _ = supervisor.answer()?;
                    }
                    failure(&account)
                }
            }
        };
        if answer == r#"{"ok":true}"#
            && serde_json::from_slice(&line).is_ok_and(|command: Value| command["cmd"] == "hold")
        {
            last_hold = Some(line.trim_ascii().to_vec());
        }
        if writeln!(io::stdout(), "{answer}").is_err() {
            break;
        }
    }
    supervisor.close();
    _ = supervisor.answer()?;
    Ok(ExitCode::SUCCESS)
}

/// The next line that is not blank. Of one that is too long, only enough is kept to tell.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    loop {
        let mut line = Vec::new();
        if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).map(<[u8]>::to_vec).unwrap_or(line);
        if !line.trim_ascii().is_empty() {
            return Ok(Some(line));
        }
    }
}

fn failure(error: &str) -> String {
    json!({ "ok": false, "error": error }).to_string()
}
