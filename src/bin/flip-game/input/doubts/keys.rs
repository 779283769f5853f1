//! Refuses names that are really the keys of records, as in YAML or TOML.
//!
//! ```text
//! board: 0x19b9
//! best: 0x01a1
//! ```
//!
//! Every board of a text is answered, so this would get an answer too many.
//! Names are taken for keys if one is `board` and another is not, or if the
//! first comes again after a different one. Names with a digit do not count,
//! since the sections of a pack may each start at `Level 1`.
//!
//! A name that has a word of `no_puzzle` is refused even if it stands alone.

use super::no_puzzle;
use crate::input::alphabet::visible::is_named;
use crate::input::fault::{Place, Result};
use crate::input::job::BOARD;

#[derive(Default)]
pub struct Keys {
    /// The latest name, and its place for as long as it waits for a board.
    latest: String,
    waiting: Option<Place>,
    /// The first name that counted.
    first: Option<String>,
    has_another_name: bool,
}

impl Keys {
    /// Only the last name before the end of a board counts. Any before it may
    /// name the whole file, or single rows.
    pub fn name(&mut self, name: &str, at: Place) {
        self.latest.clear();
        self.latest.push_str(name.trim_matches(['"', '\'']));
        self.waiting = Some(at);
    }

    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Gives the name that waits, if any, to the board that has just ended.
    pub fn end_board(&mut self) -> Result<()> {
        let Some(at) = self.waiting.take() else {
            return Ok(());
        };
        let name = &self.latest;
        no_puzzle::refuse_name(name, at)?;
        if name.contains(|c: char| c.is_ascii_digit()) {
            return Ok(());
        }
        let first = self.first.get_or_insert_with(|| name.clone());
        let is_the_first_name = name == first;
        let only_one_is_board = is_named(name, BOARD) != is_named(first, BOARD);
        if only_one_is_board || (is_the_first_name && self.has_another_name) {
            return at.fault(
                "these names may be keys, and text has no fields: \
                 give each board a name of its own, or use a table or JSON",
            );
        }
        self.has_another_name |= !is_the_first_name;
        Ok(())
    }
}
