//! What may stand around the pieces of a line.
//!
//! ```text
//! - Level #1: bwwb/bbwb/bwwb/bwww  # easy
//! ^ ^^^^^^^^                       ^^^^^^
//! | name                           comment
//! bullet
//! ```

use crate::input::prose::{is_a_name, is_missing, is_prose, undecorated};
use crate::input::spelling::symbol::{Class, Pair, is_chosen, trim};
use crate::input::spelling::words;

/// What bullets and rules are drawn with, as in `*`, `---` and `|:-:|`.
const RULE_MARKS: &str = "-=*_~+•|: ";
/// As in Markdown, a rule or a fence takes so many marks.
const SHORTEST_RULE: usize = 3;

/// The line without its comment and its bullet. Nothing is left of a rule such
/// as `---`, or of a fence such as `~~~text`.
pub fn content(line: &str, chosen: Option<Pair>) -> &str {
    let text = before_slashes(line, chosen);
    let text = trim(before_hash(text, chosen), chosen);
    let is_a_rule = text.len() >= SHORTEST_RULE && has_only_rule_marks(text, chosen);
    if is_a_rule || is_a_fence(text, chosen) {
        return &text[..0];
    }
    match text.split_once(|c| c == ' ' && !is_chosen(c, chosen)) {
        Some((bullet, rest)) if has_only_rule_marks(bullet, chosen) => trim(rest, chosen),
        _ => text,
    }
}

fn has_only_rule_marks(text: &str, chosen: Option<Pair>) -> bool {
    text.chars()
        .all(|c| RULE_MARKS.contains(c) && !is_chosen(c, chosen))
}

fn is_a_fence(text: &str, chosen: Option<Pair>) -> bool {
    let language = text.trim_start_matches(|c| matches!(c, '`' | '~') && !is_chosen(c, chosen));
    text.len() - language.len() >= SHORTEST_RULE && is_prose(language, chosen)
}

/// The line up to a `//` comment. In `bwwb//bbwb` the slashes only part rows.
fn before_slashes(line: &str, chosen: Option<Pair>) -> &str {
    if is_chosen('/', chosen) {
        return line;
    }
    for (at, _) in line.match_indices('/') {
        let (before, rest) = line.split_at(at);
        if let Some(after) = rest.strip_prefix("//") {
            if !is_inside_a_word(before, after, chosen) {
                return before;
            }
        }
    }
    line
}

/// The line up to a `#` comment, which starts the line or follows data.
///
/// These are no comments, and to drop them would lose a board or hide a slip:
///
/// | Line                | The `#` is                |
/// |---------------------|---------------------------|
/// | `0x19#b9`           | inside a word             |
/// | `#N/A`              | a spreadsheet's error     |
/// | `#2 (hard): 0x19b9` | a number sign in a name   |
/// | `Case # 1: 0x19b9`  | within prose              |
fn before_hash(line: &str, chosen: Option<Pair>) -> &str {
    if is_chosen('#', chosen) || !line.contains('#') {
        return line;
    }
    let last_name_end = line.rfind([':', '=']).unwrap_or_default();
    // A phrase starts with the line, after a name, or after an opening bracket.
    let mut phrase_start = 0;
    let mut is_within_prose = false;
    for (at, c) in line.char_indices() {
        if matches!(c, ':' | '=' | '(' | '[' | '{') && !is_chosen(c, chosen) {
            phrase_start = at + 1;
            is_within_prose = false;
        }
        if c != '#' || is_within_prose || is_inside_a_word(&line[..at], &line[at + 1..], chosen) {
            continue;
        }
        let word = words::first(&line[at..], chosen);
        let is_a_number_sign = at < last_name_end && is_a_number_after_hash(word, chosen);
        if is_a_number_sign || is_missing(word) {
            continue;
        }
        is_within_prose = is_prose(&line[phrase_start..at], chosen);
        if !is_within_prose {
            return &line[..at];
        }
    }
    line
}

fn is_inside_a_word(before: &str, after: &str, chosen: Option<Pair>) -> bool {
    before.ends_with(|c| Class::of(c, chosen) == Class::Word)
        && after.starts_with(|c| Class::of(c, chosen) == Class::Word)
}

/// It holds for `#2`, but not for `#0x19b9`, which is a board left out.
fn is_a_number_after_hash(word: &str, chosen: Option<Pair>) -> bool {
    let number = &word[1..];
    number.starts_with(|c: char| c.is_ascii_digit()) && words::length(number, chosen) < 16
}

/// A line that starts with a name, such as `12: …` or `let b: Grid = …`.
pub struct Named<'a> {
    pub name: &'a str,
    pub rest: &'a str,
}

/// Parts the `content` of a line after its name, if it starts with one. A name
/// ends at the first `=`, or else at the first `:`.
pub fn named(content: &str, chosen: Option<Pair>) -> Option<Named<'_>> {
    split_name(content, '=', chosen).or_else(|| split_name(content, ':', chosen))
}

fn split_name(content: &str, sign: char, chosen: Option<Pair>) -> Option<Named<'_>> {
    if is_chosen(sign, chosen) {
        return None;
    }
    let (name, rest) = content.split_once(sign)?;
    let name = name.trim();
    // In `1:0:0:1` and `b:w:w:b`, the colons part pieces.
    let is_a_piece = words::length(undecorated(name, chosen), chosen) > 0 && rest.contains(':');
    if is_a_piece || !is_a_name(name, chosen) || opens_a_list(name, chosen) {
        return None;
    }
    let rest = trim(rest, chosen);
    Some(Named { name, rest })
}

/// Whether `text` opens more brackets than it closes.
pub fn opens_a_list(text: &str, chosen: Option<Pair>) -> bool {
    let opened = text.matches(|c| Class::of(c, chosen) == Class::Open);
    let closed = text.matches(|c| Class::of(c, chosen) == Class::Close);
    opened.count() > closed.count()
}
