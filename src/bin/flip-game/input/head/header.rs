//! Looks for a table's header. Nothing here moves past a line.

use crate::input::doubts::hidden_row::HiddenRow;
use crate::input::doubts::table_header::Header;
use crate::input::fault::{Fault, Result};
use crate::input::job::Settings;
use crate::input::lines::Lines;
use crate::input::margin::parts::Parts;
use crate::input::margin::prose::is_prose;
use crate::input::records::rows::{self, Rows};

/// They are tried in this order, since a cell may hold a later one.
const DELIMITERS: [u8; 4] = *b"\t;,|";

/// The header that the next of `lines`, which has these `parts`, is.
pub fn in_line(
    parts: &Parts<'_>,
    lines: &mut Lines<'_>,
    settings: Settings<'_>,
) -> Result<Option<Header>> {
    if is_commented_data(parts) {
        return Ok(None);
    }
    // A quoted cell may go on below this line, and `--field` may name the only
    // cell. In both cases a header shows no delimiter here.
    let line = parts.line.text;
    let may_show_none = line.starts_with('"') || settings.field.is_some();
    for delimiter in DELIMITERS {
        if !may_show_none && !line.contains(char::from(delimiter)) {
            continue;
        }
        let header = lines.ahead(|lines| with_delimiter(delimiter, parts, lines, settings))?;
        if header.is_some() {
            return Ok(header);
        }
    }
    Ok(None)
}

/// The comment of `0x8c # easy, board` has no cells.
fn is_commented_data(parts: &Parts<'_>) -> bool {
    let content = parts.content();
    !parts.comment().is_empty() && !content.is_blank() && !is_prose(content)
}

/// It reads on, so it is called within a look-ahead.
fn with_delimiter(
    delimiter: u8,
    parts: &Parts<'_>,
    lines: &mut Lines<'_>,
    settings: Settings<'_>,
) -> Result<Option<Header>> {
    let mut rows = Rows::new(delimiter, settings);
    // The file may be no table, so what cannot be read as one is no fault.
    let Ok(names) = rows.read_header(lines) else {
        return Ok(None);
    };
    let Some(header) = Header::of(parts, names, delimiter, settings) else {
        return Ok(None);
    };
    let is_a_header = header.heads(&rows.read_first_row(lines), settings)?;
    Ok(is_a_header.then_some(header))
}

/// A `#` comment that is a header if the first row below it fits, such as
/// `# board,par` or `| # | board |`.
#[derive(Default)]
pub struct CommentedHeader {
    header: Option<Header>,
    /// The first comment below it that may be a row, such as `# 2,0x008c`. That
    /// is a fault only if the file turns out to be a table.
    hidden_row: Option<Fault>,
}

impl CommentedHeader {
    /// Takes note of a line that has only a comment. Of two that may be the
    /// header, the later is nearer to the rows. But one with the field's name
    /// goes before one without it.
    pub fn add_comment(&mut self, parts: &Parts<'_>, settings: Settings<'_>) {
        let earlier_has_the_name = self.header.as_ref().is_some_and(|it| it.has_the_name);
        match in_comment(parts, settings) {
            Some(later) if later.has_the_name || !earlier_has_the_name => {
                self.header = Some(later);
                self.hidden_row = None;
            }
            _ => self.look_for_a_hidden_row(parts, settings),
        }
    }

    fn look_for_a_hidden_row(&mut self, parts: &Parts<'_>, settings: Settings<'_>) {
        if let (Some(header), None) = (&self.header, &self.hidden_row) {
            let doubt = HiddenRow {
                delimiter: header.delimiter.into(),
                settings,
            };
            self.hidden_row = doubt
                .refuse_in_comment(parts.line.text.as_bytes(), parts.start)
                .err();
        }
    }

    /// Gives up the header if its first row is the next of `lines`, which
    /// starts with `line`.
    pub fn above(
        &mut self,
        line: &str,
        lines: &mut Lines<'_>,
        settings: Settings<'_>,
    ) -> Result<Option<Header>> {
        let Some(header) = &self.header else {
            return Ok(None);
        };
        let parts = Parts::of(line, settings.alphabet);
        let delimiter = header.delimiter;
        let cells = if !header.has_the_name {
            // The file is most likely text, so a board's comment is no cell.
            rows::cells_of(parts.content().text, delimiter, settings)
        } else if parts.is_blank() {
            // `#1,0x8c` is a row here. But there may be any number of comments,
            // so the lines below one are not searched.
            rows::cells_of(line, delimiter, settings)
        } else {
            lines.ahead(|lines| Rows::new(delimiter, settings).read_first_row(lines))
        };
        if !header.heads(&cells, settings)? {
            return Ok(None);
        }
        match self.hidden_row.take() {
            Some(fault) => Err(fault),
            None => Ok(self.header.take()),
        }
    }
}

/// A tab before the `#` only indents it.
fn in_comment(parts: &Parts<'_>, settings: Settings<'_>) -> Option<Header> {
    let line = parts.line.text;
    if !parts.comment().starts_with('#') || line.starts_with('\t') {
        return None;
    }
    let headers = DELIMITERS.into_iter().filter_map(|delimiter| {
        let cells = line.split(char::from(delimiter));
        let names = rows::names(cells.map(|cell| cell.trim_matches('"')))?;
        Header::of(parts, names, delimiter, settings)
    });
    headers.min_by_key(|header| !header.has_the_name)
}
