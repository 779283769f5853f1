//! Tells a board on the command line from the name of a file.

use std::path::Path;

use crate::input::Pair;
use crate::input::prose::is_prose;
use crate::input::text::margin::Parts;

/// Whether `text` is meant as a board or a row, even one with a slip in it.
///
/// | Operand     | It is                                             |
/// |-------------|---------------------------------------------------|
/// | `bwwb`      | a row, even if a file has that name               |
/// | `1001`      | the file of that name if there is one, else a row |
/// | `levels`    | a file, even a missing one, since it is prose     |
/// | `1001.in`   | a file, even a missing one, since it is a path    |
pub fn is_board_text(text: &str, chosen: Option<Pair>) -> bool {
    if chosen.is_none() && is_plain_letters(text) {
        return true;
    }
    let is_a_list_or_object = text.starts_with(['{', '[']);
    let is_data = is_a_list_or_object || (!is_prose(text, chosen) && !is_a_path(text, chosen));
    is_data && Path::new(text).symlink_metadata().is_err()
}

fn is_plain_letters(text: &str) -> bool {
    text.len() >= 4 && text.chars().all(|c| "bwBW/".contains(c))
}

/// Whether `text` starts with `./`, or ends with an extension.
fn is_a_path(text: &str, chosen: Option<Pair>) -> bool {
    if text.starts_with("./") {
        return true;
    }
    match Parts::of(text, chosen).content().rsplit_once('.') {
        Some((_, end)) => end.chars().all(char::is_alphabetic) && is_prose(end, chosen),
        None => false,
    }
}
