//! Tells a board on the command line from the name of a file.

use std::path::Path;

use crate::input::Pair;
use crate::input::prose::is_prose;
use crate::input::text::margin;

/// Whether `text` is meant as a board or a row. Only plain b and w win over a file of that name.
pub fn is_board_text(text: &str, chosen: Option<Pair>) -> bool {
    if chosen.is_none() && text.len() >= 4 && text.chars().all(|c| "bwBW/".contains(c)) {
        return true;
    }
    // `1001.in` and `./bbbb` name files, even missing ones.
    let is_extension = |end: &str| end.chars().all(char::is_alphabetic) && is_prose(end, chosen);
    let extension = margin::content(text, chosen).rsplit_once('.');
    let is_a_path = text.starts_with("./") || extension.is_some_and(|(_, end)| is_extension(end));
    let is_data = text.starts_with(['{', '[']) || !is_prose(text, chosen) && !is_a_path;
    is_data && Path::new(text).symlink_metadata().is_err()
}
