//! Records: the rows of a table, and JSON objects.
//!
//! Each holds its board in the field of one name. We never choose a field by
//! what it holds, since one that holds boards may hold the solutions.

pub mod header;
pub mod json;
mod object;
mod raw_json;
mod rows;
mod search;
pub mod table;

use flip_game::Board;

use super::fast::usual;
use super::limits::LISTED_NAMES;
use super::spelling::gap::Gap;
use super::spelling::grid::Grid;
use super::spelling::stack::Take;
use super::spelling::symbol;
use super::{Place, Result, Settings};

/// The name of the board's field, unless `--field` gives another.
pub const BOARD: &str = "board";

/// Whether a field's `name` is the `wanted` one, in any letter case.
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

fn two_fields(wanted: &str) -> String {
    format!("two fields are named {wanted:?}")
}

/// What to say if none of the fields' `names` is the `wanted` one.
fn no_field(names: &[String], wanted: &str) -> String {
    format!("no field is named {wanted:?}{}", choices(names))
}

/// The end of an error, which offers these `names`, if there are any.
fn choices(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    let listed: Vec<String> = names
        .iter()
        .take(LISTED_NAMES)
        .map(|name| format!("{name:.40}"))
        .collect();
    let more = if names.len() > listed.len() {
        " or the others"
    } else {
        ""
    };
    format!(": choose one of {listed:?}{more} with --field")
}

/// The board of a field. A fault counts its place from the start of the field.
#[inline(always)]
fn board(field: &[u8], settings: Settings<'_>) -> Result<Board> {
    match usual::pieces(field.trim_ascii(), settings) {
        Some(pieces) if pieces.length == 16 => Ok(Board::from_bits(pieces.bits)),
        _ => board_in_any_spelling(field, settings),
    }
}

#[inline(never)]
fn board_in_any_spelling(field: &[u8], settings: Settings<'_>) -> Result<Board> {
    let text = symbol::text(field);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut grid = Grid::new(settings.pair);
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

fn is_a_board(field: &str, settings: Settings<'_>) -> bool {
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
