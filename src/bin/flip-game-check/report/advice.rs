//! The sentences that follow the verdict.
//!
//! A hint says what the checker saw. It states no cause, since the checker
//! cannot see one, but may ask about one that is by far the commonest. The
//! manual lists the usual causes of each sight.

use std::time::Duration;

use flip_game::Board;

use crate::args::Options;
use crate::boards::Scope;
use crate::format::Format;
use crate::verdict::{Clue, Ending, Failure, Outcome, RUNS_ALONE, Verdict};

/// The strictest judge allows this much time.
const POJ_LIMIT: Duration = Duration::from_secs(1);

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
             then every board. With --jobs 1, it runs alone from the start."
        ));
    }
    if scope == Scope::Quick {
        notes.push("This check was partial. Leave out --quick to try every solvable board.".into());
    }
    notes
}

fn hint(clue: Clue, failure: &Failure, format: Format) -> &'static str {
    match clue {
        Clue::DoesNotRepeat => "The failure does not repeat: the same input also passed.",
        Clue::InputUnread => match failure.verdict {
            Verdict::Crash(_) | Verdict::TimeOut(_) | Verdict::Flood => {
                "No read of standard input was seen, and another board gave the same output."
            }
            Verdict::WrongAnswer | Verdict::WrongForm => {
                "No read of standard input was seen, and another board gave the same output.\n\
                 Is a `freopen` left over?"
            }
        },
        Clue::OnlyTheStatus => "The answer was right, but judges also want the exit status 0.",
        Clue::OtherFormat if format == Format::Poj => {
            "It did better when a count came first. If it is for ZOJ, use --format zoj."
        }
        Clue::OtherFormat => "It did better with no count. If it is for POJ, use --format poj.",
        Clue::TrailingSpace => {
            "A line ends in a space, or an empty line follows the last answer. ZOJ calls that\n\
             a Presentation Error."
        }
        Clue::NoEmptyLines => {
            "Only white space differs.\n\
             ZOJ wants a line for each answer, and one empty line between them."
        }
        Clue::OnlyTogether => {
            "These boards fail together, and the last of them passes alone. No shorter input\n\
             that was tried fails."
        }
    }
}
