//! The one error type: a file, a line and a cause.

use std::fmt::{self, Write};
use std::path::PathBuf;

pub(crate) type Result<T> = std::result::Result<T, MapError>;

/// What is wrong, and where. It displays on one line, as `file:line: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapError {
    /// The map, tileset or template that is at fault.
    pub file: PathBuf,
    /// The line, counted from 1. A fault of the whole file has none.
    pub line: Option<u32>,
    /// The cause, and what to do about it.
    pub message: String,
}

impl MapError {
    /// Names what was being read, such as a layer, before the cause.
    pub(crate) fn within(self, what: impl fmt::Display) -> MapError {
        MapError { message: format!("{what}: {}", self.message), ..self }
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let text = format!("{}{line}: {}", self.file.display(), self.message);
        text.chars().try_for_each(|letter| out.write_char(if letter.is_control() { ' ' } else { letter }))
    }
}

impl std::error::Error for MapError {}

/// Text from a file, in quotes and short enough for a message.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
