//! The reader's one judgement: whether words are prose, which may be skipped as a title or a name.

use super::Pair;
use super::spelling::symbol::UNREADABLE;
use super::spelling::words;

const LONGEST: usize = 1 << 16;
/// What programs write where a value is missing.
const MISSING: [&str; 6] = ["NaN", "NA", "None", "null", "...", "…"];

/// Whether `text` can be neither a row, a board nor a count, even with a slip in it.
pub fn is_prose(text: &str, chosen: Option<Pair>) -> bool {
    if text.len() > LONGEST {
        return false;
    }
    let words = words::all(text, chosen);
    let symbols = words.clone().flat_map(str::chars);
    let lengths = words.clone().map(|word| words::length(word, chosen));
    let are_most = |pieces: usize, all: usize| pieces >= 3 && 2 * pieces > all;
    let is_mostly = |pair: Pair| {
        let pieces = symbols.clone().filter(|&c| pair.is_black(c).is_some());
        are_most(pieces.count(), symbols.clone().count())
    };
    let good_words = lengths.clone().filter(|&it| it > 0).count();
    let start = String::from_iter(symbols.clone().take(17));
    let mut runs = text.split(|c: char| !c.is_alphanumeric());

    let is_data = is_mostly(chosen.unwrap_or(Pair::Letters)) // bwxb
        || is_mostly(chosen.unwrap_or(Pair::Digits)) // 10O1
        || good_words == words.clone().count() // bw
        || are_most(good_words, words.count()) // True Flase False True
        || lengths.sum::<usize>() >= 12 // The first level is bwwb/bbwb/bwwb
        || runs.any(|it| it.starts_with("0x") || it.starts_with("0X")) // **0x19b9**
        || start.chars().all(|c| c.is_ascii_punctuation()) // /*
        || has_two_symbols(&start)
        || is_a_number(&start)
        || is_missing(&start)
        || text.contains('\0'); // UTF-16 with no byte-order mark
    !is_data
}

/// A name is prose, a letter or a number: `Case #1`, `b`, `12` or `x1`, but not `0x8c`.
pub fn is_a_name(text: &str, chosen: Option<Pair>) -> bool {
    let pieces = words::length(text, chosen);
    is_prose(text, chosen) || pieces == 1 || is_a_number(text) && pieces < 16
}

/// A row or a board that needs `--pieces`, such as `XOOX`.
fn has_two_symbols(symbols: &str) -> bool {
    let mut others = symbols.chars().filter(|&c| !symbols.starts_with(c));
    let second = others.next();
    let is_whole = matches!(symbols.chars().count(), 4 | 16) && !symbols.contains(UNREADABLE);
    is_whole && others.all(|c| Some(c) == second)
}

/// A count or board bits, with any one slip: `-1`, `1O`, `019b9`, `Ox19b9`.
fn is_a_number(symbols: &str) -> bool {
    let is_hex = |c: char| c.is_ascii_hexdigit();
    let is_near = match symbols.rsplit_once(['x', 'X']) {
        Some((zero, hex)) if zero.chars().count() < 2 => !hex.is_empty() && hex.chars().all(is_hex),
        _ => symbols
            .trim_start_matches('-')
            .starts_with(|c: char| c.is_ascii_digit()),
    };
    let is_short = symbols.len() <= 7 && symbols.matches(|c| !is_hex(c) && c != 'x').count() <= 1;
    is_near && (is_short || symbols.parse::<f64>().is_ok())
}

/// Whether `word` is such as `NaN`, or in capitals after a `#` as a spreadsheet's `#REF!` is.
pub fn is_missing(word: &str) -> bool {
    let is_in_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    word.starts_with('#') && is_in_capitals
        || MISSING.iter().any(|it| it.eq_ignore_ascii_case(word))
}
