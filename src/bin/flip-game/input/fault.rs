//! What can be wrong with input, and how it is said.

use std::fmt;

use super::class::undecoded_byte;
use super::header::{MAX_COUNT_DIGITS, MAX_TITLE_LENGTH, MAX_TITLES};

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Default for Position {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Boxed, so that the reader's results fit in a register.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault(Box<(Position, Cause)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NotAPiece(char),
    RowLength(u8),
    EndlessRow,
    SpacedLength(u8),
    EndlessSpacedRow,
    MixedSpacing,
    RowsOnLine(u8),
    SecondRow,
    TooFewRows(u8),
    MissingRow,
    NoBoard,
    BadCount,
    LongCount,
    TooFewBoards { count: u64, found: u64 },
    TooManyBoards { count: u64 },
    LongTitle,
    TooManyTitles,
}

impl Cause {
    #[cold]
    pub fn at<T>(self, at: Position) -> Result<T, Fault> {
        Err(Fault(Box::new((at, self))))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ROW: &str = "a row needs 4 pieces, and this has";
        const SPACED: &str = "spaced pieces come 4 or 16 to a line, and this has";
        let (at, cause) = *self.0;
        write!(f, "{at}: ")?;
        match cause {
            Cause::NotAPiece(c) => not_a_piece(f, c),
            Cause::RowLength(pieces) => write!(f, "{ROW} {pieces}"),
            Cause::EndlessRow => write!(f, "{ROW} more than 16"),
            Cause::SpacedLength(pieces) => write!(f, "{SPACED} {pieces}"),
            Cause::EndlessSpacedRow => write!(f, "{SPACED} more than 16"),
            Cause::MixedSpacing => write!(f, "this line mixes whole rows with single pieces"),
            Cause::RowsOnLine(rows) => {
                write!(f, "a board on one line needs 4 rows, and this has {rows}")
            }
            Cause::SecondRow => {
                write!(f, "this line has a second row, but its board began with a row a line")
            }
            Cause::TooFewRows(rows) => write!(f, "a board needs 4 rows, and this has {rows}"),
            Cause::MissingRow => {
                write!(f, "a row is missing: this board has a gap in it and runs into the next")
            }
            Cause::NoBoard => write!(f, "no board found: expected 4 rows of 4 pieces, b or w"),
            Cause::BadCount => write!(f, "a count is a whole number from 0, in digits alone"),
            Cause::LongCount => write!(f, "a count has at most {MAX_COUNT_DIGITS} digits"),
            Cause::TooFewBoards { count, found } => {
                write!(f, "the count is {count}, but the boards end after {found}")
            }
            Cause::TooManyBoards { count } => {
                write!(f, "the count is {count}, but another board starts here")
            }
            Cause::LongTitle => write!(f, "a title has at most {MAX_TITLE_LENGTH} characters"),
            Cause::TooManyTitles => {
                write!(f, "no board found: at most {MAX_TITLES} title lines may come first")
            }
        }
    }
}

fn not_a_piece(f: &mut fmt::Formatter<'_>, c: char) -> fmt::Result {
    if let Some(byte) = undecoded_byte(c) {
        write!(f, "byte {byte:#04x} is not valid text here: save the file as UTF-8")
    } else if c.is_ascii_control() {
        write!(f, "this is not text: it has the control character {:#04x}", u32::from(c))
    } else if c.is_numeric() {
        write!(f, "{c:?} is not a piece: use b or w (the only number is a count at the top)")
    } else if c.is_ascii() {
        write!(f, "{c:?} is not a piece: use b or w")
    } else {
        write!(f, "{c:?} (U+{:04X}) is not a piece: use b or w", u32::from(c))
    }
}
