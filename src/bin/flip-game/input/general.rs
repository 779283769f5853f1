//! The general reader: it keeps the position, drops comments, and passes the rest on.

use std::mem;

use super::Found;
use super::class::{BYTE_ORDER_MARK, Class, first_char};
use super::fault::{Cause, Fault, Position};
use super::header::Header;
use super::rows::Rows;

#[derive(Default)]
pub struct General {
    pub at: Position,
    pub rows: Rows,
    /// Present until the data begins.
    header: Option<Header>,
    after_cr: bool,
    in_comment: bool,
    /// Whether characters go to the header or a comment, and not to the rows.
    holding_back: bool,
}

impl General {
    pub fn with_header() -> Self {
        Self { header: Some(Header::default()), holding_back: true, ..Self::default() }
    }

    /// Reads a record: up to the first line end with a new board, and no part of one, before it.
    /// Returns its length, or `None` if the text ran out first.
    #[inline(never)]
    pub fn read_record(&mut self, text: &[u8], found: &mut Found) -> Result<Option<usize>, Fault> {
        let boards = found.boards.len();
        let mut rest = text;
        while !rest.is_empty() {
            let fresh_line = self.at.column == 1 && !self.holding_back;
            if fresh_line && self.read_row_line(&mut rest, found)?
                || self.read_line(&mut rest, found)?
            {
                self.at = Position { line: self.at.line + 1, column: 1 };
                if self.rows.is_between_boards() && found.boards.len() > boards {
                    return Ok(Some(text.len() - rest.len()));
                }
            }
        }
        Ok(None)
    }

    /// A short cut for the commonest line: one row, ASCII separators, and LF or CRLF.
    /// It leaves any other line unread, and says whether it took this one.
    #[inline(always)]
    fn read_row_line(&mut self, text: &mut &[u8], found: &mut Found) -> Result<bool, Fault> {
        let is_piece = |byte| Class::of_byte(byte) == Class::Piece;
        let is_separator = |byte| Class::of_byte(byte).is_separator();
        let start = skip_separators(text);
        let (row, rest) = match *start {
            [a, b, c, d, ref rest @ ..] if is_piece(b) => ([a, b, c, d], rest),
            [a, s, b, t, c, u, d, ref rest @ ..] if [s, t, u].into_iter().all(is_separator) => {
                ([a, b, c, d], rest)
            }
            _ => return Ok(false),
        };
        match skip_separators(rest) {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] if row.into_iter().all(is_piece) => {
                self.at.column += (text.len() - start.len()) as u64;
                self.rows.row_line(row, self.at, &mut found.boards)?;
                (*text, self.after_cr) = (rest, false);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Reads a character at a time, and says whether it came to the end of a line.
    #[inline(never)]
    fn read_line(&mut self, text: &mut &[u8], found: &mut Found) -> Result<bool, Fault> {
        while let [byte, ..] = **text {
            let (c, length) = if byte.is_ascii() { (byte.into(), 1) } else { first_char(text) };
            *text = &text[length..];
            let after_cr = mem::replace(&mut self.after_cr, c == '\r');
            match Class::of(c) {
                Class::LineEnd if after_cr && c == '\n' => return Ok(false),
                Class::LineEnd => return self.end_line(found).map(|()| true),
                class @ (Class::Piece | Class::Space | Class::Mark) if !self.holding_back => {
                    self.rows.push(c, class, self.at, &mut found.boards)?;
                }
                _ if c == BYTE_ORDER_MARK => continue,
                _ => self.push_unusual(c, found)?,
            }
            self.at.column += 1;
        }
        Ok(false)
    }

    /// Accounts for records of one board and `lines` lines each that were read elsewhere.
    pub fn skip(&mut self, records: u64, lines: u64) {
        self.at.line += records * lines;
        self.rows.skip(records);
    }

    pub fn finish(&mut self, found: &mut Found) -> Result<(), Fault> {
        self.end_line(found)?;
        self.rows.finish(self.at, &mut found.boards)
    }

    #[inline(never)]
    fn push_unusual(&mut self, c: char, found: &mut Found) -> Result<(), Fault> {
        match (Class::of(c), &mut self.header) {
            _ if self.in_comment && c != '\0' => {}
            (Class::Comment, _) => (self.in_comment, self.holding_back) = (true, true),
            (Class::Invisible, _) => {}
            (Class::Control, _) | (_, None) => return Cause::NotAPiece(c).at(self.at),
            (_, Some(header)) => {
                if header.push(c, self.at) {
                    self.end_header_line(found)?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn end_line(&mut self, found: &mut Found) -> Result<(), Fault> {
        if self.holding_back {
            self.end_header_line(found)?;
            (self.in_comment, self.holding_back) = (false, self.header.is_some());
        }
        self.rows.end_line(&mut found.boards)
    }

    #[cold]
    fn end_header_line(&mut self, found: &mut Found) -> Result<(), Fault> {
        let Some(header) = &mut self.header else { return Ok(()) };
        let Some(data) = header.classify(&mut found.titles)? else { return Ok(()) };
        self.rows.set_count(data.count);
        for &(c, at) in data.rest {
            self.rows.push(c, Class::of(c), at, &mut found.boards)?;
        }
        (self.header, self.holding_back) = (None, false);
        Ok(())
    }
}

#[inline(always)]
fn skip_separators(mut text: &[u8]) -> &[u8] {
    while let [byte, rest @ ..] = text {
        if !Class::of_byte(*byte).is_separator() {
            break;
        }
        text = rest;
    }
    text
}
