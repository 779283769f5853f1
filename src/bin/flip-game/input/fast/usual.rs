//! The fast way to read a line or a field that is one row or one board, in a usual spelling.
//!
//! No branch depends on a piece or a digit, since it could not be predicted.

use crate::input::spelling::words::Pieces;
use crate::input::{Pair, Settings};

#[inline(always)]
pub fn pieces(text: &[u8], settings: Settings<'_>) -> Option<Pieces> {
    match text {
        _ if settings.kernel.is_none() || settings.pair.is_some() => None,
        [b'0', b'x', digits @ ..] if matches!(digits.len(), 1..=4) => bits(digits),
        [_, _, _, _] => cells::<4>(text, |cell| cell),
        [_, b' ', _, b' ', _, b' ', _] => cells::<4>(text, |cell| 2 * cell),
        _ if text.len() == 16 => cells::<16>(text, |cell| cell),
        _ if text.len() == 19 && [text[4], text[9], text[14]] == *b"///" => {
            cells::<16>(text, |cell| cell + cell / 4)
        }
        _ => None,
    }
}

#[inline(always)]
fn cells<const LENGTH: usize>(text: &[u8], offset: impl Fn(usize) -> usize) -> Option<Pieces> {
    let (pair, lower_case, black, white) = match text[0] {
        ..=b'9' => (Pair::Digits, 0, b'1', b'0'),
        _ => (Pair::Letters, 0x20, b'b', b'w'),
    };
    // Side by side, they are compared as one vector.
    let mut bytes = [0; LENGTH];
    for (cell, byte) in bytes.iter_mut().enumerate() {
        *byte = text[offset(cell)] | lower_case;
    }
    let fits = bytes.iter().fold(true, |fits, &byte| {
        fits & ((byte == black) | (byte == white))
    });
    let bits = (0..LENGTH).fold(0, |bits, cell| {
        bits | (u16::from(bytes[cell] == black) << cell)
    });
    fits.then_some(Pieces {
        bits,
        length: LENGTH,
        pair,
    })
}

/// Each hexadecimal digit's value. That of any other byte is too large for a board.
static DIGITS: [u32; 256] = {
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
fn bits(digits: &[u8]) -> Option<Pieces> {
    let bits = digits
        .iter()
        .fold(0, |bits, &digit| (bits << 4) | DIGITS[usize::from(digit)]);
    Some(Pieces {
        bits: bits.try_into().ok()?,
        length: 16,
        pair: Pair::Bits,
    })
}
