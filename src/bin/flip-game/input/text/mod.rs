//! Reads boards from lines of text.
//!
//! Each line is cut into its parts. Its content is then a heading, or else
//! data, which the grid turns into boards for the `tally`. Where the layout of
//! a board repeats, a kernel reads the repeats.

mod index;
pub mod preamble;
mod tally;

use index::Index;
use preamble::Preamble;
use tally::Tally;

use crate::input::alphabet::{Phrase, visible};
use crate::input::doubts::side_by_side::SideBySide;
use crate::input::fast::repeat::{self, LONGEST_PATTERN};
use crate::input::fast::usual;
use crate::input::fault::{Place, Result};
use crate::input::job::Job;
use crate::input::limits::LONG_RUN;
use crate::input::lines::{Line, Lines};
use crate::input::margin::heading::Heading;
use crate::input::margin::name::named;
use crate::input::margin::parts::Parts;
use crate::input::run::{Kernel, Run};
use crate::input::spelling::grid::{Between, Grid};

/// The most boards that are read between two tries for a run.
const LONGEST_PAUSE: u64 = 1024;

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

/// Reads all that follows the `preamble` of a text.
pub fn read(lines: &mut Lines<'_>, preamble: Preamble, job: &Job<'_>) -> Result<()> {
    job.set_counted(preamble.count.is_some());
    let mut text = Text {
        job,
        grid: Grid::new(job.settings.alphabet),
        index: preamble.columns.map_or(Index::Absent, Index::Possible),
        tally: Tally::new(preamble, job),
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
        let has_paid = match job.settings.kernel {
            Some(kernel) => text.read_a_run(kernel, lines)?,
            None => false,
        };
        pause = if has_paid {
            1
        } else {
            LONGEST_PAUSE.min(4 * pause)
        };
    }
}

impl Text<'_, '_> {
    /// Reads lines until this many more `boards` are whole, and says whether
    /// the input had that many. It copies the lines to `record`, but stops at
    /// one byte more than a pattern may have.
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
        self.read_any_line(&visible::text(text), at)
    }

    #[inline(never)]
    fn read_any_line(&mut self, line: &str, start: Place) -> Result<()> {
        let parts = Parts::at(start, line, self.job.settings.alphabet);
        let outcome = self.read_content(&parts);
        // The boards before a false comment are answered. But if it has cut a
        // row short, it is still the cause.
        parts.refuse_a_false_comment()?;
        outcome
    }

    fn read_content(&mut self, parts: &Parts<'_>) -> Result<()> {
        let content = parts.content();
        let at = parts.place();
        self.side_by_side.add(content, at.line)?;

        if content.is_blank() {
            self.tally.comment(parts);
            return self.read_data(content.text, at);
        }
        // Headings, indexes and names stand only outside lists.
        if self.grid.is_in_a_list() {
            return self.read_data(content.text, at);
        }
        if self.job.settings.is_file && !self.grid.lacks_rows() {
            if let Some(heading) = Heading::of(parts)? {
                return self.read_heading(heading, parts);
            }
        }
        let data = self.read_label(content, at)?;
        self.read_data(data, parts.place_of(data))
    }

    fn read_data(&mut self, data: &str, at: Place) -> Result<()> {
        self.grid.line(data, at, &mut self.tally)?;
        self.tally.end_line()
    }

    /// A heading separates two boards, as an empty line does.
    fn read_heading(&mut self, heading: Heading<'_>, parts: &Parts<'_>) -> Result<()> {
        self.grid.blank_line(&mut self.tally)?;
        match heading {
            Heading::Size => {}
            Heading::Columns(columns) => self.index = Index::Possible(columns),
            Heading::Name(name) => self.tally.name_line(name, parts.place())?,
            Heading::Title => self.tally.title_line(parts.content().text, parts.place())?,
        }
        self.tally.comment(parts);
        Ok(())
    }

    /// Reads the index or the name that may start a line, and returns the rest.
    fn read_label<'t>(&mut self, content: Phrase<'t>, at: Place) -> Result<&'t str> {
        self.index.decide(content);
        if let Some(rest) = self.index.strip(content) {
            return Ok(rest);
        }
        let Some(named) = named(content) else {
            return Ok(content.text);
        };
        // A name separates two boards, as an empty line does.
        self.grid.blank_line(&mut self.tally)?;
        self.tally.name_before_data(named.name, at)?;
        Ok(named.rest.text)
    }

    /// Reads one board, and lets `kernel` read those that repeat its layout.
    /// It says whether there were enough of those to pay for the learning.
    fn read_a_run(&mut self, kernel: Kernel, lines: &mut Lines<'_>) -> Result<bool> {
        let first_line = lines.at.line;
        let Some(mut run) = self.learn_a_run(lines)? else {
            return Ok(false);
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
        Ok(records >= run.shortest_worthwhile())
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
        let pattern = repeat::learn(&record, self.grid.pair(), self.job.settings.alphabet);
        let limit = self.tally.room();
        Ok(pattern.map(|pattern| Run { pattern, limit }))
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
