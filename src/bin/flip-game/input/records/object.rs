//! Finds the boards in one JSON object.
//!
//! An object that has the wanted field gives that, and is searched no further.
//! One without it stands for every object inside it that has the field:
//!
//! ```text
//! {"levels": [{"board": 1st}, {"board": 2nd}], "boss": {"board": 3rd}}
//! ```

use std::borrow::Cow;

use super::raw_json::{fields, items, starts_with_an_object, unescaped};
use super::{BOARD, board, is_a_board, is_named, no_field, two_fields};
use crate::input::limits::{DEEPEST, LISTED_NAMES, LONG_VALUE, TOO_DEEP};
use crate::input::spelling::bytes::Bytes;
use crate::input::{Fault, Job, Place, Result};

pub const NO_OBJECT: &str = "among JSON objects, this is not one";

/// Some of the file's text. Each `value` that the methods take is a slice of
/// it, and `depth` counts the lists and objects around that value.
pub struct Source<'a, 'b> {
    pub text: &'a str,
    start: Place,
    pub job: &'a Job<'b>,
}

impl<'a, 'b> Source<'a, 'b> {
    pub fn new(text: &'a str, start: Place, job: &'a Job<'b>) -> Self {
        Self { text, start, job }
    }

    /// Reads the boards of an outermost object, which may be the file's first.
    pub fn read_object(&self, object: &str, wanted: &str, is_first: bool) -> Result<()> {
        if is_first && !holds(object, wanted, 0) {
            return self.refuse_the_names(object, wanted);
        }
        self.read_records(object, wanted, 0)
    }

    /// Reads the boards of an outermost object whose field has been found.
    #[inline(always)]
    pub fn read_own_field(&self, value: &str) -> Result<()> {
        self.read_field(value, 1)
    }

    /// Reads an object, or a list of them. Some object here or before has given
    /// a board, so each of these must give one too.
    fn read_records(&self, value: &str, wanted: &str, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return self.place(value).fault(TOO_DEEP);
        }
        if value.starts_with('[') {
            return items(value).try_for_each(|item| self.read_records(item, wanted, depth + 1));
        }
        if !value.starts_with('{') {
            return self.place(value).fault(NO_OBJECT);
        }
        if let Some(field) = self.find_field(value, wanted)? {
            return self.read_field(field, depth + 1);
        }

        let mut has_records = false;
        for (_, inner) in fields(value) {
            if holds(inner, wanted, depth + 1) {
                self.read_records(inner, wanted, depth + 1)?;
                has_records = true;
            }
        }
        if !has_records {
            let cause = format!("this object has no field named {wanted:?}, though others have");
            return self.place(value).fault(cause);
        }
        Ok(())
    }

    fn find_field<'v>(&self, object: &'v str, wanted: &str) -> Result<Option<&'v str>> {
        let mut named = fields(object).filter(|(name, _)| is_named(name, wanted));
        let first = named.next();
        if named.next().is_some() {
            return self.place(object).fault(two_fields(wanted));
        }
        Ok(first.map(|(_, value)| value))
    }

    /// Reads what the wanted field holds: a board, a list of boards, or records
    /// that have a `board` each.
    #[inline(always)]
    fn read_field(&self, value: &str, depth: usize) -> Result<()> {
        if starts_with_an_object(value) {
            return self.read_records_in_field(value, depth);
        }
        if value.len() >= LONG_VALUE && value.starts_with('[') {
            return self.read_list_of_boards(value, depth);
        }
        let text = unescaped(value);
        match board(text.as_bytes(), self.job.settings) {
            Ok(board) => {
                self.job.push(board);
                Ok(())
            }
            Err(_) if self.starts_with_a_board(value, depth) => {
                self.read_list_of_boards(value, depth)
            }
            Err(fault) => Err(self.locate(fault, value, text)),
        }
    }

    fn read_records_in_field(&self, value: &str, depth: usize) -> Result<()> {
        if !holds(value, BOARD, depth) {
            return self.refuse_the_names(value, BOARD);
        }
        self.read_records(value, BOARD, depth)
    }

    #[inline(never)]
    fn read_list_of_boards(&self, list: &str, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return self.place(list).fault(TOO_DEEP);
        }
        // A fifth item is enough to show that there are not just four.
        let mut bytes = Bytes::default();
        for item in items(list).take(5) {
            bytes.add(&unescaped(item), Place::default());
        }
        bytes
            .end()
            .map_err(|fault| fault.moved_to(self.place(list)))?;

        items(list).try_for_each(|item| self.read_field(item, depth + 1))
    }

    /// Whether the first item of a list is a board, or the first item of that,
    /// and so on. If not, the list is meant as one board, and has a mistake.
    fn starts_with_a_board(&self, list: &str, depth: usize) -> bool {
        let Some(first) = items(list).next() else {
            return false;
        };
        // To read the list will report that it is too deep.
        depth > DEEPEST
            || is_a_board(&unescaped(first), self.job.settings)
            || self.starts_with_a_board(first, depth + 1)
    }

    /// No object in `value` has the `wanted` field. This lists those they have.
    fn refuse_the_names(&self, value: &str, wanted: &str) -> Result<()> {
        let mut names = Vec::new();
        gather_names(value, 0, &mut names);
        self.place(value).fault(no_field(&names, wanted))
    }

    /// Gives its place in the file to a fault in the unescaped `text` of
    /// `value`. Escapes shift the columns, so then it gets the value's own.
    #[cold]
    fn locate(&self, fault: Fault, value: &str, text: Cow<'_, str>) -> Fault {
        match (text, fault) {
            (Cow::Borrowed(text), fault) => fault.moved_to(self.place(text)),
            (Cow::Owned(_), Fault::Input(_, cause)) => Fault::Input(self.place(value), cause),
            (Cow::Owned(_), fault) => fault,
        }
    }

    /// It counts the lines before `value`, so it is only called for a fault.
    #[cold]
    pub fn place(&self, value: &str) -> Place {
        self.start.of(value, self.text.as_bytes())
    }
}

/// Whether `value` is, or has inside it, an object with the `wanted` field.
/// One that is too deep to search may have it, and is refused when it is read.
fn holds(value: &str, wanted: &str, depth: usize) -> bool {
    if !has_objects(value) {
        return false;
    }
    if depth > DEEPEST {
        return true;
    }
    if value.starts_with('[') {
        return items(value).any(|item| holds(item, wanted, depth + 1));
    }
    fields(value).any(|(name, inner)| is_named(&name, wanted) || holds(inner, wanted, depth + 1))
}

/// It is false for a string, a number, and a list of only those.
fn has_objects(value: &str) -> bool {
    value.starts_with(['[', '{']) && value.contains('{')
}

/// Adds the different names of the fields in `value`, at any depth, until
/// there are more than an error lists.
fn gather_names(value: &str, depth: usize, names: &mut Vec<String>) {
    if !has_objects(value) || depth > DEEPEST {
        return;
    }
    if value.starts_with('[') {
        items(value).for_each(|item| gather_names(item, depth + 1, names));
        return;
    }
    for (name, inner) in fields(value) {
        if names.len() > LISTED_NAMES {
            return;
        }
        if !names.iter().any(|known| *known == name) {
            names.push(name.into_owned());
        }
        gather_names(inner, depth + 1, names);
    }
}
