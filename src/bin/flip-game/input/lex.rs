//! Characters to tokens. Only this step knows how pieces are spelt, and what is a comment.

use super::fault::{Position, Stray};
use super::symbol::{BYTE_ORDER_MARK, Class, Pair, chars, first_char, visible};
use super::word::{self, Field};

/// A longer word is cut here, so that endless input needs no endless memory.
const LONGEST_WORD: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// A word of pieces, the first in the lowest bit. Board bits are a word of sixteen.
    Pieces {
        bits: u16,
        length: u16,
    },
    /// A space, delimiter, quote or bracket.
    Separator(Class, char),
    LineEnd,
    /// A rule such as `---`.
    Rule,
    /// Part of a comment, or of the trimmings of a list or a JSON object.
    Ignored,
    Stray(Stray),
    End,
}

#[derive(Clone, Copy, Default)]
pub struct Lexer {
    pub at: Position,
    pub state: State,
}

/// All that earlier text does to the meaning of later text.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct State {
    /// Chosen by the user, or else by the first piece.
    pub pair: Option<Pair>,
    pub has_had_a_hash: bool,
    /// Comments are not recognised while this is set.
    pub verbatim: bool,
    in_comment: bool,
    after_cr: bool,
    /// The last three visible separators of this line, with `a` for a word and 0 for its start.
    recent: [u8; 3],
    field: Field,
}

impl Lexer {
    /// The first token of `text`, and its length. `None` asks for more text.
    #[inline(always)]
    pub fn next(&mut self, text: &[u8], at_end: bool) -> Option<(Token, usize)> {
        let Some((c, length)) = first_char(text, at_end) else {
            return at_end.then_some((Token::End, 0));
        };
        let state = &mut self.state;
        let token = match Class::of(c, state.pair) {
            Class::LineEnd => return Some((self.end_line(c), length)),
            _ if state.in_comment && c != '\0' => Token::Ignored,
            Class::Word => return self.word(text, at_end),
            Class::Invisible => Token::Ignored,
            Class::Comment if !state.verbatim => {
                state.in_comment = true;
                state.has_had_a_hash = true;
                Token::Ignored
            }
            Class::Comment | Class::Control => Token::Stray(Stray::typo(c, state.pair)),
            // NumPy pads `True` to the width of `False`, which says nothing about rows.
            Class::Space if state.pair == Some(Pair::Truths) => Token::Ignored,
            Class::Space => Token::Separator(Class::Space, c),
            _ if c == '/' && state.starts_comment(&text[length..], at_end)? => {
                state.in_comment = true;
                Token::Ignored
            }
            class => {
                state.note(c as u8);
                state.field = state.field.after_mark(c);
                Token::Separator(class, c)
            }
        };
        self.state.after_cr = false;
        self.at.column += u64::from(c != BYTE_ORDER_MARK);
        Some((token, length))
    }

    /// Passes over part of a line that the header has dealt with.
    pub fn skip(&mut self, text: &[u8]) {
        self.at.column += chars(text).count() as u64;
        self.state.after_cr = false;
    }

    fn end_line(&mut self, c: char) -> Token {
        let after_cr = std::mem::replace(&mut self.state.after_cr, c == '\r');
        if after_cr && c == '\n' {
            return Token::Ignored;
        }
        self.at = Position { line: self.at.line + 1, column: 1 };
        self.state.in_comment = false;
        self.state.recent = [0; 3];
        Token::LineEnd
    }

    #[inline(always)]
    fn word(&mut self, text: &[u8], at_end: bool) -> Option<(Token, usize)> {
        let pair = self.state.pair.unwrap_or_else(|| word::guess_pair(text));
        let mut end = 0;
        let mut columns = 0;
        let mut bits = 0;
        let mut length = 0;
        let mut only_pieces = true;
        while end < LONGEST_WORD && !(at_end && end == text.len()) {
            let (c, width) = first_char(&text[end..], at_end)?;
            match (pair.is_black(c), Class::of(c, Some(pair))) {
                (Some(black), _) => {
                    bits |= u16::from(black) << (length % 16);
                    length += 1;
                }
                (_, Class::Word) => only_pieces = false,
                (_, Class::Invisible) => {}
                _ => break,
            }
            end += width;
            columns += u64::from(c != BYTE_ORDER_MARK);
        }
        let token = if only_pieces && !self.state.field.wants_a_value() {
            self.state.pair = Some(pair);
            Token::Pieces { bits, length }
        } else {
            self.state.other_word(&text[..end], text.get(end) == Some(&b'('))
        };
        self.state.note(b'a');
        self.state.after_cr = false;
        self.at.column += columns;
        Some((token, end))
    }
}

impl State {
    pub fn with_pair(pair: Option<Pair>) -> Self {
        Self { pair, ..Self::default() }
    }

    fn note(&mut self, mark: u8) {
        self.recent = [self.recent[1], self.recent[2], mark];
    }

    /// Whether a slash before `rest` begins a comment. Between words, `//` may part rows.
    fn starts_comment(&self, rest: &[u8], at_end: bool) -> Option<bool> {
        if self.verbatim || !b"\0,;()[]{}".contains(&self.recent[2]) {
            return Some(false);
        }
        first_char(rest, at_end).map(|(next, _)| next == '/').or(at_end.then_some(false))
    }

    #[inline(never)]
    fn other_word(&mut self, text: &[u8], is_called: bool) -> Token {
        let word = match std::str::from_utf8(text) {
            Ok(word) if word.bytes().all(|byte| byte.is_ascii_graphic()) => word.into(),
            _ => std::borrow::Cow::Owned(visible(text).collect()),
        };
        if self.field.takes(&word) || is_called && word::is_constructor(&word) {
            return Token::Ignored;
        }
        if let Some(bits) = word::board_bits(&word) {
            return Token::Pieces { bits, length: 16 };
        }
        match word::spelt_piece(&word) {
            Some((pair, black)) if self.pair.is_none_or(|own| own == pair) => {
                self.pair = Some(pair);
                Token::Pieces { bits: black.into(), length: 1 }
            }
            _ if word::is_rule(&word, self.pair) && self.recent[2] != b'a' => Token::Rule,
            _ if &self.recent == b"```" && word::is_language(&word) => Token::Ignored,
            _ if self.recent.ends_with(b"//") && !self.verbatim => {
                self.in_comment = true;
                Token::Ignored
            }
            _ => Token::Stray(word::stray(text, &word, self.pair)),
        }
    }
}
