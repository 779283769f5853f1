//! Takes the boards of a text. It holds them to the count, and each name or
//! title to a board, and shows them to the `doubts`.

use flip_game::Board;

use super::preamble::Preamble;
use crate::input::alphabet::Pair;
use crate::input::doubts::bytes::BytesInText;
use crate::input::doubts::column_header::ColumnHeader;
use crate::input::doubts::keys::Keys;
use crate::input::doubts::no_puzzle;
use crate::input::fault::{Place, Result};
use crate::input::job::Job;
use crate::input::margin::parts::Parts;
use crate::input::spelling::gap::Gap;
use crate::input::spelling::stray;
use crate::input::spelling::take::{Seen, Take};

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
    title: Option<WaitingTitle>,
    name: Option<Place>,
    keys: Keys,
    column_header: ColumnHeader,
    bytes: BytesInText,
    may_need_pieces: bool,
}

struct WaitingTitle {
    at: Place,
    /// Why a board below it would be no puzzle, if it would.
    no_puzzle: Option<String>,
}

impl<'a, 'b> Tally<'a, 'b> {
    pub fn new(preamble: Preamble, job: &'a Job<'b>) -> Self {
        Self {
            job,
            count: preamble.count,
            total: 0,
            line: 0,
            title: None,
            name: None,
            keys: preamble.keys,
            column_header: preamble.column_header,
            bytes: BytesInText::default(),
            may_need_pieces: preamble.may_need_pieces,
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

    /// The grid has read a line of data to its end.
    pub fn end_line(&mut self) -> Result<()> {
        self.bytes.end_line()
    }

    /// Takes note of the comment of a line that has no data.
    pub fn comment(&mut self, parts: &Parts<'_>) {
        if self.total == 0 {
            self.column_header.add_comment(parts);
        }
    }

    pub fn title_line(&mut self, title: &str, at: Place) -> Result<()> {
        refuse_without_a_board(self.title.as_ref().map(|title| title.at))?;
        let mut no_puzzle = None;
        if self.total == 0 {
            self.column_header.add_prose(title, at);
        } else {
            no_puzzle = no_puzzle::cause_in_title(title);
        }
        self.title = Some(WaitingTitle { at, no_puzzle });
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
            if let Some(cause) = title.no_puzzle {
                return title.at.fault(cause);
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
        self.column_header.add_board(gap)?;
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

    #[inline]
    fn notice(&mut self, seen: Seen<'_>, at: Place) -> Result<()> {
        match seen {
            Seen::Name(name) => self.keys.name(name, at),
            Seen::Word(word) => self.bytes.add(word, at),
            Seen::StartOfList => self.bytes.start_list(),
            Seen::EndOfList => self.bytes.end_list()?,
        }
        Ok(())
    }
}
