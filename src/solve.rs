//! A shortest solution, from a table of 2,048 bytes.

use crate::board::Board;
use crate::goal::Goal;
use crate::presses::Presses;
use crate::rules::{better, chase, flips};

/// Half a byte at `bits >> 4`, the low half first: the top row of the best presses to white.
static TOP_ROWS: [u8; 2048] = *include_bytes!(concat!(env!("OUT_DIR"), "/top_rows.bin"));

/// For each top row, the presses that start with it and flip every piece.
static INVERSIONS: [u16; 16] = include!(concat!(env!("OUT_DIR"), "/inversions.rs"));

impl Board {
    /// The fewest presses that reach `goal`, or `None` if no presses do.
    ///
    /// Of equally short solutions this is the one with the lowest [`Presses::bits`]. So after any
    /// one of its presses the rest are the new solution, and hints never go round in circles.
    ///
    /// ```
    /// use flip_game::{Board, Colour, Goal};
    ///
    /// let board: Board = "bwwb
    ///                     bbwb
    ///                     bwwb
    ///                     bwww".parse()?;
    /// let presses = board.solve(Goal::Either).unwrap();
    /// assert_eq!(presses.to_string(), "r1c1 r2c2 r2c4 r3c1");
    /// assert_eq!(board.apply(presses).colour(), Some(Colour::White));
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    ///
    /// It also deals puzzles. Random presses give every solvable board the same chance, so the
    /// first that has the right difficulty is a fair pick among those:
    ///
    /// ```
    /// use flip_game::{Board, Goal, Presses};
    ///
    /// # let mut source = fastrand::Rng::with_seed(1);
    /// # let mut random = || source.u16(..);
    /// let level = loop {
    ///     let board = Board::default().apply(Presses::from_bits(random()));
    ///     if board.solve(Goal::White).map(Presses::len) == Some(7) {
    ///         break board;
    ///     }
    /// };
    /// # assert!(flip_game::puzzles(Goal::White, 7).contains(&level));
    /// ```
    #[inline]
    #[must_use]
    pub const fn solve(self, goal: Goal) -> Option<Presses> {
        // Presses to black are the presses to white of the inverted board.
        let bits = if matches!(goal, Goal::Black) { !self.bits() } else { self.bits() };
        let top = top_row(bits);
        let mut presses = chase(bits, top);
        let is_solvable = flips(presses) == bits;
        if matches!(goal, Goal::Either) {
            // Chasing is linear, so the way to black differs by a way to flip every piece.
            presses = better(presses, presses ^ INVERSIONS[(top ^ top_row(!bits)) as usize]);
        }
        if is_solvable { Some(Presses::from_bits(presses)) } else { None }
    }
}

/// The top row of the best presses to white, if the board is solvable.
#[inline]
const fn top_row(bits: u16) -> u16 {
    let pair = TOP_ROWS[(bits >> 5) as usize];
    (pair >> ((bits >> 2) & 4)) as u16 & 15
}
