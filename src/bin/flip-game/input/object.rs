//! Finds the `board` field of a JSON object.

use std::fmt;
use std::ops::Range;

use serde_core::de::{
    Deserialize, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor,
};
use serde_json::Value;
use serde_json::value::RawValue;

use super::field::{Field, Fields};
use super::line::{LONGEST_RECORD, Position, SIGHT, Stop, Text};
use super::loose;
use super::symbol::Pair;

/// Whether the brace that starts `text` begins `{}` or `{"key":`. Any other is a bracket, as in C.
/// The keys of `--format json` need no quotes.
pub fn is_object(text: Text<'_>, pair: Option<Pair>) -> Result<bool, Stop> {
    let Text { bytes, at_end, .. } = text.up_to(SIGHT);
    // JSON's quote opens a key even where it is a piece too.
    let pair = pair.filter(|pair| pair.is_black('"').is_none());
    let is_key = |key: &Range<usize>| {
        matches!(
            &bytes[key.clone()],
            [b'"' | b'\'', ..] | b"board" | b"moves" | b"goal" | b"presses"
        )
    };
    let after_key = match loose::token(bytes, 1, pair) {
        Some(key) if is_key(&key) => loose::token(bytes, key.end, pair),
        Some(_) => return Ok(bytes[1..].trim_ascii_start().starts_with(b"}")),
        None => None,
    };
    match after_key {
        Some(mark) => Ok(&bytes[mark] == b":"),
        None if at_end => Ok(false),
        None => Err(Stop::Wait),
    }
}

/// The board of the object that starts `text`, and the object's length.
pub fn read(text: Text<'_>, at: Position, fields: &mut Fields) -> Result<(Field, usize), Stop> {
    let (place, length) = find_board(text, at, fields.chosen)?;
    let at = || at.after(&text.bytes[..place.start]);
    let raw = &text.bytes[place.clone()];
    // In a loose object, any spaces and a comma stand around the value.
    let value = &raw[raw.iter().position(u8::is_ascii_graphic).unwrap_or(0)..];
    let parse = |_| serde_json::Deserializer::from_slice(value).into_iter().next();
    let field = match memchr::memchr(b'\\', value).and_then(parse) {
        _ if value.starts_with(b"null") => at().fault("this board is null"),
        // Places in unescaped text are not those of the file.
        Some(Ok(value)) => match fields.read(unescaped(&value).as_bytes(), at) {
            Err(Stop::Fault(fault)) => at().fault(fault.split_once(": ").unwrap_or_default().1),
            outcome => outcome,
        },
        _ => fields.read(raw, at),
    };
    Ok((field?, length))
}

/// Only the strings of a list keep their quotes, which mark its rows.
fn unescaped(value: &Value) -> String {
    let item = |item: &Value| match item {
        Value::String(row) => format!("\"{}\"", row.trim_end_matches(['\r', '\n'])),
        other => unescaped(other),
    };
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(item)).join(",")),
        other => other.to_string(),
    }
}

fn find_board(
    text: Text<'_>,
    at: Position,
    pair: Option<Pair>,
) -> Result<(Range<usize>, usize), Stop> {
    let bytes = text.up_to(LONGEST_RECORD).bytes;
    let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter();
    let error = match objects.next().transpose() {
        Ok(Some(Object(Some(raw)))) => {
            let start = raw.get().as_ptr().addr() - bytes.as_ptr().addr();
            return Ok((start..start + raw.get().len(), objects.byte_offset()));
        }
        Ok(_) => return at.fault("this object has no board field: cut the boards out, as jq can"),
        Err(error) if error.is_eof() => {
            return text.unended(at, at.fault("this object is never closed"));
        }
        Err(error) => error,
    };
    let fault = || {
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
        let offset = lines.map(<[u8]>::len).sum::<usize>() + error.column() - 1;
        let cause = format!("bad JSON: {error}");
        at.after(&bytes[..offset]).fault(cause.split(" at line").next().unwrap_or(""))
    };
    match loose::find_board(bytes, pair) {
        Some((Some(place), length)) => Ok((place, length)),
        Some((None, _)) => fault(),
        None if text.at_end || bytes.len() == LONGEST_RECORD => fault(),
        None => Err(Stop::Wait),
    }
}

/// An object's board, as it is written. Deriving this would add a procedural macro to each install.
struct Object<'a>(Option<&'a RawValue>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self(None))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(is_board) = map.next_key_seed(IsBoard)? {
            match self.0 {
                _ if !is_board => drop(map.next_value::<IgnoredAny>()?),
                None => self.0 = Some(map.next_value()?),
                Some(_) => return Err(M::Error::duplicate_field("board")),
            }
        }
        Ok(self)
    }
}

/// Compares a key without making a string of it.
struct IsBoard;

impl<'a> DeserializeSeed<'a> for IsBoard {
    type Value = bool;

    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<bool, D::Error> {
        json.deserialize_bytes(self)
    }
}

impl Visitor<'_> for IsBoard {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_bytes<E>(self, key: &[u8]) -> Result<bool, E> {
        Ok(key == b"board")
    }
}
