//! What can go wrong in reading, and where.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Fault>;

#[derive(Debug)]
pub enum Fault {
    /// A mistake in the text, with its cause in words.
    Input(Place, String),
    Read(io::Error),
    Write(io::Error),
}

impl Fault {
    /// A fault in one field counts its place from the start of that field.
    /// This gives its place in the file, where the field begins at `start`.
    pub fn moved_to(self, start: Place) -> Self {
        let Self::Input(mut at, cause) = self else {
            return self;
        };
        if at.line == 0 {
            at.column += start.column;
        }
        at.line += start.line;
        Self::Input(at, cause)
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

/// When a library reads for us, our fault comes back inside an `io::Error`.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Read)
    }
}

/// A place in the input. Both numbers count from zero, and are shown from one.
/// Columns count characters, not bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub fn start_of(line: u64) -> Self {
        Self { line, column: 0 }
    }

    #[cold]
    pub fn fault<T>(self, cause: impl Into<String>) -> Result<T> {
        Err(Fault::Input(self, cause.into()))
    }

    /// Where `text` ends, if it starts here.
    pub fn after(mut self, text: &[u8]) -> Self {
        let mut last_line = text;
        if let Some(last_end) = memchr::memrchr2(b'\n', b'\r', text) {
            self = Self::start_of(self.line + line_ends(text) as u64);
            last_line = &text[last_end + 1..];
        }
        self.column += characters(last_line) as u64;
        self
    }

    /// Where `part` starts. It is a slice of `text`, which starts here.
    pub fn of(self, part: &str, text: &[u8]) -> Self {
        self.after(&text[..offset_in(text, part)])
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line + 1, self.column + 1)
    }
}

/// `part` is a slice of `text`.
pub fn offset_in(text: &[u8], part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A line ends at each LF, and at each CR that no LF follows.
fn line_ends(text: &[u8]) -> usize {
    let lone_crs = memchr::memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', text).count() + lone_crs.count()
}

/// In UTF-8, each byte of a character but its first starts with the bits 10.
fn characters(text: &[u8]) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    text.iter().filter(|&&byte| byte >> 6 != 0b10).count()
}
