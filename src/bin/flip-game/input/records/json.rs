//! A file of JSON objects: one after another, or in a list.
//!
//! `serde_json` reads each object. We read the brackets and commas around them
//! ourselves, so that a list of objects may be longer than memory.
//!
//! It works on all the text that has arrived at a time. So that text is checked
//! to be UTF-8 once, and its lines are counted once, and not for each object.

use std::io::{self, Read};

use serde_core::de::{Deserialize, Deserializer, IgnoredAny};

use super::object::{Chunk, NO_OBJECT};
use super::raw_json::first_value;
use crate::input::alphabet::{Alphabet, visible};
use crate::input::fast::only::Only;
use crate::input::fault::Result;
use crate::input::job::Job;
use crate::input::lines::Lines;
use crate::input::margin::parts::Parts;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What the items so far mean to later ones. An item is an object, a bracket,
/// a separator, or an aside such as a comment.
#[derive(Default)]
struct Items {
    open_lists: u64,
    has_had_an_object: bool,
}

pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<()> {
    let mut items = Items::default();
    while let Some(byte) = lines.peek()? {
        match byte {
            // Only `lines` knows whether this is the second half of a CRLF.
            b'\n' => {
                lines.consume(1);
                continue;
            }
            b'{' => wait_for_object(lines)?,
            b'[' | b']' | b',' | b' ' | b'\t' | b'\r' => {}
            _ => lines.ahead(|lines| lines.next_part().map(drop))?,
        }
        let text = visible::lossy(lines.buffered());
        let length = items.read(&Chunk::new(&text, lines.at, job))?;
        lines.consume(length);
    }
    if items.open_lists > 0 {
        return lines.at.fault("the input ends inside a list");
    }
    Ok(())
}

impl Items {
    /// Reads the whole items that start the chunk, and returns their length.
    /// The first is known to be whole.
    #[inline(never)]
    fn read(&mut self, chunk: &Chunk<'_, '_>) -> Result<usize> {
        let mut rest = chunk.text;
        while let Some(byte) = rest.bytes().next() {
            let length = match byte {
                b'{' => self.read_object(rest, chunk)?,
                b'[' => {
                    self.open_lists += 1;
                    Some(1)
                }
                b']' if self.open_lists == 0 => {
                    return chunk.place(rest).fault("this bracket closes no list");
                }
                b']' => {
                    self.open_lists -= 1;
                    Some(1)
                }
                b',' | b' ' | b'\t' | b'\r' | b'\n' => Some(1),
                _ => length_of_aside(rest, chunk)?,
            };
            let Some(length) = length else {
                break;
            };
            rest = &rest[length..];
        }
        Ok(chunk.text.len() - rest.len())
    }

    /// Reads the boards of the object that starts `rest`, and returns its
    /// length. There is none if the object is not whole yet, or is not JSON.
    #[inline(always)]
    fn read_object(&mut self, rest: &str, chunk: &Chunk<'_, '_>) -> Result<Option<usize>> {
        let settings = chunk.job.settings;
        let wanted = settings.wanted_field();
        if settings.kernel.is_some() && wanted.is_ascii() {
            let mut json = serde_json::Deserializer::from_str(rest);
            if let Ok(Some(field)) = json.deserialize_map(Only(wanted)) {
                chunk.object(rest).read_own_field(field)?;
                self.has_had_an_object = true;
                return Ok(Some(json.into_iter::<IgnoredAny>().byte_offset()));
            }
        }
        let Some(object) = first_value(rest) else {
            return Ok(None);
        };
        if self.has_had_an_object {
            chunk.object(object).read(wanted)?;
        } else {
            let is_in_a_list = self.open_lists > 0;
            chunk
                .object(object)
                .read_as_the_first(wanted, is_in_a_list)?;
        }
        self.has_had_an_object = true;
        Ok(Some(object.len()))
    }
}

/// The length of the invisible mark, comment or fence that starts `rest`, or
/// `None` if its line may not be whole yet. Anything else is a fault.
#[cold]
fn length_of_aside(rest: &str, chunk: &Chunk<'_, '_>) -> Result<Option<usize>> {
    // Files that were joined have a mark straight before an object.
    if rest.starts_with(BYTE_ORDER_MARK) {
        return Ok(Some(BYTE_ORDER_MARK.len()));
    }
    let is_the_first_item = rest.len() == chunk.text.len();
    let line = match rest.split_once(['\r', '\n']) {
        Some((line, _)) => line,
        None if is_the_first_item => rest,
        None => return Ok(None),
    };
    let text = visible::text(line.as_bytes());
    if !Parts::of(&text, Alphabet::USUAL).is_blank() {
        let at = chunk.place(rest);
        Parts::at(at, &text, Alphabet::USUAL).refuse_a_false_comment()?;
        return at.fault(NO_OBJECT);
    }
    Ok(Some(line.len()))
}

/// Waits until the whole of the next object is buffered. It refuses an object
/// that is not JSON.
fn wait_for_object(lines: &mut Lines<'_>) -> Result<()> {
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
        Ok(_) => Ok(()),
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
fn refuse_syntax(error: &serde_json::Error, lines: &mut Lines<'_>) -> Result<()> {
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
