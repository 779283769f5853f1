//! Turns the words of a line into rows. Single pieces with like gaps make a row or a whole board.

use super::stack::{Gap, Stack, Take};
use super::stray;
use super::symbol::{Class, Pair};
use super::words::{self, Pieces};
use crate::input::{Place, Result, prose};

pub struct Grid<T> {
    pub stack: Stack<T>,
    /// That of the last word.
    pub pair: Pair,
    pub depth: u64,
    chosen: Option<Pair>,
    /// What has come since the last word.
    gap: Gap,
    singles: Singles,
}

/// Pieces that are a word each, and the gap before each of them.
#[derive(Default)]
struct Singles {
    bits: u16,
    gaps: Vec<Gap>,
    at: Place,
}

impl<T: Take> Grid<T> {
    pub fn new(chosen: Option<Pair>, out: T) -> Self {
        let gap = Gap {
            blank_lines: u32::MAX,
            ..Gap::default()
        };
        let stack = Stack::new(out);
        Self {
            stack,
            pair: Pair::Bits,
            depth: 0,
            chosen,
            gap,
            singles: Singles::default(),
        }
    }

    /// Between boards, this is all that earlier lines do to later ones.
    pub fn state(&self) -> Option<(u64, Gap, Gap)> {
        (!self.is_in_a_board()).then_some((self.depth, self.gap, self.stack.gaps[3]))
    }

    fn is_in_a_board(&self) -> bool {
        self.stack.rows > 0 || !self.singles.gaps.is_empty()
    }

    /// Whether a line of just these `pieces` needs no more than `usual_line`.
    #[inline]
    pub fn is_usual(&self, pieces: Pieces) -> bool {
        let fits = self.stack.rows == 0 || pieces.length == 4 && pieces.pair == self.pair;
        fits && self.depth == 0
    }

    #[inline(always)]
    pub fn usual_line(&mut self, pieces: Pieces, at: Place) -> Result<()> {
        let gap = std::mem::replace(
            &mut self.gap,
            Gap {
                ends_line: true,
                ..Gap::default()
            },
        );
        self.pair = pieces.pair;
        self.stack.push(pieces.bits, pieces.length, gap, at)?;
        self.stack.end_line(0)
    }

    pub fn blank_line(&mut self) -> Result<()> {
        self.gap.blank_lines = self
            .gap
            .blank_lines
            .saturating_add((self.depth == 0).into());
        self.stack.end_line(self.gap.blank_lines)
    }

    pub fn line(&mut self, line: &str, mut at: Place) -> Result<()> {
        if self.depth == 0 && words::is_blank(line, self.chosen) {
            return self.blank_line();
        }
        let mut rest = line;
        while let Some(c) = rest.chars().next() {
            let length = match Class::of(c, self.chosen) {
                Class::Word => self.word(rest, line, at)?,
                class => self.mark(class, c, rest, line, at).map(|()| c.len_utf8())?,
            };
            at.column += rest[..length].chars().count() as u64;
            rest = &rest[length..];
        }
        if self.depth == 0 {
            self.end_singles()?;
            self.gap.ends_line = true;
        }
        self.gap.spaces = u8::MAX;
        self.stack.end_line(self.gap.blank_lines)
    }

    pub fn finish(&mut self, at: Place) -> Result<()> {
        self.end_singles()?;
        self.stack.finish()?;
        if self.depth == 0 {
            Ok(())
        } else {
            at.fault("the input ends inside a list")
        }
    }

    /// Reads the word that starts `rest`, and returns the length of all that belongs to it.
    fn word(&mut self, rest: &str, line: &str, at: Place) -> Result<usize> {
        let word = words::first(rest, self.chosen);
        let after = &rest[word.len()..];
        if let Some(length) = self.name(word, after) {
            return Ok(word.len() + length);
        }
        let pieces = words::pieces(word, self.chosen);
        if pieces.is_some_and(|it| it.length > 1 || !self.singles.go_on(self.gap)) {
            self.end_singles()?;
        }
        let pair = self.is_in_a_board().then_some(self.pair);
        let fits = |it: &Pieces| it.length == 16 || pair.is_none_or(|pair| pair == it.pair);
        let Some(pieces) = pieces.filter(fits) else {
            return stray::fault(rest, line, at, pair.or(self.chosen));
        };
        self.pair = pieces.pair;
        let next = Gap {
            is_in_list: self.depth > 0,
            ..Gap::default()
        };
        let gap = std::mem::replace(&mut self.gap, next);
        if pieces.length == 1 {
            self.singles.push(pieces, gap, at)?;
        } else {
            self.stack.push(pieces.bits, pieces.length, gap, at)?;
        }
        let is_quote = |c| Class::of(c, self.chosen) == Class::Quote;
        Ok(rest.len() - after.trim_start_matches(is_quote).len())
    }

