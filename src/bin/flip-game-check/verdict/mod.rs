//! Takes the program through every case, and reaches a verdict on it.
//!
//! The `judge` decides on one run, and `schedule` spreads the runs over
//! threads. A failure goes to `review`, which may `narrow` it to fewer boards.
//! If it stands, `clues` looks at it more closely.

mod clues;
mod judge;
mod narrow;
mod other_format;
mod progress;
mod review;
mod schedule;
#[cfg(test)]
mod simulate;
#[cfg(test)]
mod tests;

use std::io;
use std::time::Duration;

use flip_game::Board;

use crate::args::Options;
use crate::boards::{self, Case, Scope};
use crate::process::signals;
pub use clues::Clue;
pub use judge::{Failure, Verdict};
use judge::{Judge, Program};
use progress::Progress;
pub use review::RUNS_ALONE;
use review::{Review, review};
use schedule::{Cause, Stop};

pub struct Outcome {
    pub ending: Ending,
    /// The boards before the first that failed or did not finish.
    pub passed: usize,
    pub total: usize,
    pub slowest: Option<(Board, Duration)>,
}

pub enum Ending {
    Passed {
        /// The board, if any, on which it failed only beside other runs.
        only_alone: Option<Board>,
    },
    Failed(Box<Failure>, Option<Clue>),
    Interrupted,
}

/// An error means that the program cannot be run.
pub fn reach(program: Program<'_>, options: &Options) -> io::Result<Outcome> {
    let judge = Judge::new(program, options.format, options.timeout);
    let cases = boards::cases(options.scope, options.format);
    let mut check = Check::new(&judge, &cases, options);
    let ending = check.run();
    // A signal makes the runs fail, and that is no fault of the program.
    let ending = if signals::is_caught() {
        Ending::Interrupted
    } else {
        ending?
    };
    Ok(Outcome {
        ending,
        passed: boards::count(&cases[..check.passed_cases]),
        total: boards::count(&cases),
        slowest: judge.slowest_board(),
    })
}

/// One way through the cases, and how far it has come.
struct Check<'a> {
    judge: &'a Judge<'a>,
    cases: &'a [Case],
    passed_cases: usize,
    /// The number of runs at a time. It only ever falls.
    jobs: usize,
    only_alone: Option<Board>,
    /// Whether to advise `--quick` if the check will take long.
    may_warn: bool,
}

impl<'a> Check<'a> {
    fn new(judge: &'a Judge<'a>, cases: &'a [Case], options: &Options) -> Self {
        Self {
            judge,
            cases,
            passed_cases: 0,
            jobs: options.jobs.min(cases.len()),
            only_alone: None,
            may_warn: matches!(options.scope, Scope::Usual | Scope::All),
        }
    }

    fn run(&mut self) -> io::Result<Ending> {
        let mut failure = self.try_every_case()?;
        if failure.is_none() {
            failure = self.try_the_slowest_again()?;
        }
        let Some(failure) = failure else {
            return Ok(Ending::Passed {
                only_alone: self.only_alone,
            });
        };
        let clue = clues::find(self.judge, &self.cases[..self.passed_cases], &failure)?;
        Ok(Ending::Failed(failure, clue))
    }

    /// Returns the first failure that stands up to a review.
    fn try_every_case(&mut self) -> io::Result<Option<Box<Failure>>> {
        let mut progress = Progress::new(self.cases, self.may_warn);
        while let Some(stop) = self.go_on(&progress) {
            self.passed_cases += stop.index;
            let failure = match stop.cause {
                Cause::Failed(failure) => failure,
                // The system may be short of descriptors or processes.
                Cause::CannotRun(_) if self.jobs > 1 && !signals::is_caught() => {
                    self.jobs /= 2;
                    continue;
                }
                Cause::CannotRun(error) => return Err(error),
            };
            // `schedule` gives its first case the machine to itself.
            let sharing_runs = if stop.index == 0 { 1 } else { self.jobs };
            match review(self.judge, failure, sharing_runs)? {
                Review::Stands(failure) => return Ok(Some(failure)),
                Review::OnlySlow => self.passed_cases += 1,
                // Runs that disturb each other may also have passed by luck, so
                // it starts again with one at a time.
                Review::Crowded(failure) => {
                    self.only_alone = Some(failure.boards[0]);
                    self.jobs = 1;
                    self.passed_cases = 0;
                    progress = Progress::new(self.cases, self.may_warn);
                }
            }
        }
        self.passed_cases = self.cases.len();
        Ok(None)
    }

    /// Tries the cases that have not passed yet.
    fn go_on(&self, progress: &Progress) -> Option<Stop> {
        let rest = &self.cases[self.passed_cases..];
        schedule::first_stop(self.judge, rest, self.jobs, &|boards, time| {
            progress.passed(boards, time, self.jobs)
        })
    }

    /// A batch has a long limit, which may hide one board that is too slow.
    fn try_the_slowest_again(&mut self) -> io::Result<Option<Box<Failure>>> {
        let Some(failure) = narrow::time_the_slowest(self.judge)? else {
            return Ok(None);
        };
        let Review::Stands(failure) = review(self.judge, failure, 1)? else {
            return Ok(None);
        };
        let board = failure.boards[0];
        let its_case = self.cases.iter().position(|case| case.contains(&board));
        self.passed_cases = its_case.unwrap_or(0);
        Ok(Some(failure))
    }
}
