//! A set of cells to press.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use core::str::FromStr;

use crate::ascii::as_text;
use crate::board::Board;
use crate::cell::{Cell, ParseCellError};
use crate::rules::flips;

/// A set of cells to press. Their order makes no difference to the result.
///
/// It iterates and prints in reading order.
///
/// ```
/// use flip_game::{Board, Cell, Presses};
///
/// // . x . .
/// // . . . .
/// // . . . .
/// // x . . .
/// let presses = Presses::from_bits(1 << 1 | 1 << 12);
/// assert_eq!(presses.to_string(), "r1c2 r4c1");
/// assert_eq!("r4c1 r1c2".parse(), Ok(presses));
/// assert_eq!(presses.first(), Cell::new(0, 1));
///
/// let board = Board::WHITE;
/// assert_eq!(board.apply(presses), presses.iter().fold(board, Board::press));
/// assert_eq!(board.apply(presses), "bbbw
///                                   wbww
///                                   bwww
///                                   bbww".parse()?);
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
///
/// `|`, `&` and `^` take another set, or a cell. `collect` and `|` make a set,
/// in which a repeated press counts once. With `^` it cancels, as it does in
/// the game:
///
/// ```
/// use flip_game::{Cell, Presses};
///
/// let moves = [Cell::ALL[3], Cell::ALL[5], Cell::ALL[3]];
/// assert_eq!(Presses::from_iter(moves).to_string(), "r1c4 r2c2");
/// assert_eq!(moves.into_iter().fold(Presses::EMPTY, |all, cell| all ^ cell).to_string(), "r2c2");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Presses(u16);

impl Presses {
    /// No presses.
    pub const EMPTY: Self = Self(0);

    /// The set that holds the cell at `row` and `col` if bit `4 * row + col` is
    /// set.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The bits that [`from_bits`](Self::from_bits) takes.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The number of presses.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is nothing to press.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cell` is to be pressed.
    #[inline]
    #[must_use]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    /// The first cell in reading order. For a solution, this is a hint.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Cell> {
        match self.0 {
            0 => None,
            bits => Some(Cell(bits.trailing_zeros() as u8)),
        }
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> PressesIter {
        PressesIter(self)
    }
}

impl Board {
    /// The board after every cell in `presses` has been pressed once.
    #[inline]
    #[must_use = "this returns the new board and leaves the old one as it was"]
    pub const fn apply(self, presses: Presses) -> Self {
        Self::from_bits(self.bits() ^ flips(presses.0))
    }
}

impl From<u16> for Presses {
    #[inline]
    fn from(bits: u16) -> Self {
        Self(bits)
    }
}

impl From<Presses> for u16 {
    #[inline]
    fn from(presses: Presses) -> Self {
        presses.0
    }
}

impl From<Cell> for Presses {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell.bit())
    }
}

/// Gives `Presses` an operator such as `|`, and its `|=`, by that of the bits.
macro_rules! operator {
    ($Plain:ident $plain:ident, $Assign:ident $assign:ident) => {
        impl<T: Into<Self>> $Plain<T> for Presses {
            type Output = Self;

            #[inline]
            fn $plain(self, other: T) -> Self {
                Self(self.0.$plain(other.into().0))
            }
        }

        impl<T: Into<Self>> $Assign<T> for Presses {
            #[inline]
            fn $assign(&mut self, other: T) {
                self.0.$assign(other.into().0);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign);
operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Presses {
    /// The names of the cells in ASCII, with a space before each. Spaces fill
    /// the places that are left.
    pub(crate) fn ascii(self) -> [[u8; 5]; 16] {
        let mut places = [[b' '; 5]; 16];
        for (place, cell) in places.iter_mut().zip(self) {
            let [_space, name @ ..] = place;
            *name = cell.ascii();
        }
        places
    }
}

impl fmt::Display for Presses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(as_text(self.ascii().as_flattened().trim_ascii()))
    }
}

impl fmt::Debug for Presses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// Reads cells separated by white space, in any order. A cell that comes twice
/// is an error, since a set would count it once and a game not at all.
impl FromStr for Presses {
    type Err = ParsePressesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut presses = Self::EMPTY;
        for (place, word) in (1..).zip(text.split_whitespace()) {
            let cell = match word.parse() {
                Ok(cell) => cell,
                Err(ParseCellError(cause)) => return Err(ParsePressesError { place, cause }),
            };
            if presses.contains(cell) {
                let cause = "this cell is in the set already";
                return Err(ParsePressesError { place, cause });
            }
            presses |= cell;
        }
        Ok(presses)
    }
}

/// Why some text is not a set of [`Presses`], and at which press.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsePressesError {
    place: u8,
    cause: &'static str,
}

impl fmt::Display for ParsePressesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "press {}: {}", self.place, self.cause)
    }
}

impl core::error::Error for ParsePressesError {}

/// The set of these cells. As in any set, a cell that comes twice is in it
/// once. To replay a player's moves, where a second press undoes the first,
/// fold them with `^`.
impl FromIterator<Cell> for Presses {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl IntoIterator for Presses {
    type Item = Cell;
    type IntoIter = PressesIter;

    #[inline]
    fn into_iter(self) -> PressesIter {
        self.iter()
    }
}

/// The cells of a [`Presses`] in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct PressesIter(Presses);

impl Iterator for PressesIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0 ^= cell;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for PressesIter {}
impl FusedIterator for PressesIter {}
