//! The rows of a table, cut into cells.
//!
//! `csv_core` knows the format. We feed it lines, and so know the place of
//! each row, whatever the line ends.

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::input::alphabet::{Alphabet, visible};
use crate::input::doubts::hidden_row::HiddenRow;
use crate::input::fault::{Place, Result};
use crate::input::job::Settings;
use crate::input::limits::{LONGEST_RECORD, MOST_CELLS, TOO_LONG};
use crate::input::lines::Lines;
use crate::input::margin::parts::Parts;

/// Reads rows, and holds the last that was read.
pub struct Rows<'a> {
    parser: csv_core::Reader,
    alphabet: Alphabet,
    hidden_row: HiddenRow<'a>,
    at: Place,
    /// If the row takes several lines, all but its last, each with an LF.
    earlier_lines: Vec<u8>,
    /// The length of its last line, with the line end. That is still in the
    /// buffer of `Lines`, and to copy it would slow every row.
    last_line: usize,
    /// The cells without their quotes, one after another, and how much of the
    /// vector they fill.
    bytes: Vec<u8>,
    filled: usize,
    /// Where each cell ends in `bytes`, and the number of cells.
    ends: Vec<usize>,
    width: usize,
}

/// What to do with an empty line or a comment.
#[derive(Clone, Copy, PartialEq)]
enum Asides {
    Read,
    Skip,
    /// A comment that may be a row is refused.
    SkipOrRefuse,
}

/// The cells of one `line`. It has none if it is no row.
pub fn cells_of(line: &str, delimiter: u8, settings: Settings<'_>) -> Vec<String> {
    let mut bytes = line.as_bytes();
    // To make a parser takes far longer than this test.
    if is_aside(bytes, settings.alphabet) {
        return Vec::new();
    }
    Rows::new(delimiter, settings).read_first_row(&mut Lines::new(&mut bytes))
}

/// The names in a header's `cells`, unless it has too many. NumPy writes `# `
/// before them.
pub fn names(cells: impl Iterator<Item = impl AsRef<str>>) -> Option<Vec<String>> {
    let mut names = Vec::new();
    for cell in cells {
        if names.len() == MOST_CELLS {
            return None;
        }
        let name = cell.as_ref().trim().trim_start_matches("# ");
        names.push(name.trim_start().to_owned());
    }
    Some(names)
}

/// Whether a line is empty or a comment.
#[inline]
fn is_aside(line: &[u8], alphabet: Alphabet) -> bool {
    match line {
        [] => true,
        [b'#', b' ', ..] => !alphabet.is_chosen('#'),
        [b'/', ..] => Parts::of(&visible::text(line), alphabet).is_blank(),
        _ => false,
    }
}

