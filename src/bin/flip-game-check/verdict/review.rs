//! Runs a failing input again, to learn whether the program is to blame.

use std::io;
use std::time::Duration;

use super::judge::{Failure, Judge, Verdict};
use super::narrow;

/// The most runs and time spent on seeing that a failure always comes.
const REPEATS: (u32, Duration) = (10, Duration::from_secs(2));
/// How often an input must pass alone, for its failure to be put down to the runs beside it. A
/// program that errs on 1 run in 20 gets through them once in 28,000 checks.
pub const RUNS_ALONE: u32 = 200;

pub enum Review {
    Stands(Box<Failure>),
    /// A batch timed out, though each of its boards is within the limit.
    OnlySlow,
    /// It fails only beside other runs.
    Crowded(Box<Failure>),
}

/// `jobs` is the number of runs that shared the machine when it failed.
pub fn review(judge: &Judge<'_>, mut failure: Box<Failure>, jobs: usize) -> io::Result<Review> {
    let is_batch = failure.boards.len() > 1;
    // This finds a board that hangs in one time-out, and teaches the judge how slow the others are.
    if is_batch && matches!(failure.verdict, Verdict::TimeOut(_)) {
        for &board in &failure.boards {
            if let Err(alone) = judge.test(&[board])? {
                return review(judge, alone, 1);
            }
        }
    }
    let time = match judge.test(&failure.boards)? {
        Ok(time) => time,
        Err(again) => {
            let mut failure = repeat(judge, again)?;
            if is_batch && failure.repeats {
                failure = repeat(judge, narrow::shrink(judge, failure)?)?;
            }
            return Ok(Review::Stands(failure));
        }
    };
    let was_slow =
        matches!(failure.verdict, Verdict::TimeOut(limit) if time * 2 * jobs as u32 > limit);
    if was_slow && is_batch {
        return Ok(Review::OnlySlow);
    }
    let mut passes = 1;
    while jobs > 1 && passes < RUNS_ALONE && judge.test(&failure.boards)?.is_ok() {
        passes += 1;
    }
    if passes == RUNS_ALONE {
        return Ok(Review::Crowded(failure));
    }
    failure.repeats = false;
    Ok(Review::Stands(failure))
}

fn repeat(judge: &Judge<'_>, mut failure: Box<Failure>) -> io::Result<Box<Failure>> {
    let (most_runs, most_time) = REPEATS;
    let affordable = most_time.div_duration_f32(failure.run.time) as u32;
    // Several boards would be blamed on leaking state, which needs evidence at any price.
    let least = u32::from(failure.boards.len() > 1);
    for _ in 0..affordable.clamp(least, most_runs) {
        if judge.test(&failure.boards)?.is_ok() {
            failure.repeats = false;
            break;
        }
    }
    Ok(failure)
}
