//! Lines that may stand above a board.

use super::name::{Named, named, starts_a_list};
use super::parts::Parts;
use super::prose::{is_prose, whole_number};
use crate::input::alphabet::Phrase;
use crate::input::fault::Result;

/// One more than the sixteen columns of a board. No test here needs more.
const MOST_WORDS: usize = 17;

#[derive(Clone, Copy, PartialEq)]
pub enum Heading<'a> {
    /// `4 4` or `4x4`.
    Size,
    /// The numbers or names of this many columns of pieces, as in `0 1 2 3`.
    Columns(usize),
    /// A name whose board is on the next line, as in `Case #1:`.
    Name(&'a str),
    /// Any other prose.
    Title,
}

impl<'a> Heading<'a> {
    /// The kind of heading that a line is, or `None` if it may be data.
    pub fn of(parts: &'a Parts<'_>) -> Result<Option<Self>> {
        let content = parts.content();
        let named = named(content);
        let after_name = named.as_ref().map_or(content, |named| named.rest);
        let first_words = after_name.words().take(MOST_WORDS);
        let words: Vec<&str> = first_words.map(|word| word.text).collect();

        match size(&words) {
            Some([4, 4]) => return Ok(Some(Self::Size)),
            Some(_) => return parts.place().fault("the only size of board is 4 by 4"),
            None => {}
        }
        if are_column_numbers(&words) {
            return Ok(Some(Self::Columns(words.len())));
        }
        if let Some(Named { name, rest }) = named {
            if rest.is_blank() {
                return Ok(Some(Self::Name(name)));
            }
        }
        if !is_a_title(content) {
            return Ok(None);
        }
        match cells_after_an_empty_one(parts.line.text) {
            columns @ (4 | 16) => Ok(Some(Self::Columns(columns))),
            _ => Ok(Some(Self::Title)),
        }
    }
}

/// The rows and columns of a size such as `4 4`, `4x4` or `5 × 5`.
fn size(words: &[&str]) -> Option<[u8; 2]> {
    let (rows, columns) = match *words {
        [rows, columns] | [rows, "x" | "×", columns] => (rows, columns),
        [both] => both.split_once(['x', 'X', '×'])?,
        _ => return None,
    };
    Some([side(rows)?, side(columns)?])
}

/// The length of one side. In `1 0` and `0x13`, the digits are no size.
fn side(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|side| (2..100).contains(side))
}

/// Whether 4 or 16 words count up from 0 or 1: `0 1 2 3`, or `V1` to `V16`.
fn are_column_numbers(words: &[&str]) -> bool {
    matches!(words.len(), 4 | 16) && (count_up_from(0, words) || count_up_from(1, words))
}

fn count_up_from(first: u8, words: &[&str]) -> bool {
    (first..).zip(words).all(|(expected, word)| {
        let number = word.trim_start_matches(char::is_alphabetic);
        number.parse() == Ok(f64::from(expected))
    })
}

/// A title is prose, such as `Levels (easy` or `Par: 4`. But a long name can
/// make a line of data look like prose, as in `The first level: bwxb`.
pub fn is_a_title(content: Phrase<'_>) -> bool {
    let names_data =
        named(content).is_some_and(|Named { rest, .. }| !is_prose(rest) && !is_small(rest.text));
    !names_data && is_prose(content) && !starts_a_list(content)
}

/// Whether `text` is a number too short to be a mistyped row, as a par is.
fn is_small(text: &str) -> bool {
    text.len() <= 2 && whole_number(text).is_some()
}

/// pandas and R leave the cell above an index empty. This counts the names
/// after such a cell: four for `,A,B,C,D`, and for `"","A","B","C","D"`.
fn cells_after_an_empty_one(line: &str) -> usize {
    let cells = line.trim_start_matches("\"\"");
    let Some(delimiter @ (',' | ';' | '\t')) = cells.chars().next() else {
        return 0;
    };
    cells
        .split(delimiter)
        .filter(|cell| !cell.trim().is_empty())
        .count()
}