impl<'a> Rows<'a> {
    pub fn new(delimiter: u8, settings: Settings<'a>) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            alphabet: settings.alphabet,
            hidden_row: HiddenRow {
                delimiter: delimiter.into(),
                settings,
            },
            at: Place::default(),
            earlier_lines: Vec::new(),
            last_line: 0,
            bytes: Vec::new(),
            filled: 0,
            ends: Vec::new(),
            width: 0,
        }
    }

    /// The cells of the next row that is not blank. It has none if it cannot be
    /// read.
    pub fn read_first_row(mut self, lines: &mut Lines<'_>) -> Vec<String> {
        while let Ok(true) = self.read(lines, Asides::Skip) {
            if self.width > 0 && !self.is_blank(lines) {
                return self.texts().collect();
            }
        }
        Vec::new()
    }

    /// Reads the names of the columns.
    pub fn read_header(&mut self, lines: &mut Lines<'_>) -> Result<Vec<String>> {
        self.read(lines, Asides::Read)?;
        Ok(names(self.texts()).unwrap_or_default())
    }

    /// Reads a row, and says whether there was one. An empty line or a comment
    /// is a row with no cells.
    pub fn next(&mut self, lines: &mut Lines<'_>) -> Result<bool> {
        self.read(lines, Asides::SkipOrRefuse)
    }

    /// After a fault, the parser is in the middle of a row, and is of no more
    /// use.
    fn read(&mut self, lines: &mut Lines<'_>, asides: Asides) -> Result<bool> {
        self.at = lines.at;
        self.earlier_lines.clear();
        self.last_line = 0;
        self.filled = 0;
        self.width = 0;
        // A row goes on for as many lines as a quote is open.
        while let Some(line) = lines.next()? {
            let is_first_line = self.earlier_lines.is_empty();
            if is_first_line && asides != Asides::Read && is_aside(line.text, self.alphabet) {
                if asides == Asides::SkipOrRefuse {
                    self.hidden_row.refuse_in_comment(line.text, self.at)?;
                }
                return Ok(true);
            }
            let has_ended = self.add_line(line.text)?;
            if has_ended {
                // An LF at the start is the second half of the last line's CRLF.
                self.last_line = line.raw.strip_prefix(b"\n").unwrap_or(line.raw).len();
                if !is_first_line {
                    for cell in self.texts() {
                        self.hidden_row.refuse_in_cell(&cell, self.at)?;
                    }
                }
                return Ok(true);
            }
            self.earlier_lines.extend(line.text);
            self.earlier_lines.push(b'\n');
        }
        if !self.earlier_lines.is_empty() {
            return self.at.fault("a quote in this row is never closed");
        }
        Ok(false)
    }

    /// The row as it is written. `lines` must not have been read since.
    fn raw(&self, lines: &Lines<'_>) -> Vec<u8> {
        [&self.earlier_lines, lines.just_read(self.last_line)].concat()
    }

    /// Cuts one more line of the row, and says whether the row has ended.
    fn add_line(&mut self, line: &[u8]) -> Result<bool> {
        let length = self.earlier_lines.len() + line.len();
        if length > LONGEST_RECORD {
            return self.at.fault(TOO_LONG);
        }
        // A row has no more bytes in its cells, and no more cells, than it has
        // bytes with its line end. The parser wants room for one more.
        let room = length + 2;
        if self.bytes.len() < room {
            self.bytes.resize(room, 0);
            self.ends.resize(room.min(MOST_CELLS), 0);
        }
        // The parser would take an empty line for the end of the input.
        if !line.is_empty() {
            self.parse(line)?;
        }
        self.parse(b"\n")
    }

    /// Gives the parser more `text`, and says whether the row has ended.
    #[inline(always)]
    fn parse(&mut self, text: &[u8]) -> Result<bool> {
        let (outcome, _, bytes, cells) = self.parser.read_record(
            text,
            &mut self.bytes[self.filled..],
            &mut self.ends[self.width..],
        );
        self.filled += bytes;
        self.width += cells;
        if outcome == ReadRecordResult::OutputEndsFull {
            let cause = format!("a row has at most {MOST_CELLS} cells");
            return self.at.fault(cause);
        }
        Ok(outcome == ReadRecordResult::Record)
    }

    /// Where the row starts.
    pub fn at(&self) -> Place {
        self.at
    }

    /// The number of its cells.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        let start = match column {
            0 => 0,
            _ => self.ends[column - 1],
        };
        &self.bytes[start..self.ends[column]]
    }

    fn texts(&self) -> impl Iterator<Item = String> {
        (0..self.width).map(|column| visible::text(self.cell(column)).into_owned())
    }

    /// Whether the row is such as `,,`, `|---|---|` or `#hard`. The `#` of
    /// `#1,0x8c` starts no comment, since that row has several cells.
    pub fn is_blank(&self, lines: &Lines<'_>) -> bool {
        let raw = self.raw(lines);
        let text = visible::text(&raw);
        if self.width > 1 && text.contains('#') {
            return false;
        }
        Parts::of(&text, self.alphabet).is_blank()
    }

    /// Where the text of a cell starts, for a fault. It parses the row again,
    /// and so spoils the cells.
    pub fn place_of(&mut self, column: usize, lines: &Lines<'_>) -> Place {
        let raw = self.raw(lines);
        let mut start = 0;
        self.parser.reset();
        for _ in 0..column {
            let (_, length, _) = self.parser.read_field(&raw[start..], &mut self.bytes);
            start += length;
        }
        if raw[start..].starts_with(b"\"") {
            start += 1;
        }
        self.at.after(&raw[..start])
    }
}
