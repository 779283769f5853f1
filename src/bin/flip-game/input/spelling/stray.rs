//! Says what is wrong with text that is no pieces of a board.

use crate::input::alphabet::visible::UNREADABLE;
use crate::input::alphabet::{Pair, Phrase};
use crate::input::fault::{Place, Result};
use crate::input::margin::missing::{self, is_missing};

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
pub fn may_need_pieces(line: Phrase<'_>) -> bool {
    if !line.alphabet.is_usual() {
        return false;
    }
    let mut symbols = line.symbols().map(|c| c.to_ascii_lowercase());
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
pub fn fault<T>(rest: Phrase<'_>, line: &str, at: Place, pair: Option<Pair>) -> Result<T> {
    let word = rest.first_word();
    let wanted = pair.unwrap_or_else(|| commoner_pair(line));
    let (offset, stray) = rest
        .text
        .char_indices()
        .find(|&(_, c)| wanted.is_black(c).is_none())
        .unwrap_or_default();
    let place_of_stray = at.after(&rest.text.as_bytes()[..offset]);

    if is_missing(word.text) {
        return at.fault(missing::cause(rest.text));
    }
    if line.contains('\0') || stray == UNREADABLE {
        let cause = "this is not text in UTF-8, or in UTF-16 with a byte-order mark";
        return place_of_stray.fault(cause);
    }
    if let Some(cause) = other_notation(word.text, line) {
        return at.fault(cause);
    }

    let starts_a_board = pair.is_none();
    let advice = if word.piece_count() > 0 {
        " (a board keeps to one pair of symbols)"
    } else if starts_a_board && word.text.parse::<f64>().is_ok() {
        " (a count is a whole number at the top, and board bits begin with 0x)"
    } else if starts_a_board && offset == 0 && may_need_pieces(rest.with(line)) {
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
