//! Text to words, and a word to pieces.

use super::symbols::{Alphabet, Class, Pair};

/// A line or any part of one, with the alphabet to read it in.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub text: &'a str,
    pub alphabet: Alphabet,
}

/// What one word spells. The first piece is the lowest bit, and 1 is black.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    pub bits: u16,
    /// The number of pieces. It is sixteen for board bits.
    pub length: usize,
    pub pair: Pair,
}

impl<'a> Phrase<'a> {
    #[inline]
    pub fn new(text: &'a str, alphabet: Alphabet) -> Self {
        Self { text, alphabet }
    }

    /// Other `text`, most often a part of this, in the same alphabet.
    #[inline]
    pub fn with(self, text: &str) -> Phrase<'_> {
        Phrase::new(text, self.alphabet)
    }

    /// It keeps the spaces at its ends only if a space is a piece.
    pub fn trim(self) -> Self {
        self.with(self.text.trim_matches(|c| self.alphabet.is_white_space(c)))
    }

    #[inline]
    pub fn words(self) -> impl Iterator<Item = Self> {
        self.text
            .split(move |c| self.alphabet.class(c) != Class::Word)
            .filter(|word| !word.is_empty())
            .map(move |word| self.with(word))
    }

    /// It is empty if there is none.
    #[inline]
    pub fn first_word(self) -> Self {
        self.words().next().unwrap_or(self.with(""))
    }

    /// The characters of all its words.
    pub fn symbols(self) -> impl Iterator<Item = char> {
        self.words().flat_map(|word| word.text.chars())
    }

    /// How many of its characters are of this `class`.
    pub fn count(self, class: Class) -> usize {
        self.text
            .matches(|c| self.alphabet.class(c) == class)
            .count()
    }

    /// Whether it has only separators. A lone `""` is not blank, since that is
    /// how CSV writes a missing value.
    pub fn is_blank(self) -> bool {
        let mut classes = self.text.chars().map(|c| self.alphabet.class(c));
        classes.all(|class| matches!(class, Class::Space | Class::Delimiter | Class::Quote))
            && self.text != "\"\""
    }

    /// What it spells as one word, if anything.
    pub fn pieces(self) -> Option<Pieces> {
        let word = self.text;
        let pair = match self.alphabet.chosen_pair() {
            Some(pair) => pair,
            None if word.starts_with(['0', '1']) => Pair::Digits,
            None => Pair::Letters,
        };
        symbols(word, pair)
            .or_else(|| board_bits(word))
            .or_else(|| one_value(word, pair))
    }

    /// How many pieces it spells as one word.
    pub fn piece_count(self) -> usize {
        self.pieces().map_or(0, |pieces| pieces.length)
    }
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

/// `0x19b9`, or `0x19B9u` and `0x000019b9` as C may write it.
///
/// The library has a stricter parser, with at most four digits and no suffix.
/// It reads just what `Board` prints, at compile time and on chips, so the
/// notations of other programs stay here.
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
