//! Boards to answers.

use flip_game::{Board, Cell, Colour, Goal, Presses};

/// This many boards are solvable. The lower three rows of such a board fix its
/// top row, so their twelve bits serve as its number.
const SOLVABLE: usize = 1 << 12;

#[derive(Clone, Copy)]
pub struct Solution {
    pub presses: Presses,
    /// The colour that the board ends in.
    pub colour: Colour,
}

impl Solution {
    pub fn best(board: Board, goal: Goal) -> Option<Self> {
        board.solve(goal).map(|presses| Self::new(board, presses))
    }

    /// Every shortest solution.
    pub fn all(board: Board, goal: Goal) -> impl Iterator<Item = Self> {
        board
            .solutions(goal)
            .map(move |presses| Self::new(board, presses))
    }

    fn new(board: Board, presses: Presses) -> Self {
        Self {
            presses,
            colour: board.apply(presses).get(Cell::ALL[0]),
        }
    }
}

/// The fewest presses. For either colour, the large table has them quickest.
pub fn count(board: Board, goal: Goal) -> Option<u8> {
    match goal {
        Goal::Either => board.min_moves(),
        _ => board.min_moves_to(goal),
    }
}

/// The best solution for each `Counts::number`.
pub fn solutions_by_number(goal: Goal) -> Vec<Option<Solution>> {
    let mut solutions = vec![None; SOLVABLE + 1];
    for board in solvable() {
        solutions[lower_rows(board)] = Solution::best(board, goal);
    }
    solutions
}

/// Each solvable board, once: just one way to it presses nothing in the top
/// row.
fn solvable() -> impl Iterator<Item = Board> {
    let ways = (0..SOLVABLE as u16).map(|lower_rows| Presses::from_bits(lower_rows << 4));
    ways.map(|presses| Board::WHITE.apply(presses))
}

#[inline]
fn lower_rows(board: Board) -> usize {
    usize::from(board.bits() >> 4)
}

/// Every board's `count` for one goal, in a form that can index a table with
/// no branch.
pub struct Counts(Box<[u8; 1 << 16]>);

impl Counts {
    /// Stands for `None`. No goal takes more presses than white does.
    pub const IMPOSSIBLE: u8 = Goal::White.max_moves() + 1;

    pub fn new(goal: Goal) -> Self {
        let mut counts = Box::new([Self::IMPOSSIBLE; 1 << 16]);
        for board in solvable() {
            counts[usize::from(board.bits())] = count(board, goal).unwrap_or(Self::IMPOSSIBLE);
        }
        Self(counts)
    }

    #[inline]
    pub fn of(&self, board: Board) -> u8 {
        self.0[usize::from(board.bits())]
    }

    /// The number of a solvable board. All the others share the next number,
    /// which is `SOLVABLE`.
    #[inline]
    pub fn number(&self, board: Board) -> usize {
        // This is 1 or 0. An `if` would become a branch that is hard to
        // predict.
        let is_impossible = usize::from(self.of(board) / Self::IMPOSSIBLE);
        SOLVABLE.min(is_impossible * SOLVABLE + lower_rows(board))
    }
}
