//! Writes a board as text.

use core::fmt;

use crate::ascii::as_text;
use crate::board::Board;

impl Board {
    /// The board in ASCII, with `separator` between its rows.
    pub(crate) fn ascii(self, separator: u8) -> [u8; 19] {
        let mut text = [separator; 19];
        let mut bits = self.bits();
        for (place, byte) in text.iter_mut().enumerate() {
            let is_a_piece = !matches!(place, 4 | 9 | 14);
            if is_a_piece {
                *byte = if bits & 1 == 1 { b'b' } else { b'w' };
                bits >>= 1;
            }
        }
        text
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if f.alternate() { b'\n' } else { b'/' };
        f.pad(as_text(&self.ascii(separator)))
    }
}

impl fmt::LowerHex for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.bits(), f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
