//! Tells a board on the command line from the name of a file.

use std::path::Path;

use crate::input::Pair;
use crate::input::looks::{Share, could_be_data};

/// Whether `text` is meant as a board or a row. Only plain b and w win over a file of that name.
pub fn is_board_text(text: &str, chosen: Option<Pair>, after_row: bool) -> bool {
    let Share { pieces, symbols, .. } = Share::of(text, chosen);
    let is_all_pieces = pieces >= 4 && pieces == symbols;
    if is_all_pieces && chosen.is_none() && !text.contains(|c: char| c.is_ascii_digit()) {
        return true;
    }
    let path = Path::new(text);
    let is_extension =
        |end: &str| end.chars().all(char::is_alphanumeric) && !could_be_data(end, chosen);
    let is_named_as_a_file = text.starts_with('.') && text.contains('/')
        || !text.contains('#')
            && path.extension().and_then(|end| end.to_str()).is_some_and(is_extension);
    let is_mistyped = symbols > 1 && could_be_data(text, chosen) || after_row && symbols == 4;
    let is_board = is_all_pieces
        || text.trim_start().starts_with(['{', '['])
        || is_mistyped && !is_named_as_a_file;
    is_board && path.symlink_metadata().is_err()
}
