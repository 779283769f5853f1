//! What can be wrong with input, and how it is said.

use std::fmt;

use super::symbol::{Pair, undecoded_byte};

pub const MAX_TITLES: usize = 20;
pub const MAX_TITLE_LENGTH: usize = 1000;
pub const MAX_COUNT_DIGITS: usize = 18;
pub const MAX_DEPTH: u8 = 64;

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Default for Position {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Boxed, so that the reader's results fit in a register.
#[derive(Debug, PartialEq)]
pub struct Fault(pub Box<(Position, Cause)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Stray { stray: Stray, after_boards: bool },
    RowLength(usize),
    SpacedLength { pieces: usize, is_list: bool },
    EmptyCell,
    MixedSpacing,
    RowsOnLine(usize),
    SecondRow,
    TooFewRows(usize),
    MissingRow,
    ExtraRow,
    TooDeep,
    NoBoard { pair: Pair, has_had_a_hash: bool },
    BadCount,
    LongCount,
    CountOrRow,
    BadSize,
    BeyondSize,
    TooFewBoards { count: u64, found: u64 },
    TooManyBoards { count: u64 },
    LongTitle,
    TooManyTitles { has_had_a_hash: bool },
}

/// A character that is no piece, `offset` columns into its word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stray {
    pub c: char,
    pub offset: u16,
    pub pair: Pair,
    pub guess: Guess,
}

/// What a word with a stray character was meant to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Typo,
    Bits,
    Number,
    OtherPair,
    Symbols,
    Prose,
}

impl Stray {
    pub fn typo(c: char, pair: Option<Pair>) -> Self {
        Self { c, offset: 0, pair: pair.unwrap_or(Pair::Letters), guess: Guess::Typo }
    }

    pub fn fault<T>(self, word: Position, after_boards: bool) -> Result<T, Fault> {
        let at = Position { column: word.column + u64::from(self.offset), ..word };
        Cause::Stray { stray: self, after_boards }.at(at)
    }
}

impl Cause {
    #[cold]
    pub fn at<T>(self, at: Position) -> Result<T, Fault> {
        Err(Fault(Box::new((at, self))))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.0.0, self.0.1)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has = |pieces: usize| match pieces {
            ..=16 => format!("and this has {pieces}"),
            _ => "and this has more than 16".into(),
        };
        let hash = |has_had_a_hash| match has_had_a_hash {
            true => " (# starts a comment, unless --pieces names it)",
            false => "",
        };
        f.write_str(&match *self {
            Self::Stray { stray, after_boards } => not_a_piece(stray, after_boards),
            Self::RowLength(pieces) => format!("a row needs 4 pieces, {}", has(pieces)),
            Self::SpacedLength { pieces, is_list: true } => {
                format!("a list holds a row of 4 pieces or a board of 16, {}", has(pieces))
            }
            Self::SpacedLength { pieces, .. } => {
                format!("spaced pieces come 4 or 16 to a line, {}", has(pieces))
            }
            Self::EmptyCell => "the cell before this piece is empty".into(),
            Self::MixedSpacing => "this line mixes whole rows with single pieces".into(),
            Self::RowsOnLine(rows) => format!("a board on one line needs 4 rows, {}", has(rows)),
            Self::SecondRow => {
                "this line has a second row, but its board began with a row a line".into()
            }
            Self::TooFewRows(rows) => format!("a board needs 4 rows, {}", has(rows)),
            Self::MissingRow => {
                "a row is missing: this board has a gap in it and runs into the next".into()
            }
            Self::ExtraRow => {
                "an extra row: a board has 4, so this one or one above may be doubled".into()
            }
            Self::TooDeep => format!("brackets nest at most {MAX_DEPTH} deep"),
            Self::NoBoard { pair, has_had_a_hash } => {
                let hint = hash(has_had_a_hash);
                format!("no board found: expected 4 rows of 4 pieces, {pair}{hint}")
            }
            Self::BadCount => "a count is a whole number from 0, in digits alone".into(),
            Self::LongCount => format!("a count has at most {MAX_COUNT_DIGITS} digits"),
            Self::CountOrRow => {
                "this is a mistyped row, or else a count above a board that lacks a row".into()
            }
            Self::BadSize => "the only size of board is 4 4".into(),
            Self::BeyondSize => "a size stands above one board, but another starts here".into(),
            Self::TooFewBoards { count, found } => {
                let hint = match (count, found) {
                    (..=0xffff, 0) => format!(" (as board bits, write it {count:#06x})"),
                    (4, 1) => " (if 4 is the size of the board, remove it)".into(),
                    _ => String::new(),
                };
                format!("the count is {count}, but the boards end after {found}{hint}")
            }
            Self::TooManyBoards { count } => {
                format!("the count is {count}, but another board starts here")
            }
            Self::LongTitle => format!("a title has at most {MAX_TITLE_LENGTH} characters"),
            Self::TooManyTitles { has_had_a_hash } => {
                let hint = hash(has_had_a_hash);
                format!("no board found: at most {MAX_TITLES} title lines may come first{hint}")
            }
        })
    }
}

fn not_a_piece(Stray { c, pair, guess, .. }: Stray, after_boards: bool) -> String {
    let code = u32::from(c);
    if let Some(byte) = undecoded_byte(c) {
        return format!("byte {byte:#04x} is not valid text here: save the file as UTF-8");
    }
    if c.is_ascii_control() {
        return format!("this is not text: it has the control character {code:#04x}");
    }
    let hint = match guess {
        Guess::Bits => return "board bits run from 0x0000 to 0xffff".into(),
        Guess::Prose if after_boards => {
            return "this is text, not a board: a heading or title may stand only above the first \
                    board, so remove it or put # before it"
                .into();
        }
        Guess::Typo | Guess::Prose => "",
        Guess::Number => {
            " (a count stands at the top, board bits begin with 0x, and --pieces \
                          names other symbols)"
        }
        Guess::OtherPair => " (a file keeps to one pair of symbols)",
        Guess::Symbols => ", or name your two symbols with --pieces, black first",
    };
    let name = if c.is_ascii() { format!("{c:?}") } else { format!("{c:?} (U+{code:04X})") };
    format!("{name} is not a piece: use {pair}{hint}")
}
