//! Takes the boards of a text. It holds them to the count, and each name or
//! title to a board.

use flip_game::Board;

use super::Top;
use super::keys::Keys;
use crate::input::spelling::stack::Take;
use crate::input::spelling::stray;
use crate::input::{Job, Pair, Place, Result};

pub struct Tally<'a, 'b> {
    job: &'a Job<'b>,
    /// The number of boards that the top of the file promises.
    count: Option<u64>,
    /// The number of boards so far.
    total: u64,
    /// The line that is being read.
    line: u64,
    /// A line that still waits for the board below it.
    waiting: Option<Waiting>,
    keys: Keys,
    may_need_pieces: bool,
}

#[derive(Clone, Copy)]
enum Waiting {
    Name(Place),
    Title(Place),
}

impl<'a, 'b> Tally<'a, 'b> {
    pub fn new(top: Top, job: &'a Job<'b>) -> Self {
        let mut keys = Keys::default();
        if let Some((name, at)) = &top.name {
            keys.name(name, *at);
        }
        Self {
            job,
            count: top.count,
            total: 0,
            line: 0,
            waiting: None,
            keys,
            may_need_pieces: top.may_need_pieces,
        }
    }

    #[inline]
    pub fn total(&self) -> u64 {
        self.total
    }

    /// How many more boards the count allows.
    pub fn room(&self) -> u64 {
        self.count.unwrap_or(u64::MAX) - self.total
    }

    /// Counts boards that a fast path has read.
    pub fn add_boards(&mut self, boards: u64) {
        self.total += boards;
    }

    /// Whether a name or a title still waits for its board.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some() || self.keys.is_waiting()
    }

    #[inline]
    pub fn start_line(&mut self, line: u64) {
        self.line = line;
    }

    pub fn title_line(&mut self, at: Place) -> Result<()> {
        self.refuse_a_waiting_line()?;
        self.waiting = Some(Waiting::Title(at));
        Ok(())
    }

    /// A line has nothing but a name.
    pub fn name_line(&mut self, name: &str, at: Place) -> Result<()> {
        self.refuse_a_waiting_line()?;
        self.waiting = Some(Waiting::Name(at));
        self.keys.name(name, at);
        Ok(())
    }

    /// A line starts with a name, and goes on with data. A title may stand
    /// above it, but another name has then lost its board.
    pub fn name_before_data(&mut self, name: &str, at: Place) -> Result<()> {
        if let Some(Waiting::Name(_)) = self.waiting {
            self.refuse_a_waiting_line()?;
        }
        self.keys.name(name, at);
        Ok(())
    }

    fn refuse_a_waiting_line(&self) -> Result<()> {
        match self.waiting {
            Some(Waiting::Name(at) | Waiting::Title(at)) => at.fault("no board follows this line"),
            None => Ok(()),
        }
    }

    /// The text ends at `end`. `pair` is that of its last board.
    pub fn finish(&self, end: Place, pair: Pair) -> Result<()> {
        self.refuse_a_waiting_line()?;
        let total = self.total;
        let Some(count) = self.count else {
            if total == 0 {
                return end.fault(stray::no_board(self.may_need_pieces));
            }
            return Ok(());
        };
        // Many judges write the size above one board of digits.
        let may_be_a_size = count == 4 && total == 1;
        if total == count || (may_be_a_size && pair == Pair::Digits) {
            return Ok(());
        }
        let mut cause = format!("the count is {count}, but the boards end after {total}");
        if may_be_a_size {
            cause += " (if 4 is the size of the board, remove it)";
        } else if total == 0 && count <= u16::MAX.into() {
            cause += &format!(" (as board bits, write it {count:#06x})");
        }
        end.fault(cause)
    }

    /// Gives what waits to the board that starts at `at`, and has just ended.
    #[inline(never)]
    fn end_waiting(&mut self, at: Place) -> Result<()> {
        // Among boards of one line, a word such as `TBD` may stand for one.
        if let Some(Waiting::Title(title)) = self.waiting {
            if at.line == self.line {
                return title.fault(
                    "this is no board: end it with a colon if it names the next, \
                     or start it with //",
                );
            }
        }
        self.waiting = None;
        self.keys.end_board()
    }
}

impl Take for Tally<'_, '_> {
    #[inline(always)]
    fn board(&mut self, board: Board, at: Place) -> Result<()> {
        if self.is_waiting() {
            self.end_waiting(at)?;
        }
        let total = self.total;
        if self.count == Some(total) {
            return at.fault(format!(
                "the count is {total}, but another board starts here"
            ));
        }
        self.total += 1;
        self.job.push(board);
        Ok(())
    }

    fn name(&mut self, name: &str, at: Place) {
        self.keys.name(name, at);
    }
}