    /// If `word` is a name, as in `array(`, `b =` or `dtype=int`, how much `after` it is skipped.
    fn name(&self, word: &str, after: &str) -> Option<usize> {
        let is = |text: &str, mark, class| {
            text.starts_with(mark) && Class::of(mark, self.chosen) == class
        };
        let sign = after.trim_start_matches(' ');
        let length = match word {
            "dtype" if is(after, '=', Class::Equals) => after.find(')')?,
            _ if is(after, '(', Class::Open) => 0,
            _ if is(sign, '=', Class::Equals) && self.depth == 0 => after.len() - sign.len() + 1,
            _ => return None,
        };
        prose::is_a_name(word, self.chosen).then_some(length)
    }

    fn mark(&mut self, class: Class, c: char, rest: &str, line: &str, at: Place) -> Result<()> {
        match class {
            Class::Quote | Class::Open if self.is_empty_item(rest, line) => {
                return at.fault("this is empty, and stands in place of a board");
            }
            Class::Space => self.gap.spaces = self.gap.spaces.saturating_add(1),
            Class::Delimiter => self.gap.delimiters = (self.gap.delimiters.0.saturating_add(1), c),
            Class::Open => {
                self.end_singles()?;
                self.depth += 1;
            }
            Class::Close if self.depth == 0 => return at.fault("this bracket closes no list"),
            Class::Close => {
                self.end_singles()?;
                self.depth -= 1;
                self.gap.closed_brackets = self.gap.closed_brackets.saturating_add(1);
                self.gap.is_in_list &= self.depth > 0;
            }
            Class::Equals => return at.fault("only a name may stand before =, outside any list"),
            Class::Quote | Class::Word => {}
        }
        Ok(())
    }

    /// Whether `rest` starts with `""` or `[]`, as an item of a list or as the whole line.
    fn is_empty_item(&self, rest: &str, line: &str) -> bool {
        let after = ["\"\"", "''", "[]", "{}"]
            .iter()
            .find_map(|it| rest.strip_prefix(it));
        let is_whole = |after: &str| after.is_empty() || after.starts_with([',', ']', '}', ' ']);
        (self.depth > 0 || line.len() == 2) && after.is_some_and(is_whole)
    }

    fn end_singles(&mut self) -> Result<()> {
        let Singles { bits, gaps, at } = &mut self.singles;
        let Some(&before) = gaps.first() else {
            return Ok(());
        };
        // Three wider gaps mark rows, as in `1 0 0 1  1 1 0 1  …`. NumPy pads `True` with them too.
        let narrowest = gaps[1..].iter().map(|gap| gap.spaces).min();
        let wide = || (1..gaps.len()).filter(|&it| Some(gaps[it].spaces) > narrowest);
        let has_rows = gaps.len() == 16 && self.pair != Pair::Truths && wide().count() == 3;
        if has_rows && !wide().eq([4, 8, 12]) {
            return at.fault("a row needs 4 pieces, and the wider gaps here mark other rows");
        }
        let length = gaps.len();
        gaps.clear();
        self.stack.push(std::mem::take(bits), length, before, *at)
    }
}

impl Singles {
    /// Whether a piece after `gap` belongs with these: in `1 0 0 1 / 1`, the last does not.
    fn go_on(&self, gap: Gap) -> bool {
        self.gaps
            .get(1)
            .is_none_or(|first| first.delimiters == gap.delimiters)
    }

    fn push(&mut self, piece: Pieces, gap: Gap, at: Place) -> Result<()> {
        match self.gaps.len() {
            0 => self.at = at,
            16 => return self.at.fault("a board needs 16 pieces, and this has more"),
            _ => {}
        }
        self.bits |= piece.bits << self.gaps.len();
        self.gaps.push(gap);
        Ok(())
    }
}
