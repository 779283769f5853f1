//! Every shortest solution.

use crate::board::Board;
use crate::goal::Goal;
use crate::presses::Presses;
use crate::rules::chase;

/// The keys are the solvable boards. Bit `n` of a value is set if the top row
/// of presses `n` begins a shortest way to white, which `chase` then completes.
static BEST_TOP_ROWS: phf::Map<u16, u16> = include!(concat!(env!("OUT_DIR"), "/best_top_rows.rs"));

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
    pub fn solutions(self, goal: Goal) -> impl Iterator<Item = Presses> + Clone {
        // For either colour, the shortest ways to one may be longer than those
        // to the other. Only those as short as the first are wanted.
        let first = self.solve(goal);
        let to_white = shortest_to_white(self, goal != Goal::Black);
        let to_black = shortest_to_white(!self, goal != Goal::White);
        let ways = to_white.chain(to_black);
        // There is no memory to sort them in, so each is found from the last.
        core::iter::successors(first, move |&last| next_above(last, ways.clone()))
    }
}

/// The shortest ways from `board` to white, in no useful order. There are none
/// unless that colour `is_a_goal`.
fn shortest_to_white(board: Board, is_a_goal: bool) -> impl Iterator<Item = Presses> + Clone {
    let best_rows = match BEST_TOP_ROWS.get(&board.bits()) {
        Some(&rows) if is_a_goal => rows,
        _ => 0,
    };
    (0..16)
        .filter(move |row| best_rows & (1 << row) != 0)
        .map(move |row| Presses::from_bits(chase(board.bits(), row)))
}

/// The lowest of the `ways` that is above `last`, and as short.
fn next_above(last: Presses, ways: impl Iterator<Item = Presses>) -> Option<Presses> {
    ways.filter(|way| way.len() == last.len() && way.bits() > last.bits())
        .min_by_key(|way| way.bits())
}
