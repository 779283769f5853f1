//! Rows of a table and JSON objects. Each holds its board in the field of one name.

pub mod json;
mod rows;
pub mod table;

use flip_game::Board;

use super::fast::usual;
use super::spelling::grid::Grid;
use super::spelling::stack::Take;
use super::spelling::symbol;
use super::{Place, Result, Settings};

/// The name of the board's field, unless `--field` gives another.
const BOARD: &str = "board";
const LISTED_NAMES: usize = 20;

#[inline(always)]
pub fn is_named(name: &str, wanted: &str) -> bool {
    let folded = |name: &str| symbol::text(name.as_bytes()).to_lowercase();
    name.eq_ignore_ascii_case(wanted) || !wanted.is_ascii() && folded(name) == folded(wanted)
}

/// What the field of the `wanted` name holds, if there is one.
fn find<N: AsRef<str>, T>(
    fields: impl Iterator<Item = (N, T)>,
    wanted: &str,
    at: Place,
) -> Result<Option<T>> {
    let mut named = fields.filter(|(name, _)| is_named(name.as_ref(), wanted));
    match (named.next(), named.next()) {
        (_, Some(_)) => at.fault(format!("two fields are named {wanted:?}")),
        (only, None) => Ok(only.map(|(_, value)| value)),
    }
}

/// What to say if there is none. A field that merely holds boards may hold the solutions.
fn no_field(mut names: impl Iterator<Item = impl AsRef<str>>, wanted: &str) -> String {
    let listed = names
        .by_ref()
        .take(LISTED_NAMES)
        .map(|name| format!("{:.40}", name.as_ref()));
    let listed = Vec::from_iter(listed);
    let more = if names.next().is_some() {
        " or the others"
    } else {
        ""
    };
    format!("no field is named {wanted:?}: choose one of {listed:?}{more} with --field")
}

/// The board of a field. A fault counts its place from the start of the field.
#[inline]
fn board(field: &[u8], settings: Settings<'_>) -> Result<Board> {
    if let Some(pieces) = usual::pieces(field.trim_ascii(), settings).filter(|it| it.length == 16) {
        return Ok(Board::from_bits(pieces.bits));
    }
    let mut grid = Grid::new(settings.pair, None);
    for (line, text) in (0..).zip(
        symbol::text(field)
            .lines()
            .flat_map(|line| line.split('\r')),
    ) {
        grid.line(text, Place { line, column: 0 })?;
    }
    grid.finish(Place::default())?;
    grid.stack
        .out
        .map_or_else(|| Place::default().fault("the board is missing here"), Ok)
}

fn is_a_board(field: &str, settings: Settings<'_>) -> bool {
    board(field.as_bytes(), settings).is_ok()
}

impl Take for Option<Board> {
    fn take(&mut self, board: Board, at: Place) -> Result<()> {
        self.replace(board)
            .map_or(Ok(()), |_| at.fault("this is a second board in one field"))
    }
}
