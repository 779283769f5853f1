//! Tells a table's header from a title or a comment.
//!
//! A header that was skipped as a title would have every column answered, the
//! solutions too. So a line that may be a header is treated as one, and the
//! error then says how to mark it as none.
//!
//! | The line                | It is a header                               |
//! |-------------------------|----------------------------------------------|
//! | has the field's name    | always                                       |
//! | has other names         | above several boards, or a like row with one |
//! | is either, behind `# `  | above a like row with a board                |
//!
//! A like row is one that has as many cells as the line.

use crate::input::alphabet::visible::is_named;
use crate::input::fault::{Place, Result};
use crate::input::job::Settings;
use crate::input::margin::heading::is_a_title;
use crate::input::margin::parts::Parts;
use crate::input::margin::prose::is_prose;
use crate::input::spelling::field::is_a_board;

/// A line that heads a table, or that may do so if the row below it fits.
pub struct Header {
    pub names: Vec<String>,
    pub delimiter: u8,
    pub at: Place,
    /// Whether one of the names is that of the board's field.
    pub has_the_name: bool,
    /// Whether it starts with `# `, as NumPy writes a header.
    is_behind_a_hash: bool,
}

impl Header {
    /// The header that a line may be, if `delimiter` cuts it into these
    /// `names`.
    pub fn of(
        parts: &Parts<'_>,
        names: Vec<String>,
        delimiter: u8,
        settings: Settings<'_>,
    ) -> Option<Self> {
        let has_the_name = has_the_name(&names, settings);
        if !has_the_name && !are_names(parts, &names, delimiter, settings) {
            return None;
        }
        Some(Self {
            names,
            delimiter,
            at: parts.start,
            has_the_name,
            is_behind_a_hash: parts.line.text.trim_start().starts_with("# "),
        })
    }

    /// Whether this heads a table whose first row has these `cells`.
    pub fn heads(&self, cells: &[String], settings: Settings<'_>) -> Result<bool> {
        let is_certain = self.has_the_name && !self.is_behind_a_hash;
        let is_a_like_row = cells.len() == self.names.len();
        let boards = count_boards(cells, settings);

        let names_every_cell = is_a_like_row && self.names.iter().all(|name| !name.is_empty());
        if (is_certain || names_every_cell) && boards == 0 && share_a_board(cells, settings) {
            let cause = "a board must be in one column, and this table spreads it over several";
            return self.at.fault(cause);
        }
        Ok(is_certain || (is_a_like_row && boards > 0) || (boards > 1 && !self.is_behind_a_hash))
    }
}

/// A lone `board` is only a title, since the text below it means the same.
fn has_the_name(names: &[String], settings: Settings<'_>) -> bool {
    let has_fields = names.len() > 1 || settings.field.is_some();
    has_fields
        && names
            .iter()
            .any(|name| is_named(name, settings.wanted_field()))
}

/// `id,start` has names, and so has pandas' `,0,1`. `Week 1,,` is only a title
/// that a spreadsheet has padded, and `Week 1 # new, hard` one with a comment.
fn are_names(parts: &Parts<'_>, names: &[String], delimiter: u8, settings: Settings<'_>) -> bool {
    let [first, others @ ..] = names else {
        return false;
    };
    if others.iter().all(String::is_empty) {
        return false;
    }
    if parts.is_blank() {
        return is_prose(parts.line);
    }
    let title = parts.content();
    // A quoted first cell may go on below this line.
    let has_cells = title.text.contains(char::from(delimiter)) || first.contains('\n');
    let is_above_an_index = first.is_empty() && count_boards(names, settings) == 0;
    (has_cells && is_a_title(title)) || is_above_an_index
}

fn count_boards(cells: &[String], settings: Settings<'_>) -> usize {
    cells
        .iter()
        .filter(|cell| is_a_board(cell, settings))
        .count()
}

/// Whether some of the `cells` make a board together, as the rows of
/// `Boss,bwwb,bbwb,bwwb,bwww` do. If all of them do, the line is good text.
fn share_a_board(cells: &[String], settings: Settings<'_>) -> bool {
    let mut groups = cells.windows(4).chain(cells.windows(16));
    !is_a_board(&cells.join(","), settings)
        && groups.any(|group| is_a_board(&group.join(","), settings))
}
