//! The general reader: a character at a time, it keeps the position and drops comments.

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
}

impl General {
    pub fn with_header() -> Self {
        Self { header: Some(Header::default()), ..Self::default() }
    }

    /// Reads a record: up to the first line end with a new board, and no part of one, before it.
    /// Returns its length, or `None` if the text ran out first.
    pub fn read_record(&mut self, text: &[u8], found: &mut Found) -> Result<Option<usize>, Fault> {
        let boards = found.boards.len();
        let mut used = 0;
        while let Some(&byte) = text.get(used) {
            let (c, length) = match byte.is_ascii() {
                true => (char::from(byte), 1),
                false => first_char(&text[used..]),
            };
            used += length;
            let after_cr = mem::replace(&mut self.after_cr, c == '\r');
            match Class::of(c) {
                Class::LineEnd if after_cr && c == '\n' => {}
                Class::LineEnd => {
                    self.end_line(found)?;
                    self.at = Position { line: self.at.line + 1, column: 1 };
                    if found.boards.len() > boards && self.rows.is_between_boards() {
                        return Ok(Some(used));
                    }
                }
                class => {
                    self.push(c, class, found)?;
                    self.at.column += u64::from(c != BYTE_ORDER_MARK);
                }
            }
        }
        Ok(None)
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

    #[inline]
    fn push(&mut self, c: char, class: Class, found: &mut Found) -> Result<(), Fault> {
        match (class, &mut self.header) {
            _ if self.in_comment && c != '\0' => {}
            (Class::Comment, _) => self.in_comment = true,
            (Class::Invisible, _) => {}
            (Class::Control, _) => return Cause::NotAPiece(c).at(self.at),
            (_, None) => self.rows.push(c, class, self.at, &mut found.boards)?,
            (_, Some(header)) => {
                if header.push(c, self.at) {
                    self.end_header_line(found)?;
                }
            }
        }
        Ok(())
    }

    fn end_line(&mut self, found: &mut Found) -> Result<(), Fault> {
        self.in_comment = false;
        if self.header.is_some() {
            self.end_header_line(found)?;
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
        self.header = None;
        Ok(())
    }
}
