//! The nearest solvable board, from a table of 32 bytes.

use crate::board::Board;
use crate::rules::left_over;

/// For each row that a chase can leave over, the fewest pieces to change so
/// that it leaves none.
static REPAIRS: [u16; 16] = include!(concat!(env!("OUT_DIR"), "/repairs.rs"));

impl Board {
    /// The solvable board that differs from this one in the fewest pieces: two
    /// at most.
    ///
    /// Of several, it is the one with the lowest mask of changes. A solvable
    /// board gives itself. It takes no goal, since the same boards can reach
    /// each.
    ///
    /// ```
    /// use flip_game::board;
    ///
    /// let miscopied = board!("1000/1000/0000/0000");
    /// assert_eq!(miscopied.min_moves(), None);
    /// assert_eq!(miscopied.nearest_solvable(), board!("1100/1000/0000/0000"));
    /// ```
    #[inline]
    #[must_use = "this returns the new board and leaves the old one as it was"]
    pub const fn nearest_solvable(self) -> Self {
        Self::from_bits(self.bits() ^ REPAIRS[left_over(self.bits())])
    }
}
