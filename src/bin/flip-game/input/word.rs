//! The spellings of pieces. Nothing after the lexer knows them.

use super::symbol::{Class, Pair};

/// The first piece is the lowest bit. Board bits are a word of sixteen.
#[derive(Clone, Copy, Default)]
pub struct Pieces {
    pub bits: u16,
    pub length: usize,
}

/// The word that starts `text`.
#[inline(always)]
pub fn first(text: &str, pair: Option<Pair>) -> &str {
    &text[..text.find(|c| Class::of(c, pair) != Class::Word).unwrap_or(text.len())]
}

/// The fast way to `read` the `first` word, and its length, if it is b and w, 1 and 0, or bits.
#[inline]
pub fn common(text: &str, pair: Option<Pair>) -> Option<(Pieces, usize)> {
    let (lower_case, black, white) = match pair {
        Some(Pair::Letters) => (0x20, b'b', b'w'),
        Some(Pair::Digits) => (0, b'1', b'0'),
        None => return Some(first(text, pair)).and_then(|it| Some((board_bits(it)?, it.len()))),
        _ => return None,
    };
    let mut pieces = Pieces::default();
    for byte in text.bytes().map(|byte| byte | lower_case) {
        // One comparison, since a branch on the colour could not be predicted.
        if (byte ^ black).min(byte ^ white) != 0 {
            break;
        }
        pieces.bits |= u16::from(byte == black) << (pieces.length % 16);
        pieces.length += 1;
    }
    first(&text[pieces.length..], pair).is_empty().then_some((pieces, pieces.length))
}

/// What a visible word spells, if anything. The first piece of a file settles its `pair`.
#[inline]
pub fn read(word: &str, pair: &mut Option<Pair>) -> Option<Pieces> {
    let usual = if word.starts_with(['0', '1']) { Pair::Digits } else { Pair::Letters };
    let symbols = pair.unwrap_or(usual);
    let add = |Pieces { bits, length }, c| {
        Some(Pieces { bits: (bits << 1) | u16::from(symbols.is_black(c)?), length: length + 1 })
    };
    if let Some(pieces) = word.chars().try_rfold(Pieces::default(), add) {
        *pair = Some(symbols);
        return Some(pieces);
    }
    if let Some(board) = board_bits(word) {
        return Some(board);
    }
    let (own, is_black) = match word.parse::<f64>() {
        Ok(0.0) if word.starts_with('0') && word.contains(['.', 'e', 'E']) => (Pair::Digits, false),
        Ok(1.0) if word.starts_with('1') => (Pair::Digits, true),
        _ => (Pair::Truths, word.to_ascii_lowercase().parse().ok()?),
    };
    (*pair.get_or_insert(own) == own).then_some(Pieces { bits: is_black.into(), length: 1 })
}

#[inline]
pub fn board_bits(word: &str) -> Option<Pieces> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X"))?;
    let digits = digits.strip_suffix(['u', 'U']).unwrap_or(digits);
    let bits = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    Some(Pieces { bits, length: 16 })
}
