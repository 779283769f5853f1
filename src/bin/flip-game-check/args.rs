//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use flip_game::Board;
use lexopt::prelude::*;

use crate::boards::Scope;
use crate::format::Format;

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("flip-game-check ", env!("CARGO_PKG_VERSION"), "\n");
const MAX_JOBS: usize = 64;
const MAX_SECONDS: f64 = 86_400.0;

pub enum Command {
    Print(&'static str),
    WriteTests(PathBuf, Format),
    Check(Options),
}

pub struct Options {
    pub scope: Scope,
    pub format: Format,
    pub timeout: Duration,
    pub jobs: usize,
    pub json: bool,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

/// The flags that could be meant for us, if they come after the program.
const FLAGS_OF_A_CHECK: [&str; 7] = [
    "--quick",
    "--all",
    "--board",
    "--format",
    "--timeout",
    "--jobs",
    "--json",
];

pub fn parse(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let mut options = Options::with_no_program();
    let mut folder = None;
    let mut program = None;
    // The last argument that would mean nothing to `--write-tests`.
    let mut only_for_a_check = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Long("format" | "write-tests") => {}
            Long(flag) => only_for_a_check = Some(format!("--{flag}")),
            _ => only_for_a_check = Some("a program".into()),
        }
        match argument {
            Short('h') | Long("help") => return Ok(Command::Print(HELP)),
            Short('V') | Long("version") => return Ok(Command::Print(VERSION)),
            Long("all") => options.choose(Scope::All)?,
            Long("quick") => options.choose(Scope::Quick)?,
            Long("board") => options.choose(Scope::One(board(parser.value()?)?))?,
            Long("format") => options.format = format(parser.value()?)?,
            Long("timeout") => options.timeout = timeout(parser.value()?)?,
            Long("jobs") => options.jobs = jobs(parser.value()?)?,
            Long("json") => options.json = true,
            Long("write-tests") => folder = Some(parser.value()?),
            Value(name) => {
                program = Some(name);
                options.arguments = parser.raw_args()?.collect();
            }
            _ => return Err(argument.unexpected()),
        }
    }

    if let Some(folder) = folder {
        return match only_for_a_check {
            None => Ok(Command::WriteTests(folder.into(), options.format)),
            Some(other) => Err(format!("--write-tests cannot be used with {other}").into()),
        };
    }
    options.program =
        program.ok_or("name the program to check, as in: flip-game-check -- ./solution")?;
    Ok(Command::Check(options))
}

impl Options {
    fn with_no_program() -> Self {
        let processors = thread::available_parallelism().map_or(1, usize::from);
        Self {
            scope: Scope::Usual,
            format: Format::Poj,
            timeout: Duration::from_secs(5),
            jobs: processors.min(MAX_JOBS),
            json: false,
            program: OsString::new(),
            arguments: Vec::new(),
        }
    }

    /// One of our flags among the program's arguments: `./solution --quick`.
    pub fn misplaced_flag(&self) -> Option<&str> {
        self.arguments
            .iter()
            .filter_map(|word| word.to_str()?.split('=').next())
            .find(|name| FLAGS_OF_A_CHECK.contains(name))
    }

    fn choose(&mut self, scope: Scope) -> Result<(), &'static str> {
        if self.scope != Scope::Usual && self.scope != scope {
            return Err("give only one of --all, --quick and --board");
        }
        self.scope = scope;
        Ok(())
    }
}

fn board(value: OsString) -> Result<Board, lexopt::Error> {
    let parsed = value.string()?.parse();
    parsed.map_err(|error| format!("--board: {error}").into())
}

fn format(value: OsString) -> Result<Format, lexopt::Error> {
    match value.to_str() {
        Some("poj") => Ok(Format::Poj),
        Some("zoj") => Ok(Format::Zoj),
        _ => Err(format!("--format takes poj or zoj, not {value:?}").into()),
    }
}

fn timeout(value: OsString) -> Result<Duration, lexopt::Error> {
    match value.parse() {
        Ok(seconds) if 0.0 < seconds && seconds <= MAX_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => {
            let rule = format!("--timeout takes seconds, above 0 and up to {MAX_SECONDS}");
            Err(format!("{rule}, not {value:?}").into())
        }
    }
}

fn jobs(value: OsString) -> Result<usize, lexopt::Error> {
    match value.parse() {
        Ok(jobs @ 1..=MAX_JOBS) => Ok(jobs),
        _ => Err(format!("--jobs takes 1 to {MAX_JOBS}, not {value:?}").into()),
    }
}
