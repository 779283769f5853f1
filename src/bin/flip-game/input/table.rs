//! Reads the rows of a table. Once `heading` has found one, every line of the file comes here.

use std::ops::RangeInclusive;

use super::csv::{self, Csv};
use super::field::Fields;
use super::general::General;
use super::lex::{Lexer, error_value};
use super::line::{Position, Stop, Text};
use super::looks::Looks;
use super::symbol::{Class, Pair, to_text};

pub struct Table {
    pub csv: Csv,
    /// How many cells a row may have, besides empty ones at its end.
    pub widths: RangeInclusive<usize>,
    /// With none, the first cell is an index, and the others are read as a line of any file is.
    pub board_column: Option<usize>,
    pub chosen: Option<Pair>,
}

impl Table {
    /// Reads all the whole rows of `text`, and leaves the rest.
    pub fn read(
        &mut self,
        text: &mut Text<'_>,
        general: &mut General,
        fields: &mut Fields,
    ) -> Result<(), Stop> {
        loop {
            let length = match csv::skipped(*text)? {
                Some(length) if text.bytes[0] == 0xef => length,
                Some(length) => general.end_line().map(|()| length)?,
                None if text.bytes.is_empty() => return Ok(()),
                None => self.read_row(*text, general, fields)?,
            };
            *text = text.after(length);
        }
    }

    /// Returns the row's length, which is never zero.
    fn read_row(
        &mut self,
        text: Text<'_>,
        general: &mut General,
        fields: &mut Fields,
    ) -> Result<usize, Stop> {
        let at = general.at;
        let row = self.row(text, at)?;
        let cell = self.csv.cells.get(self.board_column.unwrap_or(1));
        let cell = cell.filter(|_| self.has_width(row)).cloned();
        let place = || at.after(&row[..cell.as_ref().map_or(0, |cell| cell.start)]);
        let board = cell.clone().filter(|_| self.board_column.is_some());
        match (board.map(|cell| fields.read(&row[cell], place)), &cell) {
            (Some(Ok((bits, _))), _) => general.assembler.board(bits, at)?,
            _ if self.is_aside(row) => {}
            (_, None) => {
                let (header, row) = (self.widths.end(), self.csv.cells.len());
                return at.fault(format!("the header has {header} cells, and this row has {row}"));
            }
            (_, Some(cell)) if self.is_blank(&row[cell.clone()]) => {
                return place().fault("this cell is empty");
            }
            (Some(Err(fault)), _) => return Err(fault),
            (None, Some(cell)) => {
                general.at = place();
                general.read(&row[cell.start..])?;
            }
        }
        general.at = at.after(row);
        Ok(row.len())
    }

    /// The row that starts `text`. One that starts with `# ` or `//` is a comment, with no cells.
    pub fn row<'a>(&mut self, text: Text<'a>, at: Position) -> Result<&'a [u8], Stop> {
        let indent = text.bytes.iter().take_while(|&&byte| byte == b' ').count();
        match text.bytes[indent..] {
            [mark @ b'#', b' ', ..] | [mark @ b'/', b'/', ..]
                if Class::of(mark.into(), self.chosen) != Class::Word =>
            {
                self.csv.cells.clear();
                csv::line(text, at)
            }
            _ => self.csv.row(text, at),
        }
    }

    pub fn cells<'a>(&self, row: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        self.csv.cells.iter().map(|cell| &row[cell.clone()])
    }

    pub fn has_width(&self, row: &[u8]) -> bool {
        self.csv.cells.len() >= *self.widths.start()
            && self.cells(row).skip(*self.widths.end()).all(|cell| self.is_blank(cell))
    }

    /// Whether it is empty or a comment. `#1` may be a name, so a row that starts like that is a
    /// comment only if it has no other cell, or else neither a row's width nor any pieces.
    pub fn is_aside(&self, row: &[u8]) -> bool {
        let text = to_text(row);
        let is_comment = || match self.csv.cells.len() {
            1 => error_value(text.trim_start()).is_none(),
            _ => !self.has_width(row) && !Looks::of(&text, self.chosen).holds_data(),
        };
        match text.trim_start_matches(' ').chars().next().map(|c| Class::of(c, self.chosen)) {
            Some(Class::Comment) => self.csv.cells.is_empty() || is_comment(),
            _ => self.cells(row).all(|cell| self.is_blank(cell)),
        }
    }

    /// Whether a cell has no word, but at most spaces, quotes, a rule or a fence.
    pub fn is_blank(&self, cell: &[u8]) -> bool {
        let text = to_text(cell);
        !text.contains(|c: char| c.is_alphanumeric() || c == '#')
            && Lexer::new(self.chosen).words(&text).is_empty()
    }
}
