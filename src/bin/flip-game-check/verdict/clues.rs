//! The likely cause of a failure, where there is evidence for one.

use std::io;

use super::judge::{Failure, Judge, Verdict};
use super::other_format;
use crate::boards::Case;
use crate::format::{Format, answers, expected, has_right_answers};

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

/// `passed` holds the cases before the one that failed.
pub fn find(
    judge: &Judge<'_>,
    format: Format,
    passed: &[Case],
    failure: &Failure,
) -> io::Result<Option<Clue>> {
    let Failure { verdict, boards, run, repeats } = failure;
    let output = String::from_utf8_lossy(&run.output);
    let trimmed: Vec<&str> = output.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
    let has_the_right_words = output.split_whitespace().eq(expected(boards).split_whitespace());
    let may_be_the_format = boards.len() == 1 || answers(&output).count() <= 1;
    let clue = match verdict {
        _ if !repeats => Clue::DoesNotRepeat,
        _ if !run.read_input => Clue::InputUnread,
        Verdict::Crash(status) if status.code().is_some() && has_right_answers(&output, boards) => {
            Clue::OnlyTheStatus
        }
        Verdict::WrongForm if format.accepts(&trimmed.join("\n"), boards) => Clue::TrailingSpace,
        Verdict::WrongForm if boards.len() > 1 && has_the_right_words => Clue::NoEmptyLines,
        Verdict::WrongForm => return Ok(None),
        _ if may_be_the_format && other_format::suits(judge, passed, boards)? => Clue::OtherFormat,
        // `narrow` has seen the last of these pass alone.
        _ if boards.len() > 1 => Clue::LeakingState,
        _ => return Ok(None),
    };
    Ok(Some(clue))
}
