//! Reads boards from lines of text.
//!
//! Each line loses its `margin`. It is then a `heading`, or else data, which
//! the grid turns into boards for the `tally`. Where the layout of a board
//! repeats, a kernel reads the repeats.

pub mod columns;
mod comment;
pub mod heading;
mod index;
mod keys;
pub mod margin;
pub mod name;
mod side_by_side;
mod tally;

use columns::Columns;
use heading::Heading;
use index::Index;
use margin::Parts;
use side_by_side::SideBySide;
use tally::Tally;

use super::fast::repeat::{Kernel, LONGEST_PATTERN, Run};
use super::fast::usual;
use super::limits::LONG_RUN;
use super::spelling::grid::{Between, Grid};
use super::spelling::{symbol, words};
use super::{Job, Line, Lines, Place, Result};

/// A run of so many boards pays for learning its pattern.
const WORTHWHILE_RUN: u64 = 4;
/// The most boards that are read between two tries for a run.
const LONGEST_PAUSE: u64 = 1024;

/// What the top of the file has said.
#[derive(Default)]
pub struct Top {
    pub count: Option<u64>,
    /// The number of columns, if a line has named them.
    pub columns: Option<usize>,
    /// The last name that had a line to itself.
    pub name: Option<(String, Place)>,
    /// What its titles and comments may head.
    pub headed: Columns,
    /// Whether a skipped line would be a row, with the right `--pieces`.
    pub may_need_pieces: bool,
}

struct Text<'a, 'b> {
    job: &'a Job<'b>,
    grid: Grid,
    tally: Tally<'a, 'b>,
    index: Index,
    side_by_side: SideBySide,
}

/// Between two boards, this is all that earlier lines mean to later ones.
#[derive(PartialEq)]
struct State {
    grid: Between,
    index: Index,
    side_by_side: [u8; 4],
    after_cr: bool,
}

/// Reads all that follows the `top` of a text.
pub fn read(lines: &mut Lines<'_>, top: Top, job: &Job<'_>) -> Result<()> {
    job.set_counted(top.count.is_some());
    let mut text = Text {
        job,
        grid: Grid::new(job.settings.pair),
        index: top.columns.map_or(Index::Absent, Index::Possible),
        tally: Tally::new(top, job),
        side_by_side: SideBySide::default(),
    };
    // While no run is found it is looked for ever more rarely, so that an
    // irregular file hardly pays for the tries.
    let mut pause = 1;
    loop {
        let has_more = text.read_boards(pause, lines, None)?;
        if !has_more {
            return text.finish(lines.at);
        }
        let repeats = match job.settings.kernel {
            Some(kernel) => text.read_a_run(kernel, lines)?,
            None => 0,
        };
        pause = if repeats >= WORTHWHILE_RUN {
            1
        } else {
            LONGEST_PAUSE.min(4 * pause)
        };
    }
}

impl Text<'_, '_> {
    /// Reads lines until so many more `boards` are whole, and says whether the
    /// input had that many. It copies the lines to `record`, but stops at one
    /// byte more than a pattern may have.
    #[inline(never)]
    fn read_boards(
        &mut self,
        boards: u64,
        lines: &mut Lines<'_>,
        mut record: Option<&mut Vec<u8>>,
    ) -> Result<bool> {
        let wanted = self.tally.total() + boards;
        while self.tally.total() < wanted {
            let Some(Line { text, raw, at }) = lines.next_part()? else {
                return Ok(false);
            };
            if let Some(record) = &mut record {
                let room = LONGEST_PATTERN + 1 - record.len();
                record.extend(raw.iter().take(room));
            }
            self.read_line(text, at)?;
        }
        Ok(true)
    }

    /// Takes a short way for an empty line, and for a bare row or board.
    #[inline(always)]
    fn read_line(&mut self, text: &[u8], at: Place) -> Result<()> {
        self.tally.start_line(at.line);
        if self.index == Index::Absent && !self.side_by_side.is_counting() {
            if text.is_empty() {
                return self.grid.blank_line(&mut self.tally);
            }
            if let Some(pieces) = usual::pieces(text.trim_ascii_end(), self.job.settings) {
                if self.grid.is_usual(pieces) {
                    return self.grid.usual_line(pieces, at, &mut self.tally);
                }
            }
        }
        self.read_any_line(&symbol::text(text), at)
    }

