//! Refuses four lines that could be read across or down.
//!
//! ```text
//! bwwb   wwbb   bbbb   wwww
//! bbwb   wwwb   bbbb   wbww
//! bwwb   wwww   bbbb   wwww
//! bwww   wwww   bbbb   wwww
//! ```
//!
//! These may be four boards side by side, or a board on each line. Such lines
//! are called wide here. Any other number of them has only the second reading.

use std::cmp::max_by_key;

use crate::input::alphabet::{Alphabet, Class, Phrase};
use crate::input::fault::{Place, Result};

const SHORTEST_WIDE_LINE: usize = "bwwb\tbbwb\tbwwb\tbwww".len();
/// Lines are counted up to this, which stands for any number above four.
const MANY: u8 = 5;

#[derive(Default)]
pub struct SideBySide {
    /// The wide lines since any other text, whatever empty lines separate them.
    stretch: Group,
    /// The latest of those that are evenly spaced. Eight boards make two bands
    /// of four lines, with a larger space between the bands.
    band: Group,
    /// The number of empty lines between the lines of the band.
    spacing: u8,
    /// The latest wide line, and the number of empty lines since.
    last_line: u64,
    empty_lines: u8,
}

#[derive(Default)]
struct Group {
    first_line: u64,
    lines: u8,
}

impl SideBySide {
    /// Whether a wide line has come, and no other text since.
    #[inline]
    pub fn is_counting(&self) -> bool {
        self.stretch.lines > 0
    }

    /// All that the lines so far mean to later ones. There is no such summary
    /// while a group may still end with four, since its place then matters.
    pub fn state(&self) -> Option<[u8; 4]> {
        let counts = [self.stretch.lines, self.band.lines];
        if counts.iter().any(|lines| (1..MANY).contains(lines)) {
            return None;
        }
        Some([counts[0], counts[1], self.spacing, self.empty_lines])
    }

    /// Takes note of the line of this number, without its margins.
    pub fn add(&mut self, content: Phrase<'_>, line: u64) -> Result<()> {
        if is_wide(content) {
            self.add_wide_line(line);
            Ok(())
        } else if !self.is_counting() {
            Ok(())
        } else if content.is_blank() {
            self.add_empty_line()
        } else {
            self.end()
        }
    }

    fn add_wide_line(&mut self, line: u64) {
        // A line belongs with the nearer of its neighbours.
        if self.band.lines > 1 && self.empty_lines < self.spacing {
            self.band = Group::default();
            self.band.add(self.last_line);
        }
        self.spacing = self.empty_lines;
        self.empty_lines = 0;
        self.last_line = line;
        self.band.add(line);
        self.stretch.add(line);
    }

    fn add_empty_line(&mut self) -> Result<()> {
        self.empty_lines = self.empty_lines.saturating_add(1);
        if self.band.lines > 1 && self.empty_lines > self.spacing {
            self.band.end()?;
        }
        Ok(())
    }

    /// Other text has come, or the end of the input.
    pub fn end(&mut self) -> Result<()> {
        self.band.end()?;
        self.stretch.end()
    }
}

impl Group {
    fn add(&mut self, line: u64) {
        if self.lines == 0 {
            self.first_line = line;
        }
        self.lines = MANY.min(self.lines + 1);
    }

    fn end(&mut self) -> Result<()> {
        if self.lines == 4 {
            return Place::start_of(self.first_line)
                .fault("these may be boards side by side: put each below the last, or use /");
        }
        self.lines = 0;
        Ok(())
    }
}

/// Whether `line` is four rows or more, with wide gaps between them. Brackets
/// say how rows belong together, and so leave no doubt.
fn is_wide(line: Phrase<'_>) -> bool {
    let Phrase { text, alphabet } = line;
    if text.len() < SHORTEST_WIDE_LINE
        || text.contains(|c| matches!(alphabet.class(c), Class::Open | Class::Close))
    {
        return false;
    }
    let mut pieces = 0;
    let mut widest_in_a_row = "";
    let mut rest = text;
    for word in line.words() {
        let (gap, after) = rest.split_once(word.text).unwrap_or_default();
        rest = after;
        if pieces % 4 != 0 {
            widest_in_a_row = max_by_key(widest_in_a_row, gap, |gap| width(gap));
        } else if pieces > 0 && !separates_boards(gap, widest_in_a_row) {
            return false;
        }
        let length = word.piece_count();
        if length == 0 || pieces % 4 + length > 4 {
            return false;
        }
        pieces += length;
    }
    pieces >= 16 && pieces % 4 == 0
}

/// Whether a `gap` between two rows may be one between two boards, where
/// `between_pieces` stands within a row. A `/` always joins a board's rows.
fn separates_boards(gap: &str, between_pieces: &str) -> bool {
    let separates_cells = gap.contains('\t') || gap.contains(" | ");
    let is_wider = width(gap) > width(between_pieces).max(1);
    !gap.contains('/') && (is_wider || (separates_cells && gap != between_pieces))
}

/// Quotes do not count, and nor does the space after a comma. So `", "` is as
/// narrow as one space, and the `,,` around a spreadsheet's empty column is
/// not.
fn width(gap: &str) -> usize {
    let marks = gap.chars().count() - Phrase::new(gap, Alphabet::USUAL).count(Class::Quote);
    marks - usize::from(gap.contains(", ") || gap.contains("; "))
}
