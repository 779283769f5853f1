//! JSON objects: one after another, or in a list. `serde_json` knows the format.

use std::borrow::Cow;
use std::io::{self, Read};

use serde_core::de::{Deserialize, Deserializer, IgnoredAny};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{BOARD, board, find, is_a_board, no_field};
use crate::input::fast::only::Only;
use crate::input::spelling::{symbol, words};
use crate::input::text::margin;
use crate::input::{Fault, Job, Lines, Place, Result};

/// How many lists and objects may lie around a board, inside the outermost object.
const DEEPEST: u8 = 8;
const TOO_DEEP: &str = "lists and objects nest at most 8 deep";
/// No one board takes so many bytes.
const LONG_VALUE: usize = 1 << 16;
const NO_OBJECT: &str = "among JSON objects, this is not one";

pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<()> {
    let mut depth = 0_u64;
    while let Some(byte) = lines.peek()? {
        let length = match byte {
            b'{' => outermost(lines, job)?,
            b']' if depth == 0 => return lines.at.fault("this bracket closes no list"),
            b'[' | b']' | b',' | b' ' | b'\t' | b'\r' | b'\n' => 1,
            _ => lines.ahead(aside)?,
        };
        depth = depth + u64::from(byte == b'[') - u64::from(byte == b']');
        lines.consume(length);
    }
    if depth == 0 {
        Ok(())
    } else {
        lines.at.fault("the input ends inside a list")
    }
}

/// The length of the invisible mark, comment or fence that comes next.
fn aside(lines: &mut Lines<'_>) -> Result<usize> {
    let at = lines.at;
    if lines.buffered().starts_with("\u{feff}".as_bytes()) {
        return Ok(3);
    }
    let line = lines.next_part()?.map_or(&[][..], |line| line.text);
    let is_aside = words::is_blank(margin::content(&symbol::text(line), None), None);
    if is_aside {
        Ok(line.len())
    } else {
        at.fault(NO_OBJECT)
    }
}

/// Waits for the whole of the next object, and returns its length.
fn whole_object(lines: &mut Lines<'_>) -> Result<usize> {
    let (outcome, length) = lines.ahead(|lines| {
        let mut input = lines.take(u64::MAX);
        let outcome =
            IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut input));
        (outcome, (u64::MAX - input.limit()) as usize)
    });
    match outcome {
        Ok(_) => Ok(length),
        Err(error) if error.is_io() => Err(io::Error::from(error).into()),
        Err(error) if error.is_eof() => lines.at.fault("this object is never closed"),
        Err(error) => {
            let error = error.to_string();
            let cause = error.split(" at line").next().unwrap_or_default();
            let at = lines.at.after(&lines.buffered()[..length - 1]);
            at.fault(format!(
                "not JSON: {cause} (write it with json.dumps or JSON.stringify)"
            ))
        }
    }
}

