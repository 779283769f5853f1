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
    emit("compact.bin", compact(&table));

    #[cfg(feature = "solutions")]
    {
        let (white, black) = (search(&[ALL_WHITE]), search(&[ALL_BLACK]));
        assert!(white.iter().eq(black.iter().rev()), "one map serves both colours");
        emit("to_white.rs", solution_map(&white));
        emit("puzzles_either.rs", puzzles(&either));
        emit("puzzles_white.rs", puzzles(&white));
        emit("puzzles_black.rs", puzzles(&black));
    }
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

/// Whatever the lower three rows hold, exactly one top row makes the board solvable. So one byte
/// serves sixteen boards: that row in its low half, and its answer in its high half.
fn compact(table: &[u8]) -> Vec<u8> {
    let entry = |answers: &[u8]| {
        let mut solvable = (0..).zip(answers).filter(|&(_, &moves)| moves != IMPOSSIBLE);
        let (top_row, &moves) = solvable.next().expect("some top row is solvable");
        assert!(solvable.next().is_none() && moves < 16);
        (moves << 4) | top_row
    };
    table.chunks(16).map(entry).collect()
}

/// A `phf::Map<u16, u16>` from each solvable board to its presses. Like `puzzles`, it is Rust
/// source and not bytes, so that the byte order of the building machine cannot leak in.
#[cfg(feature = "solutions")]
fn solution_map(best: &[Option<u16>]) -> String {
    let mut map = phf_codegen::Map::new();
    for (board, presses) in (0..=u16::MAX).zip(best) {
        if let Some(presses) = presses {
            map.entry(board, presses.to_string());
        }
    }
    map.build().to_string()
}

/// A `&[&[Board]]`: for each number of presses, the boards that need it, in ascending order.
#[cfg(feature = "solutions")]
fn puzzles(best: &[Option<u16>]) -> String {
    let level = |level: u8| -> String {
        let boards = (0..BOARDS).filter(|&board| moves(best[board]) == level);
        boards.map(|board| format!("Board::from_bits({board}),")).collect::<Vec<_>>().concat()
    };
    let levels: Vec<_> = (0..).map(level).take_while(|boards| !boards.is_empty()).collect();
    format!("&[&[{}]]", levels.join("], &["))
}

fn emit(name: &str, contents: impl AsRef<[u8]>) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), contents).expect("OUT_DIR is writable");
}
