//! Says whether words are prose.
//!
//! Prose may be skipped as a title or a name. Anything else is data, and is
//! read or refused. So a doubt always counts as data: to refuse a title costs
//! the user a `//`, but to skip a mistyped row would lose a board.

use super::missing::is_missing;
use crate::input::alphabet::visible::UNREADABLE;
use crate::input::alphabet::{Pair, Phrase};
use crate::input::limits::LONGEST_PROSE;

/// Three rows' worth of pieces do not stand in a sentence by chance.
pub const MANY_PIECES: usize = 12;
/// One more than a board has. No test of the first symbols needs more.
const FIRST_SYMBOLS: usize = 17;
/// `0x19b9` with one character too many.
const LONGEST_MISTYPED_BITS: usize = 7;

/// Whether `phrase` can be neither a row, a board nor a count, even with a
/// slip.
pub fn is_prose(phrase: Phrase<'_>) -> bool {
    // UTF-16 with no byte-order mark is full of zero bytes.
    if phrase.text.len() > LONGEST_PROSE || phrase.text.contains('\0') {
        return false;
    }
    // This is the quickest test, and decides for each line of a list of bits.
    if holds_board_bits(phrase.text) {
        return false;
    }
    let start: String = phrase.symbols().take(FIRST_SYMBOLS).collect();
    let is_data = has_mostly_piece_symbols(phrase)
        || has_mostly_piece_words(phrase)
        || is_a_decorated_row(phrase)
        || start.chars().all(|c| c.is_ascii_punctuation())
        || has_two_symbols(&start)
        || looks_like_a_number(&start)
        || is_missing(&start);
    !is_data
}

/// More than half, and at least what is left of a row after one slip.
fn are_most(pieces: usize, all: usize) -> bool {
    pieces >= 3 && 2 * pieces > all
}

/// As in `bwxb` and `10O1`.
fn has_mostly_piece_symbols(phrase: Phrase<'_>) -> bool {
    let all = phrase.symbols().count();
    [Pair::Letters, Pair::Digits].into_iter().any(|usual| {
        let pair = phrase.alphabet.chosen_pair().unwrap_or(usual);
        let pieces = phrase.symbols().filter(|&c| pair.is_black(c).is_some());
        are_most(pieces.count(), all)
    })
}

/// As in `bw`, `True Flase False True` and `The first level is bwwb/bbwb/bwwb`.
fn has_mostly_piece_words(phrase: Phrase<'_>) -> bool {
    let mut all_words = 0;
    let mut piece_words = 0;
    let mut pieces = 0;
    for word in phrase.words() {
        let length = word.piece_count();
        all_words += 1;
        piece_words += usize::from(length > 0);
        pieces += length;
    }
    piece_words == all_words || are_most(piece_words, all_words) || pieces >= MANY_PIECES
}

/// As in `│ 1 │ 0 │ 0 │ 1 │` and `**bwwb**`, or with a label as in
/// `r2 │ 1 │ 0 │ 0 │ 1`. Only letters, digits and chosen symbols count here,
/// so it does not matter what is drawn between them.
fn is_a_decorated_row(phrase: Phrase<'_>) -> bool {
    let runs = phrase
        .text
        .split(|c| !phrase.alphabet.is_alphanumeric_or_chosen(c))
        .filter(|run| !run.is_empty());
    let mut pieces = 0;
    let mut single_pieces = 0;
    let mut other_runs = 0;
    for run in runs {
        let length = phrase.with(run).piece_count();
        pieces += length;
        single_pieces += usize::from(length == 1);
        other_runs += usize::from(length == 0);
    }
    (pieces >= 4 && other_runs == 0) || (single_pieces >= 4 && single_pieces > other_runs)
}

/// As in `**0x19b9**`.
pub fn holds_board_bits(text: &str) -> bool {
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
pub fn looks_like_a_number(symbols: &str) -> bool {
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

/// A number with no sign and no leading zero. Such a zero belongs to a row,
/// or to bits that have lost their x.
pub fn whole_number(digits: &str) -> Option<u64> {
    let number: u64 = digits.parse().ok()?;
    (number.to_string() == digits).then_some(number)
}
