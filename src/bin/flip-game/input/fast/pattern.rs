//! What a record must look like, sixteen bytes at a time.

use crate::input::lex::{Lexer, Token};

const LONGEST_RECORD: usize = 128;

pub struct Pattern {
    pub length: usize,
    /// The line ends in a record.
    pub lines: u64,
    /// They cover the record, and the last overlaps the one before it.
    pub lanes: Vec<Lane>,
}

pub struct Lane {
    /// At most `length - 16`.
    pub start: usize,
    /// The bytes with every piece white, and with every piece black.
    pub white: [u8; 16],
    pub black: [u8; 16],
    /// The bit of the board that each byte gives, or 0.
    pub bits: [u16; 16],
}

impl Pattern {
    /// The pattern of the first `length` bytes of `text`, which `lexer` is about to read.
    pub fn learn(mut lexer: Lexer, text: &[u8], length: usize) -> Option<Self> {
        let record = &text[..length];
        if !(17..=LONGEST_RECORD).contains(&length) || text.len() < 3 * length || !record.is_ascii()
        {
            return None;
        }
        let first_line = lexer.at.line;
        let mut white = record.to_vec();
        let mut black = record.to_vec();
        let mut bits = [0; LONGEST_RECORD];
        let mut cells = (0..16).map(|cell| 1 << cell);
        let mut at = 0;
        while at < length {
            let (token, width) = lexer.next(&text[at..], true)?;
            if let Token::Pieces { length: pieces, .. } = token {
                for place in at..at + usize::from(pieces) {
                    let (as_white, as_black) = lexer.state.pair?.twins(*record.get(place)?)?;
                    white[place] = as_white;
                    black[place] = as_black;
                    bits[place] = cells.next()?;
                }
            }
            at += width;
        }
        let lane = |start: usize| Lane {
            start,
            white: std::array::from_fn(|at| white[start + at]),
            black: std::array::from_fn(|at| black[start + at]),
            bits: std::array::from_fn(|at| bits[start + at]),
        };
        let lanes = (0..length).step_by(16).map(|start| lane(start.min(length - 16))).collect();
        Some(Self { length, lines: lexer.at.line - first_line, lanes })
    }
}
