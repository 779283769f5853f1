//! Stacks rows into boards.
//!
//! To count to four is not enough: a board that has lost a row would borrow
//! one from the next. So the gaps between its rows must agree, and where they
//! leave a doubt, a board of four rows waits to see what follows it.

use flip_game::Board;

use super::gap::Gap;
use super::take::Take;
use crate::input::fault::{Place, Result};

#[derive(Default)]
pub struct Stack {
    /// The number of rows so far, their pieces, and the place of the first.
    rows: usize,
    bits: u16,
    at: Place,
    /// The gap before each row. Between boards, they are those of the last.
    gaps: [Gap; 4],
}

impl Stack {
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The gap before the last row of the last board.
    pub fn last_gap(&self) -> Gap {
        self.gaps[3]
    }

    /// Adds `length` pieces, which come after `gap`. They must be a row or a
    /// whole board.
    #[inline(always)]
    pub fn push(
        &mut self,
        bits: u16,
        length: usize,
        gap: &Gap,
        at: Place,
        out: &mut impl Take,
    ) -> Result<()> {
        match length {
            4 => self.push_row(bits, *gap, at, out),
            16 => self.push_board(bits, gap, at, out),
            _ => at.fault(format!("a row needs 4 pieces, and this has {length}")),
        }
    }

    #[inline(always)]
    fn push_board(&mut self, bits: u16, gap: &Gap, at: Place, out: &mut impl Take) -> Result<()> {
        if self.rows > 0 {
            return self.refuse_the_rows();
        }
        // This board has no rows that the next could be a fifth to.
        self.gaps[3] = Gap::default();
        out.board(Board::from_bits(bits), gap, at)
    }

    #[inline(always)]
    fn push_row(&mut self, bits: u16, gap: Gap, at: Place, out: &mut impl Take) -> Result<()> {
        match self.rows {
            0 if self.continues_a_list_of_rows(gap) => {
                return at.fault("a list of rows needs 4, and this is a fifth");
            }
            0 => {
                self.bits = 0;
                self.at = at;
            }
            // The gap before the second row sets the shape for the others.
            1 => {}
            2 | 3 if gap.has_the_shape_of(self.gaps[1]) => {}
            _ => return self.refuse_the_rows(),
        }
        self.bits |= bits << (4 * self.rows);
        self.gaps[self.rows] = gap;
        self.rows += 1;

        // `bwwb/bbwb/bwwb/bwww` is whole at once. `bwwb/bbwb/bwwb bwww` waits
        // for the end of its line, as its last row may start another board.
        if self.rows == 4 && !gap.ends_line && self.has_even_delimiters() {
            return self.release(out);
        }
        Ok(())
    }

    /// Whether a list separates this row from the last board just as it
    /// separated that board's own rows.
    #[inline(always)]
    fn continues_a_list_of_rows(&self, gap: Gap) -> bool {
        let last = self.last_gap();
        gap.is_in_list && gap.has_the_shape_of(last) && gap.delimiters == last.delimiters
    }

    fn has_even_delimiters(&self) -> bool {
        let [_, second, third, fourth] = &self.gaps;
        second.delimiters == third.delimiters && third.delimiters == fourth.delimiters
    }

    /// Ends a line. This many `blank_lines` have come since the last row.
    #[inline(always)]
    pub fn end_line(&mut self, blank_lines: u32, out: &mut impl Take) -> Result<()> {
        if self.rows < 4 {
            return Ok(());
        }
        let needed = self.blank_lines_needed();
        if self.gaps[0].blank_lines < needed {
            return self.refuse_the_rows();
        }
        if blank_lines >= needed {
            return self.release(out);
        }
        Ok(())
    }

    /// How many empty lines the four rows need on each side, to be one board.
    ///
    /// | Between the rows | Needed | Since                                 |
    /// |------------------|--------|---------------------------------------|
    /// | 0, 0, 0          | 0      | they are a plain board                |
    /// | 1, 1, 1          | 1      | the file is double-spaced             |
    /// | 0, 0, 1          | 1      | the last row may be the next board's  |
    /// | 1, 1, 3          | 2      | the same, in a double-spaced file     |
    #[inline(always)]
    fn blank_lines_needed(&self) -> u32 {
        let second = self.gaps[1].blank_lines;
        let third = self.gaps[2].blank_lines;
        let fourth = self.gaps[3].blank_lines;
        if second == third && third == fourth {
            return second.min(1);
        }
        second.min(third).min(fourth).saturating_add(1)
    }

    pub fn finish(&mut self, out: &mut impl Take) -> Result<()> {
        self.end_line(Gap::EDGE_OF_INPUT, out)?;
        if self.rows > 0 {
            return self.refuse_the_rows();
        }
        Ok(())
    }

    #[inline(always)]
    fn release(&mut self, out: &mut impl Take) -> Result<()> {
        self.rows = 0;
        out.board(Board::from_bits(self.bits), &self.gaps[0], self.at)
    }

    #[cold]
    fn refuse_the_rows(&self) -> Result<()> {
        let cause = match self.rows {
            4 => "a row is missing or doubled: one board runs into the next".into(),
            rows => format!("a board needs 4 rows, and this has {rows}"),
        };
        self.at.fault(cause)
    }
}
