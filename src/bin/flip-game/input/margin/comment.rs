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

use super::name::{named, starts_a_list, without_name};
use super::prose::is_prose;
use crate::input::alphabet::{Class, Phrase};

pub struct Plain<'a> {
    /// The line, with a space for each character of a closed `/* */`.
    pub text: Cow<'a, str>,
    /// Where any other comment starts in `text`, or else its length.
    pub end: usize,
}

/// Finds the comments that need no knowledge of what stands before them.
pub fn plain(line: Phrase<'_>) -> Plain<'_> {
    // `text` is the line up to the offset `copied`, with its blocks blanked.
    let mut text = String::new();
    let mut copied = 0;
    let mut rest = "";
    for (at, _) in line.text.match_indices(['/', '#']) {
        if at < copied || !starts_a_plain_comment(line, at) {
            continue;
        }
        let Some(block) = closed_block(&line.text[at..]) else {
            rest = &line.text[at..];
            break;
        };
        text += &line.text[copied..at];
        text.extend(block.chars().map(|_| ' '));
        copied = at + block.len();
    }
    let text = match copied {
        0 => Cow::Borrowed(line.text),
        _ => Cow::Owned(text + &line.text[copied..]),
    };
    let end = text.len() - rest.len();
    Plain { text, end }
}

/// The line has a `/` or a `#` at this offset.
fn starts_a_plain_comment(line: Phrase<'_>, at: usize) -> bool {
    let alphabet = line.alphabet;
    if let Some(slashes) = Mark::find(line, at, "//") {
        return !alphabet.is_chosen('/') && !slashes.is_inside_a_word();
    }
    if let Some(opening) = Mark::find(line, at, "/*") {
        // It counts as spaces, so those must be no pieces either.
        let is_pieces = "/* ".contains(|c| alphabet.is_chosen(c));
        return !is_pieces && !opening.is_inside_a_word();
    }
    let Some(hash) = Mark::find(line, at, "#") else {
        return false;
    };
    let next = line.with(hash.after.text.trim_start());
    hash.is_between_spaces() && !alphabet.is_chosen('#') && !starts_with_a_number(next)
}

/// The `/* */` that starts `text`, if one does.
fn closed_block(text: &str) -> Option<&str> {
    let (_, after) = text.strip_prefix("/*")?.split_once("*/")?;
    Some(&text[..text.len() - after.len()])
}

/// The offset of the `#` that starts a comment in `line`, which has lost its
/// bullet and its plain comments.
pub fn by_its_place(line: Phrase<'_>) -> Option<usize> {
    if line.alphabet.is_chosen('#') || !line.text.contains('#') {
        return None;
    }
    // If one `#` is part of a title or a name, so are all up to the name's end.
    let starts_of_parts = [Some(0), line.text.find(':'), line.text.find('=')];
    starts_of_parts
        .into_iter()
        .filter_map(|start| next_hash(line, start?))
        .filter(|hash| hash_starts_a_comment(hash, line))
        .map(|hash| hash.offset())
        .min()
}

/// The first `#` outside a word, from the offset `start` on.
fn next_hash(line: Phrase<'_>, start: usize) -> Option<Mark<'_>> {
    line.text[start..]
        .match_indices('#')
        .filter_map(|(at, hash)| Mark::find(line, start + at, hash))
        .find(|hash| !hash.is_inside_a_word())
}

fn hash_starts_a_comment(hash: &Mark<'_>, line: Phrase<'_>) -> bool {
    let before = without_name(hash.before);
    if !is_prose(before) {
        return has_data(before) || !numbers_a_name(hash, line);
    }
    // A title has ended where a list starts, as in `array([ #easy`.
    starts_a_list(before) && !numbers_a_name(hash, line)
}

/// Whether a phrase that is no prose has more than marks that may open a name.
fn has_data(Phrase { text, alphabet }: Phrase<'_>) -> bool {
    text.contains(|c| alphabet.is_alphanumeric_or_chosen(c) || alphabet.class(c) == Class::Close)
}

/// Whether the `hash` is such as that of `#2 (hard): 0x19b9`.
fn numbers_a_name(hash: &Mark<'_>, line: Phrase<'_>) -> bool {
    let is_in_the_name = named(line).is_some_and(|named| hash.offset() < named.name.len());
    is_in_the_name && starts_with_a_number(hash.after)
}

/// A board, such as `0x19b9` or `1001/1101/1001/1000`, is no number.
fn starts_with_a_number(phrase: Phrase<'_>) -> bool {
    let mut parts = phrase
        .text
        .split(|c: char| c.is_whitespace() || c == ':' || c == '=');
    let start = phrase.with(parts.next().unwrap_or_default());
    let pieces: usize = start.words().map(Phrase::piece_count).sum();
    start.text.starts_with(|c: char| c.is_ascii_digit()) && pieces < 16
}

/// What stands on each side of a mark, in its line.
struct Mark<'a> {
    before: Phrase<'a>,
    after: Phrase<'a>,
}

impl<'a> Mark<'a> {
    /// It is `None` unless `line` has the `mark` at this offset.
    fn find(line: Phrase<'a>, at: usize, mark: &str) -> Option<Self> {
        let (before, rest) = line.text.split_at(at);
        Some(Self {
            before: line.with(before),
            after: line.with(rest.strip_prefix(mark)?),
        })
    }

    fn offset(&self) -> usize {
        self.before.text.len()
    }

    /// An end of the line is no neighbour.
    fn neighbours(&self) -> [Option<char>; 2] {
        [
            self.before.text.chars().next_back(),
            self.after.text.chars().next(),
        ]
    }

    /// In `bwwb//bbwb` the slashes only separate rows, and `0x19#b9` is a slip.
    fn is_inside_a_word(&self) -> bool {
        let classes = self
            .neighbours()
            .map(|c| Some(self.before.alphabet.class(c?)));
        classes == [Some(Class::Word); 2]
    }

    fn is_between_spaces(&self) -> bool {
        let mut neighbours = self.neighbours().into_iter().flatten();
        neighbours.all(|c| self.before.alphabet.is_white_space(c))
    }
}
