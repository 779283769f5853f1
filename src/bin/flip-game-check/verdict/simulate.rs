//! Checks a make-believe program, whose times and faults a test decides and
//! need not wait for.

use std::io;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

use flip_game::Board;

use super::{Clue, Ending, Outcome, Verdict, reach};
use crate::args::{self, Command};
use crate::boards::Case;
use crate::format::expected;
use crate::process::{End, Errors, Run};

/// One run, as the program sees it.
pub struct Call {
    pub boards: Case,
    pub has_a_count: bool,
    pub limit: Duration,
    /// How often it has had these very boards before.
    pub repeats: usize,
}

pub enum Act {
    /// The right answers, after this many milliseconds.
    Right(u64),
    Wrong(u64),
    Prints(String),
    Cannot(io::ErrorKind),
}

pub struct Check {
    pub outcome: Outcome,
    pub calls: Vec<Call>,
}

/// There is one job unless `flags` say otherwise. `act` is also given the calls
/// before this one.
pub fn check(flags: &str, act: impl Fn(&Call, &[Call]) -> Act + Sync) -> io::Result<Check> {
    let words = format!("--jobs 1 {flags} program");
    let Ok(Command::Check(options)) =
        args::parse(lexopt::Parser::from_args(words.split_whitespace()))
    else {
        panic!("{words}")
    };
    let calls = Mutex::new(Vec::<Call>::new());
    let program = |input: &str, limit| {
        let rows: Vec<&str> = input.lines().filter(|line| line.len() == 4).collect();
        let boards: Vec<Board> = rows
            .chunks(4)
            .map(|rows| rows.concat().parse().unwrap())
            .collect();
        let mut calls = calls.lock().unwrap();
        let repeats = calls.iter().filter(|call| call.boards == boards).count();
        let call = Call {
            boards,
            has_a_count: !input.starts_with(['b', 'w']),
            limit,
            repeats,
        };
        let run = perform(act(&call, &calls), &call);
        calls.push(call);
        run
    };
    let outcome = reach(&program, &options)?;
    Ok(Check {
        outcome,
        calls: calls.into_inner().unwrap(),
    })
}

fn perform(act: Act, call: &Call) -> io::Result<Run> {
    let (milliseconds, output) = match act {
        Act::Right(milliseconds) => (milliseconds, expected(&call.boards)),
        Act::Wrong(milliseconds) => (milliseconds, "9\n".repeat(call.boards.len())),
        Act::Prints(text) => (1, text),
        Act::Cannot(kind) => return Err(kind.into()),
    };
    let time = Duration::from_millis(milliseconds);
    Ok(Run {
        end: if time > call.limit {
            End::TimedOut
        } else {
            End::Exited(ExitStatus::default())
        },
        time: time.min(call.limit),
        read_input: true,
        output: output.into(),
        errors: Errors::default(),
    })
}

impl Check {
    /// `None` unless it has passed, and then whether that was only with one
    /// job.
    pub fn passed_only_alone(&self) -> Option<bool> {
        match self.outcome.ending {
            Ending::Passed { only_alone } => Some(only_alone.is_some()),
            _ => None,
        }
    }

    pub fn blame(&self) -> (&[Board], Option<Clue>) {
        let Ending::Failed(failure, clue) = &self.outcome.ending else {
            panic!("no failure")
        };
        (&failure.boards, *clue)
    }

    pub fn has_timed_out(&self) -> bool {
        let Ending::Failed(failure, _) = &self.outcome.ending else {
            return false;
        };
        matches!(failure.verdict, Verdict::TimeOut(_))
    }

    pub fn slowest(&self) -> (Board, u128) {
        self.outcome
            .slowest
            .map(|(board, time)| (board, time.as_millis()))
            .unwrap()
    }

    pub fn runs_of(&self, boards: &[Board]) -> usize {
        self.calls
            .iter()
            .filter(|call| call.boards == boards)
            .count()
    }

    pub fn runs_with(&self, board: Board) -> usize {
        self.calls
            .iter()
            .filter(|call| call.boards.contains(&board))
            .count()
    }
}
