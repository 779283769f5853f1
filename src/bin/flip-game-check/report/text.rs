//! The report for a student.

use flip_game::{Board, Goal};

use super::{advice, excerpt};
use crate::args::Options;
use crate::format::{Format, answers, expected};
use crate::process::MAX_OUTPUT;
use crate::verdict::{Ending, Failure, Outcome, Verdict};

pub fn text(outcome: &Outcome, options: &Options) -> String {
    let Outcome {
        ending,
        passed,
        total,
        slowest,
    } = outcome;
    let mut lines = vec![match ending {
        Ending::Passed { .. } if *total == 1 => "The board passed.".into(),
        Ending::Passed { .. } => format!("All {total} boards passed."),
        Ending::Failed(failure, _) => headline(failure.verdict),
        Ending::Interrupted => format!("Interrupted: {passed} of {total} boards passed."),
    }];
    if let (Ending::Passed { .. }, Some((board, time))) = (ending, slowest) {
        lines.push(format!("Slowest:  {board} in {:.3} s", time.as_secs_f64()));
    }
    lines.extend(advice::notes(outcome, options));
    if let Ending::Failed(failure, _) = ending {
        lines.extend(evidence(failure, options.format));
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

fn evidence(
    Failure {
        boards,
        run,
        repeats,
        ..
    }: &Failure,
    format: Format,
) -> Vec<String> {
    let expected = expected(boards);
    let mut blamed = boards.len() - 1;
    let mut lines = vec![format!("\n{}", format.input(boards))];
    // Such a batch cannot be narrowed, and is too long to show.
    if !repeats && boards.len() > 1 {
        let output = String::from_utf8_lossy(&run.output);
        let right = answers(&output)
            .zip(answers(&expected))
            .take_while(|(got, due)| got == due);
        blamed = blamed.min(right.count());
        let number = blamed + 1;
        let total = boards.len();
        lines[0] = format!("\nThe output stops being right at board {number} of {total}.\n");
    }
    lines.push(format!("Board:    {}", boards[blamed]));
    lines.push(format!("Presses:  {}", presses(boards[blamed])));
    lines.push(format!(
        "Expected: {}",
        excerpt::quoted(expected.as_bytes())
    ));
    lines.push(format!("Got:      {}", excerpt::quoted(&run.output)));
    if !run.errors.start.is_empty() {
        lines.push(format!(
            "Stderr:   {}",
            excerpt::lines(&run.errors).join("\n          ")
        ));
    }
    lines
}

fn presses(board: Board) -> String {
    match board
        .solve(Goal::Either)
        .map(|presses| (presses, board.apply(presses).colour()))
    {
        Some((presses, Some(colour))) if presses.is_empty() => format!("none, it is all {colour}"),
        Some((presses, Some(colour))) => format!("{presses}, to all {colour}"),
        _ => "none can make it one colour".into(),
    }
}
