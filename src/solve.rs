//! Shortest solutions, from a table of 2,048 bytes.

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
    /// one of its presses the rest are the new solution. Other presses may be just as good:
    /// [`hints`](Self::hints) tells whether a press is on a shortest way.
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
    #[inline]
    #[must_use]
    pub const fn solve(self, goal: Goal) -> Option<Presses> {
        let (presses, is_solvable) = self.attempt(goal);
        if is_solvable { Some(presses) } else { None }
    }

    /// Some presses, and whether they solve the board. Finding both needs no branch on the board.
    #[inline]
    const fn attempt(self, goal: Goal) -> (Presses, bool) {
        // Presses to black are the presses to white of the inverted board.
        let bits = if matches!(goal, Goal::Black) {
            !self.bits()
        } else {
            self.bits()
        };
        let top = top_row(bits);
        let mut presses = chase(bits, top);
        let is_solvable = flips(presses) == bits;
        if matches!(goal, Goal::Either) {
            // Chasing is linear, so the way to black differs by a way to flip every piece.
            presses = better(
                presses,
                presses ^ INVERSIONS[(top ^ top_row(!bits)) as usize],
            );
        }
        (Presses::from_bits(presses), is_solvable)
    }

    /// The fewest presses that reach `goal`, or `None` if no presses do. It shares the table of
    /// [`solve`](Self::solve).
    ///
    /// ```
    /// use flip_game::{Goal, board};
    ///
    /// let all_lit = board!("1111/1111/1111/1111");
    /// assert_eq!(all_lit.min_moves_to(Goal::White), Some(4));
    /// assert_eq!(all_lit.min_moves_to(Goal::Either), Some(0));
    /// ```
    #[inline]
    #[must_use]
    pub const fn min_moves_to(self, goal: Goal) -> Option<u8> {
        let (presses, is_solvable) = self.attempt(goal);
        // With a plain `if`, the compiler counts behind a branch that is hard to predict.
        let moves = presses.len() as u8 | ((!is_solvable as u8) << 4);
        if moves < 16 { Some(moves) } else { None }
    }

    /// Every press that brings `goal` one nearer. There is none if the board is solved or impossible.
    ///
    /// They are alternatives, from all the shortest solutions: make one, and ask again. They are no
    /// score. For that, compare a player's presses with [`min_moves_to`](Self::min_moves_to) at the start.
    ///
    /// ```
    /// use flip_game::{Goal, board};
    ///
    /// // . x x .
    /// // x . . x
    /// // x . . x
    /// // . x x .
    /// assert_eq!(board!("1111/1111/1111/1111").hints(Goal::White).bits(), 0x6996);
    /// ```
    #[inline]
    #[must_use]
    pub const fn hints(self, goal: Goal) -> Presses {
        let Some(best) = self.solve(goal) else {
            return Presses::EMPTY;
        };
        // An inversion gives a way to the other colour, and a second gives another to the same.
        let mut colours = if matches!(goal, Goal::Either) { 2 } else { 1 };
        let mut hints = 0;
        while colours > 0 {
            let start = if colours == 2 {
                best.bits()
            } else {
                best.bits() ^ INVERSIONS[0]
            };
            let mut row = 0;
            while row < 16 {
                let way = Presses::from_bits(start ^ INVERSIONS[row]);
                hints |= if way.len() == best.len() {
                    way.bits()
                } else {
                    0
                };
                row += 1;
            }
            colours -= 1;
        }
        Presses::from_bits(hints)
    }
}

/// The top row of the best presses to white, if the board is solvable.
#[inline]
const fn top_row(bits: u16) -> u16 {
    let pair = TOP_ROWS[(bits >> 5) as usize];
    (pair >> ((bits >> 2) & 4)) as u16 & 15
}
