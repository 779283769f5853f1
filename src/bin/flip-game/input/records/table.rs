//! Tables with a header: CSV, TSV and Markdown.

use super::rows::Rows;
use super::{BOARD, board, find, is_a_board, is_named, no_field};
use crate::input::prose::is_prose;
use crate::input::spelling::stray::NO_BOARD;
use crate::input::{Job, Lines, Result, Settings};

const SPREAD: &str = "a board must be in one column, and this table spreads it over several";

/// The delimiter of the table that the next `line` heads, if it heads one.
pub fn delimiter(line: &str, lines: &mut Lines<'_>, settings: Settings<'_>) -> Result<Option<u8>> {
    // A quoted cell may run on below this line, and `--field` may name the only cell.
    let may_lack_one = line.starts_with('"') || settings.field.is_some();
    for delimiter in b"\t;,|"
        .iter()
        .filter(|&&it| may_lack_one || line.contains(char::from(it)))
    {
        let (names, cells) = Rows::new(*delimiter, settings).top(lines);
        let has_a_board = |cells: &[String]| cells.iter().any(|it| is_a_board(it, settings));
        let has_the_name = names
            .iter()
            .any(|it| is_named(it, settings.field.unwrap_or(BOARD)))
            && (names.len() > 1 || settings.field.is_some());
        // `id,start` and pandas' `,0,1` are names. `Week 1,,` is a title that has been padded.
        let has_names = names.iter().skip(1).any(|it| !it.is_empty())
            && (is_prose(line, settings.pair) || names[0].is_empty() && !has_a_board(&names));
        let is_certain = has_the_name && !line.starts_with("# ");
        let is_possible = (has_the_name || has_names) && cells.len() == names.len();
        let is_full = is_possible && names.iter().all(|it| !it.is_empty());
        if (is_certain || is_full) && !has_a_board(&cells) && is_spread(&cells, settings) {
            return lines.at.fault(SPREAD);
        } else if is_certain || is_possible && has_a_board(&cells) {
            return Ok(Some(*delimiter));
        }
    }
    Ok(None)
}

/// Whether some of the `cells` make a board together, as in `Boss,bwwb,bbwb,bwwb,bwww`.
fn is_spread(cells: &[String], settings: Settings<'_>) -> bool {
    let mut parts = [4, 16].into_iter().flat_map(|width| cells.windows(width));
    !is_a_board(&cells.join(","), settings) && parts.any(|it| is_a_board(&it.join(","), settings))
}

/// `start target` above `0x19b9 0x0000` may be a title, or a header that we cannot read.
pub fn refuse_spaced_columns(lines: &mut Lines<'_>, settings: Settings<'_>) -> Result<()> {
    let (mut names, mut cells) = Rows::new(b' ', settings).top(lines);
    names.retain(|it| !it.is_empty());
    cells.retain(|it| !it.is_empty());
    let is_bare_board = |cell: &String| !cell.ends_with(',') && is_a_board(cell, settings);
    if names.len() > 1 && cells.len() == names.len() && cells.iter().all(is_bare_board) {
        let ways = "start it with //, or part the columns with commas and choose one with --field";
        return lines
            .at
            .fault(format!("this may be a title or a header: {ways}"));
    }
    Ok(())
}

pub fn read(lines: &mut Lines<'_>, delimiter: u8, job: &Job<'_>) -> Result<()> {
    let rows = &mut Rows::new(delimiter, job.settings);
    let names = rows.header(lines)?;
    let wanted = job.settings.field.unwrap_or(BOARD);
    let Some(column) = find(names.iter().zip(0..), wanted, rows.at)? else {
        let cause = no_field(names.iter(), wanted);
        return rows
            .at
            .fault(format!("{cause} (if this is a title, start it with //)"));
    };
    let width = names.len();
    let mut is_empty = true;
    while rows.next(lines)? {
        let fits = rows.width == width || column == 0 && (1..width).contains(&rows.width);
        match fits.then(|| board(rows.cell(column), job.settings)) {
            Some(Ok(board)) => job.push(board),
            _ if rows.is_blank() => continue,
            Some(Err(fault)) => return Err(fault.moved_to(rows.place(column))),
            None => {
                let cause = format!("this row has {} cells, and the header {width}", rows.width);
                return rows.at.fault(cause);
            }
        }
        is_empty = false;
    }
    if is_empty {
        lines.at.fault(NO_BOARD)
    } else {
        Ok(())
    }
}
