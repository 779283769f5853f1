//! Does what the command line asks.

use std::io::{self, Write};

use crate::args::{self, Command, Options};
use crate::process::{self, Orphans, signals};
use crate::verdict::{self, Ending};
use crate::{data, report};

pub fn status() -> u8 {
    let status = run().unwrap_or_else(|message| {
        let _ = writeln!(io::stderr(), "flip-game-check: {message}");
        2
    });
    signals::die_if_caught();
    status
}

fn run() -> Result<u8, String> {
    let command = args::parse(lexopt::Parser::from_env());
    let mut status = 0;
    let text = match command.map_err(|error| format!("{error}\nTry 'flip-game-check --help'."))? {
        Command::Print(text) => text.into(),
        Command::WriteTests(folder, format) => data::write(&folder, format)?,
        Command::Check(options) => {
            if let Some(flag) = options.misplaced_flag() {
                let note = "goes to your program. If it is for the checker, put it first.";
                let _ = writeln!(io::stderr(), "flip-game-check: note: {flag} {note}");
            }
            let outcome = check(&options).map_err(|error| report::cannot_run(&options, &error))?;
            status = u8::from(!matches!(outcome.ending, Ending::Passed { .. }));
            match options.json {
                true => report::json(&outcome, &options),
                false => report::text(&outcome, &options),
            }
        }
    };
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("<stdout>: {error}"))
        }
        _ => Ok(status),
    }
}

fn check(options: &Options) -> io::Result<verdict::Outcome> {
    signals::catch();
    let orphans = Orphans::adopt();
    let program = |input: &str, limit| {
        let mut command = std::process::Command::new(&options.program);
        command.args(&options.arguments);
        process::run(command, input.as_bytes(), limit)
    };
    let outcome = verdict::reach(&program, options);
    orphans.kill();
    outcome
}
