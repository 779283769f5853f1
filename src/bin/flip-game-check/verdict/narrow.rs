//! Finds the board to blame in a batch that fails or is slow.

use std::io;
use std::time::Duration;

use super::judge::{Failure, Judge};

/// Shorter times are not worth another run.
const NOTABLE: Duration = Duration::from_millis(200);

/// The fewest boards that fail together. If there are several, the last of them passes alone.
pub fn shrink(judge: &Judge<'_>, mut failure: Box<Failure>) -> io::Result<Box<Failure>> {
    // Cut off the end, until the last board is the one at which it goes wrong.
    let mut passing = 0;
    while passing + 1 < failure.boards.len() {
        let middle = (passing + failure.boards.len()) / 2;
        match judge.test(&failure.boards[..middle])? {
            Err(shorter) => failure = shorter,
            Ok(_) => passing = middle,
        }
    }

    // Drop the boards before it: all at once, and then in ever smaller runs.
    let mut run = failure.boards.len();
    while run > 0 {
        let mut start = 0;
        while start + 1 < failure.boards.len() {
            let mut fewer = failure.boards.clone();
            fewer.drain(start..(start + run).min(fewer.len() - 1));
            match judge.test(&fewer)? {
                Err(shorter) => failure = shorter,
                Ok(_) => start += run,
            }
        }
        run /= 2;
    }
    Ok(failure)
}

/// Makes `Judge::slowest_board` fair, with runs that have the machine to themselves.
pub fn time_the_slowest(judge: &Judge<'_>) -> io::Result<Option<Box<Failure>>> {
    let notable = |(case, time)| (time > NOTABLE).then_some(case);
    // A batch hides its boards' times, so this follows its slower half down to one.
    let mut batch = judge
        .slowest(|case| case.len() > 1)
        .and_then(notable)
        .unwrap_or_default();
    while batch.len() > 1 {
        let (first, second) = batch.split_at(batch.len() / 2);
        batch = match (judge.test(first)?, judge.test(second)?) {
            (Err(failure), _) | (_, Err(failure)) => return Ok(Some(failure)),
            (Ok(first_time), Ok(second_time)) if first_time > second_time => first.into(),
            _ => second.into(),
        };
    }
    // Other jobs or a cold cache may have slowed the slowest few.
    let mut timed = Vec::new();
    while let Some(case) = judge.slowest(|case| case.len() == 1).and_then(notable) {
        if timed.len() == 3 || timed.contains(&case) {
            break;
        }
        if let Err(failure) = judge.test(&case)? {
            return Ok(Some(failure));
        }
        timed.push(case);
    }
    Ok(None)
}
