//! Python's values as the library's, or an exception that gives the cause.

use std::fmt::Display;

use flip_game::{Board, Cell, Goal};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt, PyMapping, PyString};

pub type Value<'py> = Bound<'py, PyAny>;

pub fn goal(text: &str) -> PyResult<Goal> {
    text.parse().map_err(|error| PyValueError::new_err(format!("{error}, not '{text:.40}'")))
}

pub fn board(value: &Value) -> PyResult<Board> {
    if is_integer(value) {
        integer(value, "a board's bits", u16::MAX).map(Board::from_bits)
    } else if let Ok(text) = value.cast::<PyString>() {
        text.to_cow()?.parse().map_err(|error| PyValueError::new_err(format!("board: {error}")))
    } else {
        grid(value)
    }
}

fn grid(value: &Value) -> PyResult<Board> {
    let mut bits = 0;
    let rows = items(value, "a board that is not bits or text", 4, "rows")?;
    for (row, pieces) in rows.iter().enumerate() {
        for (col, piece) in items(pieces, format!("board[{row}]"), 4, "pieces")?.iter().enumerate()
        {
            // This takes in booleans, and the floats that `numpy.zeros` gives.
            match piece.extract::<f64>() {
                Ok(0.0) => {}
                Ok(1.0) => bits |= 1 << (4 * row + col),
                _ => {
                    let message = must_be(format!("board[{row}][{col}]"), "0 or 1", piece);
                    return Err(PyValueError::new_err(message));
                }
            }
        }
    }
    Ok(Board::from_bits(bits))
}

pub fn cell(value: &Value) -> PyResult<Cell> {
    let pair = items(value, "a press", 2, "numbers (row, col)")?;
    let row: u8 = integer(&pair[0], "a press's row", 3)?;
    let col: u8 = integer(&pair[1], "a press's column", 3)?;
    Ok(Cell::ALL[usize::from(4 * row + col)])
}

/// NumPy's integers count, and `True` does not.
fn is_integer(value: &Value) -> bool {
    !value.is_instance_of::<PyBool>()
        && (value.is_instance_of::<PyInt>() || value.extract::<i128>().is_ok())
}

pub fn integer<T>(value: &Value, name: &str, most: T) -> PyResult<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    if !is_integer(value) {
        return Err(PyTypeError::new_err(must_be(name, "an integer", value)));
    }
    let number = value.extract::<i64>().ok().and_then(|number| T::try_from(number).ok());
    number
        .filter(|number| *number <= most)
        .ok_or_else(|| PyValueError::new_err(must_be(name, format!("from 0 to {most}"), value)))
}

/// The items of a list, tuple or array. NumPy's arrays are no `Sequence`, so the test is by duck type.
fn items<'py>(
    value: &Value<'py>,
    name: impl Display,
    count: usize,
    unit: &str,
) -> PyResult<Vec<Value<'py>>> {
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    let is_ordered = value.hasattr("__getitem__")? && value.cast::<PyMapping>().is_err();
    match value.len() {
        Ok(found) if is_ordered && !is_text => {
            let items: Vec<_> = value.try_iter()?.take(count).collect::<PyResult<_>>()?;
            if found == count && items.len() == count {
                return Ok(items);
            }
            Err(PyValueError::new_err(format!("{name} must have {count} {unit}, not {found}")))
        }
        _ => Err(PyTypeError::new_err(must_be(name, format!("a list of {count} {unit}"), value))),
    }
}

fn must_be(name: impl Display, wanted: impl Display, found: &Value) -> String {
    format!("{name} must be {wanted}, not {:.40}", format!("{found:?}"))
}
