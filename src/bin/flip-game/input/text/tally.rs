//! Holds the boards of a text to its count, and each name or title to a board.

use flip_game::Board;

use super::heading::Heading;
use crate::input::spelling::stack::Take;
use crate::input::spelling::stray::NO_BOARD;
use crate::input::{Job, Pair, Place, Result};

pub struct Tally<'a, 'b> {
    pub job: &'a Job<'b>,
    pub count: Option<u64>,
    pub total: u64,
    /// The line that is being read.
    pub line: u64,
    /// One that still waits for its board.
    pub heading: Option<(Heading, Place)>,
}

impl Tally<'_, '_> {
    pub fn refuse_a_heading(&self) -> Result<()> {
        self.heading
            .map_or(Ok(()), |(_, at)| at.fault("no board follows this line"))
    }

    /// `pair` is that of the last board.
    pub fn finish(&self, end: Place, pair: Pair) -> Result<()> {
        self.refuse_a_heading()?;
        let total = self.total;
        let hint = match (self.count, total) {
            (None, 0) => return end.fault(NO_BOARD),
            // Above one board of digits, this is its size.
            (Some(4), 1) if pair == Pair::Digits => return Ok(()),
            (Some(4), 1) => " (if 4 is the size of the board, remove it)".into(),
            (Some(count @ 1..=0xffff), 0) => format!(" (as board bits, write it {count:#06x})"),
            _ => String::new(),
        };
        let Some(count) = self.count.filter(|&count| total < count) else {
            return Ok(());
        };
        end.fault(format!(
            "the count is {count}, but the boards end after {total}{hint}"
        ))
    }
}

impl Take for Tally<'_, '_> {
    #[inline(always)]
    fn take(&mut self, board: Board, at: Place) -> Result<()> {
        // Above a board of one line, a word such as `TBD` may stand for a missing one.
        if let (Some((Heading::Title, title)), true) = (self.heading, at.line == self.line) {
            return title.fault("this is no board: if it names the next, end it with a colon");
        } else if self.count == Some(self.total) {
            return at.fault(format!(
                "the count is {}, but another board starts here",
                self.total
            ));
        }
        self.heading = None;
        self.total += 1;
        self.job.push(board);
        Ok(())
    }
}
