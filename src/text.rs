//! A board as text, in both directions.

use core::fmt;
use core::str::FromStr;

use crate::board::Board;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [if f.alternate() { b'\n' } else { b'/' }; 19];
        let mut bits = self.bits();
        for piece in text.chunks_mut(5).flat_map(|row| row.iter_mut().take(4)) {
            *piece = if bits & 1 == 1 { b'b' } else { b'w' };
            bits >>= 1;
        }
        f.pad(core::str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::LowerHex for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.bits(), f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Reads four rows of four pieces, parted by `/` or white space, or sixteen pieces unbroken.
/// Pieces are `b` and `w` in either case, or else `1` and `0`. It also reads bits such as `0x19b9`.
/// A byte-order mark is ignored.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).map_err(|(offset, cause)| ParseBoardError::at(text, offset, cause))
    }
}

/// A [`Board`] from text, at compile time. It takes what [`str::parse`] takes.
///
/// ```
/// use flip_game::{Board, board};
///
/// const LEVEL: Board = board!("bwwb
///                              bbwb
///                              bwwb
///                              bwww");
/// assert_eq!(LEVEL.bits(), 0x19b9);
/// ```
///
/// A mistake stops the build, and says what is wrong:
///
/// ```compile_fail
/// let level = flip_game::board!("bwwb/bbw/bwwb/bwww");
/// ```
#[macro_export]
macro_rules! board {
    ($text:expr $(,)?) => {
        const {
            match $crate::Board::__from_text($text) {
                ::core::result::Result::Ok(board) => board,
                ::core::result::Result::Err(cause) => ::core::panic!("{}", cause),
            }
        }
    };
}

impl Board {
    /// Only for `board!`.
    #[doc(hidden)]
    pub const fn __from_text(text: &str) -> Result<Self, &'static str> {
        match parse(text) {
            Ok(board) => Ok(board),
            Err((_, Cause::NotAPiece { .. })) => {
                Err("this board is not all b and w, or all 1 and 0")
            }
            Err((_, Cause::RowLength(_))) => Err("this board has a row that is not 4 pieces long"),
            Err((_, Cause::TooFewRows(_))) => Err("this board has fewer than 4 rows"),
            Err((_, Cause::ExtraRow)) => Err("this board has more than 4 rows"),
            Err((_, Cause::NotBits)) => Err(NOT_BITS),
        }
    }
}

/// An error holds the offset of the fault. It goes by bytes, as `chars` cannot run in a constant.
const fn parse(text: &str) -> Result<Board, (usize, Cause)> {
    let mut rest = text.as_bytes();
    let mut bits = 0u16;
    let mut rows = 0;
    let mut run = 0;
    let mut run_start = 0;
    let mut is_digits = None; // The first piece decides.
    loop {
        let offset = text.len() - rest.len();
        if let [0xef, 0xbb, 0xbf, after @ ..] = rest {
            rest = after;
        } else if let ([b'0', b'x' | b'X', digits @ ..], None) = (rest, is_digits) {
            let Some(bits) = hexadecimal(digits) else {
                return Err((offset, Cause::NotBits));
            };
            return Ok(Board::from_bits(bits));
        } else if let [
            piece @ (b'b' | b'B' | b'w' | b'W' | b'1' | b'0'),
            after @ ..,
        ] = rest
        {
            if matches!(is_digits, Some(first) if first != piece.is_ascii_digit()) {
                return Err((offset, Cause::NotAPiece { is_digits }));
            }
            is_digits = Some(piece.is_ascii_digit());
            if rows == 4 {
                return Err((offset, Cause::ExtraRow));
            }
            if run == 0 {
                run_start = offset;
            }
            bits = (bits >> 1) | ((matches!(piece, b'b' | b'B' | b'1') as u16) << 15);
            run += 1;
            rest = after;
        } else {
            let Some(after) = after_separator(rest) else {
                return Err((offset, Cause::NotAPiece { is_digits }));
            };
            match (run, rows) {
                (0 | 4, _) | (16, 0) => rows += run as u8 / 4,
                _ => return Err((run_start, Cause::RowLength(run))),
            }
            match (rest, rows) {
                ([], 4) => return Ok(Board::from_bits(bits)),
                ([], _) => return Err((offset, Cause::TooFewRows(rows))),
                _ => {}
            }
            run = 0;
            rest = after;
        }
    }
}

