//! A line to tokens. Comments and labels end here.

use super::label;
use super::symbol::{Class, Pair, visible};
use super::word::{self, Pieces};

#[derive(Clone, Copy)]
pub enum Token {
    Pieces(Pieces),
    /// A space, delimiter, quote or bracket.
    Mark(Class, char),
    /// A word that is no pieces, or a control character.
    Stray,
    Ignored,
}

/// All that earlier text does to the tokens of later text.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lexer {
    /// Chosen by the user, or else by the first piece.
    pub pair: Option<Pair>,
    pub last: Last,
}

/// What the line has last shown.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Last {
    #[default]
    Nothing,
    /// The `=` of a label, after which its value is due.
    Sign,
    /// A comma, semicolon or bracket, after which a new item may start.
    Break,
    OtherMark,
    Word,
    Comment,
}

impl Lexer {
    pub fn new(pair: Option<Pair>) -> Self {
        Self { pair, last: Last::Nothing }
    }

    /// The first token in the `rest` of a line, and its length.
    #[inline(always)]
    pub fn token(&mut self, rest: &str) -> Option<(Token, usize)> {
        let c = rest.chars().next()?;
        let class = Class::of(c, self.pair);
        if self.last == Last::Comment && c != '\0' || self.starts_comment(class, rest) {
            self.last = Last::Comment;
            // No text holds a zero byte, even in a comment.
            return Some((Token::Ignored, rest.find('\0').unwrap_or(rest.len())));
        }
        if let Some(length) = label::fence(rest, self.pair) {
            return Some((Token::Ignored, length));
        }
        let token = match class {
            Class::Word => return Some(self.word(rest)),
            Class::Comment | Class::Control => Token::Stray,
            // NumPy pads `True` to the width of `False`, which says nothing about rows.
            Class::Space if self.pair == Some(Pair::Truths) => Token::Ignored,
            Class::Space => Token::Mark(class, c),
            _ => {
                let is_break = matches!(class, Class::Open | Class::Close) || c == ',' || c == ';';
                self.last = if is_break { Last::Break } else { Last::OtherMark };
                Token::Mark(class, c)
            }
        };
        Some((token, c.len_utf8()))
    }

    /// The offset of each word of a line, and how many pieces it has. A stray word has 0.
    pub fn words(&mut self, line: &str) -> Vec<(usize, usize)> {
        let mut words = Vec::new();
        let mut offset = 0;
        while let Some((token, length)) = self.token(&line[offset..]) {
            match token {
                Token::Pieces(pieces) => words.push((offset, pieces.length)),
                Token::Stray => words.push((offset, 0)),
                Token::Mark(..) | Token::Ignored => {}
            }
            offset += length;
        }
        words
    }

    #[inline(always)]
    fn starts_comment(mut self, class: Class, rest: &str) -> bool {
        if class == Class::Delimiter && rest.starts_with("//") {
            // Between two words of pieces, it parts rows.
            let next = rest.trim_start_matches(|c: char| c.is_whitespace() || "/\"'".contains(c));
            let next = visible(word::first(next, self.pair));
            return self.last <= Last::Break
                || word::read(&next, &mut self.pair).is_none_or(|it| it.length == 0);
        }
        class == Class::Comment && error_value(rest).is_none()
    }

    #[inline(always)]
    fn word(&mut self, rest: &str) -> (Token, usize) {
        // Most words are just pieces.
        match word::common(rest, self.pair) {
            Some((pieces, length)) if pieces.length >= 4 || !self.may_be_name(rest, length) => {
                self.last = Last::Word;
                (Token::Pieces(pieces), length)
            }
            _ => self.any_word(rest),
        }
    }

    /// Whether the few pieces that start `rest` could be a name, as the `b` of `b = ...` is.
    #[inline]
    fn may_be_name(self, rest: &str, length: usize) -> bool {
        self.last <= Last::Break
            && !rest[length..].starts_with([',', ';', ')', ']', '}'])
            && label::sign(rest).is_some()
    }

    /// Whether `name` can be one name here, and not a value and then a name, as `140, c` is.
    fn may_start_name(self, name: &str) -> bool {
        let after_word =
            name.trim_start_matches(|c: char| c.is_alphanumeric() || "_.+-".contains(c));
        let is_an_item = after_word.trim_start().starts_with([',', ';', ')', ']', '}']);
        match self.last {
            Last::Nothing => !is_an_item || !name.starts_with(char::is_numeric),
            Last::Sign => !is_an_item && !name.trim_end().contains(char::is_whitespace),
            Last::Break => !is_an_item,
            _ => false,
        }
    }

    fn any_word(&mut self, rest: &str) -> (Token, usize) {
        let written = word::first(rest, self.pair);
        let word = visible(written);
        let is_rule = || word.len() >= 3 && "-=_*".chars().any(|c| word.trim_matches(c).is_empty());
        let mut pair = self.pair;
        let pieces = word::read(&word, &mut pair);
        let is_name = |&length: &usize| self.may_start_name(&rest[..length - 1]);
        let name = || label::name(rest, self.pair).filter(is_name);
        let label = match pieces {
            _ if word.is_empty() => Some(written.len()),
            Some(pieces) if pieces.length >= 4 || !self.may_be_name(rest, written.len()) => None,
            Some(_) => name(),
            None if is_rule() && self.last != Last::Word => Some(written.len()),
            None => name().or_else(|| label::other(rest, pair, self.last == Last::Nothing)),
        };
        if let Some(length) = label {
            if name() == label {
                self.last = Last::Sign;
            }
            return (Token::Ignored, length);
        }
        *self = Self { pair: pieces.map_or(self.pair, |_| pair), last: Last::Word };
        (pieces.map_or(Token::Stray, Token::Pieces), written.len())
    }
}

/// The spreadsheet's error value that starts `text`, such as `#REF!`, in any language.
pub fn error_value(text: &str) -> Option<&str> {
    let is_part = |c: char| c.is_alphanumeric() || "/_¡¿!?".contains(c);
    let name = text.strip_prefix('#')?.split(|c| !is_part(c)).next()?;
    let is_shouted = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    let is_missing = ["N/A", "N/B", "N/D", "NV", "Н/Д", "GETTING_DATA"].contains(&name);
    (is_shouted && name.ends_with(['!', '?']) || is_missing).then_some(&text[..=name.len()])
}
