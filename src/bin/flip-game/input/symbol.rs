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
    Comment,
    Control,
}

impl Class {
    /// A chosen symbol is part of a word, whatever else it would be.
    #[inline(always)]
    pub fn of(c: char, pair: Option<Pair>) -> Self {
        match pair {
            Some(Pair::Chosen(black, white)) if [black, white].contains(&narrow(c)) => Self::Word,
            _ => ASCII_CLASSES.get(c as usize).copied().unwrap_or_else(|| Self::usual(narrow(c))),
        }
    }

    const fn usual(c: char) -> Self {
        match c {
            '#' => Self::Comment,
            ',' | ';' | ':' | '/' | '\\' | '|' | '、' | '،' => Self::Delimiter,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            '(' | '[' | '{' => Self::Open,
            ')' | ']' | '}' => Self::Close,
            '\t'..='\r' | ' ' | '\u{85}' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' => {
                Self::Space
            }
            '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Self::Space,
            ..' ' if c != '\x1a' => Self::Control,
            _ => Self::Word,
        }
    }
}

static ASCII_CLASSES: [Class; 128] = {
    let mut classes = [Class::Word; 128];
    let mut code = 0;
    while code < 128 {
        classes[code] = Class::usual(code as u8 as char);
        code += 1;
    }
    classes
};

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
        let [black, white] = Vec::from_iter(visible(text).chars())[..] else { return None };
        let fits = |c: char| c == '\t' || !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}');
        (black != white && fits(black) && fits(white)).then_some(Self::Chosen(black, white))
    }

    pub fn is_chosen(&self) -> bool {
        matches!(self, Self::Chosen(..))
    }

    /// Black and white, if each is one character.
    #[inline]
    pub fn symbols(self) -> Option<(char, char)> {
        match self {
            Self::Letters => Some(('b', 'w')),
            Self::Digits => Some(('1', '0')),
            Self::Truths => None,
            Self::Chosen(black, white) => Some((black, white)),
        }
    }

    /// `None` if `c` is no piece. Case matters only where it tells the two symbols apart.
    #[inline(always)]
    pub fn is_black(self, c: char) -> Option<bool> {
        let (black, white) = self.symbols()?;
        let is = |symbol: char, other| (c != other) & c.eq_ignore_ascii_case(&symbol);
        (is(black, white) | is(white, black)).then_some(is(black, white))
    }
}

/// It stands for each byte that is not UTF-8, so that offsets stay as they are in the file.
pub const NOT_TEXT: char = '\x7f';

#[inline]
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    // Released versions take the no-break space of Latin-1 and Windows-1252.
    let stand_in = |&byte: &u8| if byte == 0xa0 { ' ' } else { NOT_TEXT };
    let mend = |chunk: std::str::Utf8Chunk<'_>| {
        String::from_iter(chunk.valid().chars().chain(chunk.invalid().iter().map(stand_in)))
    };
    match std::str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.utf8_chunks().map(mend).collect(),
    }
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
#[inline]
fn narrow(c: char) -> char {
    if matches!(c, '！'..='～') { char::from((u32::from(c) - 0xfee0) as u8) } else { c }
}

/// The text without Ctrl-Z, soft hyphens, and zero-width, direction, emoji and byte-order marks.
#[inline]
pub fn visible(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let is_shown = |c: &char| {
        !matches!(c, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            && !matches!(c, '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
    };
    text.chars().filter(is_shown).map(narrow).collect()
}
