//! A file of JSON objects: one after another, or in a list.
//!
//! `serde_json` reads each object. We read the brackets and commas around them
//! ourselves, so that a list of objects may be longer than memory.

use std::io::{self, Read};

use serde_core::de::{Deserialize, Deserializer, IgnoredAny};

use super::BOARD;
use super::object::{NO_OBJECT, Object};
use crate::input::fast::only::Only;
use crate::input::spelling::{symbol, words};
use crate::input::text::margin;
use crate::input::{Job, Lines, Result};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<()> {
    let mut open_lists: u64 = 0;
    let mut is_first_object = true;
    while let Some(byte) = lines.peek()? {
        let mut length = 1;
        match byte {
            b'{' => {
                length = read_object(lines, is_first_object, job)?;
                is_first_object = false;
            }
            b'[' => open_lists += 1,
            b']' if open_lists == 0 => return lines.at.fault("this bracket closes no list"),
            b']' => open_lists -= 1,
            b',' | b' ' | b'\t' | b'\r' | b'\n' => {}
            _ => length = lines.ahead(length_of_aside)?,
        }
        lines.consume(length);
    }
    if open_lists > 0 {
        return lines.at.fault("the input ends inside a list");
    }
    Ok(())
}

/// The length of the invisible mark, comment or fence that comes next.
/// Anything else is a fault.
fn length_of_aside(lines: &mut Lines<'_>) -> Result<usize> {
    let at = lines.at;
    // Joined files have a mark straight before an object.
    if lines.buffered().starts_with(BYTE_ORDER_MARK.as_bytes()) {
        return Ok(BYTE_ORDER_MARK.len());
    }
    let line = lines.next_part()?.map_or(&[][..], |line| line.text);
    if !words::is_blank(margin::content(&symbol::text(line), None), None) {
        return at.fault(NO_OBJECT);
    }
    Ok(line.len())
}

/// Reads the boards of the object that comes next, and returns its length.
fn read_object(lines: &mut Lines<'_>, is_first: bool, job: &Job<'_>) -> Result<usize> {
    let wanted = job.settings.field.unwrap_or(BOARD);
    let mut json = serde_json::Deserializer::from_slice(lines.buffered());
    let field = json.deserialize_map(Only(wanted));
    let mut length = json.into_iter::<IgnoredAny>().byte_offset();
    match field {
        Ok(Some(value)) if job.settings.kernel.is_some() => {
            Object::new(lines.buffered(), lines.at, job).read_own_field(value)?;
            return Ok(length);
        }
        Ok(_) => {}
        // Not all of it may have arrived, or it may not be UTF-8.
        Err(_) => length = wait_for_object(lines)?,
    }
    let text = symbol::lossy(&lines.buffered()[..length]);
    Object::new(text.as_bytes(), lines.at, job).read(&text, wanted, is_first)?;
    Ok(length)
}

/// Waits until the whole of the next object is buffered, and returns its
/// length. It refuses an object that is not JSON.
#[cold]
fn wait_for_object(lines: &mut Lines<'_>) -> Result<usize> {
    let mut length = 0;
    let outcome = lines.ahead(|lines| {
        // `take` is here to count the bytes that are read.
        let mut input = lines.take(u64::MAX);
        let mut json = serde_json::Deserializer::from_reader(&mut input);
        let outcome = IgnoredAny::deserialize(&mut json);
        length = (u64::MAX - input.limit()) as usize;
        outcome
    });
    match outcome {
        Ok(_) => Ok(length),
        Err(error) if error.is_io() => Err(io::Error::from(error).into()),
        Err(error) if error.is_eof() => lines.at.fault("this object is never closed"),
        Err(error) => {
            // The parser stopped at the last byte that it read.
            lines.consume(length - 1);
            refuse_syntax(&error, lines)
        }
    }
}

/// Words an `error` of syntax, which is at the next byte of `lines`.
fn refuse_syntax<T>(error: &serde_json::Error, lines: &mut Lines<'_>) -> Result<T> {
    let at = lines.at;
    let rest = lines.next_start()?.map_or(&[][..], |line| line.text);
    // Python's `json.dumps` writes these, so to advise it would not help.
    for number in ["NaN", "Infinity"] {
        if rest.starts_with(number.as_bytes()) {
            return at.fault(format!("not JSON: write null in place of {number}"));
        }
    }
    // The parser's own place counts from the start of the object.
    let message = error.to_string();
    let cause = message.split(" at line").next().unwrap_or_default();
    at.fault(format!(
        "not JSON: {cause} (write it with json.dumps or JSON.stringify)"
    ))
}
