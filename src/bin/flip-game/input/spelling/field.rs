//! Reads text that must be just one board: a table's cell, or a JSON value.

use flip_game::Board;

use super::gap::Gap;
use super::grid::Grid;
use super::take::Take;
use crate::input::alphabet::visible;
use crate::input::fast::usual;
use crate::input::fault::{Place, Result};
use crate::input::job::Settings;

/// The board of a field. A fault counts its place from the start of the field.
#[inline(always)]
pub fn board(field: &[u8], settings: Settings<'_>) -> Result<Board> {
    match usual::pieces(field.trim_ascii(), settings) {
        Some(pieces) if pieces.length == 16 => Ok(Board::from_bits(pieces.bits)),
        _ => board_in_any_spelling(field, settings),
    }
}

#[inline(never)]
fn board_in_any_spelling(field: &[u8], settings: Settings<'_>) -> Result<Board> {
    let text = visible::text(field);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut grid = Grid::new(settings.alphabet);
    let mut found = None;
    for (number, line) in (0..).zip(lines) {
        grid.line(line, Place::start_of(number), &mut found)?;
    }
    grid.finish(Place::default(), &mut found)?;
    match found {
        Some(board) => Ok(board),
        None => Place::default().fault("the board is missing here"),
    }
}

pub fn is_a_board(field: &str, settings: Settings<'_>) -> bool {
    board(field.as_bytes(), settings).is_ok()
}

/// A field takes just one board.
impl Take for Option<Board> {
    fn board(&mut self, board: Board, _: &Gap, at: Place) -> Result<()> {
        if self.is_some() {
            return at.fault("this is a second board in one field");
        }
        *self = Some(board);
        Ok(())
    }
}
