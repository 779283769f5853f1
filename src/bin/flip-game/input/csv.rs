//! Cuts the rows of a CSV or TSV file into cells. `csv_core` knows the format.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::line::{LONGEST_RECORD, Position, Stop, Text, line_end};

pub struct Csv {
    /// It is slow to build, so it waits for the first quote.
    parser: Option<csv_core::Reader>,
    delimiter: u8,
    /// The file's lines end in a way that CSV does not know, so each is a row.
    is_line_by_line: bool,
    /// Those of the last row, as they are written. Quotes are separators to the lexer, so they stay.
    pub cells: Vec<Range<usize>>,
}

impl Csv {
    pub fn new(delimiter: u8, line_end: &[u8]) -> Self {
        let is_line_by_line = !matches!(line_end, [] | [b'\r' | b'\n', ..]);
        Self { parser: None, delimiter, is_line_by_line, cells: Vec::new() }
    }

    /// Finds the cells of the row that starts `text`, and returns the row without its line end.
    /// `skipped` must have found nothing there.
    pub fn row<'a>(&mut self, text: Text<'a>, at: Position) -> Result<&'a [u8], Stop> {
        let text = if self.is_line_by_line { Text::whole(line(text, at)?) } else { text };
        let bytes = text.up_to(LONGEST_RECORD).bytes;
        match memchr::memchr3(b'"', b'\r', b'\n', bytes) {
            Some(end) if bytes[end] == b'"' => self.any_row(text, at),
            Some(end) => Ok(self.plain_row(&bytes[..end])),
            None => text.unended(at, Ok(self.plain_row(bytes))),
        }
    }

    /// The fast way for a `row` with no quote.
    fn plain_row<'a>(&mut self, row: &'a [u8]) -> &'a [u8] {
        let mut start = 0;
        self.cells.clear();
        for end in memchr::memchr_iter(self.delimiter, row).chain([row.len()]) {
            self.cells.push(start..end);
            start = end + 1;
        }
        row
    }

    pub fn any_row<'a>(&mut self, text: Text<'a>, at: Position) -> Result<&'a [u8], Stop> {
        let bytes = text.up_to(LONGEST_RECORD).bytes;
        let mut cell = 0..0;
        let mut unused = [0; 64];
        self.cells.clear();
        let parser = self
            .parser
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(self.delimiter).build());
        parser.reset();
        // Each turn takes a byte or more. After the last comes the line end that a file may lack.
        while cell.end < bytes.len() || cell.end == text.bytes.len() && text.at_end {
            let rest = if cell.end < bytes.len() { &bytes[cell.end..] } else { b"\n" };
            let (outcome, length, _) = parser.read_field(rest, &mut unused);
            cell.end += length.max(1);
            if let ReadFieldResult::Field { record_end } = outcome {
                let place = cell.start..cell.end - 1;
                if has_run_on(&bytes[place.clone()]) {
                    break;
                }
                self.cells.push(place);
                cell.start = cell.end;
                if record_end {
                    return Ok(&bytes[..cell.end - 1]);
                }
            }
        }
        let fault = at.after(&bytes[..cell.start]).fault("this quote is never closed");
        if cell.end < bytes.len() { fault } else { text.unended(at, fault) }
    }
}

/// Whether a cell spans lines only because its quote was left open, and a later one has closed it.
fn has_run_on(cell: &[u8]) -> bool {
    let quotes = || cell.iter().filter(|&&byte| byte == b'"').count();
    cell.starts_with(b"\"")
        && cell.iter().any(|byte| b"\r\n".contains(byte))
        && (quotes() % 2 == 1 || !cell.trim_ascii_end().ends_with(b"\""))
}

/// The length of the line end or byte-order mark that starts `text`. No row starts with those.
#[inline]
pub fn skipped(text: Text<'_>) -> Result<Option<usize>, Stop> {
    match text.bytes {
        // A CRLF may arrive in two halves.
        [] | [b'\r'] if !text.at_end => Err(Stop::Wait),
        [0xef, 0xbb, 0xbf, ..] => Ok(Some(3)),
        bytes => Ok(line_end(bytes)),
    }
}

/// The line that starts `text`, with no thought for quotes.
pub fn line(text: Text<'_>, at: Position) -> Result<&[u8], Stop> {
    let bytes = text.up_to(LONGEST_RECORD).bytes;
    match (0..bytes.len()).find(|&offset| line_end(&bytes[offset..]).is_some()) {
        Some(length) => Ok(&bytes[..length]),
        None => text.unended(at, Ok(bytes)),
    }
}
