//! The Python module. It converts arguments and results, and holds no rule of
//! the game.

mod arguments;
mod values;

/// The compiled part of the package.
#[pyo3::pymodule(name = "flip_game")]
mod module {
    use flip_game::{Board, IMPOSSIBLE, Presses};
    use pyo3::prelude::*;

    use crate::arguments;
    use crate::values::{Value, integer};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    fn cells(presses: Presses) -> Vec<(u8, u8)> {
        presses
            .iter()
            .map(|cell| (cell.row(), cell.col()))
            .collect()
    }

    /// The fewest presses that reach the goal, or None if none do.
    #[pyfunction]
    fn min_moves(board: &Value, goal: &str) -> PyResult<Option<u8>> {
        Ok(arguments::board(board)?.min_moves_to(arguments::goal(goal)?))
    }

    /// The cells of one shortest solution, in reading order, or None if there
    /// is none.
    #[pyfunction]
    fn solve(board: &Value, goal: &str) -> PyResult<Option<Vec<(u8, u8)>>> {
        let board = arguments::board(board)?;
        Ok(board.solve(arguments::goal(goal)?).map(cells))
    }

    /// Every cell whose press brings the goal one nearer. Empty if solved or
    /// impossible.
    #[pyfunction]
    fn hints(board: &Value, goal: &str) -> PyResult<Vec<(u8, u8)>> {
        let board = arguments::board(board)?;
        Ok(cells(board.hints(arguments::goal(goal)?)))
    }

    /// Whether the game is won.
    #[pyfunction]
    fn has_reached(board: &Value, goal: &str) -> PyResult<bool> {
        Ok(arguments::board(board)?.has_reached(arguments::goal(goal)?))
    }

    /// The board's bits after pressing one cell.
    #[pyfunction]
    fn press(board: &Value, cell: &Value) -> PyResult<u16> {
        let board = arguments::board(board)?;
        Ok(board.press(arguments::cell(cell, "a press")?).bits())
    }

    /// The board's bits after pressing these cells. A cell pressed twice
    /// cancels.
    #[pyfunction]
    fn apply(board: &Value, presses: &Value) -> PyResult<u16> {
        let board = arguments::board(board)?;
        Ok(board.apply(arguments::presses(presses)?).bits())
    }

    /// The bits of the solvable board that differs in the fewest pieces, at
    /// most two.
    #[pyfunction]
    fn nearest_solvable(board: &Value) -> PyResult<u16> {
        Ok(arguments::board(board)?.nearest_solvable().bits())
    }

    /// The lowest bits among the board's eight turns and mirrorings.
    #[pyfunction]
    fn canonical(board: &Value) -> PyResult<u16> {
        Ok(arguments::board(board)?.canonical().bits())
    }

    /// The bits of a board that needs exactly this many presses, or None if
    /// none does. `random` is from 0 to 65535, and picks the same board as it
    /// does in Rust, C and JavaScript.
    #[pyfunction]
    fn deal(goal: &str, moves: &Value, random: &Value) -> PyResult<Option<u16>> {
        let goal = arguments::goal(goal)?;
        let moves = integer(moves, "moves", u8::MAX)?;
        let random = integer(random, "random", u16::MAX)?;
        Ok(flip_game::deal(goal, moves, random).map(Board::bits))
    }

    /// The bits of every board that needs exactly this many presses, in
    /// ascending order.
    #[pyfunction]
    fn puzzles(goal: &str, moves: &Value) -> PyResult<Vec<u16>> {
        let moves = integer(moves, "moves", u8::MAX)?;
        let boards = flip_game::puzzles(arguments::goal(goal)?, moves);
        Ok(boards.iter().map(|board| board.bits()).collect())
    }

    /// `min_moves` of every board as 65,536 bytes, indexed by bits. 255 is
    /// impossible.
    #[pyfunction]
    fn table(goal: &str) -> PyResult<Vec<u8>> {
        let goal = arguments::goal(goal)?;
        let boards = (0..=u16::MAX).map(Board::from_bits);
        let answers = boards.map(|board| board.min_moves_to(goal).unwrap_or(IMPOSSIBLE));
        Ok(answers.collect())
    }

    /// The board as an integer, in which bit `4 * row + col` is 1 for a black
    /// piece.
    #[pyfunction]
    fn to_bits(board: &Value) -> PyResult<u16> {
        Ok(arguments::board(board)?.bits())
    }

    /// The board as four lists of four 0s and 1s.
    #[pyfunction]
    fn to_grid(board: &Value) -> PyResult<[[u16; 4]; 4]> {
        let bits = arguments::board(board)?.bits();
        let mut grid = [[0; 4]; 4];
        for (cell, piece) in grid.as_flattened_mut().iter_mut().enumerate() {
            *piece = (bits >> cell) & 1;
        }
        Ok(grid)
    }

    /// The board as text, such as "bwwb/bbwb/bwwb/bwww".
    #[pyfunction]
    fn to_text(board: &Value) -> PyResult<String> {
        Ok(arguments::board(board)?.to_string())
    }
}
