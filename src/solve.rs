//! Shortest solutions, from a table of 2,048 bytes.
//!
//! The top row of a solution fixes the rest, which `chase` finds. So the table
//! needs only that row, for each solvable board. It counts to white: the
//! presses to black are the presses to white of the inverted board.

use crate::board::Board;
use crate::goal::Goal;
use crate::presses::Presses;
use crate::rules::{better, chase, flips, lower_rows};

/// The top row of each solvable board's best presses to white, two to a byte.
static TOP_ROWS: [u8; 2048] = *include_bytes!(concat!(env!("OUT_DIR"), "/top_rows.bin"));

/// For each top row, the set of presses that starts with it and flips every
/// piece. Added to a way to one colour, these give all 16 ways to the other.
static INVERSIONS: [u16; 16] = include!(concat!(env!("OUT_DIR"), "/inversions.rs"));

/// The best presses if the board is solvable, and else some that fail. To find
/// both parts takes no branch on the board.
struct Attempt {
    presses: Presses,
    is_solvable: bool,
}

impl Board {
    /// The fewest presses that reach `goal`, or `None` if no presses do.
    ///
    /// Of equally short solutions this is the one with the lowest
    /// [`Presses::bits`]. So after any one of its presses the rest are the new
    /// solution. Other presses may be just as good: [`hints`](Self::hints)
    /// tells whether a press is on a shortest way.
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
        let attempt = self.attempt(goal);
        if attempt.is_solvable {
            Some(attempt.presses)
        } else {
            None
        }
    }

    #[inline]
    const fn attempt(self, goal: Goal) -> Attempt {
        let bits = match goal {
            Goal::Black => !self.bits(),
            Goal::White | Goal::Either => self.bits(),
        };
        let top_row = best_top_row(bits);
        let mut presses = chase(bits, top_row);
        let is_solvable = flips(presses) == bits;
        if matches!(goal, Goal::Either) {
            // The best way to black differs from this by an inversion: the one
            // that gives it the right top row. That saves a second chase.
            let change_of_top_row = top_row ^ best_top_row(!bits);
            let to_black = presses ^ INVERSIONS[change_of_top_row as usize];
            presses = better(presses, to_black);
        }
        Attempt {
            presses: Presses::from_bits(presses),
            is_solvable,
        }
    }

    /// The fewest presses that reach `goal`, or `None` if no presses do. It
    /// shares the table of [`solve`](Self::solve).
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
        // No solution has this many presses.
        const TOO_MANY: u8 = 16;
        let attempt = self.attempt(goal);
        // With a plain `if`, the compiler would count the presses behind a
        // branch that is hard to predict. This way it always counts them.
        let penalty = !attempt.is_solvable as u8 * TOO_MANY;
        let moves = attempt.presses.len() as u8 | penalty;
        if moves < TOO_MANY { Some(moves) } else { None }
    }

    /// Every press that brings `goal` one nearer. There is none if the board is
    /// solved or impossible.
    ///
    /// They are alternatives, from all the shortest solutions: make one, and
    /// ask again. They are no score. For that, compare a player's presses with
    /// [`min_moves_to`](Self::min_moves_to) at the start.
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
        // Presses may come in any order, so the hints are all the presses of
        // all the shortest ways. One loop serves both colours, since a second
        // copy of its body would cost a chip's flash.
        let mut colours_left = if matches!(goal, Goal::Either) { 2 } else { 1 };
        let mut hints = 0;
        while colours_left > 0 {
            // The last turn is for the colour that `best` reaches.
            let way_to_the_other_colour = match colours_left {
                2 => best.bits(),
                _ => best.bits() ^ INVERSIONS[0],
            };
            let mut row = 0;
            while row < INVERSIONS.len() {
                let way = Presses::from_bits(way_to_the_other_colour ^ INVERSIONS[row]);
                let is_shortest = way.len() == best.len();
                hints |= if is_shortest { way.bits() } else { 0 };
                row += 1;
            }
            colours_left -= 1;
        }
        Presses::from_bits(hints)
    }
}

/// The top row of the best presses to white, if the board is solvable.
#[inline]
const fn best_top_row(bits: u16) -> u16 {
    // The lower rows number the solvable boards. An odd one has the high half.
    let number = lower_rows(bits);
    let both_halves = TOP_ROWS[(number / 2) as usize];
    (both_halves >> (number % 2 * 4)) as u16 & 0xf
}