/// Reads the next object, and returns its length.
fn outermost(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<usize> {
    let wanted = job.settings.field.unwrap_or(BOARD);
    let mut json = serde_json::Deserializer::from_slice(lines.buffered());
    let named = json.deserialize_map(Only(wanted));
    let mut length = json.into_iter::<IgnoredAny>().byte_offset();
    let outcome = if let (Ok(Some(value)), Some(_)) = (&named, job.settings.kernel) {
        inside(lines.buffered(), value, field(value, 1, job))
    } else {
        // It may not all have arrived, or not be UTF-8.
        if named.is_err() {
            length = whole_object(lines)?;
        }
        records(
            &symbol::lossy(&lines.buffered()[..length]),
            wanted,
            "",
            0,
            job,
        )
    };
    outcome
        .map(|()| length)
        .map_err(|fault| fault.moved_to(lines.at))
}

/// Reads an object, or a list of them. `{"levels": [{"board": …}]}` lacks the `wanted` field, and
/// so stands for its one list of objects. It is then their `owner`.
fn records(value: &str, wanted: &str, owner: &str, depth: u8, job: &Job<'_>) -> Result<()> {
    let at = Place::default();
    let descend = |it, owner| inside(value, it, records(it, wanted, owner, depth + 1, job));
    if depth > DEEPEST {
        return at.fault(TOO_DEEP);
    } else if value.starts_with('[') {
        return items(value).try_for_each(|it| descend(it, owner));
    } else if !value.starts_with('{') {
        return at.fault(NO_OBJECT);
    } else if let Some(it) = find(members(value), wanted, at)? {
        return inside(value, it, field(it, depth + 1, job));
    }
    let mut lists = items(value).filter(|it| it.starts_with('[') && has_objects(it));
    match (lists.next(), lists.next()) {
        (Some(only), None) => descend(only, value),
        _ => at.fault(no_field(
            members(value).chain(members(owner)).map(|it| it.0),
            wanted,
        )),
    }
}

/// Reads what the named field holds: a board, a list of boards, or records with a `board`.
fn field(value: &str, depth: u8, job: &Job<'_>) -> Result<()> {
    if has_objects(value) {
        return records(value, BOARD, "", depth, job);
    } else if value.len() < LONG_VALUE || !value.starts_with('[') {
        let text = unescaped(value);
        match (
            board(text.as_bytes(), job.settings).map(|it| job.push(it)),
            &text,
        ) {
            (Ok(()), _) => return Ok(()),
            _ if starts_with_a_board(value, depth, job) => {}
            (Err(Fault::Input(_, cause)), Cow::Owned(_)) => return Place::default().fault(cause),
            (outcome, _) => return inside(value, &text, outcome),
        }
    }
    let each = |it| inside(value, it, field(it, depth + 1, job));
    if depth > DEEPEST {
        Place::default().fault(TOO_DEEP)
    } else {
        items(value).try_for_each(each)
    }
}

/// Whether the first item of a list is a board, or the first of that, and so on as deep as we go.
fn starts_with_a_board(list: &str, depth: u8, job: &Job<'_>) -> bool {
    items(list).next().is_some_and(|first| {
        let is_board = depth > DEEPEST || is_a_board(&unescaped(first), job.settings);
        is_board || starts_with_a_board(first, depth + 1, job)
    })
}

/// A fault counts its place from the start of its value. This counts it from `outer` instead.
fn inside(outer: impl AsRef<[u8]>, value: &str, outcome: Result<()>) -> Result<()> {
    outcome.map_err(|fault| fault.moved_to(Place::default().of(value, outer.as_ref())))
}

fn has_objects(value: &str) -> bool {
    value
        .bytes()
        .find(|&it| it != b'[' && !it.is_ascii_whitespace())
        == Some(b'{')
}

/// Those of a valid list, or the names and values of an object by turns, as they are written.
fn items(value: &str) -> impl Iterator<Item = &str> {
    let mut rest = value.strip_prefix(['[', '{']).unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest
            .trim_start()
            .trim_start_matches([',', ':'])
            .trim_start();
        let item = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?;
        rest = &rest[item.get().len()..];
        Some(item.get())
    })
}

fn members(object: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut items = items(object);
    std::iter::from_fn(move || Some((unescaped(items.next()?), items.next()?)))
}

/// The text of a string. Any other value stays JSON, but for the escapes in a short list of rows.
#[inline]
fn unescaped(value: &str) -> Cow<'_, str> {
    let has_escapes = value.len() < LONG_VALUE && value.contains('\\');
    match has_escapes.then(|| serde_json::from_str(value)) {
        Some(Ok(Value::String(text))) => text.into(),
        Some(Ok(list)) => list
            .to_string()
            .replace("\\n", "\n")
            .replace("\\r", "")
            .into(),
        _ => value
            .strip_prefix('"')
            .and_then(|it| it.strip_suffix('"'))
            .unwrap_or(value)
            .into(),
    }
}
