//! Text to words, and a word to pieces.

use super::symbol::{Class, Pair};

/// What one word spells. The first piece is the lowest bit, and 1 is black.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    pub bits: u16,
    /// The number of pieces. It is sixteen for board bits.
    pub length: usize,
    pub pair: Pair,
}

pub fn all(text: &str, chosen: Option<Pair>) -> impl Iterator<Item = &str> {
    text.split(move |c| Class::of(c, chosen) != Class::Word)
        .filter(|word| !word.is_empty())
}

/// The first word, or nothing if there is none.
pub fn first(text: &str, chosen: Option<Pair>) -> &str {
    all(text, chosen).next().unwrap_or_default()
}

/// Whether `text` has only separators. A lone `""` is not blank, since that is
/// how CSV writes a missing value.
pub fn is_blank(text: &str, chosen: Option<Pair>) -> bool {
    let mut classes = text.chars().map(|c| Class::of(c, chosen));
    classes.all(|class| matches!(class, Class::Space | Class::Delimiter | Class::Quote))
        && text != "\"\""
}

/// What `word` spells, if anything.
pub fn pieces(word: &str, chosen: Option<Pair>) -> Option<Pieces> {
    let pair = match chosen {
        Some(pair) => pair,
        None if word.starts_with(['0', '1']) => Pair::Digits,
        None => Pair::Letters,
    };
    symbols(word, pair)
        .or_else(|| board_bits(word))
        .or_else(|| one_value(word, pair))
}

/// How many pieces `word` spells.
pub fn length(word: &str, chosen: Option<Pair>) -> usize {
    pieces(word, chosen).map_or(0, |pieces| pieces.length)
}

/// A symbol for each piece, as in `bwwb`.
fn symbols(word: &str, pair: Pair) -> Option<Pieces> {
    let mut bits = 0;
    let mut length = 0;
    for c in word.chars().rev() {
        bits = (bits << 1) | u16::from(pair.is_black(c)?);
        length += 1;
    }
    Some(Pieces { bits, length, pair })
}

/// `0x19b9`, or `0x19B9u` as C may write it.
fn board_bits(word: &str) -> Option<Pieces> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X"))?;
    let digits = digits.strip_suffix(['u', 'U']).unwrap_or(digits);
    // `from_str_radix` would take a sign.
    if digits.starts_with('+') {
        return None;
    }
    Some(Pieces {
        bits: u16::from_str_radix(digits, 16).ok()?,
        length: 16,
        pair: Pair::Bits,
    })
}

/// One piece as a program prints it: `1.0`, `0.000e+00` or `True`.
fn one_value(word: &str, pair: Pair) -> Option<Pieces> {
    let (is_black, pair) = match pair {
        Pair::Digits if word.parse() == Ok(0.0) => (false, Pair::Digits),
        Pair::Digits if word.parse() == Ok(1.0) => (true, Pair::Digits),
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
