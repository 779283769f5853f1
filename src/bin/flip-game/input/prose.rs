//! The reader's one judgement: whether words are prose.
//!
//! Prose may be skipped as a title or a name. Anything else is data, and is
//! read or refused. So a doubt always counts as data: to refuse a title costs
//! the user a `//`, but to skip a mistyped row would lose a board.

use super::Pair;
use super::limits::LONGEST_PROSE;
use super::spelling::symbol::{UNREADABLE, is_chosen};
use super::spelling::words;

/// Three rows' worth of pieces do not stand in a sentence by chance.
const MANY_PIECES: usize = 12;
/// One more than a board has. No test of the first symbols needs more.
const FIRST_SYMBOLS: usize = 17;
/// `0x19b9` with one character too many.
const LONGEST_MISTYPED_BITS: usize = 7;
/// What programs write where a value is missing.
const MISSING: [&str; 6] = ["NaN", "NA", "None", "null", "...", "…"];

/// Whether `text` can be neither a row, a board nor a count, even with a slip.
pub fn is_prose(text: &str, chosen: Option<Pair>) -> bool {
    // UTF-16 with no byte-order mark is full of zero bytes.
    if text.len() > LONGEST_PROSE || text.contains('\0') {
        return false;
    }
    let start: String = symbols(text, chosen).take(FIRST_SYMBOLS).collect();
    let is_data = has_mostly_piece_symbols(text, chosen)
        || has_mostly_piece_words(text, chosen)
        || is_a_decorated_row(text, chosen)
        || holds_board_bits(text)
        || start.chars().all(|c| c.is_ascii_punctuation())
        || has_two_symbols(&start)
        || is_a_number(&start)
        || is_missing(&start);
    !is_data
}

/// A name is prose, a number or a short word: `Case #1`, `12`, `[1]`, `b` or
/// `Day 1000`. A row or a board, such as `bwwb` or `0x8c`, is no name.
pub fn is_a_name(text: &str, chosen: Option<Pair>) -> bool {
    let bare = undecorated(text, chosen);
    let pieces = words::length(bare, chosen);
    is_prose(text, chosen)
        || pieces == 1
        || (is_a_number(bare) && pieces < 16)
        || is_a_short_word(text, chosen)
}

/// Whether `text` starts with a letter, and is too short to hide a board.
fn is_a_short_word(text: &str, chosen: Option<Pair>) -> bool {
    let start: String = symbols(text, chosen).take(MANY_PIECES).collect();
    start.starts_with(char::is_alphabetic)
        && start.chars().count() < MANY_PIECES
        && !holds_board_bits(text)
        && words::all(text, chosen).any(|word| words::length(word, chosen) == 0)
}

/// `1` for `#1`, `[1]` or `(1)`.
fn undecorated(name: &str, chosen: Option<Pair>) -> &str {
    name.trim_matches(|c| "#()[]".contains(c) && !is_chosen(c, chosen))
}

/// Whether `word` stands for a missing value. It is such as `NaN`, or it is in
/// capitals after a `#`, as a spreadsheet's `#REF!` is in every language.
pub fn is_missing(word: &str) -> bool {
    let is_in_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    (word.starts_with('#') && is_in_capitals)
        || MISSING.iter().any(|value| value.eq_ignore_ascii_case(word))
}

/// The characters of `text`, without its separators.
fn symbols(text: &str, chosen: Option<Pair>) -> impl Iterator<Item = char> {
    words::all(text, chosen).flat_map(str::chars)
}

/// More than half, and at least what is left of a row after one slip.
fn are_most(pieces: usize, all: usize) -> bool {
    pieces >= 3 && 2 * pieces > all
}

/// As in `bwxb` and `10O1`.
fn has_mostly_piece_symbols(text: &str, chosen: Option<Pair>) -> bool {
    let all = symbols(text, chosen).count();
    [Pair::Letters, Pair::Digits].into_iter().any(|usual| {
        let pair = chosen.unwrap_or(usual);
        let pieces = symbols(text, chosen).filter(|&c| pair.is_black(c).is_some());
        are_most(pieces.count(), all)
    })
}

/// As in `bw`, `True Flase False True` and `The first level is bwwb/bbwb/bwwb`.
fn has_mostly_piece_words(text: &str, chosen: Option<Pair>) -> bool {
    let mut all_words = 0;
    let mut piece_words = 0;
    let mut pieces = 0;
    for word in words::all(text, chosen) {
        let length = words::length(word, chosen);
        all_words += 1;
        piece_words += usize::from(length > 0);
        pieces += length;
    }
    piece_words == all_words || are_most(piece_words, all_words) || pieces >= MANY_PIECES
}

/// As in `│ 1 │ 0 │ 0 │ 1 │` and `**bwwb**`, or with a label as in
/// `r2 │ 1 │ 0 │ 0 │ 1`. Only letters, digits and chosen symbols count here,
/// so it does not matter what is drawn between them.
fn is_a_decorated_row(text: &str, chosen: Option<Pair>) -> bool {
    let runs = text
        .split(|c: char| !c.is_alphanumeric() && !is_chosen(c, chosen))
        .filter(|run| !run.is_empty());
    let mut pieces = 0;
    let mut single_pieces = 0;
    let mut other_runs = 0;
    for run in runs {
        let length = words::length(run, chosen);
        pieces += length;
        single_pieces += usize::from(length == 1);
        other_runs += usize::from(length == 0);
    }
    (pieces >= 4 && other_runs == 0) || (single_pieces >= 4 && single_pieces > other_runs)
}

/// As in `**0x19b9**`.
fn holds_board_bits(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric())
        .any(|run| run.starts_with("0x") || run.starts_with("0X"))
}

/// A row or a board that needs `--pieces`, such as `XOOX`.
fn has_two_symbols(symbols: &str) -> bool {
    let is_a_row_or_board = matches!(symbols.chars().count(), 4 | 16);
    let mut others = symbols.chars().filter(|&c| !symbols.starts_with(c));
    let second = others.next();
    is_a_row_or_board && !symbols.contains(UNREADABLE) && others.all(|c| Some(c) == second)
}

/// A count or board bits, with any one slip: `-1`, `1O`, `019b9`, `Ox19b9`.
fn is_a_number(symbols: &str) -> bool {
    let slips = symbols.matches(|c: char| !c.is_ascii_hexdigit() && c != 'x');
    let has_one_slip_at_most = symbols.len() <= LONGEST_MISTYPED_BITS && slips.count() <= 1;
    starts_as_a_number(symbols) && (has_one_slip_at_most || symbols.parse::<f64>().is_ok())
}

/// Whether `symbols` start with a digit, or are bits with anything or nothing
/// in place of the 0 of `0x`.
fn starts_as_a_number(symbols: &str) -> bool {
    match symbols.rsplit_once(['x', 'X']) {
        Some((zero, digits)) if zero.chars().count() <= 1 => {
            !digits.is_empty() && digits.chars().all(|c| c.is_ascii_hexdigit())
        }
        _ => symbols
            .trim_start_matches('-')
            .starts_with(|c: char| c.is_ascii_digit()),
    }
}
