//! What every reader is given: the user's choices, and a way out for boards
//! and notes.

use std::cell::{Cell, RefCell};
use std::io::{self, Read};

use flip_game::Board;

use crate::input::alphabet::Alphabet;
use crate::input::fault::{Place, Result};
use crate::input::run::{Kernel, Run};

/// The name of the board's field, unless `--field` gives another.
pub const BOARD: &str = "board";

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub alphabet: Alphabet,
    /// The value of `--field`.
    pub field: Option<&'a str>,
    /// It is false for arguments, which have no titles, count or header.
    pub is_file: bool,
    /// With no kernel, no fast path is taken. Tests compare with that.
    pub kernel: Option<Kernel>,
}

impl<'a> Settings<'a> {
    #[inline]
    pub fn wanted_field(self) -> &'a str {
        self.field.unwrap_or(BOARD)
    }
}

/// What takes the boards of a file. The file is `counted` if it starts with
/// the number of its boards, as ZOJ's do.
pub trait Sink {
    fn answer(&mut self, boards: &[Board], counted: bool) -> Result<()>;

    /// Offers the sink the rest of a long run, which it may read from the file
    /// by itself, and answer. That rest starts `unread` bytes before the
    /// input's position. The sink returns the number of records that it
    /// answered, and the input then goes on after them.
    fn answer_run(&mut self, run: &Run, unread: usize, counted: bool) -> Result<u64>;

    fn note(&mut self, at: Place, note: &str);
}

/// The reader adds boards, and `AnswerFirst` sends them on from inside the
/// reader's own input. Both hold the job, which is why its parts are in cells.
pub struct Job<'a> {
    pub settings: Settings<'a>,
    sink: RefCell<&'a mut dyn Sink>,
    /// The boards that have been read and not yet answered.
    boards: RefCell<Vec<Board>>,
    counted: Cell<bool>,
}

impl<'a> Job<'a> {
    pub fn new(settings: Settings<'a>, sink: &'a mut dyn Sink) -> Self {
        Self {
            settings,
            sink: RefCell::new(sink),
            boards: RefCell::default(),
            counted: Cell::new(false),
        }
    }

    pub fn set_counted(&self, counted: bool) {
        self.counted.set(counted);
    }

    #[inline]
    pub fn push(&self, board: Board) {
        self.boards.borrow_mut().push(board);
    }

    /// Adds the boards of the records that start `text`, and counts them.
    pub fn push_run(&self, run: &Run, kernel: Kernel, text: &[u8]) -> usize {
        run.read(kernel, text, 0, &mut self.boards.borrow_mut())
    }

    /// See `Sink::answer_run`. The earlier boards are answered first.
    pub fn offer_run(&self, run: &Run, unread: usize) -> Result<u64> {
        self.flush()?;
        let mut sink = self.sink.borrow_mut();
        sink.answer_run(run, unread, self.counted.get())
    }

    pub fn note(&self, at: Place, note: &str) {
        self.sink.borrow_mut().note(at, note);
    }

    /// Answers the boards that have been read.
    pub fn flush(&self) -> Result<()> {
        let mut boards = self.boards.borrow_mut();
        let outcome = self.sink.borrow_mut().answer(&boards, self.counted.get());
        boards.clear();
        outcome
    }
}

/// An input that sends the answers out before each read. A read may wait for a
/// person or a program, and this way no reader needs to know of that.
pub struct AnswerFirst<'a, 'b> {
    input: &'a mut dyn Read,
    job: &'a Job<'b>,
    /// A terminal that is read again after Ctrl-D would wait for another.
    has_ended: bool,
}

impl<'a, 'b> AnswerFirst<'a, 'b> {
    pub fn new(input: &'a mut dyn Read, job: &'a Job<'b>) -> Self {
        Self {
            input,
            job,
            has_ended: false,
        }
    }
}

impl Read for AnswerFirst<'_, '_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.job.flush().map_err(io::Error::other)?;
        if self.has_ended {
            return Ok(0);
        }
        let length = self.input.read(bytes)?;
        self.has_ended = length == 0 && !bytes.is_empty();
        Ok(length)
    }
}
