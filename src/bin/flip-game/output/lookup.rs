//! Boards to answers.

use flip_game::{Board, Cell, Colour, Goal, Presses};

#[derive(Clone, Copy)]
pub struct Solution {
    pub presses: Presses,
    pub colour: Colour,
}

impl Solution {
    pub fn best(board: Board, goal: Goal) -> Option<Self> {
        board.solve(goal).map(|presses| Self::new(board, presses))
    }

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

pub fn count(board: Board, goal: Goal) -> Option<u8> {
    match goal {
        Goal::Either => board.min_moves(),
        _ => board.min_moves_to(goal),
    }
}

/// The lower three rows of a solvable board fix its top row, so they number it.
pub const SOLVABLE: usize = 1 << 12;

/// Each solvable board, once: no press in the top row is ever needed.
pub fn solvable() -> impl Iterator<Item = Board> {
    (0..SOLVABLE).map(|set| Board::WHITE.apply(Presses::from_bits((set as u16) << 4)))
}

/// Every board's `count` for one goal, in a form that can index a table with no branch.
pub struct Counts(Box<[u8; 1 << 16]>);

impl Counts {
    /// Stands for `None`. No goal takes more presses than white.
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

    /// The number of a solvable board, or else `SOLVABLE`.
    #[inline]
    pub fn number(&self, board: Board) -> usize {
        let beyond = usize::from(self.of(board) / Self::IMPOSSIBLE) * SOLVABLE;
        SOLVABLE.min(beyond + usize::from(board.bits() >> 4))
    }
}
