use std::{fmt, panic::Location};

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

pub struct Error(Box<(String, &'static Location<'static>)>);

impl Error {
    #[track_caller]
    pub fn new(message: impl fmt::Display) -> Error {
        Error(Box::new((message.to_string(), Location::caller())))
    }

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
