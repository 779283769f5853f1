//! Reads boards from lines of text, and hands a layout that repeats to a kernel.

pub mod heading;
pub mod margin;
mod tally;

use heading::Heading;
use tally::Tally;

use super::fast::repeat::{LONGEST_PATTERN, Run};
use super::fast::usual;
use super::spelling::grid::Grid;
use super::spelling::symbol::{self, Class};
use super::spelling::words;
use super::{Job, Line, Lines, Pair, Place, Result, Settings};

/// A run of this many bytes is likely to go on.
const LONG_RUN: usize = 1 << 15;

/// Whether each line starts with its own number or name.
#[derive(Clone, Copy, PartialEq)]
pub enum Index {
    Absent,
    /// Only if the next line has more words than these columns.
    Possible(usize),
    Present,
}

struct Text<'a, 'b> {
    grid: Grid<Tally<'a, 'b>>,
    settings: Settings<'b>,
    index: Index,
    /// How many lines in a row have had wide gaps between their rows, up to five.
    wide_lines: u8,
}

pub fn read(lines: &mut Lines<'_>, count: Option<u64>, index: Index, job: &Job<'_>) -> Result<()> {
    job.counted.set(count.is_some());
    let tally = Tally {
        job,
        count,
        total: 0,
        line: 0,
        heading: None,
    };
    let grid = Grid::new(job.settings.pair, tally);
    let mut text = Text {
        grid,
        settings: job.settings,
        index,
        wide_lines: 0,
    };
    // While repeating fails it is tried ever more rarely, so irregular input hardly pays.
    let mut interval = 1;
    while text.read_boards(interval, lines, None)? {
        interval = if text.repeat(lines)? >= 4 {
            1
        } else {
            (4 * interval).min(1024)
        };
    }
    text.refuse_side_by_side(false, text.grid.stack.out.line + 1)?;
    text.grid.finish(lines.at)?;
    text.grid.stack.out.finish(lines.at, text.grid.pair)
}

