//! Single pieces with gaps between them, which must make one row or one board.

use super::fault::{Cause, Fault, Position};
use super::gap::Gap;

#[derive(Default)]
pub struct Spaced {
    pub bits: u16,
    pub length: usize,
    /// Each piece's place, and the gap before it.
    pub places: [Position; 16],
    pub gaps: [Gap; 16],
    /// It began with a bracket that is still open, so it may run over several lines.
    pub is_list: bool,
}

impl Spaced {
    #[inline(always)]
    pub fn push(&mut self, bit: u16, at: Position, gap: Gap) -> Result<(), Fault> {
        if self.length == 0 {
            self.bits = 0;
            self.is_list = gap.opened > 0;
        } else if self.length == 16 {
            self.check_marked_rows(true)?;
            return Cause::SpacedLength { pieces: 17, is_list: self.is_list }.at(self.places[0]);
        }
        self.bits |= bit << self.length;
        self.places[self.length] = at;
        self.gaps[self.length] = gap;
        self.length += 1;
        Ok(())
    }

    /// Whether a line end is the end of it.
    pub fn ends_with_its_line(&self) -> bool {
        !self.is_list || matches!(self.length, 4 | 16) && self.first_line() == self.length
    }

    /// Refuses anything but a row with no empty cell, or a board whose marked rows hold four each.
    pub fn check(&self) -> Result<(), Fault> {
        if self.length == 4 {
            return self.check_cells();
        }
        let rows = self.check_marked_rows(false)?;
        match self.length {
            16 => Ok(()),
            _ if rows > 1 => Cause::RowsOnLine(rows).at(self.places[0]),
            pieces => Cause::SpacedLength { pieces, is_list: self.is_list }.at(self.places[0]),
        }
    }

    fn joints(&self) -> &[Gap] {
        &self.gaps[1..self.length]
    }

    fn first_line(&self) -> usize {
        1 + self.joints().iter().take_while(|gap| gap.line_ends == 0).count()
    }

    fn check_cells(&self) -> Result<(), Fault> {
        let narrowest = self.joints().iter().map(Gap::columns).min();
        match self.joints().iter().position(|gap| Some(gap.columns()) > narrowest) {
            Some(joint) => Cause::EmptyCell.at(self.places[joint + 1]),
            None => Ok(()),
        }
    }

    /// Counts the rows that the gaps mark off. If `is_cut`, the last row may go on.
    fn check_marked_rows(&self, is_cut: bool) -> Result<usize, Fault> {
        let starts = self.row_starts();
        let mut start = 0;
        for end in (1..=self.length).filter(|&end| end == self.length || starts & (1 << end) != 0) {
            if starts != 0 && end - start != 4 && !(is_cut && end == self.length) {
                if end < self.length && self.gaps[end].columns() > 1 {
                    self.check_cells()?;
                }
                return Cause::RowLength(end - start).at(self.places[start]);
            }
            start = end;
        }
        Ok(starts.count_ones() as usize + 1)
    }

    /// A bit for each piece that a gap of its own kind shows to begin a row.
    fn row_starts(&self) -> u32 {
        let width = self.first_line();
        let line_starts = self.pieces_where(|_, gap| gap.line_ends > 0);
        let by_delimiter = self.unusual(|gap| (gap.delimiters, gap.columns().into()));
        let by_spacing = self.unusual(|gap| (gap.marks, gap.spaces));
        if line_starts != self.pieces_where(|piece, _| piece % width == 0) {
            // A list that is merely wrapped has lines of one length.
            line_starts
        } else if by_delimiter == 0 && line_starts == 0 && by_spacing.count_ones() == 3 {
            // Any other number of wider spaces is only loose typing.
            by_spacing
        } else {
            by_delimiter
        }
    }

    /// The pieces whose gap is not of the commonest kind.
    fn unusual(&self, kind: impl Fn(&Gap) -> (u32, u32)) -> u32 {
        let unlike = |usual| self.pieces_where(|_, gap| kind(gap) != usual);
        let candidates = self.joints().iter().take(4).map(|gap| unlike(kind(gap)));
        candidates.min_by_key(|pieces| pieces.count_ones()).unwrap_or(0)
    }

    fn pieces_where(&self, test: impl Fn(usize, &Gap) -> bool) -> u32 {
        (1..).zip(self.joints()).map(|(piece, gap)| u32::from(test(piece, gap)) << piece).sum()
    }
}
