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

use crate::input::spelling::symbol::Class;
use crate::input::spelling::words;
use crate::input::{Pair, Place, Result};

/// A spreadsheet puts one tab or comma between cells, and so two around an
/// empty column.
const WIDE_GAPS: [&str; 6] = ["  ", "\t", " | ", "\t\t", ",,", ";;"];
const SHORTEST_WIDE_LINE: usize = "bwwb\tbbwb\tbwwb\tbwww".len();
/// Lines are counted up to this, which stands for any number above four.
const MANY: u8 = 5;

#[derive(Default)]
pub struct SideBySide {
    /// The wide lines since any other text, whatever empty lines part them.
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
    pub fn add(&mut self, content: &str, line: u64, chosen: Option<Pair>) -> Result<()> {
        if is_wide(content, chosen) {
            self.add_wide_line(line);
            Ok(())
        } else if !self.is_counting() {
            Ok(())
        } else if words::is_blank(content, chosen) {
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

/// Whether `text` is four rows or more, with wide gaps between them. Brackets
/// say how rows belong together, and so leave no doubt.
fn is_wide(text: &str, chosen: Option<Pair>) -> bool {
    if text.len() < SHORTEST_WIDE_LINE
        || text.contains(|c| matches!(Class::of(c, chosen), Class::Open | Class::Close))
    {
        return false;
    }
    let text = text.trim_matches(|c| Class::of(c, chosen) != Class::Word);
    WIDE_GAPS
        .iter()
        .any(|gap| are_rows_parted_by(gap, text, chosen))
}

fn are_rows_parted_by(gap: &str, text: &str, chosen: Option<Pair>) -> bool {
    let mut rows = 0;
    for part in text.split(gap).filter(|part| !part.is_empty()) {
        if !is_a_row(part, chosen) {
            return false;
        }
        rows += 1;
    }
    rows >= 4
}

fn is_a_row(text: &str, chosen: Option<Pair>) -> bool {
    let mut pieces = 0;
    for word in words::all(text, chosen) {
        let length = words::length(word, chosen);
        pieces += length;
        if length == 0 || pieces > 4 {
            return false;
        }
    }
    pieces == 4
}
