//! Cuts lines from the text that has arrived, or asks for more of it.

use std::borrow::Cow;
use std::fmt;

use super::symbol::to_text;

/// A longer line is cut into parts, so that endless input needs no endless memory.
const LONG_LINE: usize = 5000;
/// How far a rule may look ahead within its line. The parts of a long line overlap by this much.
pub const SIGHT: usize = 1000;
/// An object or a table's row is held whole.
pub const LONGEST_RECORD: usize = 1 << 20;

/// Why reading has stopped short.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The text so far is not enough to go on.
    Wait,
    /// A place and a cause, as in `3:1: a row needs 4 pieces`.
    Fault(Box<str>),
}

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    /// The input ends with these bytes.
    pub at_end: bool,
    /// The last line is to be read as far as it goes.
    pub is_due: bool,
}

pub struct Line<'a> {
    pub text: Cow<'a, str>,
    /// Its line end, if it has one.
    pub end: &'a [u8],
    /// What starts at or after this offset belongs to the next part.
    pub stop: usize,
    /// Each byte is a column.
    pub is_plain: bool,
}

impl<'a> Text<'a> {
    pub fn whole(bytes: &'a [u8]) -> Self {
        Self { bytes, at_end: true, is_due: true }
    }

    pub fn after(self, length: usize) -> Self {
        Self { bytes: &self.bytes[length..], ..self }
    }

    /// The same text, as if the input ended after `limit` bytes.
    pub fn up_to(self, limit: usize) -> Self {
        self.bytes.get(..limit).map_or(self, Self::whole)
    }

    /// Why the record that starts the text has no end in it. At the end of input, that is `fault`.
    pub fn unended<T>(self, at: Position, fault: Result<T, Stop>) -> Result<T, Stop> {
        match self.bytes.len() {
            LONGEST_RECORD.. => at.fault("a record takes at most 1 MiB"),
            _ if self.at_end => fault,
            _ => Err(Stop::Wait),
        }
    }

    /// The first line, or `None` at the end of the input.
    #[inline(always)]
    pub fn line(self) -> Result<Option<Line<'a>>, Stop> {
        let bytes = self.bytes;
        let plain = plain_length(&bytes[..bytes.len().min(LONG_LINE)]);
        let found = (plain..bytes.len().min(LONG_LINE))
            .find_map(|at| Some((at, line_end(&bytes[at..])?, at)));
        let (length, end, stop) = match (found, bytes.len()) {
            (Some(found), _) => found,
            // A line end may start in the last byte of the part, and take two more.
            (_, length) if length >= LONG_LINE + 2 => (LONG_LINE, 0, LONG_LINE - SIGHT),
            (_, length @ 1..) if self.is_due => (length, 0, length),
            _ => return if self.at_end { Ok(None) } else { Err(Stop::Wait) },
        };
        let text = to_text(&bytes[..length]);
        Ok(Some(Line { text, end: &bytes[length..][..end], stop, is_plain: plain >= length }))
    }
}

/// The length of the line end that starts `bytes`.
#[inline(always)]
pub fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => Some(2),
        [b'\n'..=b'\r', ..] => Some(1),
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some(3),
        _ => None,
    }
}

/// How many bytes at the start are ASCII and no line end. Eight at a time, while that lasts.
#[inline]
fn plain_length(bytes: &[u8]) -> usize {
    let is_plain = |&byte: &u8| byte as i8 > b'\r' as i8;
    let are_plain = |eight: &&[u8]| eight.iter().fold(true, |all, byte| all & is_plain(byte));
    let start = 8 * bytes.chunks_exact(8).take_while(are_plain).count();
    start + bytes[start..].iter().take_while(|byte| is_plain(byte)).count()
}

/// The lines, and the characters of its own line, that come before a place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub lines: u64,
    pub columns: u64,
}

impl Position {
    /// Where `bytes` end, if they start here. A byte-order mark takes no column.
    #[inline]
    pub fn after(mut self, bytes: &[u8]) -> Self {
        let plain = plain_length(bytes);
        self.columns += plain as u64;
        let mut text = Text::whole(&bytes[plain..]);
        while let Ok(Some(line)) = text.line() {
            self.columns += line.text.chars().filter(|&c| c != '\u{feff}').count() as u64;
            if !line.end.is_empty() {
                self = Self { lines: self.lines + 1, columns: 0 };
            }
            text = text.after(line.text.len() + line.end.len());
        }
        self
    }

    #[cold]
    pub fn fault<T>(self, cause: impl fmt::Display) -> Result<T, Stop> {
        Err(Stop::Fault(format!("{self}: {cause}").into()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.lines + 1, self.columns + 1)
    }
}
