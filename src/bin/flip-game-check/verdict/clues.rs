//! The likely cause of a failure, where there is evidence for one.

use std::io;

use super::judge::{Failure, Judge, Verdict};
use super::other_format;
use crate::boards::{Case, SAMPLES};
use crate::format::{answers, expected, without_spaces};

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
pub fn find(judge: &Judge<'_>, passed: &[Case], failure: &Failure) -> io::Result<Option<Clue>> {
    let Failure {
        verdict,
        boards,
        run,
        repeats,
    } = failure;
    let output = String::from_utf8_lossy(&run.output);
    let trimmed: Vec<&str> = output
        .trim_ascii_end()
        .lines()
        .map(str::trim_ascii_end)
        .collect();
    let has_the_right_words = without_spaces(&output) == without_spaces(&expected(boards));
    let may_be_the_format = boards.len() == 1 || answers(&output).count() <= 1;
    let clue = match verdict {
        _ if !repeats => Clue::DoesNotRepeat,
        _ if !run.read_input && ignores_its_input(judge, failure)? => Clue::InputUnread,
        Verdict::Crash(status) if status.code().is_some() && failure.has_right_answers() => {
            Clue::OnlyTheStatus
        }
        Verdict::WrongForm if judge.format.accepts(&trimmed.join("\n"), boards) => {
            Clue::TrailingSpace
        }
        Verdict::WrongForm if boards.len() > 1 && has_the_right_words => Clue::NoEmptyLines,
        Verdict::WrongForm => return Ok(None),
        _ if may_be_the_format && other_format::suits(judge, passed, failure)? => Clue::OtherFormat,
        // `narrow` has seen the last of these pass alone.
        _ if boards.len() > 1 => Clue::LeakingState,
        _ => return Ok(None),
    };
    Ok(Some(clue))
}

/// Whether it prints the same for a board with another answer.
fn ignores_its_input(judge: &Judge<'_>, failure: &Failure) -> io::Result<bool> {
    let other = SAMPLES[usize::from(failure.boards[0].min_moves() != SAMPLES[1].min_moves())];
    Ok(match judge.test(&[other])? {
        Ok(_) => judge
            .format
            .accepts(&String::from_utf8_lossy(&failure.run.output), &[other]),
        Err(again) => again.run.output == failure.run.output,
    })
}
