//! Takes the boards of a text. It holds them to the count, and each name or
//! title to a board.

use flip_game::Board;

use super::Top;
use super::columns::Columns;
use super::keys::Keys;
use super::margin::Parts;
use crate::input::spelling::gap::Gap;
use crate::input::spelling::stack::Take;
use crate::input::spelling::stray;
use crate::input::{Job, Pair, Place, Result, no_puzzle};

pub struct Tally<'a, 'b> {
    job: &'a Job<'b>,
    /// The number of boards that the top of the file promises.
    count: Option<u64>,
    /// The number of boards so far.
    total: u64,
    /// The line that is being read.
    line: u64,
    /// The lines that still wait for the board below them. A board may have
    /// one of each, in either order.
    title: Option<Title>,
    name: Option<Place>,
    keys: Keys,
    columns: Columns,
    may_need_pieces: bool,
}

struct Title {
    at: Place,
    /// Its word of `no_puzzle`, if it has one.
    word: Option<&'static str>,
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
            title: None,
            name: None,
            keys,
            columns: top.headed,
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
        self.title.is_some() || self.keys.is_waiting()
    }

    #[inline]
    pub fn start_line(&mut self, line: u64) {
        self.line = line;
    }

    /// Takes note of the comment of a line that has no data, and is at `start`.
    pub fn comment(&mut self, parts: &Parts<'_>, start: Place) {
        if self.total == 0 {
            self.columns.add_comment(parts, start);
        }
    }

    pub fn title_line(&mut self, title: &str, at: Place) -> Result<()> {
        refuse_without_a_board(self.title.as_ref().map(|title| title.at))?;
        // Between boards, a title such as `Solution` is as good as a name.
        let mut word = None;
        if self.total == 0 {
            self.columns.add_prose(title, at);
        } else if !title.contains([':', '=']) {
            word = no_puzzle::word_in(title);
        }
        self.title = Some(Title { at, word });
        Ok(())
    }

    /// A line has nothing but a name.
    pub fn name_line(&mut self, name: &str, at: Place) -> Result<()> {
        self.name_before_data(name, at)?;
        self.name = Some(at);
        Ok(())
    }

    /// A line starts with a name, and goes on with data.
    pub fn name_before_data(&mut self, name: &str, at: Place) -> Result<()> {
        refuse_without_a_board(self.name)?;
        self.keys.name(name, at);
        Ok(())
    }

    /// The text ends at `end`. `pair` is that of its last board.
    pub fn finish(&self, end: Place, pair: Pair) -> Result<()> {
        refuse_without_a_board(self.title.as_ref().map(|title| title.at))?;
        refuse_without_a_board(self.name)?;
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
        if let Some(title) = self.title.take() {
            if let Some(word) = title.word {
                return title.at.fault(no_puzzle::cause(word));
            }
            // Among boards of one line, a word such as `TBD` may stand for one.
            if at.line == self.line {
                let cause = "this is no board: if it is a title, start it with //";
                return title.at.fault(cause);
            }
        }
        self.name = None;
        self.keys.end_board()
    }
}

/// Refuses the title or the name that still waits at this place, if one does.
fn refuse_without_a_board(waiting: Option<Place>) -> Result<()> {
    match waiting {
        Some(at) => at.fault("no board follows this line: add one, or start the line with //"),
        None => Ok(()),
    }
}

impl Take for Tally<'_, '_> {
    #[inline(always)]
    fn board(&mut self, board: Board, gap: &Gap, at: Place) -> Result<()> {
        if self.is_waiting() {
            self.end_waiting(at)?;
        }
        self.columns.add_board(gap)?;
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
