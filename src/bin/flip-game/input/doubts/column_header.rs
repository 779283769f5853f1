//! Refuses a title or a comment that may head columns of boards.
//!
//! ```text
//! # puzzle solution
//! 0x19b9   0x01a1
//! ```
//!
//! This is no table, since spaces cannot separate cells. As text, both columns
//! would be answered.

use flip_game::Board;

use super::no_puzzle;
use crate::input::alphabet::Phrase;
use crate::input::fault::{Place, Result};
use crate::input::job::BOARD;
use crate::input::margin::parts::Parts;
use crate::input::spelling::gap::Gap;
use crate::input::spelling::grid::Grid;
use crate::input::spelling::take::Take;

const TITLE_OR_HEADER: &str = "this may be a title or a header: start it with //, or write \
    a plain header and rows with commas, and choose a column with --field";

/// Watches for a line of several boards, below words that may name columns.
#[derive(Default)]
pub struct ColumnHeader {
    /// The place of the first such words.
    at: Option<Place>,
}

impl ColumnHeader {
    /// Takes note of a title or a `#` comment above the first board. With a
    /// `:` or an `=`, as in `# Goal: all lights off`, it names no columns.
    pub fn add_prose(&mut self, prose: &str, at: Place) {
        if self.at.is_some() || prose.contains([':', '=']) {
            return;
        }
        let has_board =
            no_puzzle::words_of(prose).any(|word| word.eq_ignore_ascii_case(BOARD.as_bytes()));
        if has_board || no_puzzle::word_in(prose).is_some() {
            self.at = Some(at);
        }
    }

    /// The same for the comment of a line, if it has a `#`.
    pub fn add_comment(&mut self, parts: &Parts<'_>) {
        let comment = parts.comment();
        if comment.starts_with('#') {
            self.add_prose(comment, parts.place_of(comment));
        }
    }

    /// A board has come after this `gap`.
    #[inline]
    pub fn add_board(&self, gap: &Gap) -> Result<()> {
        match self.at {
            Some(at) if gap.separates_columns() => at.fault(TITLE_OR_HEADER),
            _ => Ok(()),
        }
    }
}

/// Refuses a title, which is at `at`, that has a word for each board of the
/// line `below`: `start best` above `0x19b9 0x01a1`.
pub fn refuse_a_word_for_each(title: &str, at: Place, below: Phrase<'_>) -> Result<()> {
    let mut count = CountOfColumns(1);
    // The reader of text comes to this line next, and reports any fault in it.
    let _ = Grid::new(below.alphabet).line(below.text, at, &mut count);
    let CountOfColumns(columns) = count;
    if columns > 1 && columns == title.split_whitespace().count() {
        return at.fault(TITLE_OR_HEADER);
    }
    Ok(())
}

struct CountOfColumns(usize);

impl Take for CountOfColumns {
    /// In `0x8c, 0x13` the comma makes a list, which `Week 1` may stand above.
    fn board(&mut self, _: Board, gap: &Gap, _: Place) -> Result<()> {
        self.0 += usize::from(gap.separates_columns() && !gap.has_a_comma());
        Ok(())
    }
}
