//! The report for a script: one object, always with the same fields.

use tinyjson::JsonValue::{self, Null};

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
    let on_failure = |text: &dyn Fn(&Failure) -> String| failure.map_or(Null, |it| text(it).into());
    let slowest = outcome.slowest;
    let notes = advice::notes(outcome, options).into_iter();
    let fields: [(&str, JsonValue); 10] = [
        ("verdict", verdict.to_owned().into()),
        ("boards_passed", (outcome.passed as f64).into()),
        ("boards", (outcome.total as f64).into()),
        ("slowest_board", slowest.map_or(Null, |(board, _)| board.to_string().into())),
        (
            "slowest_seconds",
            slowest.map_or(Null, |(_, time)| (time.as_micros() as f64 / 1e6).into()),
        ),
        ("input", on_failure(&|failure| options.format.input(&failure.boards))),
        ("expected", on_failure(&|failure| expected(&failure.boards))),
        ("actual", on_failure(&|failure| String::from_utf8_lossy(&failure.run.output).into())),
        ("stderr", on_failure(&|failure| excerpt::whole(&failure.run.errors))),
        ("notes", JsonValue::Array(notes.map(|note| note.replace('\n', " ").into()).collect())),
    ];
    // Only a number that is not finite has no JSON.
    let fields =
        fields.map(|(key, value)| format!("\"{key}\":{}", value.stringify().unwrap_or_default()));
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
