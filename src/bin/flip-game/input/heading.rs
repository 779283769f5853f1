//! Lines that may stand above a board.

use super::fault::{Place, Result};
use super::symbol::Pair;
use super::{looks, margin, words};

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
    /// What kind the `margin::content` of a line is, if it cannot be data.
    pub fn of(content: &str, at: Place, chosen: Option<Pair>) -> Result<Option<Self>> {
        let rest = margin::after_name(content, chosen);
        let words = Vec::from_iter(words::all(rest.unwrap_or(content), chosen).take(17));
        let has_columns = matches!(words.len(), 4 | 16);
        let is_list = margin::open_brackets(content, chosen) > 0
            || content.starts_with(['[', '{']) && content.contains(',');
        let is_data = || match rest {
            Some(rest) => [rest, content].iter().any(|it| looks::could_be_pieces(it, chosen)),
            None => looks::could_be_data(content, chosen),
        };
        Ok(Some(match size(&words) {
            Some([4, 4]) => Self::Size,
            Some(_) => return at.fault("the only size of board is 4 by 4"),
            _ if has_columns && are_numbered(&words) => Self::Columns(words.len()),
            _ if rest == Some("") => Self::Name,
            _ if is_data() || is_list => return Ok(None),
            _ if has_columns && content.starts_with([',', ';', '"']) => Self::Columns(words.len()),
            _ => Self::Title,
        }))
    }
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
    let number = |name: &&str| name.trim_start_matches(char::is_alphabetic).parse::<f64>().ok();
    let count_from = |first: u8| (first..).zip(names).all(|(n, it)| number(it) == Some(n.into()));
    count_from(0) || count_from(1)
}
