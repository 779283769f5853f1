//! Lines that may stand above a board.

use super::margin;
use crate::input::prose::is_prose;
use crate::input::spelling::words;
use crate::input::{Pair, Place, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    /// `4 4` or `4x4`
    Size,
    /// The numbers or names of so many columns of pieces.
    Columns(usize),
    /// `Case #1:`, with its board on the next line.
    Name,
    Title,
}

impl Heading {
    /// What kind a `line` with this `margin::content` is, if it cannot be data.
    pub fn of(line: &str, content: &str, at: Place, chosen: Option<Pair>) -> Result<Option<Self>> {
        let rest = margin::after_name(content, chosen);
        let words = Vec::from_iter(words::all(rest.unwrap_or(content), chosen).take(17));
        let may_be_columns = matches!(words.len(), 4 | 16);
        Ok(Some(match (size(&words), cells_after_an_empty_one(line)) {
            (Some([4, 4]), _) => Self::Size,
            (Some(_), _) => return at.fault("the only size of board is 4 by 4"),
            _ if may_be_columns && are_numbered(&words) => Self::Columns(words.len()),
            _ if rest.is_some_and(|it| words::is_blank(it, chosen)) => Self::Name,
            _ if !is_a_title(content, rest, chosen) => return Ok(None),
            (_, columns @ (4 | 16)) => Self::Columns(columns),
            _ => Self::Title,
        }))
    }
}

/// A title is prose: `Levels (easy` or `Par: 4`, but not `array([[1, 0,` or `Case #1: bwxb`.
fn is_a_title(content: &str, rest: Option<&str>, chosen: Option<Pair>) -> bool {
    let innermost = content.rsplit(['(', '[', '{']).next().unwrap_or_default();
    let is_a_list = content.starts_with(['[', '{']) && content.contains(',')
        || margin::opens_a_list(content, chosen) && !is_prose(innermost, chosen);
    let is_small = |text: &str| text.len() <= 2 && matches!(text.parse(), Ok(1..=99));
    let names_data = rest.is_some_and(|it| !is_prose(it, chosen) && !is_small(it));
    is_prose(content, chosen) && !is_a_list && !names_data
}

/// Four for `,A,B,C,D`, and for `"","A","B","C","D"`.
fn cells_after_an_empty_one(line: &str) -> usize {
    let cells = line.trim_start_matches("\"\"");
    let delimiter = cells.chars().next().filter(|&c| ",;\t".contains(c));
    delimiter.map_or(0, |it| {
        cells
            .split(it)
            .filter(|cell| !cell.trim().is_empty())
            .count()
    })
}

fn size(words: &[&str]) -> Option<[u8; 2]> {
    let (rows, columns) = match *words {
        [rows, columns] | [rows, "x" | "×", columns] => (rows, columns),
        [both] => both.split_once(['x', 'X', '×'])?,
        _ => return None,
    };
    let side = |side: &str| side.parse().ok().filter(|side| (2..100).contains(side));
    Some([side(rows)?, side(columns)?])
}

/// `0 1 2 3`, or `V1` to `V16`.
fn are_numbered(names: &[&str]) -> bool {
    let number = |name: &&str| {
        name.trim_start_matches(char::is_alphabetic)
            .parse::<f64>()
            .ok()
    };
    let count_from = |first: u8| {
        (first..)
            .zip(names)
            .all(|(n, it)| number(it) == Some(n.into()))
    };
    count_from(0) || count_from(1)
}
