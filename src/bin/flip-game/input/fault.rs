//! What can go wrong in reading, and where.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Fault>;

#[derive(Debug)]
pub enum Fault {
    Input(Place, String),
    Read(io::Error),
    Write(io::Error),
}

impl Fault {
    /// The same fault, where the text in which it was found begins at `start`.
    pub fn moved_to(self, start: Place) -> Self {
        let Self::Input(at, cause) = self else {
            return self;
        };
        let indent = if at.line == 0 { start.column } else { 0 };
        Self::Input(
            Place {
                line: start.line + at.line,
                column: indent + at.column,
            },
            cause,
        )
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(at, cause) => write!(f, "{at}: {cause}"),
            Self::Read(error) | Self::Write(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Fault {}

/// A fault passes through a library's reading inside an `io::Error`.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Read)
    }
}

/// Both count from zero, and columns count characters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    #[cold]
    pub fn fault<T>(self, cause: impl Into<String>) -> Result<T> {
        Err(Fault::Input(self, cause.into()))
    }

    /// Where `text` ends, if it starts here.
    pub fn after(mut self, mut text: &[u8]) -> Self {
        while let Some(end) = memchr::memchr2(b'\n', b'\r', text) {
            let length = if text[end..].starts_with(b"\r\n") {
                2
            } else {
                1
            };
            text = &text[end + length..];
            self = Self {
                line: self.line + 1,
                column: 0,
            };
        }
        let is_inside_a_character = |byte: &&u8| **byte & 0xc0 == 0x80;
        let inner = if text.is_ascii() {
            0
        } else {
            text.iter().filter(is_inside_a_character).count()
        };
        self.column += (text.len() - inner) as u64;
        self
    }

    /// Where a `part` of `text` starts, if `text` starts here.
    pub fn of(self, part: &str, text: &[u8]) -> Self {
        self.after(&text[..part.as_ptr().addr() - text.as_ptr().addr()])
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line + 1, self.column + 1)
    }
}
