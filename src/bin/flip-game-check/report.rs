//! Tells the student what went wrong.

use flip_game::{Board, Goal};

use crate::args::Format;
use crate::judge::{Failure, Verdict, expected, input};
use crate::process::MAX_OUTPUT;

/// How many bytes of any output are shown.
const SHOWN: usize = 200;

pub fn describe(Failure { verdict, boards, run }: &Failure, format: Format) -> String {
    let mut lines = vec![match verdict {
        Verdict::WrongAnswer => "Wrong answer.".into(),
        Verdict::WrongForm => "Right answer in the wrong form: compare the two outputs.".into(),
        Verdict::Crash(status) => format!("Crash: the program ended with {status}."),
        Verdict::TimeOut(limit) => format!("Time-out: still running after {limit:.1?}."),
        Verdict::Flood => format!("Too much output: more than {MAX_OUTPUT} bytes."),
    }];
    if boards.len() > 1 {
        lines.push(match verdict {
            Verdict::WrongForm => "ZOJ wants one empty line between answers.",
            _ => {
                "The last board passes alone, so state is leaking between cases, or the count is\n\
                 mishandled. This is the shortest failing input that was found."
            }
        }.into());
    }
    if (format, &boards[..]) == (Format::Poj, &[Board::default()]) {
        lines.push(
            "This is the first board. If the program reads a count, use --format zoj.".into(),
        );
    }
    lines.push(format!("\n{}", input(boards, format)));
    if let Some(&board) = boards.last() {
        lines.push(format!("Board:    {board}"));
        lines.push(format!("Presses:  {}", presses(board)));
    }
    lines.push(format!("Expected: {}", start_of(expected(boards).as_bytes())));
    lines.push(format!("Got:      {}", start_of(&run.output)));
    if !run.errors.is_empty() {
        lines.push(format!("Stderr:   {}", end_of(&run.errors)));
    }
    lines.join("\n") + "\n"
}

fn presses(board: Board) -> String {
    match board.solve(Goal::Either).map(|presses| (presses, board.apply(presses).colour())) {
        Some((presses, Some(colour))) if presses.is_empty() => format!("none, it is all {colour}"),
        Some((presses, Some(colour))) => format!("{presses}, to all {colour}"),
        _ => "none can make it one colour".into(),
    }
}

fn start_of(bytes: &[u8]) -> String {
    let (shown, cut) = bytes.split_at(bytes.len().min(SHOWN));
    format!("\"{}\"{}", shown.escape_ascii(), if cut.is_empty() { "" } else { "..." })
}

fn end_of(bytes: &[u8]) -> String {
    let (cut, shown) = bytes.split_at(bytes.len().saturating_sub(SHOWN));
    format!("{}\"{}\"", if cut.is_empty() { "" } else { "..." }, shown.escape_ascii())
}
