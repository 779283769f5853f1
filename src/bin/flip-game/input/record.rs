//! What tables and JSON share: which field of a record is the board, and how to read it.

use flip_game::Board;

use super::fault::{Place, Result};
use super::grid::Grid;
use super::job::Settings;
use super::stack::Take;
use super::{symbol, usual};

pub const USUAL_NAME: &str = "board";

#[inline(always)]
pub fn is_named(name: &str, wanted: &str) -> bool {
    if wanted.is_ascii() {
        name.eq_ignore_ascii_case(wanted)
    } else {
        folded(name) == folded(wanted)
    }
}

fn folded(name: &str) -> String {
    symbol::text(name.as_bytes()).to_lowercase()
}

/// The field that has the wanted name, or else the only one that `holds` a board, and which it is.
pub fn choose(
    names: &[String],
    field: Option<&str>,
    holds: impl Fn(usize) -> bool,
    at: Place,
) -> Result<(usize, bool)> {
    let wanted = field.unwrap_or(USUAL_NAME);
    let mut named = (0..names.len()).filter(|&it| is_named(&names[it], wanted));
    match (named.next(), named.next()) {
        (Some(only), None) => return Ok((only, true)),
        (Some(_), Some(_)) => return at.fault(format!("two fields are named {wanted:?}")),
        _ => {}
    }
    let mut boards = (0..names.len()).filter(|&it| holds(it));
    match (boards.next(), boards.next()) {
        (Some(only), None) => Ok((only, false)),
        (Some(first), Some(second)) => {
            let [first, second] = [first, second].map(|it| &names[it]);
            at.fault(format!("{first:?} and {second:?} both hold boards: choose one with --field"))
        }
        _ if field.is_some() => at.fault(format!("no field here is named {wanted:?}")),
        _ => at.fault(format!("no field here is named {wanted:?}, or looks like one")),
    }
}

pub fn note(name: &str) -> String {
    format!("the boards are in the field {name:?}")
}

/// The board of a field. A fault counts its place from the start of the field.
pub fn board(field: &[u8], settings: Settings<'_>) -> Result<Board> {
    if let Some(pieces) = usual::pieces(field.trim_ascii(), settings).filter(|it| it.length == 16) {
        return Ok(Board::from_bits(pieces.bits));
    }
    let mut grid = Grid::new(settings.pair, None);
    for (line, text) in (0..).zip(symbol::text(field).lines().flat_map(|line| line.split('\r'))) {
        grid.line(text, Place { line, column: 0 })?;
    }
    grid.finish(Place::default())?;
    grid.stack.out.map_or_else(|| Place::default().fault("the board is missing here"), Ok)
}

impl Take for Option<Board> {
    fn take(&mut self, board: Board, at: Place) -> Result<()> {
        self.replace(board).map_or(Ok(()), |_| at.fault("this is a second board in one field"))
    }
}
