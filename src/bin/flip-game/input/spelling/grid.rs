//! Walks through the words and marks of each line. It follows the brackets and
//! the gaps, and hands each row or whole board to the stack.

use super::gap::Gap;
use super::singles::Singles;
use super::stack::Stack;
use super::stray;
use super::take::{Seen, Take};
use crate::input::alphabet::{Alphabet, Class, Pair, Phrase, Pieces};
use crate::input::fault::{Place, Result};
use crate::input::margin::name::is_a_name;

const EMPTY_ITEMS: [&str; 4] = ["\"\"", "''", "[]", "{}"];

pub struct Grid {
    alphabet: Alphabet,
    /// The pair of the last word.
    pair: Pair,
    /// The number of open brackets.
    depth: u64,
    /// What has come since the last word.
    gap: Gap,
    singles: Singles,
    stack: Stack,
}

/// Between two boards, this is all that earlier lines mean to later ones.
#[derive(PartialEq)]
pub struct Between {
    depth: u64,
    gap: Gap,
    gap_before_last_row: Gap,
}

/// A position in a line.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    line: &'a str,
    /// The part of the line from the position on.
    rest: &'a str,
    at: Place,
}

impl Cursor<'_> {
    fn advance(&mut self, bytes: usize) {
        self.at.column += self.rest[..bytes].chars().count() as u64;
        self.rest = &self.rest[bytes..];
    }
}

