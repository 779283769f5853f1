//! Words that are not plain runs of pieces: what programs print in and around their lists.

use super::fault::{Guess, Stray};
use super::symbol::{Class, Pair, are_two_at_most, chars};

/// The pair of a file's first word.
#[cold]
pub fn guess_pair(text: &[u8]) -> Pair {
    match chars(text).next() {
        Some('0' | '1') => Pair::Digits,
        _ => Pair::Letters,
    }
}

/// `0x19b9`, also with C's suffix.
pub fn board_bits(word: &str) -> Option<u16> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X"))?;
    let digits = digits.strip_suffix(['u', 'U']).unwrap_or(digits);
    u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

pub fn resembles_bits(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0', b'x' | b'X', ..])
}

/// The `3` of `3`, `3.`, `3.0` and `3.00E+00`.
pub fn whole_part(word: &str) -> &str {
    let (number, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "+"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let is_zero = |digits: &str| digits.bytes().all(|byte| byte == b'0');
    if is_zero(fraction) && exponent.strip_prefix('+').is_some_and(is_zero) { whole } else { word }
}

/// One piece as a truth value or as a float, and whether it is black.
pub fn spelt_piece(word: &str) -> Option<(Pair, bool)> {
    if let whole @ ("0" | "1") = whole_part(word) {
        return Some((Pair::Digits, whole == "1"));
    }
    let black = word.eq_ignore_ascii_case("true");
    (black || word.eq_ignore_ascii_case("false")).then_some((Pair::Truths, black))
}

/// NumPy's `array(`, or `np.array(` as people type it.
pub fn is_constructor(word: &str) -> bool {
    matches!(word, "array" | "matrix") || word.starts_with("np.") || word.starts_with("numpy.")
}

/// A rule, or the Markdown fence `~~~`. A run of a chosen symbol is pieces, and never gets here.
pub fn is_rule(word: &str, pair: Option<Pair>) -> bool {
    let is_run_of = |c| word.len() >= 3 && word.chars().all(|other| other == c);
    let is_fence = word.starts_with("~~~") && !matches!(pair, Some(Pair::Chosen(..)));
    is_fence || "-=_*".chars().any(is_run_of)
}

/// What may follow a fence. It is too short to be a mistyped board.
pub fn is_language(word: &str) -> bool {
    word.len() <= 12 && !resembles_bits(word)
}

/// Where the lexer is among named fields: those of our own JSON, and NumPy's `dtype=`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Field {
    #[default]
    Outside,
    InObject,
    BeforeValue,
    InPresses,
}

impl Field {
    #[inline(always)]
    pub fn after_mark(self, mark: char) -> Self {
        match mark {
            '{' => Self::InObject,
            '}' | ')' => Self::Outside,
            _ => self,
        }
    }

    pub fn wants_a_value(self) -> bool {
        self == Self::BeforeValue
    }

    /// Whether `word` is the name of a field, or a value that is not a board.
    pub fn takes(&mut self, word: &str) -> bool {
        let is_cell = matches!(word.as_bytes(), [b'r', b'1'..=b'4', b'c', b'1'..=b'4']);
        *self = match (*self, word) {
            (Self::BeforeValue, _) => Self::InObject,
            (_, "dtype=") => Self::BeforeValue,
            _ if word.starts_with("dtype=") => *self,
            (Self::Outside, _) => return false,
            (_, "board") | (Self::InPresses, "null" | "None") => Self::InObject,
            (_, "moves" | "goal") => Self::BeforeValue,
            (_, "presses") => Self::InPresses,
            (Self::InPresses, _) if is_cell => Self::InPresses,
            _ => return false,
        };
        true
    }
}

/// The first character of a word that is no piece, and what the writer probably meant.
#[cold]
pub fn stray(text: &[u8], word: &str, known: Option<Pair>) -> Stray {
    let pair = known.unwrap_or_else(|| guess_pair(text));
    let is_stray =
        |c: char| pair.is_black(c).is_none() && Class::of(c, Some(pair)) != Class::Invisible;
    let (offset, c) = (0..).zip(chars(text)).find(|&(_, c)| is_stray(c)).unwrap_or_default();
    let strays = word.chars().filter(|&c| is_stray(c));
    let is_typo = strays.clone().count() == 1 && word.chars().count() > 2;

    let is_written_in = |pair: Pair| word.chars().all(|c| pair.is_black(c).is_some());
    let guess = if resembles_bits(word) {
        Guess::Bits
    } else if [Pair::Letters, Pair::Digits].into_iter().any(is_written_in) {
        Guess::OtherPair
    } else if word.chars().all(|c| c.is_ascii_digit()) {
        Guess::Number
    } else if is_typo {
        Guess::Typo
    } else if are_two_at_most(strays) {
        Guess::Symbols
    } else {
        Guess::Prose
    };
    Stray { c, offset: if guess == Guess::Bits { 0 } else { offset }, pair, guess }
}
