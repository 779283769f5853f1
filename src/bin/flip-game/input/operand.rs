//! Tells a board on the command line from the name of a file.

use std::path::Path;

use super::header::Ahead;
use super::lex::{Lexer, State};
use super::looks::Looks;
use super::symbol::Pair;

/// Whether `text` is meant as a board or a row. Only plain b and w win over a file of that name.
pub fn is_board_text(text: &str, chosen: Option<Pair>, after_row: bool) -> bool {
    let pair = chosen.unwrap_or(Pair::Letters);
    let looks = Looks::of(text.as_bytes(), chosen);
    if chosen.is_none() && looks.is_rows(pair) {
        return true;
    }
    let lexer = Lexer { state: State::with_pair(chosen), ..Lexer::default() };
    let is_clean = Ahead { lexer, text: text.as_bytes(), at_end: true }.first_fault().is_none()
        && (looks.holds_bits() || looks.words.len() >= 16 || looks.holds_a_row(Pair::Digits));
    let is_mistyped = looks.resembles_rows(pair)
        || looks.is_mostly_digits()
        || looks.holds_bits()
        || text.parse::<u16>().is_ok()
        || after_row && text.chars().count() == 4;

    let path = Path::new(text);
    let is_extension = |end: &str| {
        let looks = Looks::of(end.as_bytes(), chosen);
        !end.is_empty() && !looks.resembles_rows(pair)
    };
    let is_named_as_a_file = text.starts_with('.') && text.contains('/')
        || path.extension().and_then(|end| end.to_str()).is_some_and(is_extension);
    let is_board = is_clean || looks.is_rows(pair) || is_mistyped && !is_named_as_a_file;
    is_board && path.symlink_metadata().is_err()
}