    #[inline(never)]
    fn read_any_line(&mut self, line: &str, start: Place) -> Result<()> {
        let parts = Parts::of(line, self.job.settings.pair);
        let outcome = self.read_content(line, &parts, start);
        // The boards before it are answered, but a row that it cuts short is
        // not the cause.
        if parts.has_a_false_comment() {
            return parts.refuse_the_comment(start);
        }
        outcome
    }

    fn read_content(&mut self, line: &str, parts: &Parts<'_>, start: Place) -> Result<()> {
        let chosen = self.job.settings.pair;
        let content = parts.content();
        let at = parts.place(content, start);
        self.side_by_side.add(content, at.line, chosen)?;

        if words::is_blank(content, chosen) {
            self.tally.comment(parts, start);
            return self.grid.line(content, at, &mut self.tally);
        }
        // Headings, indexes and names stand only outside lists.
        if self.grid.is_in_a_list() {
            return self.grid.line(content, at, &mut self.tally);
        }
        if self.job.settings.is_file && !self.grid.lacks_rows() {
            if let Some(heading) = Heading::of(line, content, at, chosen)? {
                self.read_heading(heading, content, at)?;
                self.tally.comment(parts, start);
                return Ok(());
            }
        }
        let data = self.read_label(content, at)?;
        self.grid
            .line(data, parts.place(data, start), &mut self.tally)
    }

    /// A heading parts two boards, as an empty line does.
    fn read_heading(&mut self, heading: Heading<'_>, content: &str, at: Place) -> Result<()> {
        self.grid.blank_line(&mut self.tally)?;
        match heading {
            Heading::Size => {}
            Heading::Columns(columns) => self.index = Index::Possible(columns),
            Heading::Name(name) => self.tally.name_line(name, at)?,
            Heading::Title => self.tally.title_line(content, at)?,
        }
        Ok(())
    }

    /// Reads the index or the name that may start a line, and returns the rest.
    fn read_label<'t>(&mut self, content: &'t str, at: Place) -> Result<&'t str> {
        let chosen = self.job.settings.pair;
        self.index.decide(content, chosen);
        if let Some(rest) = self.index.strip(content, chosen) {
            return Ok(rest);
        }
        let Some(named) = name::named(content, chosen) else {
            return Ok(content);
        };
        // A name parts two boards, as an empty line does.
        self.grid.blank_line(&mut self.tally)?;
        self.tally.name_before_data(named.name, at)?;
        Ok(named.rest)
    }

    /// Reads one board, and lets `kernel` read those that repeat its layout.
    /// It returns the number of repeats.
    fn read_a_run(&mut self, kernel: Kernel, lines: &mut Lines<'_>) -> Result<u64> {
        let first_line = lines.at.line;
        let Some(mut run) = self.learn_a_run(lines)? else {
            return Ok(0);
        };
        let lines_per_record = lines.at.line - first_line;

        let buffered_records = self.job.push_run(&run, kernel, lines.buffered());
        let bytes = buffered_records * run.length();
        let mut records = buffered_records as u64;
        if bytes >= LONG_RUN {
            run.limit -= records;
            records += self.job.offer_run(&run, lines.buffered().len() - bytes)?;
        }
        lines.skip(records * run.length() as u64, records * lines_per_record);
        self.tally.add_boards(records);
        Ok(records)
    }

    /// Reads one board, and returns the pattern of its lines if they can be
    /// trusted to mean the same again. They can if they gave just that board,
    /// and left the reader as they found it.
    fn learn_a_run(&mut self, lines: &mut Lines<'_>) -> Result<Option<Run>> {
        let state_before = self.state(lines);
        let total_before = self.tally.total();
        let mut record = Vec::new();
        self.read_boards(1, lines, Some(&mut record))?;

        let is_as_before = state_before.is_some() && state_before == self.state(lines);
        if !is_as_before || self.tally.total() != total_before + 1 {
            return Ok(None);
        }
        Ok(Run::learn(&record, self.grid.pair(), self.tally.room()))
    }

    fn state(&self, lines: &Lines<'_>) -> Option<State> {
        if self.tally.is_waiting() {
            return None;
        }
        Some(State {
            grid: self.grid.between_boards()?,
            index: self.index,
            side_by_side: self.side_by_side.state()?,
            after_cr: lines.after_cr,
        })
    }

    fn finish(&mut self, end: Place) -> Result<()> {
        self.side_by_side.end()?;
        self.grid.finish(end, &mut self.tally)?;
        self.tally.finish(end, self.grid.pair())
    }
}
