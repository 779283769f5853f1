//! Runs a failing input again, to learn whether the program is to blame.
//!
//! | What happens then | Result |
//! |---|---|
//! | It always fails | The failure stands. A batch is narrowed to the fewest boards that fail. |
//! | It failed beside other runs, and passes `RUNS_ALONE` times alone | The runs disturb each other, as by a scratch file |
//! | A batch timed out, and passes once its boards have been timed singly | Its limit was too short |
//! | It also passes, in any other way | The failure stands, as one that does not repeat |

use std::io;
use std::time::Duration;

use super::judge::{Failure, Judge, Verdict};
use super::narrow;

/// The most runs, and the most time, spent to see that a failure always comes.
const MOST_REPEATS: u32 = 10;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(2);
/// How often an input must pass alone, for its failure to be put down to the
/// runs beside it. A program that errs on 1 run in 20 gets through them once in
/// 28,000 checks.
pub const RUNS_ALONE: u32 = 200;

pub enum Review {
    Stands(Box<Failure>),
    /// A batch timed out, though each of its boards is within the limit.
    OnlySlow,
    /// It fails only beside other runs.
    Crowded(Box<Failure>),
}

/// `jobs` is the number of runs that shared the machine when it failed.
pub fn review(judge: &Judge<'_>, failure: Box<Failure>, jobs: usize) -> io::Result<Review> {
    // Single runs find a board that hangs, at the price of one time-out. They
    // also teach the judge how slow the others are, which lengthens its limit.
    if failure.is_a_batch() && matches!(failure.verdict, Verdict::TimeOut(_)) {
        for &board in &failure.boards {
            if let Err(alone) = judge.test(&[board])? {
                return review(judge, alone, 1);
            }
        }
    }
    match judge.test(&failure.boards)? {
        Ok(time) => after_a_pass(judge, failure, time, jobs),
        Err(again) => after_a_second_failure(judge, again),
    }
}

fn after_a_second_failure(judge: &Judge<'_>, failure: Box<Failure>) -> io::Result<Review> {
    let mut failure = repeat(judge, failure)?;
    // Only a failure that always comes can be narrowed by trial.
    if failure.is_a_batch() && failure.repeats {
        failure = narrow::shrink(judge, failure)?;
        failure = repeat(judge, failure)?;
    }
    Ok(Review::Stands(failure))
}

/// The input of `failure` has now passed alone, in this `time`.
fn after_a_pass(
    judge: &Judge<'_>,
    mut failure: Box<Failure>,
    time: Duration,
    jobs: usize,
) -> io::Result<Review> {
    if let Verdict::TimeOut(limit) = failure.verdict {
        // Sharing the machine may have made it `jobs` times as slow, and noise
        // twice as slow again.
        let was_near_the_limit = time * jobs as u32 * 2 > limit;
        if failure.is_a_batch() && was_near_the_limit {
            return Ok(Review::OnlySlow);
        }
    }
    if jobs > 1 && keeps_passing_alone(judge, &failure)? {
        return Ok(Review::Crowded(failure));
    }
    failure.repeats = false;
    Ok(Review::Stands(failure))
}

/// It has passed once already.
fn keeps_passing_alone(judge: &Judge<'_>, failure: &Failure) -> io::Result<bool> {
    for _ in 1..RUNS_ALONE {
        if judge.test(&failure.boards)?.is_err() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs the input as often as time allows, and notes if it ever passes.
fn repeat(judge: &Judge<'_>, mut failure: Box<Failure>) -> io::Result<Box<Failure>> {
    let affordable = TIME_FOR_REPEATS.div_duration_f32(failure.run.time) as u32;
    // A batch would be blamed on leaking state, which needs evidence at any
    // price.
    let least = if failure.is_a_batch() { 1 } else { 0 };
    for _ in 0..affordable.clamp(least, MOST_REPEATS) {
        if judge.test(&failure.boards)?.is_ok() {
            failure.repeats = false;
            break;
        }
    }
    Ok(failure)
}
