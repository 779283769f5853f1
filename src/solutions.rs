//! Every shortest solution.
//!
//! A solution's bottom row fixes its other presses, and is also its highest
//! bits. So to visit the bottom rows in ascending order needs no sorting.

use crate::board::Board;
use crate::goal::Goal;
use crate::presses::Presses;
use crate::rules::{chase_upwards, left_over};

/// The keys are the solvable boards. Bit `n` of a value is set if a shortest
/// way to white has `n` for its bottom row of presses.
static BEST_BOTTOM_ROWS: phf::Map<u16, u16> =
    include!(concat!(env!("OUT_DIR"), "/best_bottom_rows.rs"));

impl Board {
    /// Every shortest solution, in ascending order of [`Presses::bits`].
    ///
    /// The first is what [`solve`](Self::solve) gives, and an impossible board
    /// has none.
    ///
    /// ```
    /// use flip_game::{Goal, board};
    ///
    /// let all_lit = board!("bbbb/bbbb/bbbb/bbbb");
    /// let ways: Vec<String> = all_lit.solutions(Goal::White).map(|way| way.to_string()).collect();
    /// assert_eq!(ways, ["r1c3 r2c1 r3c4 r4c2", "r1c2 r2c4 r3c1 r4c3"]);
    /// ```
    #[inline]
    pub fn solutions(self, goal: Goal) -> impl Iterator<Item = Presses> + Clone {
        let best = BestColours::of(self, goal);
        let mut to_white = WaysToWhite::new(self, best.white);
        // The ways to black are the inverted board's ways to white.
        let mut to_black = WaysToWhite::new(!self, best.black);
        core::iter::from_fn(move || match (to_white.peek(), to_black.peek()) {
            (Some(white), Some(black)) if black < white => to_black.next(),
            (Some(_), _) => to_white.next(),
            (None, _) => to_black.next(),
        })
    }
}

/// The colours that the shortest ways end in. Hashing takes most of the time of
/// a lookup, so only these are looked up.
struct BestColours {
    white: bool,
    black: bool,
}

impl BestColours {
    #[inline]
    fn of(board: Board, goal: Goal) -> Self {
        let is_solvable = left_over(board.bits()) == 0;
        if !is_solvable || goal != Goal::Either {
            return Self {
                white: is_solvable && goal == Goal::White,
                black: is_solvable && goal == Goal::Black,
            };
        }
        let white_moves = board.min_moves_to(Goal::White);
        let black_moves = board.min_moves_to(Goal::Black);
        Self {
            white: white_moves <= black_moves,
            black: black_moves <= white_moves,
        }
    }
}

/// The shortest ways from one board to white, lowest first.
#[derive(Clone)]
struct WaysToWhite {
    board: u16,
    /// A bit for the bottom row of each way that is still to come.
    bottom_rows: u16,
}

impl WaysToWhite {
    /// It has no ways unless they `are_wanted`.
    #[inline]
    fn new(board: Board, are_wanted: bool) -> Self {
        let board = board.bits();
        let mut bottom_rows = 0;
        if are_wanted {
            bottom_rows = BEST_BOTTOM_ROWS.get(&board).copied().unwrap_or(0);
        }
        Self { board, bottom_rows }
    }

    #[inline]
    fn peek(&self) -> Option<u16> {
        if self.bottom_rows == 0 {
            return None;
        }
        let lowest_row = self.bottom_rows.trailing_zeros() as u16;
        Some(chase_upwards(self.board, lowest_row))
    }

    #[inline]
    fn next(&mut self) -> Option<Presses> {
        let way = self.peek()?;
        // This clears the lowest bit.
        self.bottom_rows &= self.bottom_rows - 1;
        Some(Presses::from_bits(way))
    }
}
