//! Refuses a comment or a cell that may hide a row of a table.

use crate::input::alphabet::visible;
use crate::input::fault::{Place, Result};
use crate::input::job::Settings;
use crate::input::limits::MOST_CELLS;
use crate::input::spelling::field::is_a_board;

/// Knows a row of one table by its looks.
#[derive(Clone, Copy)]
pub struct HiddenRow<'a> {
    pub delimiter: char,
    pub settings: Settings<'a>,
}

impl HiddenRow<'_> {
    /// The `# 2` of `# 2,0x008c` may be the name of a level.
    pub fn refuse_in_comment(self, line: &[u8], at: Place) -> Result<()> {
        if line.starts_with(b"# ") && self.is_a_row(&visible::text(line)) {
            return at.fault("this may be a row or a comment: quote its first cell, or use //");
        }
        Ok(())
    }

    /// A quote that is left open, or a ditto mark, takes all up to the next
    /// quote into one cell. That is good CSV, but it would lose boards.
    pub fn refuse_in_cell(self, cell: &str, row_start: Place) -> Result<()> {
        if cell.contains('\n') && cell.lines().any(|line| self.is_a_row(line)) {
            return row_start.fault("a quote in this row is left open, and swallows a board");
        }
        Ok(())
    }

    /// Whether `line` has several cells, and a board among them.
    fn is_a_row(self, line: &str) -> bool {
        let mut cells = line.split(self.delimiter).take(MOST_CELLS);
        line.contains(self.delimiter)
            && cells.any(|cell| is_a_board(cell.trim_start_matches("# "), self.settings))
    }
}
