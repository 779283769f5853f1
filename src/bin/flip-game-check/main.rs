//! The `flip-game-check` command: it finds the board that a solution gets wrong.

#![forbid(unsafe_code)]

#[cfg(not(unix))]
compile_error!("flip-game-check needs Unix process groups: on Windows, build it under WSL");

mod args;
mod boards;
mod judge;
mod narrow;
mod orphans;
mod process;
mod report;
mod schedule;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use args::{Command, Options};
use judge::Judge;
use orphans::Orphans;

fn main() -> ExitCode {
    let outcome = match args::parse(lexopt::Parser::from_env()) {
        Ok(Command::Print(text)) => Ok((0, text.into())),
        Ok(Command::Check(options)) => check(&options).map_err(|error| options.blame(&error)),
        Err(error) => Err(format!("{error}\nTry 'flip-game-check --help'.")),
    };
    let printed =
        outcome.and_then(|(status, text)| match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(format!("<stdout>: {error}"))
            }
            _ => Ok(status),
        });
    ExitCode::from(printed.unwrap_or_else(|message| {
        let _ = writeln!(io::stderr(), "flip-game-check: {message}");
        2
    }))
}

/// The exit status and the report.
fn check(options: &Options) -> io::Result<(u8, String)> {
    // The programs are in groups of their own, which the terminal's Ctrl-C does not reach.
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let orphans = Orphans::adopt();

    let judge = Judge::new(options, &caught);
    let (spread, rest) = boards::in_order(options.all);
    let failure = schedule::first_failure(&judge, &boards::cases(&spread, &rest, options.format))
        .and_then(|failure| failure.map(|failure| narrow::narrow(&judge, failure)).transpose());

    orphans.kill();
    if let signal @ 1.. = caught.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    Ok(match failure? {
        Some(failure) => (1, report::describe(&failure, options.format)),
        None => (0, format!("All {} boards passed.\n", spread.len() + rest.len())),
    })
}
