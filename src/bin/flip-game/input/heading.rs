//! Decides, once, whether a line is a table's heading or only a title.
//!
//! Its cells must look like a heading, and the first row below must bear that out. `Board, week 1`
//! looks like one too, but above a grid it is a title.

use super::candidate::is_digits;
use super::csv::{self, Csv};
use super::field;
use super::lex::Lexer;
use super::line::{LONGEST_RECORD, Line, Position, Stop, Text};
use super::looks::Looks;
use super::object::is_object;
use super::symbol::{Pair, to_text, visible};
use super::table::Table;

/// The most that a heading may take, with any line ends inside its quotes.
const LONGEST_HEADING: usize = 1 << 16;

struct Heading {
    table: Table,
    /// In lower case, up to the last that is not empty.
    names: Vec<String>,
    /// It is column numbers, which are never a mere title above an index.
    is_numbers: bool,
    /// It starts with `#`, and stays a comment unless a good row follows.
    is_comment: bool,
}

/// The table that the `line` at the start of `text` heads, and the length of its heading.
pub fn table(
    line: &Line<'_>,
    text: Text<'_>,
    chosen: Option<Pair>,
    is_numbers: bool,
) -> Result<Option<(Table, usize)>, Stop> {
    let start = line.text.len() - line.text.trim_start_matches('\u{feff}').len();
    let text = text.after(start);
    for delimiter in [b'\t', b';', b','] {
        if !line.text.contains([delimiter.into(), '"']) {
            continue;
        }
        let mut table =
            Table { csv: Csv::new(delimiter, line.end), widths: 0..=0, board_column: None, chosen };
        let row = match table.row(text.up_to(LONGEST_HEADING), Position::default()) {
            Err(Stop::Fault(_)) => continue,
            row => row?,
        };
        let Some(mut heading) = Heading::of(table, row, is_numbers) else { continue };
        if heading.is_borne_out(text.after(row.len()).up_to(2 * LONGEST_RECORD))? {
            return Ok(Some((heading.table, start + row.len())));
        }
    }
    Ok(None)
}

impl Heading {
    /// It has two cells or more, and either just one `board`, or an empty first cell for an index.
    fn of(mut table: Table, row: &[u8], is_numbers: bool) -> Option<Self> {
        let is_padding = |c: char| c.is_whitespace() || c == '"';
        let name = |cell| visible(&to_text(cell)).trim_matches(is_padding).to_lowercase();
        let mut names = Vec::from_iter(table.cells(row).map(name));
        let width = names.len();
        names.truncate(
            1 + names.iter().rposition(|name| !name.is_empty()).filter(|&last| last > 0)?,
        );
        table.board_column = names.iter().position(|name| name == "board");
        table.widths = if table.board_column == Some(0) { 1..=width } else { names.len()..=width };
        let boards = names.iter().filter(|&name| name == "board").count();
        let is_comment = row.starts_with(b"#");
        (boards == 1 || boards == 0 && names[0].is_empty()).then_some(Self {
            table,
            names,
            is_numbers,
            is_comment,
        })
    }

    /// The first row with pieces in it decides. A count, a list or an object shows that there is no table.
    fn is_borne_out(&mut self, mut below: Text<'_>) -> Result<bool, Stop> {
        let chosen = self.table.chosen;
        // How many cells the first row has, if that is not the one that decides.
        let mut first_width = None;
        loop {
            while let Some(length) = csv::skipped(below)? {
                below = below.after(length);
            }
            let indent = below.bytes.iter().take_while(|byte| b" \t[".contains(byte)).count();
            match below.bytes.get(indent) {
                Some(b'{') if is_object(below.after(indent), chosen)? => return Ok(false),
                _ if below.bytes.is_empty() => return Ok(first_width > Some(1) && !self.is_comment),
                _ => {}
            }
            let row = match self.table.row(below, Position::default()) {
                // The table's reader names the fault.
                Err(Stop::Fault(_)) => {
                    return Ok(!self.table.csv.cells.is_empty() && !self.is_comment);
                }
                row => row?,
            };
            let text = to_text(row);
            let width = self.table.csv.cells.len();
            below = below.after(row.len());
            if text.trim() == "[" || is_digits(text.trim()) && !self.is_board(row) {
                return Ok(false);
            } else if self.table.is_aside(row) {
                continue;
            } else if Looks::of(&text, chosen).holds_data() {
                // Below another title, only a row of the right width is evidence.
                let may_be_a_row = first_width.is_none() || width > 1 && self.table.has_width(row);
                return Ok(may_be_a_row
                    && self.table.board_column.map_or_else(
                        || self.heads_an_index(row),
                        |column| self.heads_boards(row, column),
                    ));
            } else if width > 1 && !self.table.has_width(row) || self.is_outdone_by(row) {
                return Ok(false);
            }
            first_width.get_or_insert(width);
        }
    }

    /// Whether a `row` with no pieces is the real heading, below a title that only looks like one.
    fn is_outdone_by(&self, row: &[u8]) -> bool {
        let has_no_index = self.table.cells(row).next().is_some_and(|it| self.table.is_blank(it));
        let words = Looks::of(&to_text(row), None).words;
        words.iter().any(|word| word.eq_ignore_ascii_case("board"))
            || self.table.board_column.is_none() && has_no_index
    }

    /// Whether `row` is meant for a table with a board `column`, even if something is wrong with it.
    fn heads_boards(&self, row: &[u8], column: usize) -> bool {
        let cells = Vec::from_iter(self.table.cells(row));
        let boards = Vec::from_iter((0..cells.len()).filter(|&at| self.is_board(cells[at])));
        let filled = cells.iter().filter(|cell| !self.table.is_blank(cell)).count();
        let is_unnamed =
            |&at: &usize| self.is_comment || self.names.get(at).is_none_or(String::is_empty);

        let is_a_list = boards.len() == filled && boards.iter().any(is_unnamed);
        let is_good = self.table.has_width(row) && boards.contains(&column);
        let is_a_bad_row = cells.len() > 1 && (!boards.is_empty() || self.pieces(row).is_none());
        !is_a_list && (is_good || is_a_bad_row && !self.is_comment)
    }

    /// Whether the first cell of `row` is an index, and not a board or a piece of one.
    fn heads_an_index(&self, row: &[u8]) -> bool {
        let cells = Vec::from_iter(self.table.cells(row));
        let filled = 1 + cells.iter().rposition(|cell| !self.table.is_blank(cell)).unwrap_or(0);
        let fits = self.table.has_width(row) && (2..=self.names.len()).contains(&filled);
        let is_whole = self.is_board(cells[0]) || self.pieces(row).is_some_and(|it| it % 4 == 0);
        fits && !self.table.is_blank(cells[0]) && (self.is_numbers || !is_whole)
    }

    fn is_board(&self, cell: &[u8]) -> bool {
        field::read(cell, Position::default(), self.table.chosen).is_ok()
    }

    /// How many pieces `row` has, if it is a row's worth or more, in like words, and nothing else.
    fn pieces(&self, row: &[u8]) -> Option<usize> {
        let words = Lexer::new(self.table.chosen).words(&to_text(row));
        let pieces = words.iter().map(|word| word.1).sum();
        (pieces >= 4 && words.iter().all(|word| word.1 == words[0].1)).then_some(pieces)
    }
}
