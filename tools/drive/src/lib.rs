//! The drive protocol: one JSON object a line in, and one a line out. `docs/commands.md` lists the commands.

mod commands;

pub use commands::{Command, DriveSession};

use anyhow::{Result, anyhow};
use serde_json::json;
use std::io::{self, BufRead, Read};

const MAX_LINE_BYTES: usize = 4 << 20;

/// The next line that is not blank, trimmed. One that is too long is passed over without being kept, and is an error.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>>>> {
    loop {
        let mut line = Vec::new();
        if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(Err(anyhow!("the line passes the limit of {} MiB", MAX_LINE_BYTES >> 20))));
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !line.is_empty() {
            return Ok(Some(Ok(line.to_vec())));
        }
    }
}

/// The answer to a command that failed.
pub fn failure(error: &str) -> String {
    json!({ "ok": false, "error": error }).to_string()
}
