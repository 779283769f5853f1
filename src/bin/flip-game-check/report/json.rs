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
    let on_failure = |text: &dyn Fn(&Failure) -> String| Value::from(failure.map(text));
    let slowest = outcome.slowest;
    let notes = advice::notes(outcome, options).into_iter();
    let fields: [(&str, Value); 10] = [
        ("verdict", verdict.into()),
        ("boards_passed", outcome.passed.into()),
        ("boards", outcome.total.into()),
        (
            "slowest_board",
            slowest.map(|(board, _)| board.to_string()).into(),
        ),
        (
            "slowest_seconds",
            slowest
                .map(|(_, time)| time.as_micros() as f64 / 1e6)
                .into(),
        ),
        (
            "input",
            on_failure(&|failure| options.format.input(&failure.boards)),
        ),
        ("expected", on_failure(&|failure| expected(&failure.boards))),
        (
            "actual",
            on_failure(&|failure| String::from_utf8_lossy(&failure.run.output).into()),
        ),
        (
            "stderr",
            on_failure(&|failure| excerpt::whole(&failure.run.errors)),
        ),
        ("notes", notes.map(|note| note.replace('\n', " ")).collect()),
    ];
    // `serde_json`'s own objects would sort the fields.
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
