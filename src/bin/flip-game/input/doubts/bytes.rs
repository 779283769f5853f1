//! Refuses short values that come in fours, as in `{0x03, 0x01, 0x00, 0x00}`.
//!
//! They may be four boards, or one board as firmware stores it, with a byte
//! for each row. We cannot read the second, since its order of bits differs
//! from game to game.

use crate::input::fault::{Place, Result};

/// Watches the values of one line, or of one list.
#[derive(Default)]
pub struct Bytes {
    count: u64,
    /// The place of the first.
    at: Place,
    /// Whether something that is no byte stands among them.
    is_ruled_out: bool,
}

impl Bytes {
    #[inline]
    pub fn add(&mut self, word: &str, at: Place) {
        if self.count == 0 {
            self.at = at;
        }
        self.count += 1;
        self.is_ruled_out = self.is_ruled_out || !is_a_byte(word);
    }

    pub fn is_ruled_out(&self) -> bool {
        self.is_ruled_out
    }

    /// Ends the line or the list, and starts another.
    pub fn end(&mut self) -> Result<()> {
        if !self.is_ruled_out && self.count > 0 && self.count % 4 == 0 {
            return self.at.fault(
                "these may be boards, or a byte for each row of a board: \
                 give each board four digits, as in 0x008c, or write the rows as pieces",
            );
        }
        *self = Self::default();
        Ok(())
    }
}

/// Watches a text: its current line, and its innermost open list.
#[derive(Default)]
pub struct BytesInText {
    line: Bytes,
    list: Bytes,
}

impl BytesInText {
    #[inline]
    pub fn add(&mut self, word: &str, at: Place) {
        self.line.add(word, at);
        self.list.add(word, at);
    }

    pub fn start_list(&mut self) {
        self.list = Bytes::default();
    }

    pub fn end_list(&mut self) -> Result<()> {
        self.list.end()?;
        // The list around this one holds more than bytes.
        self.list.is_ruled_out = true;
        Ok(())
    }

    pub fn end_line(&mut self) -> Result<()> {
        self.line.end()
    }
}

/// Whether `word` is `0x` and one or two digits, with C's `u` or without.
fn is_a_byte(word: &str) -> bool {
    let is_hex = word.starts_with("0x") || word.starts_with("0X");
    is_hex && word.trim_end_matches(['u', 'U']).len() <= "0xff".len()
}
