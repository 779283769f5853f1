//! The `flip-game-check` command: it finds the board that a solution gets wrong.
//!
//! `process` runs the program, `verdict` decides what its runs mean, and `report` words that.

#![deny(unsafe_code)]
#![cfg_attr(not(unix), no_main)]

#[cfg(not(unix))]
compile_error!("flip-game-check needs Unix process groups: on Windows, build it under WSL");

#[cfg(unix)]
mod args;
#[cfg(unix)]
mod boards;
#[cfg(unix)]
mod data;
#[cfg(unix)]
mod format;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod verdict;

#[cfg(unix)]
use {
    args::{Command, Options},
    process::{Orphans, signals},
    std::io::{self, Write},
    std::process::ExitCode,
    verdict::Ending,
};

#[cfg(unix)]
fn main() -> ExitCode {
    let status = run().unwrap_or_else(|message| {
        let _ = writeln!(io::stderr(), "flip-game-check: {message}");
        2
    });
    signals::die_if_caught();
    status.into()
}

#[cfg(unix)]
fn run() -> Result<u8, String> {
    let command = args::parse(lexopt::Parser::from_env());
    let mut status = 0;
    let text = match command.map_err(|error| format!("{error}\nTry 'flip-game-check --help'."))? {
        Command::Print(text) => text.into(),
        Command::WriteTests(folder, format) => data::write(&folder, format)?,
        Command::Check(options) => {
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

#[cfg(unix)]
fn check(options: &Options) -> io::Result<verdict::Outcome> {
    signals::catch();
    let orphans = Orphans::adopt();
    let program = |input: &str, limit, unwanted: &dyn Fn() -> bool| {
        let mut command = std::process::Command::new(&options.program);
        command.args(&options.arguments);
        process::run(command, input.as_bytes(), limit, unwanted)
    };
    let outcome = verdict::reach(&program, options);
    orphans.kill();
    outcome
}
