//! The ways in which a run can end badly, and their exit statuses.

use std::fmt;
use std::io::{self, Write};

pub enum Error {
    Usage(String),
    /// The whole message, with the name of the input.
    Input(String),
    Write(io::Error),
}

impl Error {
    /// Tells the user, and returns the exit status.
    pub fn report(self) -> u8 {
        match self {
            // The reader of the output has all that it wants.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Usage(cause) => {
                say(format_args!("{cause}\nTry 'flip-game --help'."));
                return 2;
            }
            Self::Input(message) => say(format_args!("{message}")),
            Self::Write(error) => say(format_args!("<stdout>: {error}")),
        }
        1
    }
}

impl From<lexopt::Error> for Error {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}

/// Writes to standard error, and unlike `eprintln!` does not panic if that
/// fails.
pub fn say(message: fmt::Arguments<'_>) {
    let _ = io::stderr().write_all(format!("flip-game: {message}\n").as_bytes());
}
