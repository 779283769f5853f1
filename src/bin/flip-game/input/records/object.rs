//! Finds the boards in one JSON object.
//!
//! An object that has the wanted field gives that, and is searched no further.
//! One without it stands for every object inside it that has the field:
//!
//! ```text
//! {"levels": [{"board": 1st}, {"board": 2nd}], "boss": {"board": 3rd}}
//! ```
//!
//! An object whose keys are all whole numbers is a list, as pandas writes one.

use std::borrow::Cow;

use super::causes::{choices, no_field, two_fields};
use super::raw_json::{fields, is_a_list, items, members, starts_with_an_object, unescaped};
use super::search::{holds, names_in};
use crate::input::alphabet::visible::is_named;
use crate::input::doubts::bytes::Bytes;
use crate::input::doubts::no_puzzle;
use crate::input::fault::{Fault, Place, Result};
use crate::input::job::{BOARD, Job};
use crate::input::limits::{DEEPEST, LONG_VALUE, TOO_DEEP};
use crate::input::spelling::field::{board, is_a_board};

pub const NO_OBJECT: &str = "among JSON objects, this is not one";

/// An outermost object. Each `value` that the methods take is a slice of it,
/// and `depth` counts the lists and objects around that value.
pub struct Object<'a, 'b> {
    chunk: &'a Chunk<'a, 'b>,
    /// It starts with the object, and may go on after it.
    text: &'a str,
}

/// Some of the file's text.
pub struct Chunk<'a, 'b> {
    pub text: &'a str,
    start: Place,
    pub job: &'a Job<'b>,
}

impl<'a, 'b> Chunk<'a, 'b> {
    pub fn new(text: &'a str, start: Place, job: &'a Job<'b>) -> Self {
        Self { text, start, job }
    }

    /// The object that starts `text`, which is a slice of this.
    pub fn object(&'a self, text: &'a str) -> Object<'a, 'b> {
        Object { chunk: self, text }
    }

    /// It counts the lines before `value`, so it is only called for a fault.
    #[cold]
    pub fn place(&self, value: &str) -> Place {
        self.start.of(value, self.text.as_bytes())
    }
}

impl Object<'_, '_> {
    /// Reads the boards of an object that others have come before.
    pub fn read(&self, wanted: &str) -> Result<()> {
        self.read_records(self.text, wanted, 0)
    }

    /// Reads the boards of the file's first object, which may stand in a list.
    pub fn read_as_the_first(&self, wanted: &str, is_in_a_list: bool) -> Result<()> {
        if holds(self.text, wanted, 0) {
            return self.read(wanted);
        }
        // pandas writes a lone column as `{"0": "0x19b9", "1": "0x008c"}`.
        let is_a_column = is_a_list(self.text) && !self.text[1..].contains('{');
        if is_a_column && !is_in_a_list && self.chunk.job.settings.field.is_none() {
            return self.read_list_of_boards(self.text, 0);
        }
        self.refuse(self.text, no_field(&names_in(self.text), wanted))
    }

    /// Reads the boards of the object's own field, which has been found.
    #[inline(always)]
    pub fn read_own_field(&self, value: &str) -> Result<()> {
        self.read_field(value, 1)
    }

    /// Reads an object, or a list of them. Some object here or before has given
    /// a board, so each of these must give one too.
    fn read_records(&self, value: &str, wanted: &str, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return self.refuse(value, TOO_DEEP);
        }
        if !value.starts_with(['[', '{']) {
            return self.refuse(value, NO_OBJECT);
        }
        if let Some(field) = self.find_field(value, wanted)? {
            return self.read_field(field, depth + 1);
        }
        if is_a_list(value) && (value.starts_with('[') || holds(value, wanted, depth)) {
            return members(value).try_for_each(|item| self.read_records(item, wanted, depth + 1));
        }

