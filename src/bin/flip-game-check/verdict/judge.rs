//! Gives the program some boards, and decides whether it was right.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;
use std::process::ExitStatus;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use flip_game::Board;

use crate::boards::Case;
use crate::format::{Format, has_right_answers};
use crate::process::{End, Run};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    WrongForm,
    Crash(ExitStatus),
    TimeOut(Duration),
    Flood,
}

pub struct Failure {
    pub verdict: Verdict,
    pub boards: Case,
    pub run: Run,
    /// False once the same input has also passed.
    pub repeats: bool,
}

impl Failure {
    pub fn output(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.run.output)
    }

    pub fn has_right_answers(&self) -> bool {
        has_right_answers(&self.output(), &self.boards)
    }

    pub fn is_a_batch(&self) -> bool {
        self.boards.len() > 1
    }
}

/// The time that a pass took, or the failure.
pub type Trial = Result<Duration, Box<Failure>>;

/// Runs the program on an input within a time limit, as `process::run` does.
pub type Program<'a> = &'a (dyn Fn(&str, Duration) -> io::Result<Run> + Sync);

pub struct Judge<'a> {
    program: Program<'a>,
    pub format: Format,
    timeout: Duration,
    /// The shortest time in which each case has passed.
    times: Mutex<HashMap<Case, Duration>>,
}

impl<'a> Judge<'a> {
    pub fn new(program: Program<'a>, format: Format, timeout: Duration) -> Self {
        Self {
            program,
            format,
            timeout,
            times: Mutex::default(),
        }
    }

    pub fn in_other_format(&self) -> Self {
        Self::new(self.program, self.format.other(), self.timeout)
    }

    /// Runs the program once. An error means that it could not be run.
    pub fn test(&self, boards: &[Board]) -> io::Result<Trial> {
        let limit = self.limit_for(boards);
        let run = (self.program)(&self.format.input(boards), limit)?;
        let output = String::from_utf8_lossy(&run.output);
        let verdict = match run.end {
            End::TimedOut => Verdict::TimeOut(limit),
            End::Flooded => Verdict::Flood,
            End::Exited(status) if !status.success() => Verdict::Crash(status),
            End::Exited(_) if self.format.accepts(&output, boards) => {
                self.note_a_pass(boards, run.time);
                return Ok(Ok(run.time));
            }
            End::Exited(_) if has_right_answers(&output, boards) => Verdict::WrongForm,
            End::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Err(Box::new(Failure {
            verdict,
            boards: boards.into(),
            run,
            repeats: true,
        })))
    }

    /// A batch must not time out merely because each of its boards takes a
    /// while. So each after the first adds twice the slowest single run.
    fn limit_for(&self, boards: &[Board]) -> Duration {
        let later_boards = boards.len() as u32 - 1;
        if later_boards == 0 {
            return self.timeout;
        }
        match self.slowest_board() {
            Some((_, slowest)) => self.timeout + 2 * slowest * later_boards,
            None => self.timeout,
        }
    }

    fn note_a_pass(&self, boards: &[Board], time: Duration) {
        let mut times = self.times();
        let shortest = times.entry(boards.into()).or_insert(time);
        *shortest = time.min(*shortest);
    }

    /// The slowest of the boards that have passed in a run of their own.
    pub fn slowest_board(&self) -> Option<(Board, Duration)> {
        let (case, time) = self.slowest(|case| case.len() == 1)?;
        Some((case[0], time))
    }

    pub fn slowest_batch(&self) -> Option<(Case, Duration)> {
        self.slowest(|case| case.len() > 1)
    }

    fn slowest(&self, is_wanted: impl Fn(&Case) -> bool) -> Option<(Case, Duration)> {
        let times = self.times();
        let wanted = times.iter().filter(|(case, _)| is_wanted(case));
        let (case, time) = wanted.max_by_key(|(_, time)| **time)?;
        Some((case.clone(), *time))
    }

    fn times(&self) -> MutexGuard<'_, HashMap<Case, Duration>> {
        self.times.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
