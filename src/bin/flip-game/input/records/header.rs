//! Tells a table's header from a title or a comment.
//!
//! A header that was skipped as a title would have every column answered, the
//! solutions too. So a line that may be a header is treated as one, and the
//! error then says how to mark it as none.

use super::rows::{NEAR_LINES, Rows, Top};
use super::{BOARD, is_a_board, is_named};
use crate::input::prose::is_prose;
use crate::input::spelling::{symbol, words};
use crate::input::text::margin;
use crate::input::{Lines, Result, Settings};

/// They are tried in this order, since a cell may hold a later one.
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

const TITLE_OR_HEADER: &str = "this may be a title or a header: start it with //, or write \
    a plain header and rows with commas, and choose a column with --field";

/// The delimiter of the table that `line` heads, if it heads one. `line` is
/// the next of `lines`, which stay where they are.
pub fn delimiter(line: &str, lines: &mut Lines<'_>, settings: Settings<'_>) -> Result<Option<u8>> {
    // A quoted cell may go on below this line, and `--field` may name the only
    // cell. In both cases a header shows no delimiter here.
    let may_show_none = line.starts_with('"') || settings.field.is_some();
    for delimiter in DELIMITERS {
        if !may_show_none && !line.contains(delimiter) {
            continue;
        }
        let top = Rows::top(delimiter as u8, lines, settings);
        match judge(line, &top, settings) {
            Verdict::NoHeader => {}
            Verdict::Header => return Ok(Some(delimiter as u8)),
            Verdict::SpreadBoard => {
                let cause = "a board must be in one column, and this table spreads it over several";
                return lines.at.fault(cause);
            }
        }
    }
    Ok(None)
}

enum Verdict {
    NoHeader,
    Header,
    /// It is a header, above such a row as `Boss,bwwb,bbwb,bwwb,bwww`.
    SpreadBoard,
}

/// Judges `line`, where `top` has it and the row below it cut into cells.
///
/// | The line                | It is a header                               |
/// |-------------------------|----------------------------------------------|
/// | has the field's name    | always                                       |
/// | has other names         | above several boards, or a like row with one |
/// | is either, behind `# `  | above a like row with a board                |
///
/// A like row is one that has as many cells as the line.
fn judge(line: &str, top: &Top, settings: Settings<'_>) -> Verdict {
    let has_the_name = has_the_name(&top.names, settings);
    if !has_the_name && !are_names(line, &top.names, settings) {
        return Verdict::NoHeader;
    }
    let is_a_comment = line.trim_start().starts_with("# ");
    let is_certain = has_the_name && !is_a_comment;
    let has_a_like_row = top.cells.len() == top.names.len();
    let boards = count_boards(&top.cells, settings);

    let names_every_cell = has_a_like_row && top.names.iter().all(|name| !name.is_empty());
    if (is_certain || names_every_cell) && boards == 0 && is_spread(&top.cells, settings) {
        return Verdict::SpreadBoard;
    }
    if is_certain || (has_a_like_row && boards > 0) || (boards > 1 && !is_a_comment) {
        Verdict::Header
    } else {
        Verdict::NoHeader
    }
}

/// A lone `board` is only a title, since the text below it means the same.
fn has_the_name(names: &[String], settings: Settings<'_>) -> bool {
    let wanted = settings.field.unwrap_or(BOARD);
    let has_fields = names.len() > 1 || settings.field.is_some();
    has_fields && names.iter().any(|name| is_named(name, wanted))
}

/// `id,start` has names, and so has pandas' `,0,1`. `Week 1,,` is only a title
/// that a spreadsheet has padded.
fn are_names(line: &str, names: &[String], settings: Settings<'_>) -> bool {
    let [first, others @ ..] = names else {
        return false;
    };
    if others.iter().all(String::is_empty) {
        return false;
    }
    is_prose(line, settings.pair) || (first.is_empty() && count_boards(names, settings) == 0)
}

fn count_boards(cells: &[String], settings: Settings<'_>) -> usize {
    cells
        .iter()
        .filter(|cell| is_a_board(cell, settings))
        .count()
}

/// Whether some of the `cells` make a board together, as rows or as pieces.
/// If all of them do, the line is good text.
fn is_spread(cells: &[String], settings: Settings<'_>) -> bool {
    let mut groups = cells.windows(4).chain(cells.windows(16));
    !is_a_board(&cells.join(","), settings)
        && groups.any(|group| is_a_board(&group.join(","), settings))
}

/// Refuses a title that may be a header with spaces between its columns, which
/// we cannot read: `start target` above `0x19b9 0x0000`. The title is the next
/// of `lines`.
pub fn refuse_a_doubtful_title(
    title: &str,
    lines: &mut Lines<'_>,
    settings: Settings<'_>,
) -> Result<()> {
    let mut top = Rows::top(b' ', lines, settings);
    top.names.retain(|name| !name.is_empty());
    top.cells.retain(|cell| !cell.is_empty());
    let has_a_like_row = top.names.len() > 1 && top.cells.len() == top.names.len();
    // In `0x8c, 0x13` the commas make a list, and the spaces part no columns.
    let is_a_list = top.cells.iter().any(|cell| cell.ends_with(','));
    if has_a_like_row && !is_a_list && count_boards(&top.cells, settings) == top.cells.len() {
        return lines.at.fault(TITLE_OR_HEADER);
    }
    refuse_board_above_boards(title, lines, settings)
}

/// Refuses a title or a comment that has the word `board`, above a line of
/// several boards: `# board solution` above `0x19b9 0x01a1`. `line` is the
/// next of `lines`.
pub fn refuse_board_above_boards(
    line: &str,
    lines: &mut Lines<'_>,
    settings: Settings<'_>,
) -> Result<()> {
    if !words::all(line, None).any(|word| is_named(word.trim_start_matches('#'), BOARD)) {
        return Ok(());
    }
    let below = lines.ahead(|lines| line_below(lines, settings))?;
    let parts = below.split(|c| c == ' ' || DELIMITERS.contains(&c));
    if parts.filter(|part| is_a_board(part, settings)).count() > 1 {
        return lines.at.fault(TITLE_OR_HEADER);
    }
    Ok(())
}

/// The start of the first line below the next that is not blank or a comment.
fn line_below(lines: &mut Lines<'_>, settings: Settings<'_>) -> Result<String> {
    lines.next_part()?;
    for _ in 0..NEAR_LINES {
        let Some(line) = lines.next_start()? else {
            break;
        };
        let line = symbol::text(line.text);
        let content = margin::content(&line, settings.pair);
        if !words::is_blank(content, settings.pair) {
            return Ok(content.into());
        }
    }
    Ok(String::new())
}
