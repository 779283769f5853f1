//! What stands between two words. The assembler finds rows and boards by comparing gaps.

use super::line::Position;
use super::symbol::Class;

/// A piece, a row or a board, and the gap before it.
#[derive(Clone, Copy)]
pub struct Part {
    pub bits: u16,
    pub at: Position,
    pub gap: Gap,
}

/// `delimiters`, `marks` and `spaces` each fold their characters into one number.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    pub line_ends: u32,
    pub delimiters: u32,
    /// Delimiters, quotes and brackets.
    pub marks: u32,
    pub spaces: u32,
    delimiter_count: u8,
    tabs: u8,
    /// Brackets from before the gap that it closes, and those that it leaves open.
    pub closed: u8,
    pub opened: u8,
}

impl Gap {
    #[inline]
    pub fn push(&mut self, class: Class, c: char) {
        let fold = |folded: u32| folded.wrapping_mul(0x0100_0193).wrapping_add(c.into());
        if class == Class::Space {
            self.spaces = fold(self.spaces);
            self.tabs = self.tabs.saturating_add((c == '\t').into());
            return;
        }
        self.marks = fold(self.marks);
        match class {
            Class::Delimiter => {
                self.delimiters = fold(self.delimiters);
                self.delimiter_count = self.delimiter_count.saturating_add(1);
            }
            Class::Open => self.opened += 1,
            Class::Close if self.opened > 0 => self.opened -= 1,
            Class::Close => self.closed = self.closed.saturating_add(1),
            _ => {}
        }
    }

    /// How many columns of a table it moves on.
    pub fn columns(&self) -> u8 {
        if self.delimiter_count > 0 { self.delimiter_count } else { self.tabs.max(1) }
    }

    /// 1 for `],[` and 2 for `]],[[`.
    pub fn walls(&self) -> u8 {
        self.closed.min(self.opened)
    }
}
