//! The sentences that follow the verdict.

use std::time::Duration;

use flip_game::Board;

use crate::args::Options;
use crate::boards::Scope;
use crate::format::Format;
use crate::verdict::{Clue, Ending, Failure, Outcome, RUNS_ALONE, Verdict};

/// The strictest judge allows so much time.
const POJ_LIMIT: Duration = Duration::from_secs(1);
/// A shell turns a signal into a status above this.
const HIGHEST_OWN_STATUS: i32 = 128;

pub fn notes(outcome: &Outcome, options: &Options) -> Vec<String> {
    match &outcome.ending {
        Ending::Passed { only_alone } => notes_on_a_pass(outcome, *only_alone, options.scope),
        Ending::Failed(failure, Some(clue)) => vec![hint(*clue, failure, options.format).into()],
        Ending::Failed(_, None) | Ending::Interrupted => Vec::new(),
    }
}

fn notes_on_a_pass(outcome: &Outcome, only_alone: Option<Board>, scope: Scope) -> Vec<String> {
    let mut notes = Vec::new();
    if outcome.slowest.is_some_and(|(_, time)| time > POJ_LIMIT) {
        let limits = "POJ allows 1 s and Timus 2 s. Other languages may get more.";
        notes.push(format!("Warning: for C and C++, {limits}"));
    }
    if let Some(board) = only_alone {
        notes.push(format!(
            "Beside other runs it failed on {board}. Alone it passed that {RUNS_ALONE} times, and\n\
             then every board. If it uses a scratch file or all processors, --jobs 1 saves time."
        ));
    }
    if scope == Scope::Quick {
        notes.push("This check was partial. Leave out --quick to try every solvable board.".into());
    }
    notes
}

/// Whether the program gave its status for no reason that it has shown. What it
/// wrote to standard error would say more than a guess of ours.
fn has_an_unexplained_status(failure: &Failure) -> bool {
    let Verdict::Crash(status) = failure.verdict else {
        return false;
    };
    failure.run.errors.start.is_empty() && status.code() <= Some(HIGHEST_OWN_STATUS)
}

fn hint(clue: Clue, failure: &Failure, format: Format) -> &'static str {
    match clue {
        Clue::DoesNotRepeat => {
            "The failure does not repeat: the same input also passed. Look for memory that is never\n\
             set, or anything else that differs from run to run."
        }
        Clue::InputUnread => match failure.verdict {
            Verdict::Crash(_) => {
                "It crashed before it read standard input: look at what comes before that read."
            }
            Verdict::TimeOut(_) | Verdict::Flood => {
                "It was stopped before it read standard input: look at what comes before that read."
            }
            Verdict::WrongAnswer | Verdict::WrongForm => {
                "It did not read standard input. Is a `freopen` left over? If that stands inside\n\
                 `#ifndef ONLINE_JUDGE`, compile with -DONLINE_JUDGE, as judges do."
            }
        },
        Clue::OnlyTheStatus if has_an_unexplained_status(failure) => {
            "The answer was right: end `main` with `return 0`."
        }
        Clue::OnlyTheStatus => "The answer was right, but judges also want the exit status 0.",
        Clue::OtherFormat if format == Format::Poj => {
            "It answers boards when a count comes first: use --format zoj."
        }
        Clue::OtherFormat => "It answers one board when there is no count: use --format poj.",
        Clue::TrailingSpace => {
            "ZOJ gives Presentation Error for an empty line after the last answer, or a space at\n\
             the end of a line."
        }
        Clue::NoEmptyLines => "ZOJ wants a line for each answer, and one empty line between them.",
        Clue::LeakingState => {
            "The last board passes alone, so state is leaking between cases, or the count is\n\
             mishandled. This is the shortest failing input that was found."
        }
    }
}
