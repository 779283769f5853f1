//! Turns and mirrorings of a board.

use crate::board::Board;

impl Board {
    /// The lowest board among the eight turns and mirrorings of this one. Boards that share it are
    /// the same puzzle.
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
        let transposed = swap(swap(self.bits(), 0x0a0a, 3), 0x00cc, 6);
        Self::from_bits(min(lowest_mirroring(self.bits()), lowest_mirroring(transposed)))
    }
}

#[inline]
const fn lowest_mirroring(bits: u16) -> u16 {
    let left_to_right = swap(swap(bits, 0x5555, 1), 0x3333, 2);
    min(min(bits, upside_down(bits)), min(left_to_right, upside_down(left_to_right)))
}

const fn upside_down(bits: u16) -> u16 {
    swap(bits, 0x0f0f, 4).swap_bytes()
}

/// Exchanges each bit in `mask` with the one `distance` above it.
const fn swap(bits: u16, mask: u16, distance: u32) -> u16 {
    let differences = (bits ^ (bits >> distance)) & mask;
    bits ^ differences ^ (differences << distance)
}

const fn min(a: u16, b: u16) -> u16 {
    if a < b { a } else { b }
}
