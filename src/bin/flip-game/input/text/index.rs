//! The index that a spreadsheet or pandas writes before each line.
//!
//! ```text
//!    0  1  2  3        the column numbers
//! 0  1  0  0  1        an index, and then a row
//! ```

use crate::input::alphabet::{Class, Phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Index {
    Absent,
    /// This many columns have just been named. There is an index if the next
    /// line has more words than that.
    Possible(usize),
    Present,
}

impl Index {
    /// Lets the first line under the column names decide for all that follow.
    /// A later line that has lost a piece is then an error, and not a row.
    pub fn decide(&mut self, line: Phrase<'_>) {
        if let Self::Possible(columns) = *self {
            let has_more_words = line.words().nth(columns).is_some();
            *self = if has_more_words {
                Self::Present
            } else {
                Self::Absent
            };
        }
    }

    /// What follows the index of `line`, if it has one. The index is the first
    /// cell, or else the first word. A whole board is never an index.
    pub fn strip(self, line: Phrase<'_>) -> Option<&str> {
        if self != Self::Present || line.first_word().piece_count() == 16 {
            return None;
        }
        let Phrase { text, alphabet } = line;
        let (_, rest) = text
            .split_once(|c| alphabet.class(c) == Class::Delimiter)
            .or_else(|| text.split_once(|c| alphabet.class(c) == Class::Space))?;
        Some(rest)
    }
}