impl Text<'_, '_> {
    /// Reads lines until so many more `boards` are whole, and says whether they were. Their
    /// first bytes are copied to `record`.
    #[inline(never)]
    fn read_boards(
        &mut self,
        boards: u64,
        lines: &mut Lines<'_>,
        mut record: Option<&mut Vec<u8>>,
    ) -> Result<bool> {
        let wanted = self.grid.stack.out.total + boards;
        while self.grid.stack.out.total < wanted {
            let Some(Line { text, raw, at }) = lines.next_part()? else {
                return Ok(false);
            };
            if let Some(record) = &mut record {
                record.extend(raw.iter().take(LONGEST_PATTERN + 1 - record.len()));
            }
            self.grid.stack.out.line = at.line;
            let is_plain = self.index == Index::Absent && self.wide_lines == 0;
            match usual::pieces(text.trim_ascii_end(), self.settings) {
                Some(it) if is_plain && self.grid.is_usual(it) => self.grid.usual_line(it, at)?,
                _ if is_plain && text.is_empty() => self.grid.blank_line()?,
                _ => self.any_line(text, at)?,
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn any_line(&mut self, bytes: &[u8], start: Place) -> Result<()> {
        let line = &symbol::text(bytes);
        let chosen = self.settings.pair;
        let mut data = margin::content(line, chosen);
        let at = start.of(data, line.as_bytes());
        self.refuse_side_by_side(has_wide_gaps(data, chosen), at.line)?;
        if self.grid.depth > 0 || words::is_blank(data, chosen) {
            return self.grid.line(data, at);
        }
        if self.settings.is_file && self.grid.stack.rows % 4 == 0 {
            if let Some(heading) = Heading::of(line, data, at, chosen)? {
                return self.heading(heading, at);
            }
        }
        if let Some(rest) = self.after_index(data) {
            data = rest;
        } else if let Some(rest) = margin::after_name(data, chosen) {
            self.grid.blank_line()?;
            if let Some((Heading::Name, _)) = self.grid.stack.out.heading {
                self.grid.stack.out.refuse_a_heading()?;
            }
            data = rest;
        }
        self.grid.line(data, start.of(data, line.as_bytes()))
    }

    fn heading(&mut self, heading: Heading, at: Place) -> Result<()> {
        self.grid.blank_line()?;
        match heading {
            Heading::Size => {}
            Heading::Columns(columns) => self.index = Index::Possible(columns),
            Heading::Name | Heading::Title => {
                self.grid.stack.out.refuse_a_heading()?;
                self.grid.stack.out.heading = Some((heading, at));
            }
        }
        Ok(())
    }

    /// An index is the first cell of a line, or else its first word. It is never a board.
    fn after_index<'t>(&mut self, data: &'t str) -> Option<&'t str> {
        let chosen = self.settings.pair;
        if let Index::Possible(columns) = self.index {
            let has_more = words::all(data, chosen).nth(columns).is_some();
            self.index = if has_more {
                Index::Present
            } else {
                Index::Absent
            };
        }
        let is_a_board = || words::length(words::first(data, chosen), chosen) == 16;
        let data = Some(data).filter(|_| self.index == Index::Present && !is_a_board())?;
        let after = |class| data.split_once(|c| Class::of(c, chosen) == class);
        after(Class::Delimiter)
            .or_else(|| after(Class::Space))
            .map(|(_, rest)| rest)
    }

    /// Just four wide lines could be read across or down.
    fn refuse_side_by_side(&mut self, is_wide: bool, line: u64) -> Result<()> {
        if is_wide {
            self.wide_lines = (self.wide_lines + 1).min(5);
        } else if std::mem::take(&mut self.wide_lines) == 4 {
            let cause = "these may be boards side by side: put each below the last, or use /";
            return Place {
                line: line.saturating_sub(4),
                column: 0,
            }
            .fault(cause);
        }
        Ok(())
    }

    /// Reads a board, and then lets the kernel read those that repeat its layout. It counts them.
    fn repeat(&mut self, lines: &mut Lines<'_>) -> Result<u64> {
        let Some(kernel) = self.settings.kernel else {
            return Ok(0);
        };
        let state = |text: &Self, lines: &Lines<'_>| {
            let has_heading = text.grid.stack.out.heading.is_some();
            Some((
                text.grid.state()?,
                text.index,
                text.wide_lines,
                has_heading,
                lines.after_cr,
            ))
        };
        let before = state(self, lines);
        let first_line = lines.at.line;
        let mut record = Vec::new();
        let boards = self.grid.stack.out.total + 1;
        self.read_boards(1, lines, Some(&mut record))?;
        // A record that leaves the reader as it found it means the same wherever it recurs.
        let Tally {
            job, count, total, ..
        } = self.grid.stack.out;
        let may_recur = before.is_some() && before == state(self, lines) && total == boards;
        let room = count.unwrap_or(u64::MAX) - total;
        let Some(mut run) = Run::learn(&record, self.grid.pair, room).filter(|_| may_recur) else {
            return Ok(0);
        };
        let near = run.read(kernel, lines.buffered(), 0, &mut job.boards.borrow_mut());
        let mut records = near as u64;
        if near * run.length() >= LONG_RUN {
            job.flush()?;
            run.limit -= records;
            let unread = lines.buffered().len() - near * run.length();
            records += job
                .sink
                .borrow_mut()
                .answer_run(&run, unread, count.is_some())?;
        }
        lines.skip(
            records * run.length() as u64,
            records * (lines.at.line - first_line),
        );
        self.grid.stack.out.total += records;
        Ok(records)
    }
}

/// Whether `text` is four rows or more, parted by a doubled separator: `bwwb  bbwb  bwwb  bwww`.
fn has_wide_gaps(text: &str, chosen: Option<Pair>) -> bool {
    let pieces = |part| {
        words::all(part, chosen)
            .map(|it| words::length(it, chosen))
            .sum::<usize>()
    };
    ["  ", "\t\t", ",,", ";;"].into_iter().any(|gap| {
        let mut parts = text.split(gap).filter(|part| !part.is_empty());
        text.chars()
            .all(|c| gap.starts_with(c) || Class::of(c, chosen) == Class::Word)
            && parts.clone().nth(3).is_some()
            && parts.all(|part| pieces(part) == 4)
    })
}
