//! What text looks like it was meant to be, however mistyped. It guards all that is skipped.

use super::symbol::{Class, NOT_TEXT, Pair, visible};
use super::word;

/// Text cut into words, with no thought for comments or layout.
pub struct Looks {
    pub words: Vec<String>,
    pub symbols: Vec<char>,
    /// The symbols that count as pieces.
    pub pair: Pair,
}

impl Looks {
    pub fn of(text: &str, pair: Option<Pair>) -> Self {
        let parts = |c| !matches!(Class::of(c, pair), Class::Word | Class::Comment);
        let text = visible(text);
        let words = text.split(parts).filter(|word| !word.is_empty()).map(String::from).collect();
        let symbols = text.chars().filter(|&c| !parts(c)).collect();
        let chosen = pair.filter(Pair::is_chosen);
        Self { words, symbols, pair: chosen.unwrap_or(Pair::Letters) }
    }

    /// Whether at least so many `quarters` of it are pieces.
    pub fn is_mostly_pieces(&self, quarters: usize) -> bool {
        4 * self.pieces(self.symbols.iter().copied()) >= quarters * self.symbols.len().max(1)
    }

    /// Four pieces or more, in any spelling, beside whatever else.
    pub fn holds_data(&self) -> bool {
        self.words.iter().map(|word| length(word)).sum::<usize>() >= 4
            || self.holds_a_row()
            || self.words.iter().any(|word| resembles_bits(word))
    }

    /// Whether it could be rows of the pair, or of two unknown symbols.
    pub fn resembles_rows(&self) -> bool {
        let has_a_typo =
            |word: &String| word.chars().count() == 4 && self.pieces(word.chars()) == 3;
        let strays = self.symbols.iter().filter(|&&c| self.pair.is_black(c).is_none());
        let is_rule = self.symbols.iter().all(|c| matches!(c, '-' | '='));
        self.is_mostly_pieces(2)
            || self.holds_a_row()
            || self.words.iter().any(has_a_typo)
            || matches!(self.symbols.len(), 4 | 16) && are_two_symbols(strays) && !is_rule
    }

    /// Whether it could be digits, truth values or bits. Names and dates often could.
    pub fn resembles_values(self) -> bool {
        let digits = Self { pair: Pair::Digits, ..self };
        let singles = |row: &[String]| row.iter().filter(|word| length(word) == 1).count();
        let width = digits.words.len().clamp(1, 4);
        digits.holds_a_row()
            || digits.symbols.len() >= 3 && digits.is_mostly_pieces(3)
            || digits.words.windows(width).any(|row| singles(row) >= width.min(3))
            || digits.words.iter().any(|word| resembles_bits(word))
    }

    fn holds_a_row(&self) -> bool {
        self.symbols.windows(4).any(|run| self.pieces(run.iter().copied()) == 4)
    }

    fn pieces(&self, symbols: impl Iterator<Item = char>) -> usize {
        symbols.filter(|&c| self.pair.is_black(c).is_some()).count()
    }
}

fn length(word: &str) -> usize {
    word::read(word, &mut None).map_or(0, |pieces| pieces.length)
}

pub fn are_two_symbols<'a>(symbols: impl Iterator<Item = &'a char>) -> bool {
    let different = std::collections::BTreeSet::from_iter(symbols);
    different.len() <= 2 && !different.contains(&NOT_TEXT)
}

/// True of `0x19g9`, and of `Ox8c`, `01x9b9`, `x19b9` and `19b9`, whose `0x` is mistyped or lost.
pub fn resembles_bits(word: &str) -> bool {
    let word = word.to_lowercase();
    let hex = word.chars().rev().take(4).take_while(char::is_ascii_hexdigit).count();
    let start = &word[..word.len() - hex];
    let is_mixed = word.contains(char::is_numeric) && !word.chars().all(char::is_numeric);
    let is_near = start.is_empty() || start.chars().count() <= 3 && start.contains(['0', 'x']);
    let has_late_x = word.starts_with('0') && start.ends_with('x') && word.len() <= 6;
    word.starts_with("0x")
        || has_late_x
        || start == "ox" && hex > 0
        || hex == 4 && is_mixed && is_near
}

/// True of `1.00111E+15`, which is how a spreadsheet writes twelve digits or more.
pub fn is_rounded(word: &str) -> bool {
    word.contains('+') && word.parse::<f64>().is_ok_and(|number| (1e11..).contains(&number))
}
