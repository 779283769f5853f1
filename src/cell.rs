//! A place on the board.

use core::fmt;
use core::str::FromStr;

use crate::ascii::as_text;

/// One of the sixteen places on a board. Cells sort in reading order.
///
/// Rows and columns count from 0 in code, and from 1 when printed for people:
///
/// ```
/// use flip_game::Cell;
///
/// // . . . .
/// // . . . x
/// // . . . .
/// // . . . .
/// let cell = Cell::new(1, 3).unwrap();
/// assert_eq!((cell.row(), cell.col()), (1, 3));
/// assert_eq!(cell.to_string(), "r2c4");
/// assert_eq!("r2c4".parse(), Ok(cell));
/// assert_eq!(cell.index(), 7);
/// assert_eq!(Cell::new(4, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Self; 16] = {
        let mut all = [Self(0); 16];
        let mut index = 0;
        while index < 16 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The cell at `row` and `col` from the top left, or `None` unless both are
    /// below 4.
    #[inline]
    #[must_use]
    pub const fn new(row: u8, col: u8) -> Option<Self> {
        if row < 4 && col < 4 {
            Some(Self(4 * row + col))
        } else {
            None
        }
    }

    /// The cell with this [`index`](Self::index), or `None` unless it is below
    /// 16.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 16 {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// `4 * row + col`: its place in [`ALL`](Self::ALL), and the number of its
    /// bit in a board.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top to 3.
    #[inline]
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / 4
    }

    /// The column, from 0 on the left to 3.
    #[inline]
    #[must_use]
    pub const fn col(self) -> u8 {
        self.0 % 4
    }

    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        // It never wraps, but a plain shift would link the code of a panic.
        1u16.wrapping_shl(self.0 as u32)
    }

    /// Its name, such as `r2c4`.
    pub(crate) const fn ascii(self) -> [u8; 4] {
        [b'r', b'1' + self.row(), b'c', b'1' + self.col()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(as_text(&self.ascii()))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `r1c1` to `r4c4` in either case, with any white space around it.
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [b'r' | b'R', row, b'c' | b'C', col] = *text.trim().as_bytes() else {
            return Err(ParseCellError("a cell is written as in r2c3"));
        };
        match (row, col) {
            (b'1'..=b'4', b'1'..=b'4') => Ok(Self(4 * (row - b'1') + (col - b'1'))),
            (b'1'..=b'4', _) => Err(ParseCellError("a cell's column runs from c1 to c4")),
            _ => Err(ParseCellError("a cell's row runs from r1 to r4")),
        }
    }
}

/// Why some text is not a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCellError(pub(crate) &'static str);

impl fmt::Display for ParseCellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl core::error::Error for ParseCellError {}
