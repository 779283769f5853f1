//! The number of boards, which may stand at the top of a text.
//!
//! Boards may be written in 1 and 0, so `1000` could be a count or a row.

use super::spelling::{symbol, words};
use super::text::margin::Parts;
use super::text::name::named;
use super::{Lines, Pair, Result};

/// So many digits are a board that has lost a few, and never a count or a row.
const NEARLY_A_BOARD: usize = 12;

/// Moves past the count, if one starts the next line, and returns it.
/// `content` is that line without its comment.
pub fn take(content: &str, lines: &mut Lines<'_>, chosen: Option<Pair>) -> Result<Option<u64>> {
    let digits = words::first(content, chosen);
    let Some(count) = whole_number(digits) else {
        return Ok(None);
    };
    let (before, after) = content.split_once(digits).unwrap_or_default();
    let pieces = words::length(digits, chosen);
    let is_a_name = named(content, chosen).is_some();
    if is_a_name || !words::is_blank(before, chosen) || pieces >= NEARLY_A_BOARD {
        return Ok(None);
    }

    if words::is_blank(after, chosen) {
        let may_be_a_row = pieces == 4;
        if may_be_a_row && !lines.ahead(|lines| is_above_a_board(lines, chosen))? {
            return Ok(None);
        }
        lines.next_part()?;
        return Ok(Some(count));
    }

    if !is_before_a_board(digits, after, chosen) {
        return Ok(None);
    }
    let text = lines.buffered();
    let Some(rest) = text.trim_ascii_start().strip_prefix(digits.as_bytes()) else {
        return Ok(None);
    };
    lines.consume(text.len() - rest.len());
    Ok(Some(count))
}

/// A number with no sign and no leading zero. Such a zero belongs to a row,
/// or to bits that have lost their x.
pub fn whole_number(digits: &str) -> Option<u64> {
    let number: u64 = digits.parse().ok()?;
    (number.to_string() == digits).then_some(number)
}

/// A web page runs the lines together, as in `2 bwbw wwww bbwb …`. There the
/// count is followed by a piece, a row or a board that is spelt unlike itself.
fn is_before_a_board(digits: &str, after: &str, chosen: Option<Pair>) -> bool {
    let Some(next) = words::pieces(words::first(after, chosen), chosen) else {
        return false;
    };
    let is_spelt_alike = words::pieces(digits, chosen)
        .is_some_and(|own| own.length == next.length && own.pair == next.pair);
    after.starts_with(' ') && matches!(next.length, 1 | 4 | 16) && !is_spelt_alike
}

/// Whether the next line, which is such as `1000`, is a count. It is one if a
/// board in another spelling follows, or an empty line and then four rows.
fn is_above_a_board(lines: &mut Lines<'_>, chosen: Option<Pair>) -> Result<bool> {
    let mut rows = 0;
    let mut has_an_empty_line = false;
    lines.next_part()?;
    while let Some(line) = lines.next_part()? {
        let line = symbol::text(line.text);
        let parts = Parts::of(&line, chosen);
        let content = parts.content();
        if rows == 0 && words::first(content, chosen).is_empty() {
            has_an_empty_line = true;
            continue;
        }
        if !is_a_row_of_digits(content, chosen) {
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
fn is_a_row_of_digits(line: &str, chosen: Option<Pair>) -> bool {
    let mut words = words::all(line, chosen);
    let (Some(word), None) = (words.next(), words.next()) else {
        return false;
    };
    word.len() < NEARLY_A_BOARD && word.bytes().all(|byte| byte.is_ascii_digit())
}
