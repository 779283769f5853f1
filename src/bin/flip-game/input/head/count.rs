//! Looks for the number of boards, which may stand at the top of a text.
//! Nothing here moves past a line.
//!
//! Boards may be written in 1 and 0, so `1000` could be a count or a row.

use crate::input::alphabet::{Alphabet, Phrase, visible};
use crate::input::fault::Result;
use crate::input::lines::Lines;
use crate::input::margin::name::named;
use crate::input::margin::parts::Parts;
use crate::input::margin::prose::whole_number;

/// This many digits are a board that has lost a few, and never a count or a
/// row.
const NEARLY_A_BOARD: usize = 12;

pub enum Count {
    OnItsOwnLine(u64),
    /// The boards start on the same line, after this many `bytes`.
    BeforeBoards {
        count: u64,
        bytes: usize,
    },
}

/// The count that starts the next of `lines`, which has this `content`.
pub fn in_line(content: Phrase<'_>, lines: &mut Lines<'_>) -> Result<Option<Count>> {
    let digits = content.first_word();
    let Some(count) = whole_number(digits.text) else {
        return Ok(None);
    };
    let (before, after) = content.text.split_once(digits.text).unwrap_or_default();
    let starts_the_line = content.with(before).is_blank();
    let is_a_name = named(content).is_some();
    if is_a_name || !starts_the_line || digits.piece_count() >= NEARLY_A_BOARD {
        return Ok(None);
    }

    let after = content.with(after);
    if after.is_blank() {
        let may_be_a_row = digits.piece_count() == 4;
        if may_be_a_row && !lines.ahead(|lines| is_above_a_board(lines, content.alphabet))? {
            return Ok(None);
        }
        return Ok(Some(Count::OnItsOwnLine(count)));
    }

    if !is_before_a_board(digits, after) {
        return Ok(None);
    }
    let text = lines.buffered();
    let Some(rest) = text.trim_ascii_start().strip_prefix(digits.text.as_bytes()) else {
        return Ok(None);
    };
    let bytes = text.len() - rest.len();
    Ok(Some(Count::BeforeBoards { count, bytes }))
}

/// A web page runs the lines together, as in `2 bwbw wwww bbwb …`. There the
/// count is followed by a piece, a row or a board that is spelt unlike itself.
fn is_before_a_board(digits: Phrase<'_>, after: Phrase<'_>) -> bool {
    let Some(next) = after.first_word().pieces() else {
        return false;
    };
    let is_spelt_alike = digits
        .pieces()
        .is_some_and(|own| own.length == next.length && own.pair == next.pair);
    after.text.starts_with(' ') && matches!(next.length, 1 | 4 | 16) && !is_spelt_alike
}

/// Whether the next line, which is such as `1000`, is a count. It is one if a
/// board in another spelling follows, or an empty line and then four rows.
/// It reads on, so it is called within a look-ahead.
fn is_above_a_board(lines: &mut Lines<'_>, alphabet: Alphabet) -> Result<bool> {
    let mut rows = 0;
    let mut has_an_empty_line = false;
    lines.next_part()?;
    while let Some(line) = lines.next_part()? {
        let line = visible::text(line.text);
        let parts = Parts::of(&line, alphabet);
        let content = parts.content();
        if rows == 0 && content.first_word().text.is_empty() {
            has_an_empty_line = true;
            continue;
        }
        if !is_a_row_of_digits(content) {
            break;
        }
        rows += 1;
        if !has_an_empty_line || rows == 4 {
            return Ok(has_an_empty_line);
        }
    }
    Ok(rows == 0)
}

/// Whether the line is one short word of digits: a row, or a mistyped one.
fn is_a_row_of_digits(line: Phrase<'_>) -> bool {
    let mut words = line.words();
    let (Some(word), None) = (words.next(), words.next()) else {
        return false;
    };
    word.text.len() < NEARLY_A_BOARD && word.text.bytes().all(|byte| byte.is_ascii_digit())
}
