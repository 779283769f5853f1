//! The answer table.

use crate::board::Board;

/// The fewest presses to either colour for every board, or
/// [`IMPOSSIBLE`](crate::IMPOSSIBLE), indexed by [`Board::bits`].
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
///
/// It does not exist on 16-bit targets, which cannot hold an array of this
/// size.
#[cfg(not(target_pointer_width = "16"))]
#[cfg_attr(
    feature = "c-symbols",
    allow(unsafe_code),
    unsafe(export_name = "flip_game_table")
)]
pub static MIN_MOVES: [u8; 65536] = *include_bytes!(concat!(env!("OUT_DIR"), "/min_moves.bin"));

impl Board {
    /// The fewest presses to either colour, or `None` if no presses reach one.
    /// For Lights Out, use [`min_moves_to`](Self::min_moves_to) with
    /// [`Goal::White`](crate::Goal::White).
    ///
    /// It reads [`MIN_MOVES`], or on 16-bit targets the
    /// [`compact`](crate::compact) table. In a constant the lookup happens at
    /// compile time, and no table is linked.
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
        #[cfg(target_pointer_width = "16")]
        return crate::compact::min_moves(self);
        #[cfg(not(target_pointer_width = "16"))]
        match MIN_MOVES[self.bits() as usize] {
            crate::rules::IMPOSSIBLE => None,
            moves => Some(moves),
        }
    }
}