        let mut has_records = false;
        for (key, inner) in fields(value) {
            if holds(inner, wanted, depth + 1) {
                if let Some(cause) = no_puzzle::cause_in_key(&key, wanted) {
                    return self.refuse(inner, cause);
                }
                self.read_records(inner, wanted, depth + 1)?;
                has_records = true;
            }
        }
        if !has_records {
            let cause = format!("this object has no field named {wanted:?}, though others have");
            return self.refuse(value, cause);
        }
        Ok(())
    }

    fn find_field<'v>(&self, value: &'v str, wanted: &str) -> Result<Option<&'v str>> {
        let mut named = fields(value).filter(|(name, _)| is_named(name, wanted));
        let first = named.next();
        if named.next().is_some() {
            return self.refuse(value, two_fields(wanted));
        }
        Ok(first.map(|(_, value)| value))
    }

    /// Reads what the wanted field holds: a board, a list of boards, or records
    /// that have a `board` each.
    #[inline(always)]
    fn read_field(&self, value: &str, depth: usize) -> Result<()> {
        if starts_with_an_object(value) {
            return self.read_objects_in_field(value, depth);
        }
        if value.len() >= LONG_VALUE && value.starts_with('[') {
            return self.read_list_of_boards(value, depth);
        }
        let text = unescaped(value);
        match board(text.as_bytes(), self.chunk.job.settings) {
            Ok(board) => {
                self.chunk.job.push(board);
                Ok(())
            }
            Err(_) if self.starts_with_a_board(value, depth) => {
                self.read_list_of_boards(value, depth)
            }
            Err(fault) => Err(self.locate(fault, value, text)),
        }
    }

    #[inline(never)]
    fn read_objects_in_field(&self, value: &str, depth: usize) -> Result<()> {
        if holds(value, BOARD, depth) {
            return self.read_records(value, BOARD, depth);
        }
        if value.starts_with('{') && is_a_list(value) {
            return self.read_list_of_boards(value, depth);
        }
        // The boards may be in this field, or anywhere else in the object.
        let wanted = self.chunk.job.settings.wanted_field();
        let mut names = names_in(self.text);
        names.retain(|name| !is_named(name, wanted));
        let cause = format!("this field holds no board{}", choices(&names));
        self.refuse(value, cause)
    }

    #[inline(never)]
    fn read_list_of_boards(&self, list: &str, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return self.refuse(list, TOO_DEEP);
        }
        let mut bytes = Bytes::default();
        for item in members(list) {
            bytes.add(&unescaped(item), Place::default());
            if bytes.is_ruled_out() {
                break;
            }
        }
        bytes
            .end()
            .map_err(|fault| fault.moved_to(self.chunk.place(list)))?;

        members(list).try_for_each(|item| self.read_field(item, depth + 1))
    }

    /// Whether the first item of a list is a board, or the first item of that,
    /// and so on. If not, the list is meant as one board, and has a mistake.
    fn starts_with_a_board(&self, list: &str, depth: usize) -> bool {
        let Some(first) = items(list).next() else {
            return false;
        };
        // To read the list will report that it is too deep.
        depth > DEEPEST
            || is_a_board(&unescaped(first), self.chunk.job.settings)
            || self.starts_with_a_board(first, depth + 1)
    }

    /// Gives its place in the file to a fault in the unescaped `text` of
    /// `value`. Escapes shift the columns, so then it gets the value's own.
    #[cold]
    fn locate(&self, fault: Fault, value: &str, text: Cow<'_, str>) -> Fault {
        let chunk = self.chunk;
        match (text, fault) {
            (Cow::Borrowed(text), fault) => fault.moved_to(chunk.place(text)),
            (Cow::Owned(_), Fault::Input(_, cause)) => Fault::Input(chunk.place(value), cause),
            (Cow::Owned(_), fault) => fault,
        }
    }

    fn refuse<T>(&self, value: &str, cause: impl Into<String>) -> Result<T> {
        self.chunk.place(value).fault(cause)
    }
}
