//! Says what is wrong with text that is no pieces of a board.

use super::symbol::{Pair, UNREADABLE};
use super::words;
use crate::input::{Place, Result, prose};

/// A spreadsheet shows a number from here up as `1.00111E+15`.
const SMALLEST_ROUNDED_NUMBER: f64 = 1e11;

/// What to say of an input with no board in it.
pub fn no_board(may_need_pieces: bool) -> &'static str {
    if may_need_pieces {
        "no board found: if it has other symbols, name them with --pieces"
    } else {
        "no board found"
    }
}

/// Whether `--pieces` could make pieces of `line`: it has one symbol or two.
pub fn may_need_pieces(line: &str) -> bool {
    let mut symbols = words::all(line, None)
        .flat_map(str::chars)
        .map(|c| c.to_ascii_lowercase());
    let Some(first) = symbols.next() else {
        return false;
    };
    let mut others = symbols.filter(|&c| c != first);
    let second = others.next();
    others.all(|c| Some(c) == second)
}

/// The error for the word that starts `rest`, which is the end of `line` and
/// starts at `at`. `pair` is that of the word's board, if that is known.
#[cold]
pub fn fault<T>(rest: &str, line: &str, at: Place, pair: Option<Pair>) -> Result<T> {
    let chosen = pair.filter(|pair| matches!(pair, Pair::Chosen(..)));
    let word = words::first(rest, chosen);
    let wanted = pair.unwrap_or_else(|| commoner_pair(line));
    let (offset, stray) = rest
        .char_indices()
        .find(|&(_, c)| wanted.is_black(c).is_none())
        .unwrap_or_default();
    let place_of_stray = at.after(&rest.as_bytes()[..offset]);

    if prose::is_missing(word) {
        return at.fault(missing_value(rest));
    }
    if line.contains('\0') || stray == UNREADABLE {
        let cause = "this is not text in UTF-8, or in UTF-16 with a byte-order mark";
        return place_of_stray.fault(cause);
    }
    if let Some(cause) = other_notation(word, line) {
        return at.fault(cause);
    }

    let starts_a_board = pair.is_none();
    let advice = if words::length(word, chosen) > 0 {
        " (a board keeps to one pair of symbols)"
    } else if starts_a_board && word.parse::<f64>().is_ok() {
        " (a count is a whole number at the top, and board bits begin with 0x)"
    } else if starts_a_board && offset == 0 && may_need_pieces(line) {
        ", or name your two symbols with --pieces, black first"
    } else {
        ""
    };
    let stray = quoted(stray);
    let wanted = described(wanted);
    place_of_stray.fault(format!("{stray} is not a piece: use {wanted}{advice}"))
}

fn commoner_pair(line: &str) -> Pair {
    if line.matches(['0', '1']).count() > line.matches(['b', 'w']).count() {
        Pair::Digits
    } else {
        Pair::Letters
    }
}

/// What to say of the missing value that starts `rest`.
pub fn missing_value(rest: &str) -> String {
    // The word of `#N/A` ends at its slash, but the user sees the whole value.
    let mut values = rest.split(|c: char| c.is_control() || " ,;]".contains(c));
    match values.next().unwrap_or_default() {
        "..." => "... stands for boards that NumPy left out: print array.tolist() instead".into(),
        value => format!("{value:.20} stands for a missing value"),
    }
}

fn other_notation(word: &str, line: &str) -> Option<&'static str> {
    let number = word.parse().unwrap_or(0.0);
    if word.contains("E+") && number >= SMALLEST_ROUNDED_NUMBER {
        Some("a spreadsheet has rounded this as a number: store the column as text")
    } else if line.contains("\":") {
        Some("JSON objects need a file of their own, with only titles above them")
    } else if word.starts_with("0x") {
        Some("board bits run from 0x0000 to 0xffff")
    } else {
        None
    }
}

/// A character beyond ASCII gets its number, since it may look like a piece.
fn quoted(c: char) -> String {
    if c.is_ascii() {
        format!("{c:?}")
    } else {
        format!("{c:?} (U+{:04X})", u32::from(c))
    }
}

fn described(pair: Pair) -> String {
    match pair.symbols() {
        Some((black, white)) => format!("{black} or {white}"),
        None => "true or false".into(),
    }
}
