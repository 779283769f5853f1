//! Checks the tables where they run, with no search and no memory. An error is
//! the first board that is wrong, or that is one press from a wrong one.

use core::hint::black_box;

use flip_game::{Board, Cell, Colour, Goal, compact, deal, puzzles};

fn boards() -> impl Iterator<Item = Board> {
    // Hidden from the optimiser, so that the lookups happen on this machine.
    (0..=u16::MAX).map(|bits| Board::from_bits(black_box(bits)))
}

/// Answers are the fewest presses exactly when finished boards have 0, and
/// every other solvable board has one more than its best neighbour and no
/// impossible one.
fn is_shortest(board: Board, finished: bool, moves: impl Fn(Board) -> Option<u8>) -> bool {
    let Some(answer) = moves(board) else {
        return !finished;
    };
    let best = Cell::ALL
        .into_iter()
        .map(|cell| moves(board.press(cell)))
        .min()
        .flatten();
    best.is_some_and(|best| answer == if finished { 0 } else { best + 1 })
}

pub fn answers() -> Result<(), Board> {
    let is_right = |board: Board| {
        is_shortest(board, board.colour().is_some(), Board::min_moves)
            && compact::min_moves(board) == board.min_moves()
            && board.nearest_solvable().min_moves().is_some()
            && board.canonical().min_moves() == board.min_moves()
            && deal(Goal::Either, 5, board.bits()).and_then(Board::min_moves) == Some(5)
    };
    boards().find(|&board| !is_right(board)).map_or(Ok(()), Err)
}

pub fn solutions() -> Result<(), Board> {
    let is_right = |board: Board, goal| {
        let reached = |board: Board| match goal {
            Goal::Either => board.colour().is_some(),
            Goal::White => board.colour() == Some(Colour::White),
            Goal::Black => board.colour() == Some(Colour::Black),
        };
        let Some(presses) = board.solve(goal) else {
            return board.min_moves().is_none();
        };
        board.solutions(goal).next() == Some(presses)
            && board
                .solutions(goal)
                .all(|way| way.len() == presses.len() && reached(board.apply(way)))
            && reached(presses.iter().fold(board, Board::press))
            && is_shortest(board, reached(board), |board| board.min_moves_to(goal))
            && board.hints(goal) == board.solutions(goal).flatten().collect()
            && puzzles(goal, presses.len() as u8)
                .binary_search(&board)
                .is_ok()
    };
    let goals = [Goal::Either, Goal::White, Goal::Black];
    boards()
        .find(|&board| !goals.iter().all(|&goal| is_right(board, goal)))
        .map_or(Ok(()), Err)
}
