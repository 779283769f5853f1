//! What more can be seen of a failure, from its run or from a few more.

use std::io;

use super::judge::{Failure, Judge, Verdict};
use super::other_format;
use crate::boards::{Case, SAMPLES};
use crate::format::{Format, answers, expected, without_spaces};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    DoesNotRepeat,
    InputUnread,
    /// The answers are right, and the exit status is not 0.
    OnlyTheStatus,
    OtherFormat,
    TrailingSpace,
    NoEmptyLines,
    /// A batch fails, and its last board passes alone.
    OnlyTogether,
}

/// `passed` holds the cases before the one that failed.
pub fn find(judge: &Judge<'_>, passed: &[Case], failure: &Failure) -> io::Result<Option<Clue>> {
    if !failure.repeats {
        return Ok(Some(Clue::DoesNotRepeat));
    }
    if !failure.run.read_input && ignores_its_input(judge, failure)? {
        return Ok(Some(Clue::InputUnread));
    }
    if failure.verdict == Verdict::WrongForm {
        return Ok(clue_to_the_form(failure, judge.format));
    }
    let has_a_status = matches!(failure.verdict, Verdict::Crash(status) if status.code().is_some());
    if has_a_status && failure.has_right_answers() {
        return Ok(Some(Clue::OnlyTheStatus));
    }
    // A program that gives several answers to a batch has read the count.
    let has_read_a_batch = failure.is_a_batch() && answers(&failure.output()).count() > 1;
    if !has_read_a_batch && other_format::suits(judge, passed, failure)? {
        return Ok(Some(Clue::OtherFormat));
    }
    // `narrow` has seen the last board of such a batch pass alone.
    Ok(failure.is_a_batch().then_some(Clue::OnlyTogether))
}

fn clue_to_the_form(failure: &Failure, format: Format) -> Option<Clue> {
    let output = failure.output();
    let lines = output.trim_ascii_end().lines();
    let trimmed: Vec<&str> = lines.map(str::trim_ascii_end).collect();
    if format.accepts(&trimmed.join("\n"), &failure.boards) {
        return Some(Clue::TrailingSpace);
    }
    let only_spaces_differ = without_spaces(&output) == without_spaces(&expected(&failure.boards));
    (failure.is_a_batch() && only_spaces_differ).then_some(Clue::NoEmptyLines)
}

/// Whether the program prints the same for a board that has another answer.
fn ignores_its_input(judge: &Judge<'_>, failure: &Failure) -> io::Result<bool> {
    let [impossible, solvable] = SAMPLES;
    let other = if failure.boards[0].min_moves() == solvable.min_moves() {
        impossible
    } else {
        solvable
    };
    Ok(match judge.test(&[other])? {
        Ok(_) => judge.format.accepts(&failure.output(), &[other]),
        Err(again) => again.run.output == failure.run.output,
    })
}
