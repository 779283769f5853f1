//! Finds the comments of a line. No mark starts one inside a word.
//!
//! | Mark                    | It starts a comment                          |
//! |-------------------------|----------------------------------------------|
//! | `//`                    | always                                       |
//! | `/*`                    | always, and must close on its line           |
//! | `#` after data          | always                                       |
//! | `#` before any word     | unless it numbers a name, as in `#2 (hard):` |
//! | `#` in a title or name  | only between spaces, with no number next     |
//!
//! So some marks start a comment wherever they stand. `plain` finds those, and
//! `by_its_place` then judges any `#` that is left.

use std::borrow::Cow;

use super::name::{named, starts_a_list};
use crate::input::prose::is_prose;
use crate::input::spelling::symbol::{Class, Pair, is_chosen};
use crate::input::spelling::words;

pub struct Plain<'a> {
    /// The line, with a space for each character of a closed `/* */`.
    pub text: Cow<'a, str>,
    /// Where any other comment starts in `text`, or else its length.
    pub end: usize,
}

/// Finds the comments that need no knowledge of what stands before them.
pub fn plain(line: &str, chosen: Option<Pair>) -> Plain<'_> {
    // `text` is the line up to the offset `copied`, with its blocks blanked.
    let mut text = String::new();
    let mut copied = 0;
    let mut rest = "";
    for (at, _) in line.match_indices(['/', '#']) {
        let (before, marked) = line.split_at(at);
        if at < copied || !starts_a_plain_comment(before, marked, chosen) {
            continue;
        }
        let Some(block) = closed_block(marked) else {
            rest = marked;
            break;
        };
        text += &line[copied..at];
        text.extend(block.chars().map(|_| ' '));
        copied = at + block.len();
    }
    let text = match copied {
        0 => Cow::Borrowed(line),
        _ => Cow::Owned(text + &line[copied..]),
    };
    let end = text.len() - rest.len();
    Plain { text, end }
}

/// `marked` is the rest of the line, from a `/` or a `#` on.
fn starts_a_plain_comment(before: &str, marked: &str, chosen: Option<Pair>) -> bool {
    if let Some(after) = marked.strip_prefix("//") {
        return !is_chosen('/', chosen) && !is_inside_a_word(before, after, chosen);
    }
    if let Some(after) = marked.strip_prefix("/*") {
        // It counts as spaces, so those must be no pieces either.
        let is_pieces = "/* ".contains(|c| is_chosen(c, chosen));
        return !is_pieces && !is_inside_a_word(before, after, chosen);
    }
    let Some(after) = marked.strip_prefix('#') else {
        return false;
    };
    let is_between_spaces =
        is_a_space(before.chars().next_back(), chosen) && is_a_space(after.chars().next(), chosen);
    is_between_spaces && !is_chosen('#', chosen) && !is_a_number(after.trim_start(), chosen)
}

/// The `/* */` that starts `text`, if one does.
fn closed_block(text: &str) -> Option<&str> {
    let (_, after) = text.strip_prefix("/*")?.split_once("*/")?;
    Some(&text[..text.len() - after.len()])
}

/// Each end of the line counts as a space.
fn is_a_space(neighbour: Option<char>, chosen: Option<Pair>) -> bool {
    neighbour.is_none_or(|c| c.is_whitespace() && !is_chosen(c, chosen))
}

/// In `bwwb//bbwb` the slashes only part rows, and `0x19#b9` is a slip.
fn is_inside_a_word(before: &str, after: &str, chosen: Option<Pair>) -> bool {
    before.ends_with(|c| Class::of(c, chosen) == Class::Word)
        && after.starts_with(|c| Class::of(c, chosen) == Class::Word)
}

/// Whether `text` starts with a number. A board, such as `0x19b9` or
/// `1001/1101/1001/1000`, is none.
fn is_a_number(text: &str, chosen: Option<Pair>) -> bool {
    let mut parts = text.split(|c: char| c.is_whitespace() || c == ':' || c == '=');
    let start = parts.next().unwrap_or_default();
    let pieces = words::all(start, chosen).map(|word| words::length(word, chosen));
    start.starts_with(|c: char| c.is_ascii_digit()) && pieces.sum::<usize>() < 16
}

/// The offset of the `#` that starts a comment in `text`, which is a line
/// without its bullet and its plain comments.
pub fn by_its_place(text: &str, chosen: Option<Pair>) -> Option<usize> {
    if is_chosen('#', chosen) || !text.contains('#') {
        return None;
    }
    // If one `#` is part of a title or a name, so are all up to the name's end.
    let starts_of_parts = [Some(0), text.find(':'), text.find('=')];
    starts_of_parts
        .into_iter()
        .filter_map(|start| next_hash(text, start?, chosen))
        .filter(|&at| hash_starts_a_comment(text, at, chosen))
        .min()
}

/// The offset of the first `#` outside a word, from `start` on.
fn next_hash(text: &str, start: usize, chosen: Option<Pair>) -> Option<usize> {
    let mut hashes = text[start..].match_indices('#').map(|(at, _)| start + at);
    hashes.find(|&at| !is_inside_a_word(&text[..at], &text[at + 1..], chosen))
}

fn hash_starts_a_comment(text: &str, at: usize, chosen: Option<Pair>) -> bool {
    let before = &text[..at];
    let after_name = named(before, chosen).map_or(before, |named| named.rest);
    if !is_prose(after_name, chosen) {
        return has_data(after_name, chosen) || !numbers_a_name(text, at, chosen);
    }
    // A title has ended where a list starts, as in `array([ #easy`.
    starts_a_list(after_name, chosen) && !numbers_a_name(text, at, chosen)
}

/// Whether `text`, which is no prose, has more than marks that may open a name.
fn has_data(text: &str, chosen: Option<Pair>) -> bool {
    text.contains(|c: char| {
        c.is_alphanumeric() || is_chosen(c, chosen) || Class::of(c, chosen) == Class::Close
    })
}

/// Whether the `#` at this offset is such as that of `#2 (hard): 0x19b9`.
fn numbers_a_name(text: &str, at: usize, chosen: Option<Pair>) -> bool {
    let is_in_the_name = named(text, chosen).is_some_and(|named| at < named.name.len());
    is_in_the_name && is_a_number(&text[at + 1..], chosen)
}
