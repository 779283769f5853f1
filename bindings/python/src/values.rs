//! Integers and lists, in all the types that Python and its array libraries
//! have for them.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt, PyList, PyMapping, PyString, PyTuple};

pub type Value<'py> = Bound<'py, PyAny>;

/// An array, a data frame or one of NumPy's numbers, as Python's own lists and
/// numbers.
pub fn plain<'py>(value: &Value<'py>) -> PyResult<Value<'py>> {
    let to_list = intern!(value.py(), "tolist");
    let to_array = intern!(value.py(), "__array__");
    let is_plain = value.is_instance_of::<PyInt>()
        || value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyTuple>();
    if is_plain {
        Ok(value.clone())
    } else if value.hasattr(to_list)? {
        value.call_method0(to_list)
    } else if value.hasattr(to_array)? {
        value.call_method0(to_array)?.call_method0(to_list)
    } else {
        Ok(value.clone())
    }
}

/// Whatever has `__index__` counts, except `True` and `False`.
pub fn is_integer(value: &Value) -> bool {
    if value.is_instance_of::<PyInt>() {
        return !value.is_instance_of::<PyBool>();
    }
    // To ask a string or a list would be slow: each answers with an exception.
    if value.is_instance_of::<PyString>() || value.is_instance_of::<PyList>() {
        return false;
    }
    has(value, intern!(value.py(), "__index__"))
}

fn has(value: &Value, attribute: &Bound<PyString>) -> bool {
    value.hasattr(attribute).unwrap_or(false)
}

/// An integer from 0 to `most`, which an error calls by this `name`.
pub fn integer<T>(value: &Value, name: impl Display, most: T) -> PyResult<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    let value = &plain(value)?;
    if !is_integer(value) {
        return Err(PyTypeError::new_err(must_be(name, "an integer", value)));
    }
    match value.extract::<i64>().map(T::try_from) {
        Ok(Ok(number)) if number <= most => Ok(number),
        _ => {
            let message = must_be(name, format!("from 0 to {most}"), value);
            Err(PyValueError::new_err(message))
        }
    }
}

/// The length of a list or the like. Text, sets and dicts have none here.
pub fn length(value: &Value) -> Option<usize> {
    let is_a_mapping = value.cast::<PyMapping>().is_ok();
    if is_text(value) || is_a_mapping || !has(value, intern!(value.py(), "__getitem__")) {
        return None;
    }
    value.len().ok()
}

/// `b"bwwb"` is text, but `bytes([1, 0, 0, 1])` is a list of numbers.
fn is_text(value: &Value) -> bool {
    match value.cast::<PyBytes>() {
        Ok(bytes) => bytes.as_bytes().iter().any(u8::is_ascii_graphic),
        Err(_) => value.is_instance_of::<PyString>(),
    }
}

/// The items of a list that must hold `count` of `unit`.
pub fn items<'py>(
    value: &Value<'py>,
    name: impl Display,
    count: usize,
    unit: &str,
) -> PyResult<Vec<Value<'py>>> {
    let value = &plain(value)?;
    let Some(found) = length(value) else {
        return Err(PyTypeError::new_err(must_be(
            name,
            format!("a list of {count} {unit}"),
            value,
        )));
    };
    let items: Vec<_> = value.try_iter()?.take(count).collect::<PyResult<_>>()?;
    if found != count || items.len() != count {
        return Err(PyValueError::new_err(must_have(name, count, unit, found)));
    }
    Ok(items)
}

pub fn must_have(name: impl Display, count: usize, unit: &str, found: usize) -> String {
    format!("{name} must have {count} {unit}, not {found}")
}

pub fn must_be(name: impl Display, wanted: impl Display, found: &Value) -> String {
    format!("{name} must be {wanted}, not {:.40}", format!("{found:?}"))
}
