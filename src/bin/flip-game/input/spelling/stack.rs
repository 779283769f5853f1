//! Stacks rows into boards. It never just counts to four: the gaps between the rows must agree.

use flip_game::Board;

use crate::input::{Place, Result};

/// What takes each board, with the place of its first row.
pub trait Take {
    fn take(&mut self, board: Board, at: Place) -> Result<()>;
}

/// What stands between two words.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    /// How many delimiters, and the last.
    pub delimiters: (u8, char),
    pub spaces: u8,
    pub closed_brackets: u8,
    /// One list holds both words. Lines then mean nothing.
    pub is_in_list: bool,
    pub ends_line: bool,
    pub blank_lines: u32,
}

pub struct Stack<T> {
    pub out: T,
    pub rows: usize,
    /// The gap before each row. Between boards, they are those of the last.
    pub gaps: [Gap; 4],
    bits: u16,
    at: Place,
}

impl<T: Take> Stack<T> {
    pub fn new(out: T) -> Self {
        Self {
            out,
            rows: 0,
            gaps: [Gap::default(); 4],
            bits: 0,
            at: Place::default(),
        }
    }

    /// Adds a row, or a whole board, which comes after `gap`.
    #[inline(always)]
    pub fn push(&mut self, bits: u16, length: usize, gap: Gap, at: Place) -> Result<()> {
        let shape = |gap: Gap| (gap.closed_brackets, gap.ends_line, gap.is_in_list);
        let joint = |gap: Gap| (shape(gap), gap.delimiters);
        match (length, self.rows) {
            (16, 0) => {
                self.gaps[3] = Gap::default();
                return self.out.take(Board::from_bits(bits), at);
            }
            (4, 0) if gap.is_in_list && joint(gap) == joint(self.gaps[3]) => {
                return at.fault("a list of rows needs 4, and this is a fifth");
            }
            (4, 0) => {
                self.bits = 0;
                self.at = at;
            }
            (4, 1) => {}
            (4, 2 | 3) if shape(gap) == shape(self.gaps[1]) => {}
            (4 | 16, _) => return self.lacks_a_row(),
            _ => return at.fault(format!("a row needs 4 pieces, and this has {length}")),
        }
        self.bits |= bits << (4 * self.rows);
        self.gaps[self.rows] = gap;
        self.rows += 1;
        // `bwwb/bbwb/bwwb/bwww` is whole at once. With uneven gaps, it waits for the line's end.
        let is_even = || {
            self.gaps[1..]
                .iter()
                .all(|it| it.delimiters == gap.delimiters)
        };
        if self.rows == 4 && !gap.ends_line && is_even() {
            self.release()
        } else {
            Ok(())
        }
    }

    /// Ends a line, after which there have been so many `blank_lines` since the last row.
    #[inline(always)]
    pub fn end_line(&mut self, blank_lines: u32) -> Result<()> {
        if self.rows < 4 {
            return Ok(());
        }
        // A board with a blank line inside it needs one on each side. Otherwise three rows and a
        // blank line would borrow a row from the next board.
        let [before, a, b, c] = self.gaps.map(|gap| gap.blank_lines);
        let needed = if a == b && b == c {
            a.min(1)
        } else {
            a.min(b).min(c).saturating_add(1)
        };
        if before < needed {
            self.lacks_a_row()
        } else if blank_lines >= needed {
            self.release()
        } else {
            Ok(())
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        self.end_line(u32::MAX)?;
        if self.rows == 0 {
            Ok(())
        } else {
            self.lacks_a_row()
        }
    }

    fn release(&mut self) -> Result<()> {
        self.rows = 0;
        self.out.take(Board::from_bits(self.bits), self.at)
    }

    fn lacks_a_row(&self) -> Result<()> {
        match self.rows {
            4 => self
                .at
                .fault("a row is missing or doubled: one board runs into the next"),
            rows => self
                .at
                .fault(format!("a board needs 4 rows, and this has {rows}")),
        }
    }
}
