//! The name that may start a line, as in `12: …` or `let b: Grid = …`.

use super::prose::{MANY_PIECES, holds_board_bits, is_prose, looks_like_a_number};
use crate::input::alphabet::{Class, Phrase};

pub struct Named<'a> {
    pub name: &'a str,
    pub rest: Phrase<'a>,
}

/// Splits the `content` of a line after its name, if it starts with one. A name
/// ends at the first `=`, or else at the first `:`.
pub fn named(content: Phrase<'_>) -> Option<Named<'_>> {
    split_at_sign(content, '=').or_else(|| split_at_sign(content, ':'))
}

/// What follows the name of `content`, or all of it if it has none.
pub fn without_name(content: Phrase<'_>) -> Phrase<'_> {
    named(content).map_or(content, |named| named.rest)
}

fn split_at_sign(content: Phrase<'_>, sign: char) -> Option<Named<'_>> {
    if content.alphabet.is_chosen(sign) {
        return None;
    }
    let (before, after) = content.text.split_once(sign)?;
    let name = content.with(before.trim());
    // In `1:0:0:1` and `b:w:w:b`, the colons separate pieces.
    let is_a_piece = name.piece_count() > 0 && after.contains(':');
    if is_a_piece || !is_a_name(name) || opens_a_list(name) {
        return None;
    }
    Some(Named {
        name: name.text,
        rest: content.with(after).trim(),
    })
}

/// A name is prose, a number or a short word: `Case #1`, `12`, `[1]`, `b` or
/// `Day 1000`. A row or a board, such as `bwwb` or `0x8c`, is no name.
pub fn is_a_name(phrase: Phrase<'_>) -> bool {
    let bare = undecorated(phrase);
    let pieces = bare.piece_count();
    is_prose(phrase)
        || pieces == 1
        || (looks_like_a_number(bare.text) && pieces < 16)
        || is_a_short_word(phrase)
}

/// `1` for `#1`, `[1]` or `(1)`.
fn undecorated(name: Phrase<'_>) -> Phrase<'_> {
    let Phrase { text, alphabet } = name;
    name.with(text.trim_matches(|c| "#()[]".contains(c) && !alphabet.is_chosen(c)))
}

/// Whether `phrase` starts with a letter, and is too short to hide a board.
fn is_a_short_word(phrase: Phrase<'_>) -> bool {
    let start: String = phrase.symbols().take(MANY_PIECES).collect();
    start.starts_with(char::is_alphabetic)
        && start.chars().count() < MANY_PIECES
        && !holds_board_bits(phrase.text)
        && phrase.words().any(|word| word.piece_count() == 0)
}

/// As in `[one, two` and `array([[1, 0,`, but not in `Levels (easy`.
pub fn starts_a_list(content: Phrase<'_>) -> bool {
    let text = content.text;
    if text.starts_with(['[', '{']) && text.contains(',') {
        return true;
    }
    let innermost = text.rsplit(['(', '[', '{']).next().unwrap_or_default();
    opens_a_list(content) && !is_prose(content.with(innermost))
}

fn opens_a_list(phrase: Phrase<'_>) -> bool {
    phrase.count(Class::Open) > phrase.count(Class::Close)
}
