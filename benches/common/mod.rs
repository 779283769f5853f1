//! Random boards, and timing that holds up on a noisy machine.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use flip_game::{Board, Presses};

/// It is false under `cargo test --all-targets`, which does not optimise.
pub fn is_bench() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// Half are solvable by construction, and half are uniformly random.
pub fn random_boards(count: usize) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(1753);
    let mut boards = Vec::new();
    for _ in 0..count {
        boards.push(if random.bool() {
            Board::WHITE.apply(Presses::from_bits(random.u16(..)))
        } else {
            Board::from_bits(random.u16(..))
        });
    }
    boards
}

/// The medians of one entry in a race.
pub struct Time {
    pub seconds: f64,
    /// It is to the first entry's time in the same round.
    pub ratio: f64,
}

/// Runs each of this many entries once a round, in shuffled turns, so that a slow
/// spell of the machine falls on all alike. `run` is given an entry's number.
pub fn race(rounds: usize, entries: usize, run: impl Fn(usize)) -> Vec<Time> {
    let mut order: Vec<usize> = (0..entries).collect();
    let mut all_rounds = vec![vec![0.0; entries]; rounds];
    for round in &mut all_rounds {
        fastrand::shuffle(&mut order);
        for &entry in &order {
            let started = Instant::now();
            run(entry);
            round[entry] = started.elapsed().as_secs_f64();
        }
    }
    (0..entries)
        .map(|entry| Time {
            seconds: median(all_rounds.iter().map(|round| round[entry])),
            ratio: median(all_rounds.iter().map(|round| round[entry] / round[0])),
        })
        .collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// Writes `source` to `file`, and compiles a program beside it.
pub fn compile(compiler: &str, file: &Path, source: &str) -> PathBuf {
    let program = file.with_extension("");
    fs::write(file, source).unwrap();
    let mut command = Command::new(compiler);
    command.arg("-O2").arg(file).arg("-o").arg(&program);
    succeed(&mut command);
    program
}
