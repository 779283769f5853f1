//! Finds the `board` field of a JSON object or of a table's row. Libraries parse both.

use std::borrow::Cow;
use std::ops::Range;

use serde_json::Value;

use super::line::{Position, SIGHT, Stop, Text};
use super::symbol::{to_text, visible};

const LONGEST_RECORD: usize = 1 << 20;

/// A record's length, and the offset and text of its board.
pub struct Record<'a> {
    pub length: usize,
    pub offset: usize,
    pub board: Cow<'a, [u8]>,
}

/// Whether the brace that starts `text` begins `{}` or `{"key":`. Any other is a bracket, as in C.
pub fn is_object(text: Text<'_>) -> Result<bool, Stop> {
    let text = text.up_to(SIGHT).after(1);
    let mut marks = text.bytes.iter().filter(|byte| byte.is_ascii_graphic());
    let after_key = match marks.next() {
        Some(quote @ (b'"' | b'\'')) => marks.skip_while(|&byte| byte != quote).nth(1),
        Some(_) => return Ok(text.bytes.trim_ascii_start().starts_with(b"}")),
        None => None,
    };
    if after_key.is_none() && !text.at_end { Err(Stop::Wait) } else { Ok(after_key == Some(&b':')) }
}

pub fn object(text: Text<'_>, at: Position) -> Result<Record<'_>, Stop> {
    let found = match find_board(text, at) {
        // Released versions take any Unicode space in what `--format json` writes.
        Err(fault @ Stop::Fault(_)) => {
            let start = text.up_to(SIGHT);
            let ascii = start.bytes.iter().map(|&byte| if byte < 0x80 { byte } else { b' ' });
            let outcome = find_board(Text { bytes: &Vec::from_iter(ascii), ..start }, at);
            outcome.map_err(|stop| if stop == Stop::Wait { stop } else { fault })
        }
        outcome => outcome,
    };
    let (field, length) = found?;
    let raw = &text.bytes[field.clone()];
    let board = match raw.contains(&b'\\').then(|| serde_json::from_slice(raw)) {
        Some(Ok(Value::String(text))) => text.into_bytes().into(),
        Some(Ok(list)) => list.to_string().into_bytes().into(),
        _ => raw.into(),
    };
    Ok(Record { length, offset: field.start, board })
}

/// The place of an object's board, and the object's length.
fn find_board(text: Text<'_>, at: Position) -> Result<(Range<usize>, usize), Stop> {
    #[derive(serde::Deserialize)]
    struct Object<'a> {
        #[serde(borrow)]
        board: Option<&'a serde_json::value::RawValue>,
    }
    let bytes = text.up_to(LONGEST_RECORD).bytes;
    let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter::<Object<'_>>();
    match objects.next().transpose() {
        Ok(Some(Object { board: Some(raw) })) => {
            let start = raw.get().as_ptr().addr() - bytes.as_ptr().addr();
            Ok((start..start + raw.get().len(), objects.byte_offset()))
        }
        Ok(_) => at.fault("this object has no board field: cut the boards out, as jq can"),
        Err(error) if error.is_eof() => unended(text, at, "this object is never closed"),
        Err(error) => {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
            let offset = lines.map(<[u8]>::len).sum::<usize>() + error.column() - 1;
            let cause = format!("bad JSON: {error}");
            at.after(&bytes[..offset]).fault(cause.split(" at line").next().unwrap_or(""))
        }
    }
}

/// A CSV or TSV file whose header names a `board` column, or leaves its first cell to an index.
#[derive(Clone)]
pub struct Table {
    parser: Box<csv_core::Reader>,
    has_index: bool,
    width: usize,
    pub board_column: Option<usize>,
}

