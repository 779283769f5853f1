//! Text to words, and a word to pieces.

use super::symbol::{Class, Pair};

/// The first piece is the lowest bit. Board bits are a word of sixteen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    pub bits: u16,
    pub length: usize,
    pub pair: Pair,
}

pub fn all(text: &str, chosen: Option<Pair>) -> impl Iterator<Item = &str> + Clone {
    text.split(move |c| Class::of(c, chosen) != Class::Word)
        .filter(|word| !word.is_empty())
}

pub fn first(text: &str, chosen: Option<Pair>) -> &str {
    all(text, chosen).next().unwrap_or_default()
}

/// Whether `text` has only separators. A lone `""` is how CSV writes a missing value.
pub fn is_blank(text: &str, chosen: Option<Pair>) -> bool {
    let parts = |c| {
        matches!(
            Class::of(c, chosen),
            Class::Space | Class::Delimiter | Class::Quote
        )
    };
    text.chars().all(parts) && text != "\"\""
}

/// What `word` spells, if anything.
pub fn pieces(word: &str, chosen: Option<Pair>) -> Option<Pieces> {
    let pair = chosen.unwrap_or(if word.starts_with(['0', '1']) {
        Pair::Digits
    } else {
        Pair::Letters
    });
    let add = |bits: u16, c| Some((bits << 1) | u16::from(pair.is_black(c)?));
    if let Some(bits) = word.chars().try_rfold(0, add) {
        return Some(Pieces {
            bits,
            length: word.chars().count(),
            pair,
        });
    } else if let Some(digits) = word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        let digits = digits.strip_suffix(['u', 'U']).unwrap_or(digits);
        let bits = u16::from_str_radix(digits, 16)
            .ok()
            .filter(|_| !digits.starts_with('+'))?;
        return Some(Pieces {
            bits,
            length: 16,
            pair: Pair::Bits,
        });
    }
    let (is_black, pair) = match pair {
        Pair::Digits if word.parse() == Ok(0.0) => (false, pair),
        Pair::Digits if word.parse() == Ok(1.0) => (true, pair),
        Pair::Letters if word.eq_ignore_ascii_case("false") => (false, Pair::Truths),
        Pair::Letters if word.eq_ignore_ascii_case("true") => (true, Pair::Truths),
        _ => return None,
    };
    Some(Pieces {
        bits: is_black.into(),
        length: 1,
        pair,
    })
}

/// How many pieces `word` spells.
pub fn length(word: &str, chosen: Option<Pair>) -> usize {
    pieces(word, chosen).map_or(0, |pieces| pieces.length)
}
