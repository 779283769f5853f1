//! What each character is to the reader.

use std::{fmt, str};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Word,
    Space,
    /// It parts cells or rows, as a comma does.
    Delimiter,
    Quote,
    Open,
    Close,
    LineEnd,
    Comment,
    /// Something that editors do not show, which is ignored even inside a row.
    Invisible,
    Control,
}

pub const BYTE_ORDER_MARK: char = '\u{feff}';

impl Class {
    /// A chosen symbol is part of a word, whatever else it would be.
    #[inline(always)]
    pub fn of(c: char, pair: Option<Pair>) -> Self {
        static ASCII: [Class; 128] = {
            let mut table = [Class::Word; 128];
            let mut byte = 0;
            while byte < 128 {
                table[byte] = Class::work_out(byte as u8 as char);
                byte += 1;
            }
            table
        };
        match pair {
            Some(Pair::Chosen(black, white)) if c == black || c == white => Self::Word,
            _ => ASCII.get(c as usize).copied().unwrap_or_else(|| Self::work_out(c)),
        }
    }

    #[inline(never)]
    const fn work_out(c: char) -> Self {
        match c {
            '#' => Self::Comment,
            '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineEnd,
            '\t' | ' ' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' => Self::Space,
            '\u{202f}' | '\u{205f}' | '\u{3000}' => Self::Space,
            ',' | ';' | ':' | '/' | '\\' | '|' | '、' | '،' => Self::Delimiter,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            '(' | '[' | '{' => Self::Open,
            ')' | ']' | '}' => Self::Close,
            // The DOS end-of-file mark, the soft hyphen, and zero-width, direction and emoji marks.
            '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' => Self::Invisible,
            '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => Self::Invisible,
            '\u{fe0e}' | '\u{fe0f}' | BYTE_ORDER_MARK => Self::Invisible,
            '\0'..='\x1f' | '\x7f' => Self::Control,
            _ => Self::Word,
        }
    }
}

/// How a file writes black and white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pair {
    Letters,
    Digits,
    Truths,
    Chosen(char, char),
}

impl Pair {
    /// The value of `--pieces`: two different symbols, black first.
    pub fn choose(text: &str) -> Option<Self> {
        let symbols: Vec<char> = visible(text.as_bytes()).collect();
        let &[black, white] = symbols.as_slice() else { return None };
        let fits = |c| !matches!(Class::of(c, None), Class::LineEnd | Class::Control);
        (black != white && fits(black) && fits(white)).then_some(Self::Chosen(black, white))
    }

    /// `None` if `c` is no piece. Case matters only where it tells the two symbols apart.
    #[inline(always)]
    pub fn is_black(self, c: char) -> Option<bool> {
        let (black, white, c) = match self {
            Self::Letters => ('b', 'w', c.to_ascii_lowercase()),
            Self::Digits => ('1', '0', c),
            Self::Truths => return None,
            Self::Chosen(black, white) if (c == black) | (c == white) => (black, white, c),
            Self::Chosen(black, white) => {
                (black.to_ascii_lowercase(), white.to_ascii_lowercase(), c.to_ascii_lowercase())
            }
        };
        ((c == black) | (c == white)).then_some(c == black)
    }

    /// The white and the black byte that could stand where this ASCII piece does.
    pub fn twins(self, piece: u8) -> Option<(u8, u8)> {
        let (white, black) = match self {
            Self::Chosen(black, white) => (white, black),
            Self::Letters => ('w', 'b'),
            _ => ('0', '1'),
        };
        let cases = [char::clone, char::to_ascii_uppercase, char::to_ascii_lowercase];
        let mut twins = cases.iter().map(|case| (case(&white), case(&black)));
        let (white, black) = twins.find(|twins| [twins.0, twins.1].contains(&piece.into()))?;
        (white.is_ascii() && black.is_ascii()).then_some((white as u8, black as u8))
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letters => f.write_str("b or w"),
            Self::Digits => f.write_str("1 or 0"),
            Self::Truths => f.write_str("true or false"),
            Self::Chosen(black, white) => write!(f, "{black:?} or {white:?}"),
        }
    }
}

/// Whether there are at most two different characters, as in a board of unknown symbols.
pub fn are_two_at_most(mut symbols: impl Iterator<Item = char>) -> bool {
    let first = symbols.next();
    let second = symbols.find(|&c| Some(c) != first);
    symbols.all(|c| [first, second].contains(&Some(c)))
}

/// Bytes that are not UTF-8 stand in this private-use block, so that titles and comments in
/// older encodings pass, and errors can name the byte.
const UNDECODED: u32 = 0x10_ff00;

pub fn undecoded_byte(c: char) -> Option<u8> {
    u8::try_from(u32::from(c).checked_sub(UNDECODED)?).ok()
}

/// The first character and its length in bytes, or `None` if the text ends before it does.
#[inline(always)]
pub fn first_char(text: &[u8], at_end: bool) -> Option<(char, usize)> {
    let &byte = text.first()?;
    if byte.is_ascii() { Some((byte.into(), 1)) } else { first_wide_char(text, at_end) }
}

#[cold]
fn first_wide_char(text: &[u8], at_end: bool) -> Option<(char, usize)> {
    let start = &text[..text.len().min(4)];
    let is_cut = || str::from_utf8(start).is_err_and(|error| error.error_len().is_none());
    match start.utf8_chunks().next()?.valid().chars().next() {
        // The full-width twins of ASCII, as East Asian keyboards type them.
        Some(c @ '\u{ff01}'..='\u{ff5e}') => Some((char::from_u32(u32::from(c) - 0xfee0)?, 3)),
        Some(c) => Some((c, c.len_utf8())),
        None if !at_end && is_cut() => None,
        // The no-break space of Latin-1 and the Windows code pages.
        None if text[0] == 0xa0 => Some((' ', 1)),
        None => Some((char::from_u32(UNDECODED + u32::from(text[0]))?, 1)),
    }
}

/// The characters of `text` that take up a column.
pub fn chars(mut text: &[u8]) -> impl Iterator<Item = char> {
    let next = move || {
        let (c, length) = first_char(text, true)?;
        text = &text[length..];
        Some(c)
    };
    std::iter::from_fn(next).filter(|&c| c != BYTE_ORDER_MARK)
}

pub fn visible(text: &[u8]) -> impl Iterator<Item = char> {
    chars(text).filter(|&c| Class::of(c, None) != Class::Invisible)
}
