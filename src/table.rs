//! The answer table.

use crate::{Board, IMPOSSIBLE};

/// The fewest presses for every board, or [`IMPOSSIBLE`], indexed by [`Board::bits`].
///
/// ```
/// use flip_game::{IMPOSSIBLE, MIN_MOVES};
///
/// // bbww      bwww
/// // bwww      wwww
/// // wwww      wwww
/// // wwww      wwww
/// assert_eq!((MIN_MOVES[0x0013], MIN_MOVES[0x0001]), (1, IMPOSSIBLE));
/// ```
pub static MIN_MOVES: [u8; 65536] = *include_bytes!(concat!(env!("OUT_DIR"), "/min_moves.bin"));

impl Board {
    /// The fewest presses that turn the board one colour, or `None` if no presses do.
    ///
    /// In a constant the lookup happens at compile time, and no table is linked.
    ///
    /// ```
    /// use flip_game::Board;
    ///
    /// // bwwb
    /// // bbwb
    /// // bwwb
    /// // bwww
    /// const ANSWER: Option<u8> = Board::from_bits(0x19b9).min_moves();
    /// assert_eq!(ANSWER, Some(4));
    /// ```
    #[inline]
    #[must_use]
    pub const fn min_moves(self) -> Option<u8> {
        match MIN_MOVES[self.bits() as usize] {
            IMPOSSIBLE => None,
            moves => Some(moves),
        }
    }
}
