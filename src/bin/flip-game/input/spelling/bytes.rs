//! Refuses just four short values, such as `{0x03, 0x01, 0x00, 0x00}`.
//!
//! They may be four boards, or one board as firmware stores it, with a byte
//! for each row. We cannot read the second, since its order of bits differs
//! from game to game.

use crate::input::{Place, Result};

/// Stands for any values that cannot be four bytes, whatever follows them.
const NO_ROWS: u8 = 5;

/// Watches the values of one line, or of one list.
#[derive(Default)]
pub struct Bytes {
    count: u8,
    /// The place of the first.
    at: Place,
}

impl Bytes {
    #[inline]
    pub fn add(&mut self, word: &str, at: Place) {
        if self.count == 0 {
            self.at = at;
        }
        if self.count < NO_ROWS && is_a_byte(word) {
            self.count += 1;
        } else {
            self.rule_out();
        }
    }

    /// Something that is no byte stands among the values.
    pub fn rule_out(&mut self) {
        self.count = NO_ROWS;
    }

    /// Ends the line or the list, and starts another.
    pub fn end(&mut self) -> Result<()> {
        if self.count == 4 {
            return self.at.fault(
                "these may be four boards, or a byte for each row of one: \
                 give each board four digits, as in 0x008c, or write the rows as pieces",
            );
        }
        self.count = 0;
        Ok(())
    }
}

/// Whether `word` is `0x` and one or two digits, with C's `u` or without.
fn is_a_byte(word: &str) -> bool {
    let is_hex = word.starts_with("0x") || word.starts_with("0X");
    is_hex && word.trim_end_matches(['u', 'U']).len() <= "0xff".len()
}
