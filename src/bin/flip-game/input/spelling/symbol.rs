//! What each character is to the reader.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Word,
    Space,
    /// It parts cells or rows, as a comma does.
    Delimiter,
    Quote,
    Open,
    Close,
    Equals,
}

impl Class {
    /// A chosen symbol is part of a word, whatever else it would be.
    #[inline]
    pub fn of(c: char, chosen: Option<Pair>) -> Self {
        match c {
            _ if is_chosen(c, chosen) => Self::Word,
            ',' | ';' | ':' | '/' | '\\' | '|' | '\t' | '、' | '،' => Self::Delimiter,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            '(' | '[' | '{' => Self::Open,
            ')' | ']' | '}' => Self::Close,
            '=' => Self::Equals,
            _ if c.is_whitespace() => Self::Space,
            _ => Self::Word,
        }
    }
}

/// How a board writes black and white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pair {
    Letters,
    Digits,
    Truths,
    Bits,
    Chosen(char, char),
}

impl Pair {
    /// The value of `--pieces`: two different symbols, black first.
    pub fn choose(value: &str) -> Option<Self> {
        let [black, white] = Vec::from_iter(text(value.as_bytes()).chars())[..] else {
            return None;
        };
        let fits = |c: char| c == '\t' || !c.is_control();
        (black != white && fits(black) && fits(white)).then_some(Self::Chosen(black, white))
    }

    /// Black and white, if each is one character.
    #[inline]
    pub fn symbols(self) -> Option<(char, char)> {
        match self {
            Self::Letters => Some(('b', 'w')),
            Self::Digits => Some(('1', '0')),
            Self::Truths | Self::Bits => None,
            Self::Chosen(black, white) => Some((black, white)),
        }
    }

    /// `None` if `c` is no piece. Case matters only where it tells the two symbols apart.
    #[inline]
    pub fn is_black(self, c: char) -> Option<bool> {
        let (black, white) = self.symbols()?;
        let is = |symbol: char, other| (c != other) & c.eq_ignore_ascii_case(&symbol);
        (is(black, white) | is(white, black)).then_some(is(black, white))
    }
}

#[inline]
pub fn is_chosen(c: char, chosen: Option<Pair>) -> bool {
    matches!(chosen, Some(Pair::Chosen(black, white)) if c == black || c == white)
}

pub fn trim(text: &str, chosen: Option<Pair>) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() && !is_chosen(c, chosen))
}

/// Stands for a byte that is not UTF-8. U+FFFD would triple the memory that such text takes.
pub const UNREADABLE: char = '\x7f';

pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    let chunks = bytes.utf8_chunks();
    let symbols = chunks.flat_map(|it| {
        it.valid()
            .chars()
            .chain(it.invalid().iter().map(|_| UNREADABLE))
    });
    std::str::from_utf8(bytes).map_or_else(|_| symbols.collect(), Cow::from)
}

/// The text as a person sees it: with no Ctrl-Z, soft hyphens, or zero-width, direction, emoji and
/// byte-order marks, and with ASCII for the full-width twins that East Asian keyboards type.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let text = lossy(bytes);
    if text.is_ascii() && !bytes.contains(&0x1a) {
        return text;
    }
    let is_shown = |c: &char| {
        !matches!(c, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            && !matches!(
                c,
                '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
            )
    };
    let narrow = |c| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    text.chars().filter(is_shown).map(narrow).collect()
}
