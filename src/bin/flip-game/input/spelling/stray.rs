//! Says what is wrong with a word that is no pieces of its board.

use super::symbol::{Pair, UNREADABLE};
use super::words;
use crate::input::{Place, Result, prose};

pub const NO_BOARD: &str = "no board found: if it has other symbols, name them with --pieces";

/// The word starts `rest`, which is the end of `line`. `pair` is that of its board, if known.
#[cold]
pub fn fault<T>(rest: &str, line: &str, at: Place, pair: Option<Pair>) -> Result<T> {
    let chosen = pair.filter(|pair| matches!(pair, Pair::Chosen(..)));
    let word = words::first(rest, chosen);
    let is_first_word = pair.is_none();
    let has_digits = line.matches(['0', '1']).count() > line.matches(['b', 'w']).count();
    let pair = pair.unwrap_or(if has_digits {
        Pair::Digits
    } else {
        Pair::Letters
    });
    let is_stray = |&(_, c): &(usize, char)| pair.is_black(c).is_none();
    let (offset, c) = rest.char_indices().find(is_stray).unwrap_or_default();
    let place = at.after(&rest.as_bytes()[..offset]);

    if word == "..." {
        return at.fault("... stands for boards that NumPy left out: print array.tolist() instead");
    } else if prose::is_missing(word) {
        let value = rest
            .split([' ', '\t', ',', ';', ']'])
            .next()
            .unwrap_or(word);
        return at.fault(format!("{value:.20} stands for a missing value"));
    } else if line.contains('\0') || c == UNREADABLE {
        return place.fault("this is not text in UTF-8, or in UTF-16 with a byte-order mark");
    } else if word.contains("E+") && word.parse::<f64>().is_ok_and(|number| number >= 1e11) {
        return at.fault("a spreadsheet has rounded this as a number: store the column as text");
    } else if line.contains("\":") {
        return at.fault("JSON objects need a file of their own, with only titles above them");
    } else if word.starts_with("0x") {
        return at.fault("board bits run from 0x0000 to 0xffff");
    }
    let advice = if words::length(word, chosen) > 0 {
        " (a board keeps to one pair of symbols)"
    } else if is_first_word && word.parse::<f64>().is_ok() {
        " (a count is a whole number at the top, and board bits begin with 0x)"
    } else if is_first_word && offset == 0 {
        ", or name your two symbols with --pieces, black first"
    } else {
        ""
    };
    let wanted = pair
        .symbols()
        .map_or("true or false".into(), |(b, w)| format!("{b} or {w}"));
    let code = if c.is_ascii() {
        String::new()
    } else {
        format!(" (U+{:04X})", u32::from(c))
    };
    place.fault(format!("{c:?}{code} is not a piece: use {wanted}{advice}"))
}