impl Table {
    /// The table that this line would head.
    pub fn under(line: &str) -> Option<Self> {
        [b'\t', b';', b','].into_iter().filter(|byte| line.as_bytes().contains(byte)).find_map(
            |byte| {
                // The other kind of parser does not survive `clone`.
                let mut parser = csv_core::ReaderBuilder::new().delimiter(byte).nfa(true).build();
                let cells =
                    cells(&mut parser, Text::whole(line.as_bytes()), Position::default()).ok()?;
                let board_column = cells.iter().position(|cell| content(cell) == "board");
                let (has_index, width) = (content(cells[0]).is_empty(), width(&cells));
                let is_table = width > 1 && (has_index || board_column.is_some());
                is_table.then_some(Self { parser: parser.into(), has_index, width, board_column })
            },
        )
    }

    /// Whether the first row fits. Under a mere title it is wider, has one cell, or has no index.
    pub fn fits(&mut self, text: Text<'_>, at: Position) -> Result<bool, Stop> {
        let row = cells(&mut self.parser, text, at)?;
        let narrowest = if self.board_column.is_some() { 1 } else { 2 };
        let lacks_index = self.has_index && content(row[0]).is_empty();
        Ok(row.len() > 1 && !lacks_index && (narrowest..=self.width).contains(&width(&row)))
    }

    /// The row that starts `text`, up to its line end. Empty rows, comments and fences are none.
    pub fn row<'a>(&mut self, text: Text<'a>, at: Position) -> Result<Option<Record<'a>>, Stop> {
        let cells = cells(&mut self.parser, text, at)?;
        let is_aside = |cell: &[u8]| cell.starts_with(b"# ") || cell.trim_ascii() == b"```";
        if width(&cells) == 0 || cells.len() == 1 && is_aside(cells[0]) {
            return Ok(None);
        } else if cells.len() < self.width || width(&cells) > self.width {
            return at.fault(format!(
                "the header has {} cells, and this row has {}",
                self.width,
                cells.len()
            ));
        }
        let length = |cells: &[&[u8]]| cells.iter().map(|cell| cell.len() + 1).sum::<usize>();
        let column = self.board_column.unwrap_or(1);
        let offset = length(&cells[..column]);
        if content(cells[column]).is_empty() {
            return at.after(&text.bytes[..offset]).fault("this cell is empty");
        }
        Ok(Some(Record { length: length(&cells) - 1, offset, board: cells[column].into() }))
    }
}

/// The cells of a row as they are written. Quotes are separators to the lexer, so they may stay.
fn cells<'a>(
    parser: &mut csv_core::Reader,
    text: Text<'a>,
    at: Position,
) -> Result<Vec<&'a [u8]>, Stop> {
    let bytes = text.up_to(LONGEST_RECORD).bytes;
    let mut cells = Vec::new();
    let mut cell = 0..0;
    parser.reset();
    while cell.end < bytes.len() || cell.end == text.bytes.len() && text.at_end {
        let rest = if cell.end < bytes.len() { &bytes[cell.end..] } else { b"\n" };
        let (outcome, length, _) = parser.read_field(rest, &mut [0; 64]);
        cell.end += length;
        if let csv_core::ReadFieldResult::Field { record_end } = outcome {
            cells.push(&bytes[cell.start..cell.end - 1]);
            cell.start = cell.end;
            if record_end {
                return Ok(cells);
            }
        }
    }
    unended(text, at, "a quote in this row is never closed")
}

fn content(cell: &[u8]) -> String {
    visible(&to_text(cell)).trim_matches(|c: char| c.is_whitespace() || c == '"').to_lowercase()
}

/// How many cells there are, up to the last that is not empty.
fn width(cells: &[&[u8]]) -> usize {
    cells.iter().rposition(|cell| !content(cell).is_empty()).map_or(0, |last| last + 1)
}

fn unended<T>(text: Text<'_>, at: Position, cause: &str) -> Result<T, Stop> {
    match text.bytes.len() {
        LONGEST_RECORD.. => at.fault("a record takes at most 1 MiB"),
        _ if text.at_end => at.fault(cause),
        _ => Err(Stop::Wait),
    }
}
