//! Turns and mirrorings of a board.

use crate::board::Board;
use crate::rules::{MIRRORED, TRANSPOSED, UPSIDE_DOWN, image};

impl Board {
    /// The board after a quarter turn clockwise.
    ///
    /// ```
    /// use flip_game::board;
    ///
    /// assert_eq!(board!("1100/0000/0000/0000").rotate(), board!("0001/0001/0000/0000"));
    /// ```
    #[inline]
    #[must_use = "this returns the new board and leaves the old one as it was"]
    pub const fn rotate(self) -> Self {
        Self::from_bits(image(self.bits(), TRANSPOSED + MIRRORED))
    }

    /// The board with left and right exchanged.
    ///
    /// ```
    /// use flip_game::board;
    ///
    /// assert_eq!(board!("1100/0000/0000/0000").mirror(), board!("0011/0000/0000/0000"));
    /// ```
    #[inline]
    #[must_use = "this returns the new board and leaves the old one as it was"]
    pub const fn mirror(self) -> Self {
        Self::from_bits(image(self.bits(), MIRRORED))
    }

    /// The lowest board among the eight turns and mirrorings of this one.
    /// Boards that share it are the same puzzle.
    ///
    /// ```
    /// use flip_game::board;
    ///
    /// let corner = board!("0000/0000/0001/0011");
    /// assert_eq!(corner.canonical(), board!("1100/1000/0000/0000"));
    /// ```
    #[inline]
    #[must_use = "this returns the new board and leaves the old one as it was"]
    pub const fn canonical(self) -> Self {
        let transposed = image(self.bits(), TRANSPOSED);
        let lowest = min(lowest_mirroring(self.bits()), lowest_mirroring(transposed));
        Self::from_bits(lowest)
    }
}

/// The lowest of the four images that need no transposing.
#[inline]
const fn lowest_mirroring(bits: u16) -> u16 {
    let mirrored = image(bits, MIRRORED);
    let upside_down = image(bits, UPSIDE_DOWN);
    let half_turned = image(mirrored, UPSIDE_DOWN);
    min(min(bits, upside_down), min(mirrored, half_turned))
}

/// `Ord::min` cannot run in a constant.
const fn min(a: u16, b: u16) -> u16 {
    if a < b { a } else { b }
}
