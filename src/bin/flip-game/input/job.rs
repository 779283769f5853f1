//! What every reader is given: the user's choices, and a way out for boards and notes.

use std::cell::{Cell, RefCell};
use std::io::{self, Read};

use flip_game::Board;

use super::fast::repeat::{Kernel, Run};
use super::{Pair, Place, Result};

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The values of `--pieces` and `--field`.
    pub pair: Option<Pair>,
    pub field: Option<&'a str>,
    /// Arguments have no titles, count or header.
    pub is_file: bool,
    /// With none, no fast path is taken. Tests compare with that.
    pub kernel: Option<Kernel>,
}

/// What takes the boards of a file, which is `counted` if it starts with a count.
pub trait Sink {
    fn answer(&mut self, boards: &[Board], counted: bool) -> Result<()>;

    /// It may read on through a long run by itself, from so many `unread` bytes back, and answer
    /// that. It returns the number of records, and the input then goes on after them.
    fn answer_run(&mut self, run: &Run, unread: usize, counted: bool) -> Result<u64>;

    fn note(&mut self, at: Place, note: &str);
}

pub struct Job<'a> {
    pub settings: Settings<'a>,
    pub sink: RefCell<&'a mut dyn Sink>,
    /// Those that have been read and not yet answered.
    pub boards: RefCell<Vec<Board>>,
    pub counted: Cell<bool>,
}

impl<'a> Job<'a> {
    pub fn new(settings: Settings<'a>, sink: &'a mut dyn Sink) -> Self {
        Self {
            settings,
            sink: sink.into(),
            boards: RefCell::default(),
            counted: false.into(),
        }
    }

    #[inline]
    pub fn push(&self, board: Board) {
        self.boards.borrow_mut().push(board);
    }

    pub fn flush(&self) -> Result<()> {
        let mut boards = self.boards.borrow_mut();
        let outcome = self.sink.borrow_mut().answer(&boards, self.counted.get());
        boards.clear();
        outcome
    }
}

/// Answers go out before each read of the input, so no reader needs to know of waiting.
pub struct AnswerFirst<'a, 'b> {
    pub input: &'a mut dyn Read,
    pub job: &'a Job<'b>,
    /// A terminal that is read again after Ctrl-D would wait for another.
    pub has_ended: bool,
}

impl Read for AnswerFirst<'_, '_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.job.flush().map_err(io::Error::other)?;
        let length = if self.has_ended {
            0
        } else {
            self.input.read(bytes)?
        };
        self.has_ended |= length == 0 && !bytes.is_empty();
        Ok(length)
    }
}
