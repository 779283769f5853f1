//! What may stand around the pieces of a line: a comment, a fence, a rule, a bullet or a name.

use crate::input::prose::{is_a_name, is_missing, is_prose};
use crate::input::spelling::symbol::{Class, Pair, is_chosen, trim};
use crate::input::spelling::words;

/// The line without its comment and its bullet. Nothing is left of `---` or of `~~~text`.
pub fn content(line: &str, chosen: Option<Pair>) -> &str {
    let text = trim(&line[..comment(line, chosen).unwrap_or(line.len())], chosen);
    let is_one_of = |marks: &str, c| marks.contains(c) && !is_chosen(c, chosen);
    let is_rule = |text: &str| text.chars().all(|c| is_one_of("-=*_~+•|: ", c));
    let language = text.trim_start_matches(|c| is_one_of("`~", c));
    let is_fence = text.len() - language.len() >= 3 && is_prose(language, chosen);
    if is_fence || text.len() >= 3 && is_rule(text) {
        return &text[..0];
    }
    match text.split_once(|c| is_one_of(" ", c)) {
        Some((bullet, rest)) if is_rule(bullet) => trim(rest, chosen),
        _ => text,
    }
}

/// What follows the name, such as `12:` or `let b: Grid =`, if `content` starts with one.
pub fn after_name(content: &str, chosen: Option<Pair>) -> Option<&str> {
    ['=', ':']
        .into_iter()
        .filter(|&sign| !is_chosen(sign, chosen))
        .find_map(|sign| {
            let (name, rest) = content.split_once(sign)?;
            // In `1:0:0:1` and `b:w:w:b` the colons part pieces.
            let is_a_piece = words::length(name.trim(), chosen) > 0 && rest.contains(':');
            let is_named = is_a_name(name.trim(), chosen) && !opens_a_list(name, chosen);
            (is_named && !is_a_piece).then(|| trim(rest, chosen))
        })
}

pub fn opens_a_list(text: &str, chosen: Option<Pair>) -> bool {
    let count = |class| text.matches(|c| Class::of(c, chosen) == class).count();
    count(Class::Open) > count(Class::Close)
}

/// Where the comment starts: at `#` or `//`, but not in `bwwb//bbwb`, `Case #1:` or `#N/A`.
fn comment(line: &str, chosen: Option<Pair>) -> Option<usize> {
    let is_word = |c| Class::of(c, chosen) == Class::Word;
    let starts_one = |&at: &usize| {
        let (before, text) = line.split_at(at);
        let Some(rest) = text.strip_prefix('#').or(text.strip_prefix("//")) else {
            return false;
        };
        let is_in_a_word = before.ends_with(is_word) && rest.starts_with(is_word);
        !is_in_a_word && (text.starts_with('/') || !is_a_value(text))
    };
    let marks = line.match_indices(|c| matches!(c, '#' | '/') && !is_chosen(c, chosen));
    marks.map(|(at, _)| at).find(starts_one)
}

/// Whether `text` starts as `#1:` or `#N/A` does.
fn is_a_value(text: &str) -> bool {
    let word = words::first(text, None);
    is_missing(word) || word[1..].parse::<u64>().is_ok() && text[word.len()..].starts_with(':')
}
