//! The likely cause of a failure, where there is evidence for one.

use std::io;

use flip_game::{Board, board};

use super::judge::{Failure, Judge, Verdict};
use crate::args::Options;
use crate::boards::{self, SAMPLES, Scope};
use crate::format::{answers, has_right_answers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    DoesNotRepeat,
    InputUnread,
    OnlyTheStatus,
    OtherFormat,
    TrailingSpace,
    NoEmptyLines,
    LeakingState,
}

pub fn find(judge: &Judge<'_>, failure: &Failure, options: &Options) -> io::Result<Option<Clue>> {
    let Failure { verdict, boards, run, repeats } = failure;
    let output = String::from_utf8_lossy(&run.output);
    let trimmed: Vec<&str> = output.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
    let may_be_the_format = boards.len() == 1 || answers(&output).count() <= 1;
    let clue = match verdict {
        _ if !repeats => Clue::DoesNotRepeat,
        _ if !run.read_input => Clue::InputUnread,
        Verdict::Crash(status) if status.code().is_some() && has_right_answers(&output, boards) => {
            Clue::OnlyTheStatus
        }
        Verdict::WrongForm if options.format.accepts(&trimmed.join("\n"), boards) => {
            Clue::TrailingSpace
        }
        Verdict::WrongForm if boards.len() > 1 => Clue::NoEmptyLines,
        Verdict::WrongForm => return Ok(None),
        _ if may_be_the_format && suits(&judge.in_other_format(), boards, options.scope)? => {
            Clue::OtherFormat
        }
        _ if boards.len() > 1 => Clue::LeakingState,
        _ => return Ok(None),
    };
    Ok(Some(clue))
}

/// Whether this judge's format gets the right answer to the failing boards, and to enough others
/// that this is no luck. It allows one miss, since the program may have a bug as well.
fn suits(judge: &Judge<'_>, failing: &[Board], scope: Scope) -> io::Result<bool> {
    let is_right = |board| {
        let trial = judge.test(&[board])?;
        io::Result::Ok(trial.err().is_none_or(|failure| failure.verdict == Verdict::WrongForm))
    };
    // A program that has passed the whole spread reads this format well enough.
    let spread = boards::spread();
    let has_come_far = |board| !spread.contains(board);
    if !matches!(scope, Scope::One(_)) && failing.iter().any(has_come_far) {
        return Ok(false);
    }
    for &board in failing {
        if !is_right(board)? {
            return Ok(false);
        }
    }
    let mut misses = 0;
    for board in [board!("wwww/wbww/bbbw/wbww"), SAMPLES[0], SAMPLES[1]] {
        misses += u8::from(!is_right(board)?);
    }
    Ok(misses <= 1)
}
