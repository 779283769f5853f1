//! Gives the program some boards, and decides whether it was right.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use flip_game::Board;

use crate::args::{Format, Options};
use crate::process::{self, End, Run};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    WrongForm,
    Crash(ExitStatus),
    TimeOut(Duration),
    Flood,
}

pub struct Failure {
    pub verdict: Verdict,
    pub boards: Vec<Board>,
    pub run: Run,
}

pub struct Judge<'a> {
    pub options: &'a Options,
    /// The signal that asked us to stop, or 0.
    caught: &'a AtomicUsize,
    /// The longest that a single board has taken to pass.
    slowest_micros: AtomicU64,
}

impl<'a> Judge<'a> {
    pub fn new(options: &'a Options, caught: &'a AtomicUsize) -> Self {
        Self { options, caught, slowest_micros: AtomicU64::new(0) }
    }

    pub fn test(&self, boards: &[Board]) -> io::Result<Option<Failure>> {
        self.test_unless(boards, || false)
    }

    /// Fails with `Interrupted` as soon as `unwanted` is true.
    pub fn test_unless(
        &self,
        boards: &[Board],
        unwanted: impl Fn() -> bool,
    ) -> io::Result<Option<Failure>> {
        let Options { program, arguments, format, timeout, .. } = self.options;
        // A batch must not time out merely because each of its boards takes a while.
        let slowest = Duration::from_micros(self.slowest_micros.load(Relaxed));
        let limit = *timeout + slowest * 2 * (boards.len() as u32 - 1);
        let started = Instant::now();
        let run = process::run(
            Command::new(program).args(arguments),
            input(boards, *format).as_bytes(),
            limit,
            || self.caught.load(Relaxed) != 0 || unwanted(),
        )?;
        let verdict = match run.end {
            End::TimedOut => Some(Verdict::TimeOut(limit)),
            End::Flooded => Some(Verdict::Flood),
            End::Exited(status) if !status.success() => Some(Verdict::Crash(status)),
            End::Exited(_) => compare(&String::from_utf8_lossy(&run.output), &expected(boards)),
        };
        if verdict.is_none() && boards.len() == 1 {
            self.slowest_micros.fetch_max(started.elapsed().as_micros() as u64, Relaxed);
        }
        Ok(verdict.map(|verdict| Failure { verdict, boards: boards.to_vec(), run }))
    }
}

pub fn input(boards: &[Board], format: Format) -> String {
    let rows = boards.iter().map(|board| format!("{board:#}\n")).collect::<Vec<_>>().join("\n");
    match format {
        Format::Poj => rows,
        Format::Zoj => format!("{}\n\n{rows}", boards.len()),
    }
}

pub fn expected(boards: &[Board]) -> String {
    let answer = |board: &Board| match board.min_moves() {
        Some(moves) => format!("{moves}\n"),
        None => "Impossible\n".into(),
    };
    boards.iter().map(answer).collect::<Vec<_>>().join("\n")
}

fn compare(output: &str, expected: &str) -> Option<Verdict> {
    if lines(output).eq(lines(expected)) {
        None
    } else if answers(output).eq(answers(expected)) {
        Some(Verdict::WrongForm)
    } else {
        Some(Verdict::WrongAnswer)
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The numbers, and `None` for "impossible" in any case, whatever stands around them.
fn answers(text: &str) -> impl Iterator<Item = Option<i128>> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter_map(|word| match word.eq_ignore_ascii_case("impossible") {
        true => Some(None),
        false => word.parse().ok().map(Some),
    })
}
