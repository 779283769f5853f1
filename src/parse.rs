//! Reads a board from text.
//!
//! The parser goes by bytes, since it also runs at compile time for `board!`,
//! and `chars` cannot.

use core::str::FromStr;

use crate::board::Board;
use crate::parse_error::{Cause, Fault, ParseBoardError, Symbols};

/// Reads four rows of four pieces, separated by `/` or white space, or sixteen
/// pieces unbroken. Pieces are `b` and `w` in either case, or else `1` and `0`.
/// It also reads bits such as `0x19b9`. A byte-order mark is ignored.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text).map_err(|fault| ParseBoardError::new(text, fault))
    }
}

/// A [`Board`] from text, at compile time. It takes what [`str::parse`] takes.
///
/// ```
/// use flip_game::{Board, board};
///
/// const LEVEL: Board = board!("bwwb
///                              bbwb
///                              bwwb
///                              bwww");
/// assert_eq!(LEVEL.bits(), 0x19b9);
/// ```
///
/// A mistake stops the build, and says what is wrong:
///
/// ```compile_fail
/// let level = flip_game::board!("bwwb/bbw/bwwb/bwww");
/// ```
#[macro_export]
macro_rules! board {
    ($text:expr $(,)?) => {
        const {
            match $crate::Board::__from_text($text) {
                ::core::result::Result::Ok(board) => board,
                ::core::result::Result::Err(cause) => ::core::panic!("{}", cause),
            }
        }
    };
}

impl Board {
    /// Only for `board!`.
    #[doc(hidden)]
    pub const fn __from_text(text: &str) -> Result<Self, &'static str> {
        match parse(text) {
            Ok(board) => Ok(board),
            Err(fault) => Err(fault.cause.in_short()),
        }
    }
}

const fn parse(text: &str) -> Result<Board, Fault> {
    let mut pieces = Pieces::NONE;
    // The offset after the last byte that is no white space.
    let mut visible_end = 0;
    let mut rest = text.as_bytes();
    while let [byte, after_byte @ ..] = rest {
        let offset = text.len() - rest.len();
        if let Some(after) = after_byte_order_mark(rest) {
            rest = after;
            visible_end = text.len() - rest.len();
            continue;
        }
        if let ([b'0', b'x' | b'X', digits @ ..], None) = (rest, pieces.symbols) {
            return hexadecimal(digits, offset);
        }

        let outcome = match after_separator(rest) {
            Some(after) => {
                rest = after;
                pieces.end_run()
            }
            None => {
                rest = after_byte;
                pieces.add(*byte, offset)
            }
        };
        // A constant function cannot use `?`.
        if let Err(fault) = outcome {
            return Err(fault);
        }
        if byte.is_ascii_graphic() {
            visible_end = offset + 1;
        }
    }
    pieces.finish(visible_end)
}

/// The pieces so far. A run is those that no separator breaks: a row, or all
/// sixteen.
struct Pieces {
    /// Each piece comes in at the top, so the first ends as the lowest bit.
    bits: u16,
    /// The first piece decides them.
    symbols: Option<Symbols>,
    /// The number of rows in the runs that have ended.
    rows: u8,
    run_start: usize,
    run_length: usize,
}

impl Pieces {
    const NONE: Self = Self {
        bits: 0,
        symbols: None,
        rows: 0,
        run_start: 0,
        run_length: 0,
    };

    const fn add(&mut self, byte: u8, offset: usize) -> Result<(), Fault> {
        let symbols = match (byte, self.symbols) {
            (b'b' | b'B' | b'w' | b'W', None | Some(Symbols::Letters)) => Symbols::Letters,
            (b'1' | b'0', None | Some(Symbols::Digits)) => Symbols::Digits,
            _ => return Err(Cause::NotAPiece(self.symbols).at(offset)),
        };
        if self.rows == 4 {
            return Err(Cause::ExtraRow.at(offset));
        }
        if self.run_length == 0 {
            self.run_start = offset;
        }
        let is_black = matches!(byte, b'b' | b'B' | b'1');
        self.bits = (self.bits >> 1) | ((is_black as u16) << 15);
        self.symbols = Some(symbols);
        self.run_length += 1;
        Ok(())
    }

    const fn end_run(&mut self) -> Result<(), Fault> {
        match self.run_length {
            0 => {}
            4 => self.rows += 1,
            16 if self.rows == 0 => self.rows = 4,
            length => return Err(Cause::RowLength(length).at(self.run_start)),
        }
        self.run_length = 0;
        Ok(())
    }

    const fn finish(mut self, end: usize) -> Result<Board, Fault> {
        if let Err(fault) = self.end_run() {
            return Err(fault);
        }
        if self.rows < 4 {
            return Err(Cause::TooFewRows(self.rows).at(end));
        }
        Ok(Board::from_bits(self.bits))
    }
}

/// Reads one to four digits, with nothing but separators after them. They
/// follow the `0x` at `offset`.
const fn hexadecimal(mut rest: &[u8], offset: usize) -> Result<Board, Fault> {
    let mut bits = 0;
    let mut digits = 0;
    while let [byte, after @ ..] = rest {
        match (*byte as char).to_digit(16) {
            Some(digit) if digits < 4 => bits = (bits << 4) | digit as u16,
            _ => break,
        }
        digits += 1;
        rest = after;
    }
    while let Some(after) = after_separator(rest) {
        rest = after;
    }
    if digits == 0 || !rest.is_empty() {
        return Err(Cause::NotBits.at(offset));
    }
    Ok(Board::from_bits(bits))
}

const fn after_byte_order_mark(text: &[u8]) -> Option<&[u8]> {
    match text {
        [0xef, 0xbb, 0xbf, after @ ..] => Some(after),
        _ => None,
    }
}

/// What follows the `/` or the white space that starts `text`. The longer
/// patterns are the UTF-8 of every other character that `char::is_whitespace`
/// takes, such as a no-break space.
const fn after_separator(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'/' | b' ' | b'\t'..=b'\r', after @ ..]
        | [0xc2, 0x85 | 0xa0, after @ ..]
        | [0xe1, 0x9a, 0x80, after @ ..]
        | [0xe2, 0x80, 0x80..=0x8a | 0xa8 | 0xa9 | 0xaf, after @ ..]
        | [0xe2, 0x81, 0x9f, after @ ..]
        | [0xe3, 0x80, 0x80, after @ ..] => Some(after),
        _ => None,
    }
}
