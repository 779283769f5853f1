//! What each character is.

use super::visible;

/// The symbols that are pieces. One that `--pieces` has chosen is a piece and
/// nothing else, even if it is `#` or a comma.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Alphabet {
    /// The black and the white symbol of `--pieces`.
    chosen: Option<(char, char)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// It is part of a word, as pieces and prose are.
    Word,
    Space,
    /// It separates cells or rows, as a comma does.
    Delimiter,
    Quote,
    Open,
    Close,
    Equals,
}

impl Alphabet {
    pub const USUAL: Self = Self { chosen: None };

    /// Reads the value of `--pieces`: two different symbols, black first.
    pub fn choose(value: &str) -> Option<Self> {
        let symbols: Vec<char> = visible::text(value.as_bytes()).chars().collect();
        let [black, white] = symbols[..] else {
            return None;
        };
        let can_be_typed = symbols.iter().all(|&c| c == '\t' || !c.is_control());
        let chosen = Some((black, white));
        (black != white && can_be_typed).then_some(Self { chosen })
    }

    #[inline]
    pub fn is_usual(self) -> bool {
        self.chosen.is_none()
    }

    #[inline]
    pub fn chosen_pair(self) -> Option<Pair> {
        let (black, white) = self.chosen?;
        Some(Pair::Chosen(black, white))
    }

    #[inline]
    pub fn is_chosen(self, c: char) -> bool {
        matches!(self.chosen, Some((black, white)) if c == black || c == white)
    }

    /// A tab is white space too, though its class is `Delimiter`.
    #[inline]
    pub fn is_white_space(self, c: char) -> bool {
        c.is_whitespace() && !self.is_chosen(c)
    }

    /// It is false for punctuation, and for what boxes are drawn with.
    pub fn is_alphanumeric_or_chosen(self, c: char) -> bool {
        c.is_alphanumeric() || self.is_chosen(c)
    }

    #[inline]
    pub fn class(self, c: char) -> Class {
        match c {
            _ if self.is_chosen(c) => Class::Word,
            ',' | ';' | ':' | '/' | '\\' | '|' | '\t' | '、' | '،' => Class::Delimiter,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Class::Quote,
            '(' | '[' | '{' => Class::Open,
            ')' | ']' | '}' => Class::Close,
            '=' => Class::Equals,
            _ if c.is_whitespace() => Class::Space,
            _ => Class::Word,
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
