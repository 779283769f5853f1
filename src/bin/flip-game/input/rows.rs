//! The rows of a table, cut into cells. `csv_core` knows the format.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::fault::{Place, Result};
use super::lines::{LONGEST_RECORD, Lines, TOO_LONG};
use super::looks::Share;
use super::symbol::{self, Pair};
use super::{margin, words};

/// Four times what a spreadsheet has.
const MOST_CELLS: usize = 1 << 16;

/// It holds the last row that was read.
pub struct Rows {
    parser: csv_core::Reader,
    delimiter: char,
    chosen: Option<Pair>,
    pub at: Place,
    pub width: usize,
    raw: Vec<u8>,
    /// The cells without their quotes, and where each ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Rows {
    pub fn new(delimiter: u8, chosen: Option<Pair>) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter: delimiter.into(),
            chosen,
            at: Place::default(),
            width: 0,
            raw: Vec::new(),
            bytes: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// The names of the columns, which may stand in a comment.
    pub fn header(&mut self, lines: &mut Lines<'_>) -> Result<Vec<String>> {
        self.read(lines, true)?;
        Ok(self.texts().iter().map(|name| name.trim_start_matches("# ").trim().into()).collect())
    }

    /// Reads a row, and says whether there was one.
    pub fn next(&mut self, lines: &mut Lines<'_>) -> Result<bool> {
        self.read(lines, false)
    }

    /// The cells of the next row that is not blank.
    pub fn next_with_text(&mut self, lines: &mut Lines<'_>) -> Result<Vec<String>> {
        while self.next(lines)? && self.is_blank() {}
        Ok(self.texts())
    }

    fn read(&mut self, lines: &mut Lines<'_>, is_header: bool) -> Result<bool> {
        let mut written = 0;
        let mut height = 0;
        self.width = 0;
        self.raw.clear();
        while let Some(line) = lines.next()? {
            if height == 0 && !is_header && self.is_aside(line.text, line.at)? {
                continue;
            } else if height == 0 {
                self.at = line.at;
            }
            height += 1;
            let start = self.raw.len();
            self.raw.extend_from_slice(line.text);
            self.raw.push(b'\n');
            if self.parse(start, &mut written)? {
                return if height == 1 { Ok(true) } else { self.refuse_swallowed_rows() };
            }
        }
        if height == 0 { Ok(false) } else { self.at.fault("a quote in this row is never closed") }
    }

    /// Whether a line is empty or a comment.
    fn is_aside(&self, line: &[u8], at: Place) -> Result<bool> {
        if line.starts_with(b"# ") {
            let text = symbol::text(line);
            if text.contains(self.delimiter) && Share::of(&text, self.chosen).holds_a_board() {
                return at.fault("this may be a row or a comment: quote its first cell, or use //");
            }
        }
        let has_slashes = line.starts_with(b"//") && !symbol::is_chosen('/', self.chosen);
        let has_hash = line.starts_with(b"# ") && !symbol::is_chosen('#', self.chosen);
        Ok(line.is_empty() || has_slashes || has_hash)
    }

    /// Cuts the row from `start` on, and says whether it has ended.
    fn parse(&mut self, start: usize, written: &mut usize) -> Result<bool> {
        let length = self.raw.len();
        if length > LONGEST_RECORD + 1 {
            return self.at.fault(TOO_LONG);
        } else if self.bytes.len() <= length {
            self.bytes.resize(length + 1, 0);
            self.ends.resize(MOST_CELLS.min(length + 1), 0);
        }
        let bytes = &mut self.bytes[*written..];
        let ends = &mut self.ends[self.width..];
        let (outcome, _, bytes, cells) = self.parser.read_record(&self.raw[start..], bytes, ends);
        *written += bytes;
        self.width += cells;
        if outcome == ReadRecordResult::OutputEndsFull {
            return self.at.fault(format!("a row has at most {MOST_CELLS} cells"));
        }
        Ok(outcome == ReadRecordResult::Record)
    }

    /// A quote left open, or a ditto mark, takes all up to the next quote into one cell.
    fn refuse_swallowed_rows(&self) -> Result<bool> {
        let is_row = |line: &str| {
            let mut cells = line.split(self.delimiter);
            line.contains(self.delimiter)
                && cells.any(|it| Share::of(it, self.chosen).holds_a_board())
        };
        let has_a_row = |cell: &String| cell.contains('\n') && cell.lines().any(is_row);
        if self.texts().iter().any(has_a_row) {
            return self.at.fault("a quote in this row is left open, and swallows a board");
        }
        Ok(true)
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start..self.ends[column]]
    }

    pub fn texts(&self) -> Vec<String> {
        (0..self.width).map(|column| symbol::text(self.cell(column)).into_owned()).collect()
    }

    /// Whether the row has only empty cells, or is a rule, a fence, or a comment of one cell.
    pub fn is_blank(&self) -> bool {
        let text = symbol::text(&self.raw);
        let is_named = self.width > 1 && text.contains('#');
        !is_named && words::is_blank(margin::content(&text, self.chosen), self.chosen)
    }

    /// Where the text of a cell starts. It spoils the cells, so it is only for a fault.
    pub fn place(&mut self, column: usize) -> Place {
        let mut start = 0;
        self.parser.reset();
        for _ in 0..column {
            start += self.parser.read_field(&self.raw[start..], &mut self.bytes).1;
        }
        let quote = usize::from(self.raw[start..].starts_with(b"\""));
        self.at.after(&self.raw[..start + quote])
    }
}
