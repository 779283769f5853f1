//! Tells a board on the command line from the name of a file.

use std::path::Path;

use crate::input::looks::Looks;
use crate::input::{Lexer, Pair};

/// Whether `text` is meant as a board or a row. Only plain b and w win over a file of that name.
pub fn is_board_text(text: &str, chosen: Option<Pair>, after_row: bool) -> bool {
    let looks = Looks::of(text, chosen);
    let is_rows = looks.symbols.len() >= 4 && looks.is_mostly_pieces(4);
    if is_rows && chosen.is_none() {
        return true;
    }
    let digits = Looks { pair: Pair::Digits, ..Looks::of(text, chosen) };
    let is_mistyped = looks.resembles_rows()
        || digits.symbols.len() >= 3 && digits.is_mostly_pieces(3)
        || text.to_lowercase().contains("0x") && looks.holds_data()
        || text.parse::<u16>().is_ok()
        || after_row && text.chars().count() == 4;

    let path = Path::new(text);
    let is_extension = |end: &str| !end.is_empty() && !Looks::of(end, chosen).resembles_rows();
    let is_named_as_a_file = text.starts_with('.') && text.contains('/')
        || path.extension().and_then(|end| end.to_str()).is_some_and(is_extension);
    let is_board = is_rows
        || pieces_in(text, chosen) >= Some(4)
        || text.trim_start().starts_with(['{', '['])
        || is_mistyped && !is_named_as_a_file;
    is_board && path.symlink_metadata().is_err()
}

/// How many pieces `text` holds, if it has no stray word.
pub fn pieces_in(text: &str, pair: Option<Pair>) -> Option<usize> {
    let words = text.lines().flat_map(|line| Lexer::new(pair).words(line));
    words.map(|(_, pieces)| (pieces > 0).then_some(pieces)).sum()
}
