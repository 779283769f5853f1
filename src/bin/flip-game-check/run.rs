//! Does what the command line asks.

use std::io::{self, Write};
use std::time::Duration;

use crate::args::{self, Command, Options};
use crate::process::{self, Orphans, Run, signals};
use crate::verdict::{self, Ending};
use crate::{data, report};

// The exit statuses.
const SUCCESS: u8 = 0;
const PROGRAM_FAILED: u8 = 1;
const CANNOT_CHECK: u8 = 2;

pub fn status() -> u8 {
    let status = run().unwrap_or_else(|message| {
        say(&message);
        CANNOT_CHECK
    });
    signals::die_if_caught();
    status
}

/// Returns the exit status, or else a message.
fn run() -> Result<u8, String> {
    let command = args::parse(lexopt::Parser::from_env())
        .map_err(|error| format!("{error}\nTry 'flip-game-check --help'."))?;
    match command {
        Command::Print(text) => print(text)?,
        Command::WriteTests(folder, format) => print(&data::write(&folder, format)?)?,
        Command::Check(options) => return check(&options),
    }
    Ok(SUCCESS)
}

fn check(options: &Options) -> Result<u8, String> {
    if let Some(flag) = options.misplaced_flag() {
        say(&format!(
            "note: {flag} goes to your program. If it is for the checker, put it first."
        ));
    }
    signals::catch();
    let orphans = Orphans::adopt();
    let outcome = verdict::reach(&|input, limit| run_program(options, input, limit), options);
    orphans.kill();
    let outcome = outcome.map_err(|error| report::cannot_run(options, &error))?;

    if options.json {
        print(&report::json(&outcome, options))?;
    } else {
        print(&report::text(&outcome, options))?;
    }
    match outcome.ending {
        Ending::Passed { .. } => Ok(SUCCESS),
        Ending::Failed(..) | Ending::Interrupted => Ok(PROGRAM_FAILED),
    }
}

fn run_program(options: &Options, input: &str, limit: Duration) -> io::Result<Run> {
    let mut command = std::process::Command::new(&options.program);
    command.args(&options.arguments);
    process::run(command, input.as_bytes(), limit)
}

/// A closed pipe is no error: its reader has all that it wants.
fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("<stdout>: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error, and unlike `eprintln!` does not panic.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "flip-game-check: {message}");
}
