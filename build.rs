//! All the searching that this crate ever does. The results go to `OUT_DIR`.

use std::collections::VecDeque;
use std::path::Path;
use std::{env, fs};

#[path = "src/rules.rs"]
mod rules;
use rules::{ALL_BLACK, ALL_WHITE, IMPOSSIBLE, flips};

const BOARDS: usize = 1 << 16;
const SOLVABLE: usize = 1 << 12;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/rules.rs");

    let either = search(&[ALL_WHITE, ALL_BLACK]);
    let table: Vec<u8> = either.iter().map(|&presses| moves(presses)).collect();
    assert!(table.iter().eq(table.iter().rev()), "colours are alike");
    emit("min_moves.bin", &table);
}

/// Each board's best presses to one of `goals`: the fewest, then the lowest mask.
///
/// A press undoes itself, so a breadth-first search outward from the goals finds them.
fn search(goals: &[u16]) -> Vec<Option<u16>> {
    let mut best = vec![None; BOARDS];
    let mut queue = VecDeque::new();
    for &goal in goals {
        best[usize::from(goal)] = Some(0u16);
        queue.push_back(goal);
    }
    while let Some(board) = queue.pop_front() {
        let so_far = best[usize::from(board)].expect("a queued board was reached");
        for press in (0..16).map(|cell| 1 << cell) {
            let (next, presses) = (board ^ flips(press), so_far ^ press);
            let slot = &mut best[usize::from(next)];
            if slot.is_none() {
                queue.push_back(next);
            }
            *slot = Some(slot.map_or(presses, |known| rules::better(known, presses)));
        }
    }

    assert_eq!(best.iter().flatten().count(), SOLVABLE);
    for (board, presses) in (0..=u16::MAX).zip(&best) {
        assert!(presses.is_none_or(|presses| goals.contains(&(board ^ flips(presses)))));
    }
    best
}

fn moves(presses: Option<u16>) -> u8 {
    presses.map_or(IMPOSSIBLE, |presses| presses.count_ones() as u8)
}

fn emit(name: &str, contents: impl AsRef<[u8]>) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), contents).expect("OUT_DIR is writable");
}
