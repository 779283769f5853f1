//! Tells a table's header from a title or a comment.
//!
//! A header that was skipped as a title would have every column answered, the
//! solutions too. So a line that may be a header is treated as one, and the
//! error then says how to mark it as none.

use super::rows::{self, Rows};
use super::{BOARD, is_a_board, is_named};
use crate::input::prose::is_prose;
use crate::input::text::heading::is_a_title;
use crate::input::text::margin::Parts;
use crate::input::{Lines, Place, Result, Settings};

/// They are tried in this order, since a cell may hold a later one.
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// A line that heads a table, or that may do so if the row below it fits.
pub struct Header {
    pub names: Vec<String>,
    pub delimiter: u8,
    pub at: Place,
    /// Whether one of the names is that of the board's field.
    has_the_name: bool,
    /// Whether it starts with `# `, as NumPy writes a header.
    is_behind_a_hash: bool,
}

impl Header {
    /// Moves past the next of `lines`, which is `line`, if it heads a table.
    pub fn take(line: &str, lines: &mut Lines<'_>, settings: Settings<'_>) -> Result<Option<Self>> {
        // A quoted cell may go on below this line, and `--field` may name the
        // only cell. In both cases a header shows no delimiter here.
        let may_show_none = line.starts_with('"') || settings.field.is_some();
        for delimiter in DELIMITERS {
            if !may_show_none && !line.contains(char::from(delimiter)) {
                continue;
            }
            let top = Rows::top(delimiter, lines, settings);
            let Some(header) = Self::of(line, top.names, delimiter, lines.at, settings) else {
                continue;
            };
            if header.heads(&top.cells, settings)? {
                Rows::new(delimiter, settings).header(lines)?;
                return Ok(Some(header));
            }
        }
        Ok(None)
    }

    /// The header that a line with only a `#` comment may be: `# board,par`, or
    /// `| # | board |`. A tab before the `#` only indents it.
    pub fn in_comment(line: &str, at: Place, settings: Settings<'_>) -> Option<Self> {
        if line.starts_with('\t') {
            return None;
        }
        let headers = DELIMITERS.into_iter().filter_map(|delimiter| {
            let cells = line.split(char::from(delimiter));
            let names = rows::names(cells.map(|cell| cell.trim_matches('"')))?;
            Self::of(line, names, delimiter, at, settings)
        });
        headers.min_by_key(|header| !header.has_the_name)
    }

    /// Of two comments that may be the header, the later is nearer to the rows.
    /// But one with the field's name goes before one without it.
    pub fn gives_way_to(&self, later: &Self) -> bool {
        later.has_the_name || !self.has_the_name
    }

    /// Whether this comment heads a table whose first row starts with `line`,
    /// which is the next of `lines`.
    pub fn heads_the_line(
        &self,
        line: &str,
        lines: &mut Lines<'_>,
        settings: Settings<'_>,
    ) -> Result<bool> {
        let parts = Parts::of(line, settings.pair);
        let delimiter = self.delimiter;
        let cells = if !self.has_the_name {
            // The file is most likely text, so a board's comment is no cell.
            Rows::cells_of(parts.content(), delimiter, settings)
        } else if parts.is_blank() {
            // `#1,0x8c` is a row here. But there may be any number of comments,
            // so the lines below one are not searched.
            Rows::cells_of(line, delimiter, settings)
        } else {
            lines.ahead(|lines| Rows::new(delimiter, settings).first_row(lines))
        };
        self.heads(&cells, settings)
    }

    /// The header that `line` may be, if `delimiter` cuts it into these `names`.
    fn of(
        line: &str,
        names: Vec<String>,
        delimiter: u8,
        at: Place,
        settings: Settings<'_>,
    ) -> Option<Self> {
        let has_the_name = has_the_name(&names, settings);
        if !has_the_name && !are_names(line, &names, delimiter, settings) {
            return None;
        }
        Some(Self {
            names,
            delimiter,
            at,
            has_the_name,
            is_behind_a_hash: line.trim_start().starts_with("# "),
        })
    }

    /// Whether this heads a table whose first row has these `cells`.
    ///
    /// | The line                | It is a header                               |
    /// |-------------------------|----------------------------------------------|
    /// | has the field's name    | always                                       |
    /// | has other names         | above several boards, or a like row with one |
    /// | is either, behind `# `  | above a like row with a board                |
    ///
    /// A like row is one that has as many cells as the line.
    fn heads(&self, cells: &[String], settings: Settings<'_>) -> Result<bool> {
        let is_certain = self.has_the_name && !self.is_behind_a_hash;
        let is_a_like_row = cells.len() == self.names.len();
        let boards = count_boards(cells, settings);

        let names_every_cell = is_a_like_row && self.names.iter().all(|name| !name.is_empty());
        if (is_certain || names_every_cell) && boards == 0 && is_spread(cells, settings) {
            let cause = "a board must be in one column, and this table spreads it over several";
            return self.at.fault(cause);
        }
        Ok(is_certain || (is_a_like_row && boards > 0) || (boards > 1 && !self.is_behind_a_hash))
    }
}

/// A lone `board` is only a title, since the text below it means the same.
fn has_the_name(names: &[String], settings: Settings<'_>) -> bool {
    let wanted = settings.field.unwrap_or(BOARD);
    let has_fields = names.len() > 1 || settings.field.is_some();
    has_fields && names.iter().any(|name| is_named(name, wanted))
}

/// `id,start` has names, and so has pandas' `,0,1`. `Week 1,,` is only a title
/// that a spreadsheet has padded, and `Week 1 # new, hard` one with a comment.
fn are_names(line: &str, names: &[String], delimiter: u8, settings: Settings<'_>) -> bool {
    let [first, others @ ..] = names else {
        return false;
    };
    if others.iter().all(String::is_empty) {
        return false;
    }
    let parts = Parts::of(line, settings.pair);
    if parts.is_blank() {
        return is_prose(line, settings.pair);
    }
    let title = parts.content();
    // A quoted first cell may go on below this line.
    let has_cells = title.contains(char::from(delimiter)) || first.contains('\n');
    let is_above_an_index = first.is_empty() && count_boards(names, settings) == 0;
    (has_cells && is_a_title(title, settings.pair)) || is_above_an_index
}

fn count_boards(cells: &[String], settings: Settings<'_>) -> usize {
    cells
        .iter()
        .filter(|cell| is_a_board(cell, settings))
        .count()
}

/// Whether some of the `cells` make a board together, as the rows of
/// `Boss,bwwb,bbwb,bwwb,bwww` do. If all of them do, the line is good text.
fn is_spread(cells: &[String], settings: Settings<'_>) -> bool {
    let mut groups = cells.windows(4).chain(cells.windows(16));
    !is_a_board(&cells.join(","), settings)
        && groups.any(|group| is_a_board(&group.join(","), settings))
}
