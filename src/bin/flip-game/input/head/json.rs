//! Looks for the start of a JSON object. Nothing here moves past a line.

use crate::input::alphabet::{Alphabet, visible};
use crate::input::fault::Result;
use crate::input::lines::Lines;
use crate::input::margin::parts::Parts;

/// Whether the first thing in braces is a key with its colon, as in `[{"id":`.
/// In `{"1001", "1101",` it is not, and the braces are C's.
///
/// A key in single quotes or in none counts too. The JSON reader refuses such
/// an object, and says how to write it.
pub fn is_next(lines: &mut Lines<'_>) -> Result<bool> {
    lines.ahead(|lines| {
        let mut is_in_braces = false;
        while let Some(line) = lines.next_start()? {
            let line = visible::text(line.text);
            let rest = line.trim_start_matches(['[', '{', ' ', '\t']);
            let brackets = &line[..line.len() - rest.len()];
            is_in_braces |= brackets.contains('{');
            if !Parts::of(rest, Alphabet::USUAL).content().text.is_empty() {
                return Ok(is_in_braces && after_key(rest).trim_start().starts_with(':'));
            }
        }
        Ok(false)
    })
}

/// What follows the quoted string or the bare word that starts `text`.
fn after_key(text: &str) -> &str {
    let mut rest = text.chars();
    let Some(quote @ ('"' | '\'')) = rest.next() else {
        return text.trim_start_matches(char::is_alphanumeric);
    };
    while let Some(c) = rest.next() {
        if c == quote {
            break;
        }
        if c == '\\' {
            rest.next();
        }
    }
    rest.as_str()
}
