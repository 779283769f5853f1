//! A board as text, in both directions.

use core::fmt;
use core::str::FromStr;

use crate::Board;

pub(crate) fn pad_ascii(f: &mut fmt::Formatter<'_>, text: &[u8]) -> fmt::Result {
    f.pad(core::str::from_utf8(text).map_err(|_| fmt::Error)?)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [if f.alternate() { b'\n' } else { b'/' }; 19];
        let mut bits = self.bits();
        for piece in text.chunks_mut(5).flat_map(|row| row.iter_mut().take(4)) {
            *piece = if bits & 1 == 1 { b'b' } else { b'w' };
            bits >>= 1;
        }
        pad_ascii(f, &text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Reads four rows of four pieces, parted by `/` or white space, or sixteen pieces unbroken.
/// Pieces are `b` and `w` in either case. A byte-order mark is ignored.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fail = |offset, cause| Err(ParseBoardError::at(text, offset, cause));
        let (mut bits, mut pieces, mut run, mut run_start) = (0u16, 0u8, 0usize, 0);
        for (offset, c) in text.char_indices().chain([(text.len(), '/')]) {
            if matches!(c, 'b' | 'B' | 'w' | 'W') {
                if pieces == 16 {
                    return fail(offset, Cause::ExtraRow);
                }
                if run == 0 {
                    run_start = offset;
                }
                bits = (bits >> 1) | (u16::from(matches!(c, 'b' | 'B')) << 15);
                run += 1;
            } else if c == '/' || c.is_whitespace() {
                match (run, pieces) {
                    (0 | 4, _) | (16, 0) => pieces += run as u8,
                    _ => return fail(run_start, Cause::RowLength(run)),
                }
                run = 0;
            } else if c != BYTE_ORDER_MARK {
                return fail(offset, Cause::NotAPiece(c));
            }
        }
        match pieces {
            16 => Ok(Self::from_bits(bits)),
            _ => fail(text.trim_end().len(), Cause::TooFewRows(pieces / 4)),
        }
    }
}

const BYTE_ORDER_MARK: char = '\u{feff}';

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
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    NotAPiece(char),
    RowLength(usize),
    TooFewRows(u8),
    ExtraRow,
}

impl ParseBoardError {
    fn at(text: &str, offset: usize, cause: Cause) -> Self {
        let (mut line, mut column, mut previous) = (1, 1, '\0');
        for c in text.get(..offset).unwrap_or(text).chars() {
            match (previous, c) {
                ('\r', '\n') | (_, BYTE_ORDER_MARK) => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = c;
        }
        Self { line, column, cause }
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
            Cause::NotAPiece(c) => write!(f, "{c:?} is not a piece: use b or w"),
            Cause::RowLength(pieces) => write!(f, "a row needs 4 pieces, and this has {pieces}"),
            Cause::TooFewRows(rows) => write!(f, "a board needs 4 rows, and this has {rows}"),
            Cause::ExtraRow => f.write_str("a board needs 4 rows, and this has more"),
        }
    }
}

impl core::error::Error for ParseBoardError {}
