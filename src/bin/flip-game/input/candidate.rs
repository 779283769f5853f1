//! Tells a title from data, and a count from a row of digits, by how they look.

use std::ops::Range;

use super::lex::{Last, Lexer};
use super::line::{Stop, Text};
use super::looks::{Looks, resembles_bits};
use super::symbol::Pair;

pub const MAX_COUNT_DIGITS: usize = 18;

/// A line above the boards, up to any comment.
pub struct Candidate<'a> {
    pub text: &'a str,
    pub looks: Looks,
    /// The first word, and how many pieces each word has. A word that is no pieces has 0.
    pub word: &'a str,
    pub lengths: Vec<usize>,
    /// A bracket is open, or a label's `=` stands, before the first word.
    pub in_list: bool,
    pub is_named: bool,
}

/// What the lines below a number hold.
enum Below {
    Letters,
    SinglePieces,
    /// Up to four lines of digits, a row each, and whether they follow with no empty line.
    Rows {
        count: usize,
        at_once: bool,
    },
}

impl Candidate<'_> {
    /// Whether it is, or was meant to be, a count, a size or part of a board. If not, it is a title.
    pub fn is_data(&self, starts_with_pieces: bool) -> bool {
        let first = self.lengths[0];
        // The pieces of the other words, up to the first stray one.
        let later: usize = self.lengths[1..].iter().take_while(|&&length| length > 0).sum();
        let has_no_stray = !self.lengths[1..].contains(&0);
        let is_numeral =
            |&c: &char| "0123456789+-.eE".contains(c) || self.looks.pair.is_black(c).is_some();
        let is_numerals = self.looks.symbols.iter().all(is_numeral);

        let is_nearly_a_board = first > 0 && first + later >= 15;
        let is_a_row = starts_with_pieces && has_no_stray && (first + later >= 4 || self.in_list);
        let is_a_count = self.starts_with_number() && (has_no_stray || later >= 16 || is_numerals);
        let is_mistyped = self.looks.resembles_rows() || resembles_bits(self.word);
        let is_not_text = self.word.is_empty();
        is_nearly_a_board || is_a_row || is_a_count || is_mistyped || is_not_text
    }

    /// True of `2`, and of `-1`, `2.0`, `1e3` and `1O`.
    pub fn starts_with_number(&self) -> bool {
        self.looks.words.first().is_some_and(|first| first == self.word)
            && self.word.contains(char::is_numeric)
            && self.word.replace(['O', 'o', 'l', 'I', 'О', 'о'], "0").parse::<f64>().is_ok()
    }

    /// Four or sixteen numbers that count up from 0 or 1, or what pandas puts above one column.
    pub fn is_column_numbers(&self) -> bool {
        let numbers = || self.looks.words.iter().map(|word| word.parse::<f64>().ok());
        let fits = |range: Range<u8>| numbers().eq(range.map(|it| Some(it.into())));
        self.text == ",0" || [0..4, 1..5, 0..16, 1..17].into_iter().any(fits)
    }

    /// Whether the first word begins a board. Only digits can be a count instead.
    pub fn starts_with_pieces(&self, below: Text<'_>, chosen: Option<Pair>) -> Result<bool, Stop> {
        let digits = self.word.len();
        let are_pieces = self.lengths[0] > 0;
        if self.lengths[0] == 16 || !is_digits(self.word) {
            return Ok(are_pieces);
        }
        // Nobody writes a count as `0110`.
        let has_leading_zero = digits > 2 && self.word.starts_with('0');
        let could_be_a_row = are_pieces && digits == 4;

        // On one line, a count is followed by a board of another spelling, and a row by its like.
        if let Some(&next) = self.lengths.get(1) {
            let is_first_row = could_be_a_row && !matches!(next, 0 | 1 | 16);
            return Ok(are_pieces && (next == digits || is_first_row || has_leading_zero));
        }
        // `N = 1000` is a title, unless just three rows follow.
        let could_be_a_row = could_be_a_row && !self.is_named;
        let is_no_count = (has_leading_zero || digits >= 12) && digits <= MAX_COUNT_DIGITS;
        Ok(match look_below(below, digits, could_be_a_row, chosen)? {
            Below::Letters => false,
            Below::SinglePieces => are_pieces && self.in_list,
            _ if are_pieces && is_no_count => true,
            // A count has a whole board below it, and a row only the rest of its own.
            Below::Rows { count, .. } if could_be_a_row => matches!(count, 1..4),
            // Above just three rows, it is the fourth, mistyped.
            Below::Rows { count, at_once } => count == 3 && at_once,
        })
    }
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads no further below so many `digits` than it must, since the user may be typing.
fn look_below(
    mut below: Text<'_>,
    digits: usize,
    could_be_a_row: bool,
    chosen: Option<Pair>,
) -> Result<Below, Stop> {
    let mut lexer = Lexer::new(chosen);
    let mut count = 0;
    let mut at_once = true;
    while let Some(line) = below.line()? {
        below = below.after(line.text.len() + line.end.len());
        lexer.last = Last::Nothing;
        match lexer.words(&line.text)[..] {
            [] if count == 0 => at_once = false,
            _ if lexer.pair == Some(Pair::Letters) => return Ok(Below::Letters),
            [(_, 1), ..] if digits == 1 => return Ok(Below::SinglePieces),
            [(_, 2..12)] if digits > 2 && !line.text.contains('=') => count += 1,
            _ => break,
        }
        if count == 4 || count == 1 && at_once && could_be_a_row {
            break;
        }
    }
    Ok(Below::Rows { count, at_once })
}
