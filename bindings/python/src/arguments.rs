//! Python's values as the library's, or an exception that gives the place and the cause.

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
    if let Some(Ok(bits)) = is_integer(value).then(|| value.extract()) {
        return Ok(Board::from_bits(bits));
    }
    let value = &plain(value)?;
    if is_integer(value) {
        return integer(value, "a board's bits", u16::MAX).map(Board::from_bits);
    }
    if let Ok(text) = value.cast::<PyString>() {
        let refuse = |error| PyValueError::new_err(format!("board: {error}"));
        return text.to_string_lossy().parse().map_err(refuse);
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
    let bits = pieces
        .into_iter()
        .enumerate()
        .map(|(cell, is_black)| u16::from(is_black) << cell);
    Ok(Board::from_bits(bits.sum()))
}

/// The 16 pieces, in reading order. `true` is black.
fn rows(value: &Value) -> PyResult<Vec<bool>> {
    let mut pieces = Vec::new();
    let mut symbols = None;
    for (index, row) in items(value, "a board", 4, "rows")?.iter().enumerate() {
        let name = format!("board[{index}]");
        if let Ok(text) = row.cast::<PyString>() {
            let text = text.to_string_lossy().replace('\u{feff}', "");
            // As in a whole board's text, the first piece decides.
            let is_digits = text
                .trim()
                .starts_with(|first: char| first.is_ascii_digit());
            let symbols = symbols.get_or_insert(if is_digits { ['0', '1'] } else { ['w', 'b'] });
            pieces.extend(letters(text.trim(), &name, *symbols).map_err(PyValueError::new_err)?);
        } else {
            pieces.extend(numbers(row, &name, 4)?);
        }
    }
    Ok(pieces)
}

fn letters(row: &str, name: &str, [white, black]: [char; 2]) -> Result<Vec<bool>, String> {
    let found = row.chars().count();
    if found != 4 {
        return Err(must_have(name, 4, "pieces", found));
    }
    let piece = |(col, letter): (usize, char)| match letter.to_ascii_lowercase() {
        symbol if symbol == white || symbol == black => Ok(symbol == black),
        _ => Err(format!(
            "{name}[{col}] must be {white} or {black}, not {letter:?}"
        )),
    };
    row.chars().enumerate().map(piece).collect()
}

fn numbers(value: &Value, name: &str, count: usize) -> PyResult<Vec<bool>> {
    // This takes in booleans, and the floats that `numpy.zeros` gives.
    let piece = |(index, number): (usize, &Value)| match number.extract::<f64>() {
        Ok(0.0) => Ok(false),
        Ok(1.0) => Ok(true),
        _ => Err(PyValueError::new_err(must_be(
            format!("{name}[{index}]"),
            "0 or 1",
            number,
        ))),
    };
    items(value, name, count, "pieces")?
        .iter()
        .enumerate()
        .map(piece)
        .collect()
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
        let error = |_| PyValueError::new_err(must_be(&name, "from r1c1 to r4c4", value));
        return text.to_string_lossy().parse().map_err(error);
    }
    let pair = items(value, &name, 2, "numbers (row, col)")?;
    let row: u8 = integer(&pair[0], format_args!("{name}'s row"), 3)?;
    let col: u8 = integer(&pair[1], format_args!("{name}'s column"), 3)?;
    Ok(Cell::ALL[usize::from(4 * row + col)])
}
