//! What a failed call returns.

use std::{fmt, panic::Location};

/// The result of a call that can be refused.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A message, and the line of the game that it arose on.
///
/// Returned from a [`Game`](crate::Game) method, it is handled as a panic is: the development host pauses on the
/// last good tick and shows it.
///
/// ```
/// # use hotsplice_api::prelude::*;
/// fn level(cx: &Context) -> Result<u32> {
///     let text = cx.start_value("level").ok_or_else(|| Error::new("start with `--start level=N`"))?;
///     Ok(text.parse()?) // Any standard error converts.
/// }
/// ```
pub struct Error(Box<(String, &'static Location<'static>)>);

impl Error {
    /// An error that records the caller's file and line.
    #[track_caller]
    pub fn new(message: impl fmt::Display) -> Error {
        Error(Box::new((message.to_string(), Location::caller())))
    }

    /// What went wrong.
    pub fn message(&self) -> &str {
        &self.0.0
    }
}

impl<E: std::error::Error> From<E> for Error {
    #[track_caller]
    fn from(error: E) -> Error {
        Error::new(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.0.1.file(), self.0.1.line(), self.0.0)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
