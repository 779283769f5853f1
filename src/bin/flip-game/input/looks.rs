//! What text looks like it was meant to be, however mistyped.

use super::symbol::{Class, Pair, are_two_at_most, visible};
use super::word::{resembles_bits, spelt_piece, whole_part};

/// Text cut into words, with no thought for comments or layout.
pub struct Looks {
    pub words: Vec<String>,
    symbols: Vec<char>,
}

impl Looks {
    pub fn of(text: &[u8], pair: Option<Pair>) -> Self {
        let parts = |c| !matches!(Class::of(c, pair), Class::Word | Class::Comment);
        let text: String = visible(text).collect();
        let words = text.split(parts).filter(|word| !word.is_empty()).map(String::from).collect();
        Self { words, symbols: text.chars().filter(|&c| !parts(c)).collect() }
    }

    fn pieces(&self, pair: Pair) -> usize {
        self.symbols.iter().filter(|&&c| pair.is_black(c).is_some()).count()
    }

    /// Nothing but separators, and at least a row's worth of pieces.
    pub fn is_rows(&self, pair: Pair) -> bool {
        self.pieces(pair) == self.symbols.len() && self.symbols.len() >= 4
    }

    /// `Level 1: b w w b`.
    pub fn holds_a_row(&self, pair: Pair) -> bool {
        self.symbols.windows(4).any(|run| run.iter().all(|&c| pair.is_black(c).is_some()))
    }

    /// Whether it could hold a row. Skipping it as a title would shift every later board.
    pub fn resembles_rows(&self, pair: Pair) -> bool {
        let pieces = |word: &str| word.chars().filter(|&c| pair.is_black(c).is_some()).count();
        let has_a_typo = |word: &String| word.chars().count() == 4 && pieces(word) == 3;
        let strays = self.symbols.iter().copied().filter(|&c| pair.is_black(c).is_none());
        // `xoxo` and `●○○●`, but not the rule under a title.
        let other_symbols = matches!(self.symbols.len(), 4 | 16)
            && are_two_at_most(strays)
            && !self.symbols.iter().all(|c| matches!(c, '-' | '='));
        2 * self.pieces(pair) >= self.symbols.len().max(1)
            || self.holds_a_row(pair)
            || self.words.iter().any(has_a_typo)
            || other_symbols
    }

    /// Names and dates are full of 0 and 1, so digits need a larger share than letters.
    pub fn is_mostly_digits(&self) -> bool {
        4 * self.pieces(Pair::Digits) >= 3 * self.symbols.len().max(4)
    }

    pub fn is_column_numbers(&self) -> bool {
        let numbers = || self.words.iter().map(|word| whole_part(word));
        numbers().eq(["0", "1", "2", "3"]) || numbers().eq(["1", "2", "3", "4"])
    }

    pub fn holds_bits(&self) -> bool {
        self.words.iter().any(|word| resembles_bits(word))
    }

    /// The pair of three single pieces within four words, as in `NaN,0,0,1`.
    pub fn spelt_row(&self) -> Option<Pair> {
        let third_piece = |row: &[String]| row.iter().filter_map(|word| spelt_piece(word)).nth(2);
        self.words.windows(self.words.len().clamp(3, 4)).find_map(third_piece).map(|(pair, _)| pair)
    }

    /// Only pieces, and the characters of numbers.
    pub fn is_numbers_and_pieces(&self, pair: Pair) -> bool {
        let in_a_number = |c| matches!(c, '0'..='9' | '+' | '-' | '.' | 'e' | 'E');
        self.symbols.iter().all(|&c| in_a_number(c) || pair.is_black(c).is_some())
    }
}

/// True of `2`, and of `-1`, `2.0`, `1e3` and `1O`, which must not be skipped as titles.
pub fn resembles_number(word: &str) -> bool {
    let is_decimal = |part: &str| {
        let digits = part.trim_start_matches(['+', '-']).replacen('.', "", 1);
        let resembles_a_digit = |c: char| c.is_ascii_digit() || "OolIОо".contains(c);
        digits.contains(|c: char| c.is_ascii_digit()) && digits.chars().all(resembles_a_digit)
    };
    word.splitn(2, ['e', 'E']).all(is_decimal)
}
