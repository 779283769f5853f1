//! The fast way to read a line or a field that is one row or one board, in a
//! usual spelling.
//!
//! No branch depends on a piece or a digit, since it could not be predicted.

use crate::input::alphabet::{Pair, Pieces};
use crate::input::job::Settings;

/// What `text` spells, if it is such as `0x19b9`, `bwwb`, `b w w b`, sixteen
/// pieces, or `bwwb/bbwb/bwwb/bwww`. Anything else is left to the plain reader.
#[inline(always)]
pub fn pieces(text: &[u8], settings: Settings<'_>) -> Option<Pieces> {
    if settings.kernel.is_none() || !settings.alphabet.is_usual() {
        return None;
    }
    match *text {
        [b'0', b'x', ref digits @ ..] if matches!(digits.len(), 1..=4) => board_bits(digits),
        [_, _, _, _] => row(four(text, 0)),
        [a, b' ', b, b' ', c, b' ', d] => row(u32::from_le_bytes([a, b, c, d])),
        _ if text.len() == 16 => {
            board([four(text, 0), four(text, 4), four(text, 8), four(text, 12)])
        }
        _ if text.len() == 19 && [text[4], text[9], text[14]] == *b"///" => {
            board([four(text, 0), four(text, 5), four(text, 10), four(text, 15)])
        }
        _ => None,
    }
}

/// The four bytes from `start` on as one number, with the first at the bottom.
#[inline(always)]
pub fn four(text: &[u8], start: usize) -> u32 {
    let bytes = &text[start..start + 4];
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

#[inline(always)]
fn row(bytes: u32) -> Option<Pieces> {
    let pair = pair_of(bytes);
    Some(Pieces {
        bits: two_rows(bytes, bytes, pair)? & 0xf,
        length: 4,
        pair,
    })
}

#[inline(always)]
fn board(rows: [u32; 4]) -> Option<Pieces> {
    let pair = pair_of(rows[0]);
    let upper = two_rows(rows[0], rows[1], pair)?;
    let lower = two_rows(rows[2], rows[3], pair)?;
    Some(Pieces {
        bits: upper | (lower << 8),
        length: 16,
        pair,
    })
}

/// The first piece decides.
#[inline(always)]
fn pair_of(row: u32) -> Pair {
    if row as u8 <= b'9' {
        Pair::Digits
    } else {
        Pair::Letters
    }
}

/// The eight bits of two rows, which are worked on at once as one number.
///
/// In ASCII, `0` and `b` are even, and `1` and `w` are odd. So the lowest bit
/// of a piece gives its colour. To check the bytes, they are made again from
/// those bits, and must come out the same.
#[inline(always)]
fn two_rows(first: u32, second: u32, pair: Pair) -> Option<u16> {
    /// A byte times this is that byte in all eight places.
    const EACH: u64 = 0x0101_0101_0101_0101;
    /// In ASCII, this bit makes a capital letter small.
    const LOWER_CASE: u64 = 0x20;
    /// A product is a sum of shifted copies. These shift by 56, 49, 42 and so
    /// on, which takes the lowest bit of byte `n` to bit `56 + n`.
    const GATHER: u64 = 0x0102_0408_1020_4080;

    let bytes = u64::from(first) | (u64::from(second) << 32);
    let odd = bytes & EACH;
    let (are_pieces, blacks) = if pair == Pair::Digits {
        (bytes == EACH * u64::from(b'0') + odd, odd)
    } else {
        let letters = EACH * u64::from(b'b') + odd * u64::from(b'w' - b'b');
        (bytes | (EACH * LOWER_CASE) == letters, odd ^ EACH)
    };
    are_pieces.then_some((blacks.wrapping_mul(GATHER) >> 56) as u16)
}

/// The value of each hexadecimal digit. Any other byte has a value that is too
/// large for a board, so one test at the end finds it.
static DIGIT_VALUES: [u32; 256] = {
    let mut values = [1 << 16; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value;
        }
        byte += 1;
    }
    values
};

#[inline(always)]
pub fn board_bits(digits: &[u8]) -> Option<Pieces> {
    let mut bits = 0;
    for &digit in digits {
        bits = (bits << 4) | DIGIT_VALUES[usize::from(digit)];
    }
    Some(Pieces {
        bits: bits.try_into().ok()?,
        length: 16,
        pair: Pair::Bits,
    })
}
