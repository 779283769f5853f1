//! What text was meant to be, however mistyped. It guards all that is skipped.

use super::symbol::Pair;
use super::words;

/// What programs write where a value is missing.
const MISSING: [&str; 7] = ["NaN", "NA", "N/A", "None", "null", "...", "…"];

/// How many of a text's symbols are pieces, and how many of its words are.
#[derive(Default)]
pub struct Share {
    pub pieces: usize,
    pub symbols: usize,
    good_words: usize,
    words: usize,
}

impl Share {
    pub fn of(text: &str, chosen: Option<Pair>) -> Self {
        let mut share = Self::default();
        for word in words::all(text, chosen) {
            let (pieces, symbols) = match words::length(word, chosen) {
                0 if holds_bits(word) => (15, 16),
                0 => mistyped(word, chosen),
                length => (length, length),
            };
            share.pieces += pieces;
            share.symbols += symbols;
            share.good_words += usize::from(pieces > 0);
            share.words += 1;
        }
        share
    }

    /// Whether there is a board somewhere in the text, if only three rows of it.
    pub fn holds_a_board(&self) -> bool {
        self.pieces >= 12
    }

    fn is_a_row(&self) -> bool {
        let is_most = 2 * self.pieces > self.symbols || 2 * self.good_words > self.words.max(4);
        self.pieces >= 3 && is_most
    }
}

/// Whether `text` is a board and little else.
pub fn is_a_board(text: &str, chosen: Option<Pair>) -> bool {
    let share = Share::of(text, chosen);
    share.holds_a_board() && 2 * share.pieces >= share.symbols
}

/// The pieces and symbols of a word. Unless three in four are pieces, or twelve, it is by chance.
fn mistyped(word: &str, chosen: Option<Pair>) -> (usize, usize) {
    let count = |pair: Pair| word.chars().filter(|&c| pair.is_black(c).is_some()).count();
    let pieces = chosen.map_or_else(|| count(Pair::Letters).max(count(Pair::Digits)), count);
    let symbols = word.chars().filter(|&c| c != char::REPLACEMENT_CHARACTER).count();
    (if 4 * pieces >= 3 * symbols.min(16) { pieces } else { 0 }, symbols)
}

/// Whether `word` is surely meant as board bits: `0x19g9`, `Ox19b9` or `name0x8c`, but not `10x10`.
pub fn holds_bits(word: &str) -> bool {
    let is_prefix = |(at, _)| {
        let before = word[..at].strip_suffix('0');
        before.is_some_and(|it| !it.ends_with(char::is_numeric) || word.len() - at > 4)
    };
    word.match_indices(['x', 'X']).any(is_prefix)
        || word.len() > 4 && could_be_bits(word) && word.parse::<f64>().is_err()
}

/// Whether one slip in the `0x` of board bits could give `word`.
pub fn could_be_bits(word: &str) -> bool {
    let is_hex = |digits: &str| digits.chars().all(|c| c.is_ascii_hexdigit());
    let is_near = match word.rsplit_once(['x', 'X']) {
        Some((start, digits)) => {
            (start.starts_with('0') || start.chars().count() < 2) && is_hex(digits)
        }
        None => word.starts_with('0') && word.chars().skip(2).all(|c| c.is_ascii_hexdigit()),
    };
    is_near && matches!(word.chars().count(), 2..=7)
}

/// Whether a spreadsheet's error value, such as `#N/A` or `#REF!`, starts `text`.
pub fn is_error_value(text: &str) -> bool {
    let value = text.split([',', ';', '\t', ' ', '"', '|']).next().unwrap_or(text);
    let is_shouted = value.contains(char::is_uppercase) && !value.contains(char::is_lowercase);
    value.starts_with('#') && is_shouted && value.contains(['!', '?', '/'])
}

pub fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|it| it.eq_ignore_ascii_case(text.trim_matches(['"', ','])))
}

/// Whether `text` is a row or a board in symbols that only `--pieces` would explain.
pub fn has_two_symbols(text: &str) -> bool {
    let symbols = Vec::from_iter(words::all(text, None).flat_map(str::chars).take(17));
    let mut others = symbols.iter().filter(|&it| *it != symbols[0]);
    let second = others.next();
    matches!(symbols.len(), 4 | 16)
        && !symbols.contains(&char::REPLACEMENT_CHARACTER)
        && others.all(|it| Some(it) == second)
}

/// Whether `text` is four rows or more, with only wide spaces between them.
pub fn has_wide_gaps(text: &str, chosen: Option<Pair>) -> bool {
    let mut parts = text.split("  ").filter(|part| !part.is_empty());
    !text.contains([',', '/', ';', '[', '{'])
        && parts.clone().nth(3).is_some()
        && parts.all(|part| Share::of(part, chosen).pieces == 4)
}

/// Whether `text` may be a row or a board, or stand for one.
pub fn could_be_pieces(text: &str, chosen: Option<Pair>) -> bool {
    let share = Share::of(text, chosen);
    share.is_a_row()
        || share.holds_a_board()
        || share.symbols <= 7 && could_be_bits(&String::from_iter(words::all(text, chosen)))
        || has_two_symbols(text)
        || is_missing(text)
        || is_error_value(text)
        || text.contains('\0')
}

/// The same, or a count, or a scrap of a row. Anything else is a title.
pub fn could_be_data(text: &str, chosen: Option<Pair>) -> bool {
    let word = words::first(text, chosen);
    let is_pieces = |word| words::pieces(word, chosen).is_some_and(|it| it.pair != Pair::Truths);
    let is_number = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        && (word.len() <= 7 || word.parse::<f64>().is_ok());
    words::all(text, chosen).all(is_pieces)
        || is_number && words::all(text, chosen).count() == 1
        || could_be_pieces(text, chosen)
}
