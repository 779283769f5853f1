//! The rows of a table, cut into cells. `csv_core` knows the format.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::is_a_board;
use crate::input::lines::{LONGEST_RECORD, TOO_LONG};
use crate::input::spelling::{symbol, words};
use crate::input::text::margin;
use crate::input::{Lines, Place, Result, Settings};

/// Four times what a spreadsheet has.
const MOST_CELLS: usize = 1 << 16;
/// How far below a header to look for its first row.
const NEAR_LINES: usize = 20;

/// It holds the last row that was read.
pub struct Rows<'a> {
    parser: csv_core::Reader,
    delimiter: char,
    settings: Settings<'a>,
    pub at: Place,
    pub width: usize,
    raw: Vec<u8>,
    /// The cells without their quotes, and where each ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(delimiter: u8, settings: Settings<'a>) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter: delimiter.into(),
            settings,
            at: Place::default(),
            width: 0,
            raw: Vec::new(),
            bytes: Vec::new(),
            ends: Vec::new(),
        }
    }

    /// Looks ahead at the header and the first row. What cannot be read has no cells.
    pub fn top(mut self, lines: &mut Lines<'_>) -> (Vec<String>, Vec<String>) {
        lines.ahead(|lines| {
            let names = self.header(lines).unwrap_or_default();
            let has_a_row = (0..NEAR_LINES).any(|_| self.next(lines).is_ok() && !self.is_blank());
            (
                names,
                if has_a_row {
                    self.texts().collect()
                } else {
                    Vec::new()
                },
            )
        })
    }

    /// The names of the columns, which may stand behind `# `.
    pub fn header(&mut self, lines: &mut Lines<'_>) -> Result<Vec<String>> {
        self.read(lines, true)?;
        Ok(self
            .texts()
            .map(|name| name.trim_start_matches("# ").trim().into())
            .collect())
    }

    /// Reads a row, and says whether there was one. An empty line or a comment has no cells.
    pub fn next(&mut self, lines: &mut Lines<'_>) -> Result<bool> {
        self.read(lines, false)
    }

    fn read(&mut self, lines: &mut Lines<'_>, is_header: bool) -> Result<bool> {
        let mut written = 0;
        self.width = 0;
        self.at = lines.at;
        self.raw.clear();
        while let Some(line) = lines.next()? {
            let start = self.raw.len();
            if start == 0 && !is_header && self.is_aside(line.text)? {
                return Ok(true);
            }
            self.raw.reserve(line.text.len() + 1);
            self.raw.extend_from_slice(line.text);
            self.raw.push(b'\n');
            if self.parse(start, &mut written)? {
                return if start == 0 {
                    Ok(true)
                } else {
                    self.refuse_swallowed_rows()
                };
            }
        }
        if self.raw.is_empty() {
            Ok(false)
        } else {
            self.at.fault("a quote in this row is never closed")
        }
    }

    /// Whether a line is empty or a comment.
    fn is_aside(&self, line: &[u8]) -> Result<bool> {
        match line {
            [b'#', b' ', ..] if self.is_a_row(&symbol::text(line)) => self
                .at
                .fault("this may be a row or a comment: quote its first cell, or use //"),
            [mark @ b'#', b' ', ..] | [mark @ b'/', b'/', ..] => {
                Ok(!symbol::is_chosen(char::from(*mark), self.settings.pair))
            }
            _ => Ok(line.is_empty()),
        }
    }

    /// Whether `line` has several cells, and a board among them.
    fn is_a_row(&self, line: &str) -> bool {
        let mut cells = line.split(self.delimiter).take(MOST_CELLS);
        let is_board = |cell: &str| is_a_board(cell.trim_start_matches("# "), self.settings);
        line.contains(self.delimiter) && cells.any(is_board)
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
            return self
                .at
                .fault(format!("a row has at most {MOST_CELLS} cells"));
        }
        Ok(outcome == ReadRecordResult::Record)
    }

    /// A quote left open, or a ditto mark, takes all up to the next quote into one cell.
    fn refuse_swallowed_rows(&self) -> Result<bool> {
        let has_a_row =
            |cell: &str| cell.contains('\n') && cell.lines().any(|it| self.is_a_row(it));
        if self.texts().any(|cell| has_a_row(&cell)) {
            return self
                .at
                .fault("a quote in this row is left open, and swallows a board");
        }
        Ok(true)
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start..self.ends[column]]
    }

    fn texts(&self) -> impl Iterator<Item = String> {
        (0..self.width).map(|column| symbol::text(self.cell(column)).into_owned())
    }

    /// Whether the row is such as `,,`, `|---|---|` or `#hard`. In `#1,0x8c` the `#` is a name's.
    pub fn is_blank(&self) -> bool {
        let text = symbol::text(&self.raw);
        let chosen = self.settings.pair;
        let is_named = self.width > 1 && text.contains('#');
        !is_named && words::is_blank(margin::content(&text, chosen), chosen)
    }

    /// Where a cell starts, for a fault. It parses the row again, and so overwrites `bytes`.
    pub fn place(&mut self, column: usize) -> Place {
        let mut start = 0;
        self.parser.reset();
        for _ in 0..column {
            start += self
                .parser
                .read_field(&self.raw[start..], &mut self.bytes)
                .1;
        }
        let quote = usize::from(self.raw[start..].starts_with(b"\""));
        self.at.after(&self.raw[..start + quote])
    }
}
