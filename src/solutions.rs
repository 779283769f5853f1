//! Every shortest solution.

use crate::board::Board;
use crate::goal::Goal;
use crate::presses::Presses;
use crate::rules::chase;

/// For each solvable board, a bit for each top row that begins a shortest solution to white.
static BEST_TOP_ROWS: phf::Map<u16, u16> = include!(concat!(env!("OUT_DIR"), "/best_top_rows.rs"));

impl Board {
    /// Every shortest solution, in ascending order of [`Presses::bits`].
    ///
    /// The first is what [`solve`](Self::solve) gives, and an impossible board has none.
    ///
    /// ```
    /// use flip_game::{Goal, board};
    ///
    /// let all_lit = board!("bbbb/bbbb/bbbb/bbbb");
    /// let ways: Vec<String> = all_lit.solutions(Goal::White).map(|way| way.to_string()).collect();
    /// assert_eq!(ways, ["r1c3 r2c1 r3c4 r4c2", "r1c2 r2c4 r3c1 r4c3"]);
    /// ```
    pub fn solutions(self, goal: Goal) -> impl Iterator<Item = Presses> + Clone {
        let first = self.solve(goal);
        let to_white = |board: Self, is_wanted: bool| {
            let rows = BEST_TOP_ROWS
                .get(&board.bits())
                .filter(|_| is_wanted)
                .map_or(0, |&rows| rows);
            let rows = (0..16).filter(move |row| rows & (1 << row) != 0);
            rows.map(move |row| Presses::from_bits(chase(board.bits(), row)))
        };
        let all = to_white(self, goal != Goal::Black).chain(to_white(!self, goal != Goal::White));
        core::iter::successors(first, move |last| {
            let later = all
                .clone()
                .filter(|way| way.len() == last.len() && way.bits() > last.bits());
            later.min_by_key(|way| way.bits())
        })
    }
}