impl Grid {
    pub fn new(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            pair: Pair::Bits,
            depth: 0,
            gap: Gap {
                blank_lines: Gap::EDGE_OF_INPUT,
                ..Gap::default()
            },
            singles: Singles::default(),
            stack: Stack::default(),
        }
    }

    /// The pair of the last word.
    pub fn pair(&self) -> Pair {
        self.pair
    }

    #[inline]
    pub fn is_in_a_list(&self) -> bool {
        self.depth > 0
    }

    /// Whether a board has begun, and still needs rows.
    pub fn lacks_rows(&self) -> bool {
        (1..4).contains(&self.stack.rows())
    }

    fn is_in_a_board(&self) -> bool {
        self.stack.rows() > 0 || !self.singles.is_empty()
    }

    pub fn between_boards(&self) -> Option<Between> {
        if self.is_in_a_board() {
            return None;
        }
        Some(Between {
            depth: self.depth,
            gap: self.gap,
            gap_before_last_row: self.stack.last_gap(),
        })
    }

    /// Whether `usual_line` can read a line that has just these `pieces`.
    #[inline]
    pub fn is_usual(&self, pieces: Pieces) -> bool {
        let is_a_like_row = pieces.length == 4 && pieces.pair == self.pair;
        !self.is_in_a_list() && (self.stack.rows() == 0 || is_a_like_row)
    }

    /// Does what `line` would, for a line whose pieces are known already.
    #[inline(always)]
    pub fn usual_line(&mut self, pieces: Pieces, at: Place, out: &mut impl Take) -> Result<()> {
        self.stack
            .push(pieces.bits, pieces.length, &self.gap, at, out)?;
        self.pair = pieces.pair;
        self.gap = Gap {
            ends_line: true,
            ..Gap::default()
        };
        self.stack.end_line(0, out)
    }

    pub fn blank_line(&mut self, out: &mut impl Take) -> Result<()> {
        if !self.is_in_a_list() {
            self.gap.blank_lines = self.gap.blank_lines.saturating_add(1);
        }
        self.stack.end_line(self.gap.blank_lines, out)
    }

    /// Reads a line of data, which starts at `at`.
    pub fn line(&mut self, line: &str, at: Place, out: &mut impl Take) -> Result<()> {
        if !self.is_in_a_list() && Phrase::new(line, self.alphabet).is_blank() {
            return self.blank_line(out);
        }
        let mut cursor = Cursor {
            line,
            rest: line,
            at,
        };
        while let Some(c) = cursor.rest.chars().next() {
            let class = self.alphabet.class(c);
            if class == Class::Word {
                let length = self.word(cursor, out)?;
                cursor.advance(length);
            } else {
                self.mark(c, class, cursor, out)?;
                cursor.advance(c.len_utf8());
            }
        }
        if !self.is_in_a_list() {
            self.end_singles(out)?;
            self.gap.ends_line = true;
        }
        // Inside a list, a line end is the widest of spaces.
        self.gap.spaces = u8::MAX;
        self.stack.end_line(self.gap.blank_lines, out)
    }

    /// The input ends at `end`.
    pub fn finish(&mut self, end: Place, out: &mut impl Take) -> Result<()> {
        self.end_singles(out)?;
        self.stack.finish(out)?;
        if self.is_in_a_list() {
            return end.fault("the input ends inside a list");
        }
        Ok(())
    }

    /// Reads the word at the cursor, and returns the length of all that
    /// belongs to it.
    fn word(&mut self, cursor: Cursor<'_>, out: &mut impl Take) -> Result<usize> {
        let word = Phrase::new(cursor.rest, self.alphabet).first_word();
        let after = &cursor.rest[word.text.len()..];
        if let Some(length) = self.name(word, after, cursor.at, out)? {
            return Ok(word.text.len() + length);
        }

        let Some(pieces) = word.pieces() else {
            return self.refuse_a_stray(cursor);
        };
        if pieces.length > 1 || !self.singles.go_on_after(self.gap) {
            self.end_singles(out)?;
        }
        // A whole board in place of a row gets a better error from the stack.
        if self.is_in_a_board() && pieces.pair != self.pair && pieces.length != 16 {
            return self.refuse_a_stray(cursor);
        }
        out.notice(Seen::Word(word.text), cursor.at)?;
        self.push(pieces, cursor.at, out)?;

        // Its closing quote must not be taken for the start of an empty item.
        let after_quotes = after.trim_start_matches(|c| self.alphabet.class(c) == Class::Quote);
        Ok(cursor.rest.len() - after_quotes.len())
    }

    fn push(&mut self, pieces: Pieces, at: Place, out: &mut impl Take) -> Result<()> {
        let gap_before = self.gap;
        self.gap = Gap {
            is_in_list: self.is_in_a_list(),
            ..Gap::default()
        };
        self.pair = pieces.pair;
        match pieces.length {
            1 => self.singles.push(pieces.bits, gap_before, at),
            length => self.stack.push(pieces.bits, length, &gap_before, at, out),
        }
    }

    fn refuse_a_stray<T>(&self, cursor: Cursor<'_>) -> Result<T> {
        let pair = if self.is_in_a_board() {
            Some(self.pair)
        } else {
            self.alphabet.chosen_pair()
        };
        let rest = Phrase::new(cursor.rest, self.alphabet);
        stray::fault(rest, cursor.line, cursor.at, pair)
    }

    /// Skips `word` if it is a name, as in `array(`, `dtype=int` or `b =`.
    /// It returns how much of what comes `after` is skipped with it.
    fn name(
        &self,
        word: Phrase<'_>,
        after: &str,
        at: Place,
        out: &mut impl Take,
    ) -> Result<Option<usize>> {
        let is_a_call = self.starts_with_mark(after, '(');
        let is_a_dtype = word.text == "dtype" && self.starts_with_mark(after, '=');
        let sign = after.trim_start_matches(' ');
        let is_assigned = self.starts_with_mark(sign, '=') && !self.is_in_a_list();
        if !(is_a_call || is_a_dtype || is_assigned) || !is_a_name(word) {
            return Ok(None);
        }
        if is_a_call {
            return Ok(Some(0));
        }
        if is_a_dtype {
            return Ok(after.find(')'));
        }
        out.notice(Seen::Name(word.text), at)?;
        Ok(Some(after.len() - sign.len() + "=".len()))
    }

    fn starts_with_mark(&self, text: &str, mark: char) -> bool {
        text.starts_with(mark) && self.alphabet.class(mark) != Class::Word
    }

    /// Reads `c`, which is at the cursor, and is no part of a word.
    fn mark(
        &mut self,
        c: char,
        class: Class,
        cursor: Cursor<'_>,
        out: &mut impl Take,
    ) -> Result<()> {
        let at = cursor.at;
        match class {
            Class::Quote | Class::Open if self.is_an_empty_item(cursor) => {
                return at.fault("this is empty, and stands in place of a board");
            }
            Class::Quote | Class::Word => {}
            Class::Space => self.gap.spaces = self.gap.spaces.saturating_add(1),
            Class::Delimiter => self.gap.add_delimiter(c),
            Class::Open => self.open_list(at, out)?,
            Class::Close => self.close_list(at, out)?,
            Class::Equals => return at.fault("only a name may stand before =, outside any list"),
        }
        Ok(())
    }

    fn open_list(&mut self, at: Place, out: &mut impl Take) -> Result<()> {
        self.end_singles(out)?;
        self.depth += 1;
        out.notice(Seen::StartOfList, at)
    }

    fn close_list(&mut self, at: Place, out: &mut impl Take) -> Result<()> {
        if !self.is_in_a_list() {
            return at.fault("this bracket closes no list");
        }
        self.end_singles(out)?;
        self.depth -= 1;
        self.gap.closed_brackets = self.gap.closed_brackets.saturating_add(1);
        self.gap.is_in_list &= self.is_in_a_list();
        out.notice(Seen::EndOfList, at)
    }

    /// Whether `""` or `[]` is at the cursor, as an item or as the whole line.
    fn is_an_empty_item(&self, cursor: Cursor<'_>) -> bool {
        if !self.is_in_a_list() {
            return EMPTY_ITEMS.contains(&cursor.line);
        }
        EMPTY_ITEMS
            .iter()
            .filter_map(|item| cursor.rest.strip_prefix(item))
            .any(|after| after.is_empty() || after.starts_with([',', ']', '}', ' ']))
    }

    fn end_singles(&mut self, out: &mut impl Take) -> Result<()> {
        self.singles.end(self.pair, &mut self.stack, out)
    }
}