/// One to four digits, with nothing but separators after them.
const fn hexadecimal(mut text: &[u8]) -> Option<u16> {
    let mut bits = 0;
    let mut digits = 0;
    while let ([digit, after @ ..], ..4) = (text, digits) {
        let Some(value) = (*digit as char).to_digit(16) else {
            break;
        };
        bits = (bits << 4) | value as u16;
        digits += 1;
        text = after;
    }
    while !text.is_empty() {
        let Some(after) = after_separator(text) else {
            return None;
        };
        text = after;
    }
    if digits > 0 { Some(bits) } else { None }
}

/// What follows a `/`, Unicode white space in UTF-8, or the end.
const fn after_separator(text: &[u8]) -> Option<&[u8]> {
    match text {
        [] => Some(text),
        [b'/' | b' ' | b'\t'..=b'\r', after @ ..]
        | [0xc2, 0x85 | 0xa0, after @ ..]
        | [0xe1, 0x9a, 0x80, after @ ..]
        | [0xe2, 0x80, 0x80..=0x8a | 0xa8 | 0xa9 | 0xaf, after @ ..]
        | [0xe2, 0x81, 0x9f, after @ ..]
        | [0xe3, 0x80, 0x80, after @ ..] => Some(after),
        _ => None,
    }
}

const BYTE_ORDER_MARK: char = '\u{feff}';
const NOT_BITS: &str = "board bits run from 0x0000 to 0xffff";

/// Why some text is not a [`Board`], and where.
///
/// ```
/// use flip_game::Board;
///
/// let error = "bwwb\nbbwb\nbwvb\nbwww".parse::<Board>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (3, 3));
/// assert_eq!(error.to_string(), "line 3, column 3: 'v' is not a piece: use b or w");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBoardError {
    line: usize,
    column: usize,
    /// The character at that place.
    found: char,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    NotAPiece { is_digits: Option<bool> },
    RowLength(usize),
    TooFewRows(u8),
    ExtraRow,
    NotBits,
}

impl ParseBoardError {
    fn at(text: &str, offset: usize, cause: Cause) -> Self {
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let found = after.chars().next().unwrap_or_default();
        let mut error = Self {
            line: 1,
            column: 1,
            found,
            cause,
        };
        let mut previous = '\0';
        for c in if after.is_empty() {
            before.trim_end()
        } else {
            before
        }
        .chars()
        {
            match (previous, c) {
                ('\r', '\n') | (_, BYTE_ORDER_MARK) => {}
                (_, '\r' | '\n') => {
                    error.line += 1;
                    error.column = 1;
                }
                _ => error.column += 1,
            }
            previous = c;
        }
        error
    }

    /// The line of the fault, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1.
    #[must_use]
    pub const fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.cause {
            Cause::NotAPiece { is_digits } => {
                let pieces = match is_digits {
                    None => "b and w, or 1 and 0",
                    Some(false) => "b or w",
                    Some(true) => "1 or 0",
                };
                write!(f, "{:?} is not a piece: use {pieces}", self.found)
            }
            Cause::RowLength(pieces) => write!(f, "a row needs 4 pieces, and this has {pieces}"),
            Cause::TooFewRows(rows) => write!(f, "a board needs 4 rows, and this has {rows}"),
            Cause::ExtraRow => f.write_str("a board needs 4 rows, and this has more"),
            Cause::NotBits => f.write_str(NOT_BITS),
        }
    }
}

impl core::error::Error for ParseBoardError {}
