//! The Python module. It converts arguments and results, and holds no rule of the game.

mod arguments;

/// Flip Game and 4x4 Lights Out, answered by table lookup.
///
/// A board is its 16 bits, where bit `4 * row + col` is 1 for a black piece or a light that is on;
/// or text such as "bwwb/bbwb/bwwb/bwww" or "1001/1101/1001/1000"; or four rows of four 0s and 1s.
/// A goal is "white", which is Lights Out, "black" or "either". A cell is `(row, col)`, from 0.
#[pyo3::pymodule(name = "flip_game")]
mod module {
    use flip_game::{Board, IMPOSSIBLE, Presses};
    use pyo3::prelude::*;

    use crate::arguments::{self, Value};

    fn cells(presses: Presses) -> Vec<(u8, u8)> {
        presses.iter().map(|cell| (cell.row(), cell.col())).collect()
    }

    /// The fewest presses that reach the goal, or None if none do.
    #[pyfunction]
    fn min_moves(board: &Value, goal: &str) -> PyResult<Option<u8>> {
        Ok(arguments::board(board)?.min_moves_to(arguments::goal(goal)?))
    }

    /// The cells of one shortest solution, in reading order, or None if there is none.
    #[pyfunction]
    fn solve(board: &Value, goal: &str) -> PyResult<Option<Vec<(u8, u8)>>> {
        Ok(arguments::board(board)?.solve(arguments::goal(goal)?).map(cells))
    }

    /// Every cell whose press brings the goal one nearer. Empty if solved or impossible.
    #[pyfunction]
    fn hints(board: &Value, goal: &str) -> PyResult<Vec<(u8, u8)>> {
        Ok(cells(arguments::board(board)?.hints(arguments::goal(goal)?)))
    }

    /// The board's bits after pressing these cells. A cell pressed twice cancels.
    #[pyfunction]
    fn apply(board: &Value, presses: &Value) -> PyResult<u16> {
        let mut board = arguments::board(board)?;
        for press in presses.try_iter()? {
            board = board.press(arguments::cell(&press?)?);
        }
        Ok(board.bits())
    }

    /// The bits of the solvable board that differs in the fewest pieces, at most two.
    #[pyfunction]
    fn nearest_solvable(board: &Value) -> PyResult<u16> {
        Ok(arguments::board(board)?.nearest_solvable().bits())
    }

    /// The lowest bits among the board's eight turns and mirrorings.
    #[pyfunction]
    fn canonical(board: &Value) -> PyResult<u16> {
        Ok(arguments::board(board)?.canonical().bits())
    }

    /// The bits of every board that needs exactly this many presses, in ascending order.
    #[pyfunction]
    fn puzzles(goal: &str, moves: &Value) -> PyResult<Vec<u16>> {
        let moves = arguments::integer(moves, "moves", u8::MAX)?;
        let boards = flip_game::puzzles(arguments::goal(goal)?, moves);
        Ok(boards.iter().map(|board| board.bits()).collect())
    }

    /// `min_moves` of every board as 65,536 bytes, indexed by bits. 255 is impossible.
    #[pyfunction]
    fn table(goal: &str) -> PyResult<Vec<u8>> {
        let goal = arguments::goal(goal)?;
        let answer = |bits| Board::from_bits(bits).min_moves_to(goal).unwrap_or(IMPOSSIBLE);
        Ok((0..=u16::MAX).map(answer).collect())
    }
}
