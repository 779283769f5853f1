//! A place on the board.

use core::fmt;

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
/// assert_eq!(Cell::new(4, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell at `row` and `col` from the top left, or `None` unless both are below 4.
    #[inline]
    #[must_use]
    pub const fn new(row: u8, col: u8) -> Option<Self> {
        if row < 4 && col < 4 { Some(Self(4 * row + col)) } else { None }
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
        1u16.wrapping_shl(self.0 as u32)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'r', b'1' + self.row(), b'c', b'1' + self.col()];
        crate::text::pad_ascii(f, &name)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
