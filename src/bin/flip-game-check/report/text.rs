//! The report for a student.

use flip_game::{Board, Goal};

use super::{advice, excerpt};
use crate::args::Options;
use crate::format::{Format, answers, expected};
use crate::process::MAX_OUTPUT;
use crate::verdict::{Ending, Failure, Outcome, Verdict};

pub fn text(outcome: &Outcome, options: &Options) -> String {
    let Outcome { passed, total, .. } = outcome;
    let mut lines = Vec::new();
    match &outcome.ending {
        Ending::Passed { .. } => {
            lines.push(match total {
                1 => "The board passed.".into(),
                _ => format!("All {total} boards passed."),
            });
            if let Some((board, time)) = outcome.slowest {
                lines.push(format!("Slowest:  {board} in {:.3} s", time.as_secs_f64()));
            }
            lines.extend(advice::notes(outcome, options));
        }
        Ending::Failed(failure, _) => {
            lines.push(headline(failure.verdict));
            lines.extend(advice::notes(outcome, options));
            lines.extend(evidence(failure, options.format));
        }
        Ending::Interrupted => {
            lines.push(format!("Interrupted: {passed} of {total} boards passed."));
        }
    }
    lines.join("\n") + "\n"
}

fn headline(verdict: Verdict) -> String {
    match verdict {
        Verdict::WrongAnswer => "Wrong answer.".into(),
        Verdict::WrongForm => "Right answer in the wrong form: compare the two outputs.".into(),
        Verdict::Crash(status) => format!("Crash: the program ended with {status}."),
        Verdict::TimeOut(limit) => format!("Time-out: still running after {limit:.1?}."),
        Verdict::Flood => format!("Too much output: more than {MAX_OUTPUT} bytes."),
    }
}

/// The input, the board to blame, and both outputs.
fn evidence(failure: &Failure, format: Format) -> Vec<String> {
    let Failure { boards, run, .. } = failure;
    let expected = expected(boards);
    let mut lines = Vec::new();
    let mut blamed = boards.len() - 1;
    if failure.is_a_batch() && !failure.repeats {
        // Such a batch cannot be narrowed, and is too long to show.
        blamed = blamed.min(leading_right_answers(&failure.output(), &expected));
        let number = blamed + 1;
        let total = boards.len();
        lines.push(format!(
            "\nThe output stops being right at board {number} of {total}.\n"
        ));
    } else {
        lines.push(format!("\n{}", format.input(boards)));
    }

    let board = boards[blamed];
    let expected = excerpt::quoted(expected.as_bytes());
    lines.push(format!("Board:    {board}"));
    lines.push(format!("Presses:  {}", presses(board)));
    lines.push(format!("Expected: {expected}"));
    lines.push(format!("Got:      {}", excerpt::quoted(&run.output)));
    if !run.errors.start.is_empty() {
        let indented = excerpt::lines(&run.errors).join("\n          ");
        lines.push(format!("Stderr:   {indented}"));
    }
    lines
}

fn leading_right_answers(output: &str, expected: &str) -> usize {
    let pairs = answers(output).zip(answers(expected));
    pairs.take_while(|(got, due)| got == due).count()
}

fn presses(board: Board) -> String {
    // An impossible board is left as it is, and so keeps both colours.
    let presses = board.solve(Goal::Either).unwrap_or_default();
    match board.apply(presses).colour() {
        Some(colour) if presses.is_empty() => format!("none, it is all {colour}"),
        Some(colour) => format!("{presses}, to all {colour}"),
        None => "none can make it one colour".into(),
    }
}
