//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use lexopt::prelude::*;

use crate::boards::Scope;
use crate::format::Format;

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

pub fn parse(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let mut options = Options {
        scope: Scope::Usual,
        format: Format::Poj,
        timeout: Duration::from_secs(5),
        jobs: thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MAX_JOBS),
        json: false,
        program: OsString::new(),
        arguments: Vec::new(),
    };
    let mut folder = None;
    let mut program = None;
    // The last argument that is only about running a program.
    let mut about_a_run = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Long("format" | "write-tests") => {}
            Long(flag) => about_a_run = Some(format!("--{flag}")),
            _ => about_a_run = Some("a program".into()),
        }
        match argument {
            Short('h') | Long("help") => return Ok(Command::Print(include_str!("help.txt"))),
            Short('V') | Long("version") => {
                let version = concat!("flip-game-check ", env!("CARGO_PKG_VERSION"), "\n");
                return Ok(Command::Print(version));
            }
            Long("all") => options.choose(Scope::All)?,
            Long("quick") => options.choose(Scope::Quick)?,
            Long("board") => {
                let board = parser.value()?.string()?.parse();
                options.choose(Scope::One(
                    board.map_err(|error| format!("--board: {error}"))?,
                ))?;
            }
            Long("json") => options.json = true,
            Long("write-tests") => folder = Some(parser.value()?),
            Long("format") => {
                let formats = [Format::Poj, Format::Zoj];
                options.format = value(&mut parser, "--format takes poj or zoj", |text| {
                    formats.into_iter().find(|format| format.name() == text)
                })?;
            }
            Long("timeout") => {
                let rule = format!("--timeout takes seconds, above 0 and up to {MAX_SECONDS}");
                options.timeout = Duration::from_secs_f64(value(&mut parser, &rule, |text| {
                    text.parse()
                        .ok()
                        .filter(|&seconds| 0.0 < seconds && seconds <= MAX_SECONDS)
                })?);
            }
            Long("jobs") => {
                let rule = format!("--jobs takes 1 to {MAX_JOBS}");
                options.jobs = value(&mut parser, &rule, |text| {
                    text.parse()
                        .ok()
                        .filter(|jobs| (1..=MAX_JOBS).contains(jobs))
                })?;
            }
            Value(name) => {
                program = Some(name);
                options.arguments = parser.raw_args()?.collect();
            }
            _ => return Err(argument.unexpected()),
        }
    }
    match (folder, about_a_run, program) {
        (Some(folder), None, _) => Ok(Command::WriteTests(folder.into(), options.format)),
        (Some(_), Some(other), _) => {
            Err(format!("--write-tests cannot be used with {other}").into())
        }
        (None, _, Some(program)) => Ok(Command::Check(Options { program, ..options })),
        _ => Err("name the program to check, as in: flip-game-check -- ./solution".into()),
    }
}

impl Options {
    /// One of our flags among the program's arguments, as in `./solution --quick`.
    pub fn misplaced_flag(&self) -> Option<&str> {
        let ours = [
            "--quick",
            "--all",
            "--board",
            "--format",
            "--timeout",
            "--jobs",
            "--json",
        ];
        let mut names = self
            .arguments
            .iter()
            .filter_map(|word| word.to_str()?.split('=').next());
        names.find(|name| ours.contains(name))
    }

    fn choose(&mut self, scope: Scope) -> Result<(), &'static str> {
        if self.scope != Scope::Usual && self.scope != scope {
            return Err("give only one of --all, --quick and --board");
        }
        self.scope = scope;
        Ok(())
    }
}

fn value<T>(
    parser: &mut lexopt::Parser,
    rule: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, lexopt::Error> {
    let value = parser.value()?;
    value
        .to_str()
        .and_then(read)
        .ok_or_else(|| format!("{rule}, not {value:?}").into())
}
