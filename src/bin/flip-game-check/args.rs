//! The command line.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use lexopt::prelude::*;

const MAX_JOBS: usize = 64;
const MAX_SECONDS: f64 = 86_400.0;

pub enum Command {
    Print(&'static str),
    Check(Options),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Poj,
    Zoj,
}

pub struct Options {
    pub all: bool,
    pub format: Format,
    pub timeout: Duration,
    pub jobs: usize,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

pub fn parse(mut parser: lexopt::Parser) -> Result<Command, lexopt::Error> {
    let (mut all, mut format, mut timeout) = (false, Format::Poj, Duration::from_secs(5));
    let mut jobs = thread::available_parallelism().map_or(1, usize::from).min(MAX_JOBS);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Print(include_str!("help.txt"))),
            Short('V') | Long("version") => {
                let version = concat!("flip-game-check ", env!("CARGO_PKG_VERSION"), "\n");
                return Ok(Command::Print(version));
            }
            Long("all") => all = true,
            Long("format") => {
                format = value(&mut parser, "--format takes poj or zoj", |text| match text {
                    "poj" => Some(Format::Poj),
                    "zoj" => Some(Format::Zoj),
                    _ => None,
                })?;
            }
            Long("timeout") => {
                let rule = format!("--timeout takes seconds, above 0 and up to {MAX_SECONDS}");
                timeout = Duration::from_secs_f64(value(&mut parser, &rule, |text| {
                    text.parse().ok().filter(|&seconds| 0.0 < seconds && seconds <= MAX_SECONDS)
                })?);
            }
            Long("jobs") => {
                jobs = value(&mut parser, &format!("--jobs takes 1 to {MAX_JOBS}"), |text| {
                    text.parse().ok().filter(|jobs| (1..=MAX_JOBS).contains(jobs))
                })?;
            }
            Value(program) => {
                let arguments = parser.raw_args()?.collect();
                return Ok(Command::Check(Options {
                    all,
                    format,
                    timeout,
                    jobs,
                    program,
                    arguments,
                }));
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Err("name the program to check, as in: flip-game-check -- ./solution".into())
}

fn value<T>(
    parser: &mut lexopt::Parser,
    rule: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<T, lexopt::Error> {
    let value = parser.value()?;
    value.to_str().and_then(read).ok_or_else(|| format!("{rule}, not {value:?}").into())
}

impl Options {
    /// The message for a program that cannot be run.
    pub fn blame(&self, error: &io::Error) -> String {
        let path = Path::new(&self.program);
        let name = path.display();
        let hint = match error.kind() {
            io::ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
                format!("\nFor the file in this folder, write ./{name}")
            }
            _ if path.is_file() => "\nCompile source code first, or name its interpreter.".into(),
            _ => String::new(),
        };
        format!("cannot run {name}: {error}{hint}")
    }
}
