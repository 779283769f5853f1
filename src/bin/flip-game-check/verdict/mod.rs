//! Takes the program through every case, and reaches a verdict on it.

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

pub struct Outcome {
    pub ending: Ending,
    /// The boards before the first that failed or did not finish.
    pub passed: usize,
    pub total: usize,
    pub slowest: Option<(Board, Duration)>,
}

/// `only_alone` is the board, if any, on which it failed only beside other runs.
pub enum Ending {
    Passed { only_alone: Option<Board> },
    Failed(Box<Failure>, Option<Clue>),
    Interrupted,
}

/// An error means that the program cannot be run.
pub fn reach(program: Program<'_>, options: &Options) -> io::Result<Outcome> {
    let judge = Judge::new(program, options.format, options.timeout);
    let cases = boards::cases(options.scope, options.format);
    let mut done = 0;
    let ending = match try_all(&judge, &cases, options, &mut done) {
        _ if signals::is_caught() => Ending::Interrupted,
        ending => ending?,
    };
    let passed = boards::count(&cases[..done]);
    Ok(Outcome {
        ending,
        passed,
        total: boards::count(&cases),
        slowest: judge.slowest_board(),
    })
}

/// Counts the cases that have passed in `done`.
fn try_all(
    judge: &Judge<'_>,
    cases: &[Case],
    options: &Options,
    done: &mut usize,
) -> io::Result<Ending> {
    let failed = |failure: Box<Failure>, done: usize| {
        let clue = clues::find(judge, &cases[..done], &failure)?;
        Ok(Ending::Failed(failure, clue))
    };
    let may_warn = matches!(options.scope, Scope::Usual | Scope::All);
    let mut progress = Progress::new(cases, may_warn);
    let mut jobs = options.jobs.min(cases.len());
    let mut only_alone = None;
    loop {
        let rest = &cases[*done..];
        let on_pass = |boards: &[Board], time| progress.passed(boards, time, jobs);
        let Some((index, stop)) = schedule::race(judge, jobs, rest, on_pass) else {
            break;
        };
        *done += index;
        match stop {
            // The system may be short of descriptors or processes.
            Err(_) if jobs > 1 && !signals::is_caught() => jobs /= 2,
            stop => match review(judge, stop?, if index == 0 { 1 } else { jobs })? {
                Review::Stands(failure) => return failed(failure, *done),
                Review::OnlySlow => *done += 1,
                // It starts again, since runs that disturb each other may also pass by luck.
                Review::Crowded(failure) => {
                    only_alone = Some(failure.boards[0]);
                    jobs = 1;
                    *done = 0;
                    progress = Progress::new(cases, may_warn);
                }
            },
        }
    }
    *done = cases.len();
    if let Some(failure) = narrow::time_the_slowest(judge)? {
        if let Review::Stands(failure) = review(judge, failure, 1)? {
            *done = cases
                .iter()
                .position(|case| case.contains(&failure.boards[0]))
                .unwrap_or(0);
            return failed(failure, *done);
        }
    }
    Ok(Ending::Passed { only_alone })
}
