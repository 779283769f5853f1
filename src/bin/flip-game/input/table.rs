//! Tables with a header: CSV, TSV and Markdown.

use super::fault::Result;
use super::job::{Job, Settings};
use super::lines::Lines;
use super::looks::{self, Share};
use super::record;
use super::rows::Rows;
use super::stray::NO_BOARD;
use super::symbol::Pair;

/// How far to look for a row with a board.
const FIRST_ROWS: usize = 20;

/// The delimiter of the table that the next `line` heads, if it heads one.
pub fn delimiter(line: &str, lines: &mut Lines<'_>, settings: Settings<'_>) -> Result<Option<u8>> {
    if line.is_empty() || line.starts_with(['[', '{']) || line.starts_with("//") {
        return Ok(None);
    }
    let name = settings.field.unwrap_or(record::USUAL_NAME).to_lowercase();
    // The delimiter may be mistyped, or come after a cell of several lines.
    let is_doubtful = line.to_lowercase().contains(&name) || line.starts_with('"');
    for delimiter in *b"\t;,|" {
        if is_doubtful || line.contains(char::from(delimiter)) {
            let rows = &mut Rows::new(delimiter, settings.pair);
            if lines.ahead(|lines| is_header(line, &name, rows, lines, settings.pair))? {
                return Ok(Some(delimiter));
            }
        }
    }
    Ok(None)
}

/// A header names the board's field, or else is as wide as a row below that has a board for a cell.
fn is_header(
    line: &str,
    name: &str,
    rows: &mut Rows,
    lines: &mut Lines<'_>,
    chosen: Option<Pair>,
) -> Result<bool> {
    let has_the_name = |cells: &[String]| cells.iter().any(|it| record::is_named(it, name));
    let boards = |cells: &[String]| cells.iter().filter(|it| looks::is_a_board(it, chosen)).count();
    let header = rows.header(lines)?;
    let has_names = header.len() > 1 && boards(&header) == 0;
    let is_named = has_names && has_the_name(&header);
    let is_comment = line.starts_with("# ");
    // pandas leaves the first cell empty, and may number the others.
    let is_data = !header[0].is_empty() && !is_comment && looks::could_be_data(line, chosen);
    if !is_named && (is_data || matches!(lines.peek()?, Some(b'[' | b'{'))) {
        return Ok(false);
    }
    // A title that a spreadsheet has padded has only one name.
    let is_full = header.iter().filter(|name| !name.is_empty()).count() > 1;
    for _ in 0..FIRST_ROWS {
        let Ok(row) = rows.next_with_text(lines) else { return Ok(is_named) };
        let is_as_wide = row.len() == header.len();
        if boards(&row) > 0 {
            // As a title, a header with a slip in its delimiters would let every column be answered.
            let is_short = line.split_whitespace().count() <= boards(&row) + 1;
            let is_alike = has_names || line.to_lowercase().contains(name);
            return Ok(is_named
                || has_names && is_as_wide
                || boards(&row) > 1 && is_short && is_alike);
        }
        let text = row.join(" ");
        let is_text = looks::could_be_data(&text, chosen)
            && (!is_as_wide || Share::of(&text, chosen).pieces >= 4);
        let may_be_a_row = is_named || is_as_wide && is_full;
        if is_text || is_comment || has_the_name(&row) || !may_be_a_row {
            break;
        } else if is_named {
            return Ok(true);
        }
        // A row whose board is missing must not pass for the header, so look further.
    }
    Ok(false)
}

pub fn read(lines: &mut Lines<'_>, delimiter: u8, job: &Job<'_>) -> Result<()> {
    let Settings { pair, field, .. } = job.settings;
    let rows = &mut Rows::new(delimiter, pair);
    let names = rows.header(lines)?;
    let header = rows.at;
    let width = names.len();
    let mut choice = None;
    while rows.next(lines)? {
        let is_long = (width..rows.width).any(|it| !rows.cell(it).trim_ascii().is_empty());
        if choice.is_none_or(|(_, is_named): (_, bool)| !is_named) && !rows.is_blank() && !is_long {
            let cells = rows.texts();
            let last = choice.map(|(column, _)| column);
            let is_board =
                |it| cells.get(it).is_some_and(|it: &String| looks::is_a_board(it, pair));
            let holds = |it| field.is_none() && (last == Some(it) || is_board(it));
            let at = if field.is_some() { header } else { rows.at };
            let (column, is_named) = record::choose(&names, field, holds, at)?;
            if !is_named && last.is_none() {
                job.sink.borrow_mut().note(header, &record::note(&names[column]));
            }
            choice = Some((column, is_named));
        }
        let column = choice.map_or(0, |(column, _)| column);
        let fits = !is_long && (rows.width >= width || column == 0);
        match fits.then(|| record::board(rows.cell(column), job.settings)) {
            Some(Ok(board)) => job.push(board),
            _ if rows.is_blank() => {}
            Some(Err(fault)) => return Err(fault.moved_to(rows.place(column))),
            None => {
                return rows.at.fault(format!(
                    "this row has {} cells, and the header has {width}",
                    rows.width
                ));
            }
        }
    }
    if choice.is_none() { lines.at.fault(NO_BOARD) } else { Ok(()) }
}
