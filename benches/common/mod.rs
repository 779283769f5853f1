//! Random boards, and timing that holds up on a noisy machine.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use flip_game::{Board, Presses};

/// False under `cargo test --all-targets`, which runs benchmarks without optimising them.
pub fn is_bench() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// Half are solvable by construction, and half are uniformly random.
pub fn random_boards(count: usize) -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(1753);
    let board = |_| match random.bool() {
        true => Board::default().apply(Presses::from_bits(random.u16(..))),
        false => Board::from_bits(random.u16(..)),
    };
    (0..count).map(board).collect()
}

/// Runs the entries in shuffled turns. For each: its median seconds, and its median ratio to the
/// first entry in the same round.
pub fn race<const N: usize>(rounds: usize, entries: [&dyn Fn(); N]) -> [(f64, f64); N] {
    let mut order: [usize; N] = std::array::from_fn(|index| index);
    let mut seconds = vec![[0.0; N]; rounds];
    for round in &mut seconds {
        fastrand::shuffle(&mut order);
        for index in order {
            let started = Instant::now();
            entries[index]();
            round[index] = started.elapsed().as_secs_f64();
        }
    }
    let median = |value: &dyn Fn(&[f64; N]) -> f64| {
        let mut values: Vec<f64> = seconds.iter().map(value).collect();
        values.sort_by(f64::total_cmp);
        values[rounds / 2]
    };
    std::array::from_fn(|at| {
        (
            median(&|round| round[at]),
            median(&|round| round[at] / round[0]),
        )
    })
}

pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// Writes `source` to `file`, and compiles a program beside it.
pub fn compile(compiler: &str, file: &Path, source: &str) -> PathBuf {
    let program = file.with_extension("");
    fs::write(file, source).unwrap();
    succeed(
        Command::new(compiler)
            .arg("-O2")
            .arg(file)
            .arg("-o")
            .arg(&program),
    );
    program
}
