//! Tables with a header: CSV, TSV and Markdown.

use super::causes::{no_field, two_fields};
use super::rows::Rows;
use crate::input::alphabet::visible::is_named;
use crate::input::doubts::table_header::Header;
use crate::input::fault::{Place, Result};
use crate::input::job::Job;
use crate::input::lines::Lines;
use crate::input::spelling::{field, stray};

/// Reads the rows below the `header`.
pub fn read(lines: &mut Lines<'_>, header: &Header, job: &Job<'_>) -> Result<()> {
    let mut rows = Rows::new(header.delimiter, job.settings);
    let width = header.names.len();
    let wanted = job.settings.wanted_field();
    let column = find_column(&header.names, wanted, header.at)?;

    let mut has_a_board = false;
    while rows.next(lines)? {
        let cells = rows.width();
        // A short row may have lost any cell, so only its first is certain.
        let fits = cells == width || (column == 0 && (1..width).contains(&cells));
        if !fits {
            if rows.is_blank(lines) {
                continue;
            }
            let cause = format!("this row has {cells} cells, and the header {width}");
            return rows.at().fault(cause);
        }
        match field::board(rows.cell(column), job.settings) {
            Ok(board) => {
                job.push(board);
                has_a_board = true;
            }
            Err(_) if rows.is_blank(lines) => {}
            Err(fault) => return Err(fault.moved_to(rows.place_of(column, lines))),
        }
    }
    if !has_a_board {
        return lines.at.fault(stray::no_board(false));
    }
    Ok(())
}

/// The column of the `wanted` name, in the header that starts at `at`.
fn find_column(names: &[String], wanted: &str, at: Place) -> Result<usize> {
    let mut columns = (0..names.len()).filter(|&column| is_named(&names[column], wanted));
    let Some(column) = columns.next() else {
        let cause = no_field(names, wanted);
        return at.fault(format!("{cause} (if this is a title, start it with //)"));
    };
    if columns.next().is_some() {
        return at.fault(two_fields(wanted));
    }
    Ok(column)
}
