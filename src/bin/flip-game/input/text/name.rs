//! The name that may start a line, as in `12: …` or `let b: Grid = …`.

use crate::input::prose::{is_a_name, is_prose};
use crate::input::spelling::symbol::{Class, Pair, is_chosen, trim};
use crate::input::spelling::words;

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
    let is_a_piece = words::length(name, chosen) > 0 && rest.contains(':');
    if is_a_piece || !is_a_name(name, chosen) || opens_a_list(name, chosen) {
        return None;
    }
    let rest = trim(rest, chosen);
    Some(Named { name, rest })
}

/// As in `[one, two` and `array([[1, 0,`, but not in `Levels (easy`.
pub fn starts_a_list(content: &str, chosen: Option<Pair>) -> bool {
    if content.starts_with(['[', '{']) && content.contains(',') {
        return true;
    }
    let innermost = content.rsplit(['(', '[', '{']).next().unwrap_or_default();
    opens_a_list(content, chosen) && !is_prose(innermost, chosen)
}

/// Whether `text` opens more brackets than it closes.
fn opens_a_list(text: &str, chosen: Option<Pair>) -> bool {
    let opened = text.matches(|c| Class::of(c, chosen) == Class::Open);
    let closed = text.matches(|c| Class::of(c, chosen) == Class::Close);
    opened.count() > closed.count()
}
