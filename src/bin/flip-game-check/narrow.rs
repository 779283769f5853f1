//! Shrinks a failing batch to one board, or else to the fewest boards that fail together.

use std::io;

use crate::judge::{Failure, Judge, Verdict};

/// If the result has several boards, the last of them passes alone.
pub fn narrow(judge: &Judge<'_>, mut failure: Failure) -> io::Result<Failure> {
    // Every failing try costs a whole time-out, and this way needs only one.
    if failure.boards.len() > 1 && matches!(failure.verdict, Verdict::TimeOut(_)) {
        for &board in &failure.boards {
            if let Some(alone) = judge.test(&[board])? {
                return Ok(alone);
            }
        }
    }

    // Cut off the end, until the last board is the one at which it goes wrong.
    let mut passing = 0;
    while passing + 1 < failure.boards.len() {
        let middle = (passing + failure.boards.len()) / 2;
        match judge.test(&failure.boards[..middle])? {
            Some(shorter) => failure = shorter,
            None => passing = middle,
        }
    }

    // Drop the boards before it: all at once, and then in ever smaller runs.
    let mut run = failure.boards.len() - 1;
    while run > 0 {
        let mut start = 0;
        while start + 1 < failure.boards.len() {
            let mut fewer = failure.boards.clone();
            fewer.drain(start..(start + run).min(fewer.len() - 1));
            match judge.test(&fewer)? {
                Some(shorter) => failure = shorter,
                None => start += run,
            }
        }
        run /= 2;
    }
    Ok(failure)
}
