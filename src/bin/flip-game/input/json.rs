//! JSON objects: one after another, or in a list. `serde_json` knows the format.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, Read};

use serde_core::de::{Deserialize, Deserializer, IgnoredAny};
use serde_json::Value;

use super::fault::{Fault, Place, Result};
use super::job::Job;
use super::lines::Lines;
use super::members::{Members, Only};
use super::{looks, margin, record, symbol, words};

/// How far inside an object its levels may lie.
const DEEPEST: u8 = 8;

pub fn read(lines: &mut Lines<'_>, job: &Job<'_>) -> Result<()> {
    let mut levels = Levels { job, at: lines.at, noted: BTreeSet::new() };
    let mut depth = 0_u64;
    while let Some(byte) = lines.peek()? {
        let length = match byte {
            b'{' => levels.outermost(lines)?,
            b']' if depth == 0 => return lines.at.fault("this bracket closes no list"),
            b'[' | b']' | b',' | b' ' | b'\t' | b'\r' | b'\n' => 1,
            _ => lines.ahead(aside)?,
        };
        depth = depth + u64::from(byte == b'[') - u64::from(byte == b']');
        lines.consume(length);
    }
    if depth == 0 { Ok(()) } else { lines.at.fault("the input ends inside a list") }
}

/// The length of the invisible mark, comment or fence that comes next.
fn aside(lines: &mut Lines<'_>) -> Result<usize> {
    let at = lines.at;
    if lines.buffered().starts_with("\u{feff}".as_bytes()) {
        return Ok(3);
    }
    let line = lines.next_part()?.map_or(&[][..], |line| line.text);
    let is_aside = words::is_blank(margin::content(&symbol::text(line), None), None);
    if is_aside { Ok(line.len()) } else { at.fault("among JSON objects, this is not one") }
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
            at.fault(format!("not JSON: {cause} (write it with json.dumps or JSON.stringify)"))
        }
    }
}

/// Finds the boards in a value. A fault counts its place from the start of that value.
struct Levels<'a, 'b> {
    job: &'a Job<'b>,
    /// That of the outermost object.
    at: Place,
    /// The names of the fields that have been chosen by their looks.
    noted: BTreeSet<String>,
}

impl Levels<'_, '_> {
    /// Reads the next object, and returns its length.
    fn outermost(&mut self, lines: &mut Lines<'_>) -> Result<usize> {
        self.at = lines.at;
        let field = self.job.settings.field;
        let mut json = serde_json::Deserializer::from_slice(lines.buffered());
        let named = json.deserialize_map(Only(field.unwrap_or(record::USUAL_NAME)));
        let mut length = json.into_iter::<IgnoredAny>().byte_offset();
        let outcome = if let (Ok(Some(value)), Some(_)) = (&named, self.job.settings.kernel) {
            self.member(value, lines.buffered(), None, 0)
        } else {
            // It may not all have arrived, or not be UTF-8.
            if named.is_err() {
                length = whole_object(lines)?;
            }
            self.value(&String::from_utf8_lossy(&lines.buffered()[..length]), field, 0)
        };
        outcome.map(|()| length).map_err(|fault| fault.moved_to(self.at))
    }

    /// An object stands for its board's field.
    fn object(&mut self, text: &str, field: Option<&str>, depth: u8) -> Result<()> {
        let Members { names, values } = &Members::of(text);
        // What `--field` names may lie further in.
        let holds = |it: usize| {
            (field.is_none() || values[it].contains('{'))
                && (self.noted.contains(&names[it]) || self.holds_boards(values[it], depth))
        };
        let (chosen, is_named) = record::choose(names, field, holds, Place::default())?;
        if !is_named && self.noted.insert(names[chosen].clone()) {
            self.job.sink.borrow_mut().note(self.at, &record::note(&names[chosen]));
        }
        self.member(values[chosen], text.as_bytes(), field.filter(|_| !is_named), depth)
    }

    fn member(&mut self, value: &str, outer: &[u8], field: Option<&str>, depth: u8) -> Result<()> {
        let outcome = self.value(value, field, depth + 1);
        outcome.map_err(|fault| fault.moved_to(Place::default().of(value, outer)))
    }

    /// A list of levels stands for each of them.
    fn value(&mut self, value: &str, field: Option<&str>, depth: u8) -> Result<()> {
        if depth > DEEPEST {
            return Place::default().fault(format!("levels nest at most {DEEPEST} deep"));
        } else if value.starts_with('{') {
            return self.object(value, field, depth);
        }
        let text = unescaped(value);
        let outcome = record::board(text.as_bytes(), self.job.settings);
        let Err(fault) = outcome.map(|board| self.job.push(board)) else { return Ok(()) };
        let items = Members::of(value).values;
        if items.iter().any(|it| it.starts_with('{') || self.holds_boards(it, depth)) {
            return items.iter().try_for_each(|it| self.member(it, value.as_bytes(), field, depth));
        }
        match (text, fault) {
            (Cow::Owned(_), Fault::Input(_, cause)) => Place::default().fault(cause),
            (text, fault) => Err(fault.moved_to(Place::default().of(&text, value.as_bytes()))),
        }
    }

    fn holds_boards(&self, value: &str, depth: u8) -> bool {
        if value.starts_with('"') || !value.contains('{') {
            let text = unescaped(value);
            return looks::is_a_board(&symbol::text(text.as_bytes()), self.job.settings.pair);
        }
        depth < DEEPEST
            && Members::of(value).values.iter().any(|it| self.holds_boards(it, depth + 1))
    }
}

/// The text of a string. Any other value stays JSON, but for the escapes in a short list of rows.
#[inline]
fn unescaped(value: &str) -> Cow<'_, str> {
    let has_escapes = value.len() < 1 << 16 && value.contains('\\');
    match has_escapes.then(|| serde_json::from_str(value)) {
        Some(Ok(Value::String(text))) => text.into(),
        Some(Ok(list)) => list.to_string().replace("\\n", "").replace("\\r", "").into(),
        _ => value.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(value).into(),
    }
}
