//! The report for a script: one object, always with the same fields.

use serde_json::Value;

use super::{advice, excerpt};
use crate::args::Options;
use crate::format::expected;
use crate::verdict::{Ending, Failure, Outcome, Verdict};

pub fn json(outcome: &Outcome, options: &Options) -> String {
    let (verdict, failure) = match &outcome.ending {
        Ending::Passed { .. } => ("passed", None),
        Ending::Interrupted => ("interrupted", None),
        Ending::Failed(failure, _) => (name(failure.verdict), Some(&**failure)),
    };
    let slowest_board = outcome.slowest.map(|(board, _)| board.to_string());
    let slowest_seconds = outcome
        .slowest
        .map(|(_, time)| time.as_micros() as f64 / 1e6);
    let input = failure.map(|failure| options.format.input(&failure.boards));
    let expected = failure.map(|failure| expected(&failure.boards));
    let actual = failure.map(Failure::output);
    let stderr = failure.map(|failure| excerpt::whole(&failure.run.errors));
    let notes = advice::notes(outcome, options);
    let notes = notes.iter().map(|note| note.replace('\n', " "));

    let fields: [(&str, Value); 10] = [
        ("verdict", verdict.into()),
        ("boards_passed", outcome.passed.into()),
        ("boards", outcome.total.into()),
        ("slowest_board", slowest_board.into()),
        ("slowest_seconds", slowest_seconds.into()),
        ("input", input.into()),
        ("expected", expected.into()),
        ("actual", actual.into()),
        ("stderr", stderr.into()),
        ("notes", notes.collect()),
    ];
    // An object of `serde_json` would sort its fields.
    let fields = fields.map(|(key, value)| format!("\"{key}\":{value}"));
    format!("{{{}}}\n", fields.join(","))
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WrongAnswer => "wrong_answer",
        Verdict::WrongForm => "wrong_form",
        Verdict::Crash(_) => "crash",
        Verdict::TimeOut(_) => "time_out",
        Verdict::Flood => "too_much_output",
    }
}
