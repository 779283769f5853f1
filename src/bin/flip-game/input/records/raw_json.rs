//! Takes valid JSON apart, into slices of its own text.
//!
//! A slice shows where a value is, for a fault. It also takes no memory, where
//! a tree of `serde_json::Value` takes many times the size of the text.

use std::borrow::Cow;

use serde_core::de::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::input::limits::LONG_VALUE;

/// The value that starts `text`, if a whole and valid one does.
pub fn first_value(text: &str) -> Option<&str> {
    let mut json = serde_json::Deserializer::from_str(text);
    Some(<&RawValue>::deserialize(&mut json).ok()?.get())
}

/// The items of a list, or the names and values of an object by turns. Any
/// other value has none.
pub fn items(value: &str) -> impl Iterator<Item = &str> {
    let mut rest = value.strip_prefix(['[', '{']).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let item = first_value(rest)?;
        rest = &rest[item.len()..];
        Some(item)
    })
}

/// The name and the value of each field of an object. Any other value has none.
pub fn fields(value: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut items = items(if value.starts_with('{') { value } else { "" });
    std::iter::from_fn(move || {
        let name = unescaped(items.next()?);
        let value = items.next()?;
        Some((name, value))
    })
}

/// Whether `value` is a list, or an object whose keys are all whole numbers.
pub fn is_a_list(value: &str) -> bool {
    let mut keys = fields(value).map(|(key, _)| key).peekable();
    value.starts_with('[') || (keys.peek().is_some() && keys.all(|key| key.parse::<u64>().is_ok()))
}

/// The items of a list, or the values of an object.
pub fn members(value: &str) -> impl Iterator<Item = &str> {
    let keys_per_member = usize::from(value.starts_with('{'));
    items(value)
        .skip(keys_per_member)
        .step_by(keys_per_member + 1)
}

/// Whether `value` is an object, or a list that starts with one at any depth.
#[inline]
pub fn starts_with_an_object(value: &str) -> bool {
    let mut bytes = value.bytes();
    bytes.find(|&byte| byte != b'[' && !byte.is_ascii_whitespace()) == Some(b'{')
}

/// The text of a string. Any other value stays JSON, which the grid can read.
#[inline]
pub fn unescaped(value: &str) -> Cow<'_, str> {
    if value.len() < LONG_VALUE && memchr::memchr(b'\\', value.as_bytes()).is_some() {
        if let Some(text) = without_escapes(value) {
            return text.into();
        }
    }
    let inside_quotes = value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside_quotes.unwrap_or(value).into()
}

#[cold]
fn without_escapes(value: &str) -> Option<String> {
    match serde_json::from_str(value).ok()? {
        Value::String(text) => Some(text),
        // Python's `readlines` leaves a line end on each row of a list.
        list => Some(list.to_string().replace("\\n", "\n").replace("\\r", "")),
    }
}
