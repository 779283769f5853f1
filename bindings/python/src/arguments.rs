//! Python's values as the library's, or an exception that gives the place and
//! the cause.

use std::fmt::Display;

use flip_game::{Board, Cell, Goal, Presses};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::values::{Value, integer, is_integer, items, length, must_be, must_have, plain};

pub fn goal(text: &str) -> PyResult<Goal> {
    text.parse()
        .map_err(|error| PyValueError::new_err(format!("{error}, not '{text:.40}'")))
}

pub fn board(value: &Value) -> PyResult<Board> {
    // Most calls in a hot loop end here.
    if is_integer(value) {
        if let Ok(bits) = value.extract() {
            return Ok(Board::from_bits(bits));
        }
    }
    let value = &plain(value)?;
    if is_integer(value) {
        return integer(value, "a board's bits", u16::MAX).map(Board::from_bits);
    }
    if let Ok(text) = value.cast::<PyString>() {
        let parsed = text.to_string_lossy().parse();
        return parsed.map_err(|error| PyValueError::new_err(format!("board: {error}")));
    }
    let pieces = match length(value) {
        Some(16) => numbers(value, "board", 16)?,
        Some(4) => rows(value)?,
        Some(found) => {
            let advice = " (a flat one has 16 pieces). For many boards, use table";
            return Err(PyValueError::new_err(
                must_have("a board", 4, "rows", found) + advice,
            ));
        }
        None => {
            let wanted = "bits, text, or a list of 4 rows or 16 pieces";
            return Err(PyTypeError::new_err(must_be("a board", wanted, value)));
        }
    };
    let mut bits = 0;
    for (cell, is_black) in pieces.into_iter().enumerate() {
        bits |= u16::from(is_black) << cell;
    }
    Ok(Board::from_bits(bits))
}

/// The 16 pieces of four rows, in reading order. `true` is black.
fn rows(value: &Value) -> PyResult<Vec<bool>> {
    let mut pieces = Vec::new();
    let mut symbols = None;
    for (index, row) in items(value, "a board", 4, "rows")?.iter().enumerate() {
        let name = format!("board[{index}]");
        let Ok(text) = row.cast::<PyString>() else {
            pieces.extend(numbers(row, &name, 4)?);
            continue;
        };
        let text = text.to_string_lossy().replace('\u{feff}', "");
        let text = text.trim();
        // As in the text of a whole board, the first piece decides.
        let symbols = *symbols.get_or_insert(symbols_of(text));
        pieces.extend(letters(text, &name, symbols)?);
    }
    Ok(pieces)
}

/// White and black, as `row` starts to write them.
fn symbols_of(row: &str) -> [char; 2] {
    if row.starts_with(|first: char| first.is_ascii_digit()) {
        ['0', '1']
    } else {
        ['w', 'b']
    }
}

/// The pieces of a `row` of text, which an error calls by this `name`.
fn letters(row: &str, name: &str, [white, black]: [char; 2]) -> PyResult<Vec<bool>> {
    let found = row.chars().count();
    if found != 4 {
        return Err(PyValueError::new_err(must_have(name, 4, "pieces", found)));
    }
    let mut pieces = Vec::new();
    for (col, letter) in row.chars().enumerate() {
        let symbol = letter.to_ascii_lowercase();
        if symbol != white && symbol != black {
            let message = format!("{name}[{col}] must be {white} or {black}, not {letter:?}");
            return Err(PyValueError::new_err(message));
        }
        pieces.push(symbol == black);
    }
    Ok(pieces)
}

/// The pieces of a list of this many 0s and 1s.
fn numbers(value: &Value, name: &str, count: usize) -> PyResult<Vec<bool>> {
    let mut pieces = Vec::new();
    for (index, number) in items(value, name, count, "pieces")?.iter().enumerate() {
        // A float also takes in booleans, and what `numpy.zeros` gives.
        match number.extract::<f64>() {
            Ok(0.0) => pieces.push(false),
            Ok(1.0) => pieces.push(true),
            _ => {
                let message = must_be(format!("{name}[{index}]"), "0 or 1", number);
                return Err(PyValueError::new_err(message));
            }
        }
    }
    Ok(pieces)
}

/// A cell that comes twice cancels.
pub fn presses(value: &Value) -> PyResult<Presses> {
    let is_text = value.is_instance_of::<PyString>();
    let list = if is_text {
        value.call_method0("split")?
    } else {
        plain(value)?
    };
    let Ok(list) = list.try_iter() else {
        let message = must_be("presses", "a list of cells", value) + ", which is not iterable";
        return Err(PyTypeError::new_err(message));
    };
    let mut presses = Presses::EMPTY;
    for (index, press) in list.enumerate() {
        presses ^= cell(&press?, format_args!("presses[{index}]: a press"))?;
    }
    Ok(presses)
}

pub fn cell(value: &Value, name: impl Display) -> PyResult<Cell> {
    if let Ok(text) = value.cast::<PyString>() {
        let parsed = text.to_string_lossy().parse();
        return parsed
            .map_err(|_| PyValueError::new_err(must_be(&name, "from r1c1 to r4c4", value)));
    }
    let pair = items(value, &name, 2, "numbers (row, col)")?;
    let row: u8 = integer(&pair[0], format_args!("{name}'s row"), 3)?;
    let col: u8 = integer(&pair[1], format_args!("{name}'s column"), 3)?;
    Ok(Cell::ALL[usize::from(4 * row + col)])
}
