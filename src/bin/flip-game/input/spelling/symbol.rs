//! What each character is to the reader.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// It is part of a word, as pieces and prose are.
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
    /// `b` and `w`.
    Letters,
    /// `1` and `0`.
    Digits,
    /// `true` and `false`.
    Truths,
    /// A whole board as a number, such as `0x19b9`.
    Bits,
    /// The black and the white symbol of `--pieces`.
    Chosen(char, char),
}

impl Pair {
    /// Reads the value of `--pieces`: two different symbols, black first.
    pub fn choose(value: &str) -> Option<Self> {
        let symbols: Vec<char> = text(value.as_bytes()).chars().collect();
        let [black, white] = symbols[..] else {
            return None;
        };
        let can_be_typed = symbols.iter().all(|&c| c == '\t' || !c.is_control());
        (black != white && can_be_typed).then_some(Self::Chosen(black, white))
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

    /// Whether `c` is black, or `None` if it is no piece. Letter case matters
    /// only where it tells the two symbols apart, as in `--pieces xX`.
    #[inline]
    pub fn is_black(self, c: char) -> Option<bool> {
        let (black, white) = self.symbols()?;
        // `&` and `|` do not branch, and a piece's colour cannot be predicted.
        let is_black = c.eq_ignore_ascii_case(&black) & (c != white);
        let is_white = c.eq_ignore_ascii_case(&white) & (c != black);
        (is_black | is_white).then_some(is_black)
    }
}

#[inline]
pub fn is_chosen(c: char, chosen: Option<Pair>) -> bool {
    matches!(chosen, Some(Pair::Chosen(black, white)) if c == black || c == white)
}

/// `text` without the spaces around it, unless a space is a piece.
pub fn trim(text: &str, chosen: Option<Pair>) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() && !is_chosen(c, chosen))
}

/// Stands for a byte that is not UTF-8. The usual U+FFFD takes three bytes,
/// which would triple the memory that such text needs.
pub const UNREADABLE: char = '\x7f';
/// DOS ends a file with this byte.
const CTRL_Z: u8 = 0x1a;

/// `bytes` as text of the same length.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|_| UNREADABLE));
    }
    text.into()
}

/// `bytes` as a person sees them.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let text = lossy(bytes);
    if text.is_ascii() && !bytes.contains(&CTRL_Z) {
        return text;
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(narrow).collect()
}

fn is_invisible(c: char) -> bool {
    match c {
        // A soft hyphen, and a byte-order mark.
        '\u{ad}' | '\u{feff}' => true,
        // Zero-width spaces, joiners and direction marks.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => true,
        // The marks that choose between a symbol and its emoji.
        '\u{fe0e}' | '\u{fe0f}' => true,
        _ => c == char::from(CTRL_Z),
    }
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from(b'!' + (u32::from(c) - u32::from('！')) as u8),
        _ => c,
    }
}
