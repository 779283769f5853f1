//! Tells a board on the command line from the name of a file.

use std::path::Path;

use crate::input::alphabet::{Alphabet, Phrase};
use crate::input::margin::parts::Parts;
use crate::input::margin::prose::is_prose;

/// Whether `text` is meant as a board or a row, even one with a slip in it.
///
/// | Operand     | It is                                             |
/// |-------------|---------------------------------------------------|
/// | `bwwb`      | a row, even if a file has that name               |
/// | `1001`      | the file of that name if there is one, else a row |
/// | `levels`    | a file, even a missing one, since it is prose     |
/// | `1001.in`   | a file, even a missing one, since it is a path    |
pub fn is_board_text(text: &str, alphabet: Alphabet) -> bool {
    if alphabet.is_usual() && is_plain_letters(text) {
        return true;
    }
    let operand = Phrase::new(text, alphabet);
    let is_a_list_or_object = text.starts_with(['{', '[']);
    let is_data = is_a_list_or_object || (!is_prose(operand) && !is_a_path(operand));
    is_data && Path::new(text).symlink_metadata().is_err()
}

fn is_plain_letters(text: &str) -> bool {
    text.len() >= 4 && text.chars().all(|c| "bwBW/".contains(c))
}

/// Whether `operand` starts with `./`, or ends with an extension.
fn is_a_path(operand: Phrase<'_>) -> bool {
    if operand.text.starts_with("./") {
        return true;
    }
    let parts = Parts::of(operand.text, operand.alphabet);
    match parts.content().text.rsplit_once('.') {
        Some((_, end)) => end.chars().all(char::is_alphabetic) && is_prose(operand.with(end)),
        None => false,
    }
}
