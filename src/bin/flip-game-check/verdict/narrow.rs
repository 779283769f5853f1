//! Finds the board to blame in a batch that fails or is slow.

use std::io;
use std::time::Duration;

use super::judge::{Failure, Judge};

/// A shorter time is not worth another run.
const NOTABLE: Duration = Duration::from_millis(200);
/// This many of the slowest boards are timed again, at most.
const MOST_RETIMED: usize = 3;

/// The fewest boards that fail together. If there are several, the last of them
/// passes alone.
pub fn shrink(judge: &Judge<'_>, failure: Box<Failure>) -> io::Result<Box<Failure>> {
    let failure = cut_off_the_end(judge, failure)?;
    drop_earlier_boards(judge, failure)
}

/// A binary search for the shortest start of the batch that fails. Its last
/// board is the one at which the program goes wrong.
fn cut_off_the_end(judge: &Judge<'_>, mut failure: Box<Failure>) -> io::Result<Box<Failure>> {
    let mut passing_length = 0;
    while passing_length + 1 < failure.boards.len() {
        let middle = (passing_length + failure.boards.len()) / 2;
        match judge.test(&failure.boards[..middle])? {
            Ok(_) => passing_length = middle,
            Err(shorter) => failure = shorter,
        }
    }
    Ok(failure)
}

/// Drops each stretch of boards before the last that the failure can do
/// without. It tries them all at once, and then in ever shorter stretches.
fn drop_earlier_boards(judge: &Judge<'_>, mut failure: Box<Failure>) -> io::Result<Box<Failure>> {
    let mut stretch = failure.boards.len();
    while stretch > 0 {
        let mut start = 0;
        while start + 1 < failure.boards.len() {
            let mut fewer = failure.boards.clone();
            let last = fewer.len() - 1;
            fewer.drain(start..last.min(start + stretch));
            match judge.test(&fewer)? {
                Ok(_) => start += stretch,
                Err(shorter) => failure = shorter,
            }
        }
        stretch /= 2;
    }
    Ok(failure)
}

/// Makes `Judge::slowest_board` fair, with runs that have the machine to
/// themselves. It returns the failure, if one of those runs fails.
pub fn time_the_slowest(judge: &Judge<'_>) -> io::Result<Option<Box<Failure>>> {
    if let Some(failure) = time_the_slowest_batch(judge)? {
        return Ok(Some(failure));
    }
    time_the_slowest_boards(judge)
}

/// A batch hides the times of its boards, so this follows its slower half down
/// to one board.
fn time_the_slowest_batch(judge: &Judge<'_>) -> io::Result<Option<Box<Failure>>> {
    let mut batch = match judge.slowest_batch() {
        Some((batch, time)) if time > NOTABLE => batch,
        _ => return Ok(None),
    };
    while batch.len() > 1 {
        let (first, second) = batch.split_at(batch.len() / 2);
        let slower = match (judge.test(first)?, judge.test(second)?) {
            (Err(failure), _) | (_, Err(failure)) => return Ok(Some(failure)),
            (Ok(first_time), Ok(second_time)) if first_time > second_time => first,
            _ => second,
        };
        batch = slower.into();
    }
    Ok(None)
}

/// Other jobs or a cold cache may have slowed a board. The judge keeps each
/// board's shortest time, so after another run a different one may be slowest.
fn time_the_slowest_boards(judge: &Judge<'_>) -> io::Result<Option<Box<Failure>>> {
    let mut timed = Vec::new();
    while let Some((board, time)) = judge.slowest_board() {
        if time <= NOTABLE || timed.len() == MOST_RETIMED || timed.contains(&board) {
            break;
        }
        if let Err(failure) = judge.test(&[board])? {
            return Ok(Some(failure));
        }
        timed.push(board);
    }
    Ok(None)
}
