//! Learns the pattern of a record that the text reader has accepted, so that a
//! kernel can read those that repeat it.

use super::usual::four;
use crate::input::alphabet::visible::CTRL_Z;
use crate::input::alphabet::{Alphabet, Pair};
use crate::input::run::{BitsPattern, DIGITS, Pattern, PiecePattern, Window};

pub const LONGEST_PATTERN: usize = 128;

/// The pattern of a `record` that gave one board in this `pair`.
pub fn learn(record: &[u8], pair: Pair, alphabet: Alphabet) -> Option<Pattern> {
    if !record.is_ascii() || record.len() > LONGEST_PATTERN {
        return None;
    }
    // With `--pieces 0x`, some values would be pieces and not bits.
    if pair == Pair::Bits && alphabet.is_usual() {
        return learn_bits(record).map(Pattern::Bits);
    }
    learn_pieces(record, pair).map(Pattern::Pieces)
}

/// If the record has just one `0x`, that must start its board.
fn learn_bits(record: &[u8]) -> Option<BitsPattern> {
    let mut prefixes =
        (1..record.len()).filter(|&at| matches!(record[at - 1..=at], [b'0', b'x' | b'X']));
    let (Some(x), None) = (prefixes.next(), prefixes.next()) else {
        return None;
    };
    let first_digit = x + 1;
    let digits = record[first_digit..]
        .iter()
        .take_while(|byte| byte.is_ascii_hexdigit());
    // The reader does not see a Ctrl-Z, even in the middle of a word.
    if digits.count() != DIGITS || record.contains(&CTRL_Z) {
        return None;
    }

    let mut mask = [u8::MAX; LONGEST_PATTERN];
    mask[first_digit..][..DIGITS].fill(0);
    // The last window ends with the record, and so may overlap the one before.
    let last_start = record.len() - 4;
    let starts = (0..last_start).step_by(4).chain([last_start]);
    let windows = starts.map(|start| Window {
        start,
        bytes: four(record, start),
        mask: four(&mask, start),
    });
    Some(BitsPattern {
        length: record.len(),
        first_digit,
        windows: windows.collect(),
    })
}

/// If the record has just sixteen of the pair's symbols, they must be its
/// pieces.
fn learn_pieces(record: &[u8], pair: Pair) -> Option<PiecePattern> {
    let (black, white) = pair.symbols()?;
    if !black.is_ascii() || !white.is_ascii() {
        return None;
    }
    let cells: Vec<usize> = (0..record.len())
        .filter(|&offset| pair.is_black(record[offset].into()).is_some())
        .collect();
    let mut pattern = PiecePattern {
        cells: cells.try_into().ok()?,
        white: record.into(),
        black: record.into(),
    };
    for offset in pattern.cells {
        let [white, black] = in_the_case_of(record[offset], [white as u8, black as u8])?;
        pattern.white[offset] = white;
        pattern.black[offset] = black;
    }
    Some(pattern)
}

/// Both `symbols`, in the letter case in which one of them is `piece`.
fn in_the_case_of(piece: u8, symbols: [u8; 2]) -> Option<[u8; 2]> {
    let capitals = symbols.map(|symbol| symbol.to_ascii_uppercase());
    let small = symbols.map(|symbol| symbol.to_ascii_lowercase());
    [symbols, capitals, small]
        .into_iter()
        .find(|both| both.contains(&piece))
}
