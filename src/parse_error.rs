//! Says what is wrong with the text of a board, and where.

use core::fmt;

const BYTE_ORDER_MARK: char = '\u{feff}';
const NOT_BITS: &str = "board bits run from 0x0000 to 0xffff";

/// What the parser finds. It knows only the offset, in bytes.
pub struct Fault {
    offset: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It has the symbols of the earlier pieces, if there are any.
    NotAPiece(Option<Symbols>),
    RowLength(usize),
    TooFewRows(u8),
    ExtraRow,
    NotBits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Letters,
    Digits,
}

impl Cause {
    pub const fn at(self, offset: usize) -> Fault {
        Fault {
            offset,
            cause: self,
        }
    }

    /// The message for `board!`, which cannot format numbers at compile time.
    pub const fn in_short(self) -> &'static str {
        match self {
            Self::NotAPiece(_) => "this board is not all b and w, or all 1 and 0",
            Self::RowLength(_) => "this board has a row that is not 4 pieces long",
            Self::TooFewRows(_) => "this board has fewer than 4 rows",
            Self::ExtraRow => "this board has more than 4 rows",
            Self::NotBits => NOT_BITS,
        }
    }
}

/// Why some text is not a [`Board`](crate::Board), and where.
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

impl ParseBoardError {
    /// Finds the line and the column of a `fault` in `text`.
    pub(crate) fn new(text: &str, fault: Fault) -> Self {
        let (before, after) = text.split_at_checked(fault.offset).unwrap_or((text, ""));
        let mut line = 1;
        let mut column = 1;
        let mut previous = '\0';
        for c in before.chars() {
            match c {
                BYTE_ORDER_MARK => {}
                '\n' if previous == '\r' => {}
                '\n' | '\r' => {
                    line += 1;
                    column = 1;
                }
                _ => column += 1,
            }
            previous = c;
        }
        Self {
            line,
            column,
            found: after.chars().next().unwrap_or_default(),
            cause: fault.cause,
        }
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
            Cause::NotAPiece(symbols) => {
                let pieces = match symbols {
                    None => "b and w, or 1 and 0",
                    Some(Symbols::Letters) => "b or w",
                    Some(Symbols::Digits) => "1 or 0",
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
