//! All the searching that this crate ever does. The results go to `OUT_DIR`.
//!
//! Numbers wider than a byte are written as Rust source, so that the byte order of the building
//! machine cannot leak in.

use std::collections::VecDeque;
use std::path::Path;
use std::{env, fs};

#[path = "src/rules.rs"]
mod rules;
#[path = "src/tools/mod.rs"]
mod tools;

use rules::{ALL_BLACK, ALL_WHITE, IMPOSSIBLE, better, chase, flips, image, left_over};

const BOARDS: usize = 1 << 16;
const SOLVABLE: usize = 1 << 12;

fn main() {
    tools::trim_the_archive();
    tools::link_the_command();
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/rules.rs");

    let either = search(&[ALL_WHITE, ALL_BLACK]);
    let white = search(&[ALL_WHITE]);
    let black = search(&[ALL_BLACK]);
    assert!(
        white.iter().eq(black.iter().rev()),
        "one table serves both colours"
    );

    emit(
        "min_moves.bin",
        either
            .iter()
            .map(|&presses| moves(presses))
            .collect::<Vec<u8>>(),
    );
    emit("compact.bin", compact(&either));
    emit("top_rows.bin", top_rows(&white));
    emit("puzzles_either.rs", puzzles(&either));
    emit("puzzles_white.rs", puzzles(&white));
    emit("puzzles_black.rs", puzzles(&black));
    emit("deals_either.bin", deals(&either, &[ALL_WHITE, ALL_BLACK]));
    emit("deals_white.bin", deals(&white, &[ALL_WHITE]));
    emit(
        "inversions.rs",
        format!(
            "{:?}",
            Vec::from_iter((0..16).map(|row| chase(ALL_BLACK, row)))
        ),
    );
    emit("quiet_sets.rs", quiet_sets());
    emit("repairs.rs", repairs());
    #[cfg(feature = "solutions")]
    emit("best_top_rows.rs", best_top_rows(&white));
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
            let next = board ^ flips(press);
            let presses = so_far ^ press;
            let slot = &mut best[usize::from(next)];
            if slot.is_none() {
                queue.push_back(next);
            }
            *slot = Some(slot.map_or(presses, |known| better(known, presses)));
        }
    }

    assert!(solvable(&best).all(|(board, presses)| goals.contains(&(board ^ flips(presses)))));
    // Whatever the lower three rows hold, exactly one top row makes the board solvable.
    assert!(
        solvable(&best)
            .map(|(board, _)| usize::from(board >> 4))
            .eq(0..SOLVABLE)
    );
    best
}

/// The solvable boards and their presses. A board's place among them is `board >> 4`.
fn solvable(best: &[Option<u16>]) -> impl Iterator<Item = (u16, u16)> {
    (0..=u16::MAX)
        .zip(best)
        .filter_map(|(board, &presses)| Some((board, presses?)))
}

fn moves(presses: Option<u16>) -> u8 {
    presses.map_or(IMPOSSIBLE, |presses| presses.count_ones() as u8)
}

/// A byte for each solvable board: its own top row in the low half, and its answer in the high.
fn compact(best: &[Option<u16>]) -> Vec<u8> {
    let entry = |(board, presses)| (moves(Some(presses)) << 4) | (board as u8 & 15);
    solvable(best).map(entry).collect()
}

/// Half a byte for each solvable board, the low half first: the top row of its presses.
fn top_rows(white: &[Option<u16>]) -> Vec<u8> {
    assert!(solvable(white).all(|(board, presses)| chase(board, presses & 15) == presses));
    let rows: Vec<u8> = solvable(white)
        .map(|(_, presses)| presses as u8 & 15)
        .collect();
    rows.chunks(2)
        .map(|pair| pair[0] | (pair[1] << 4))
        .collect()
}

/// A `phf::Map<u16, u16>` from each solvable board to a bit for each top row of a best solution.
#[cfg(feature = "solutions")]
fn best_top_rows(white: &[Option<u16>]) -> String {
    let mut map = phf_codegen::Map::new();
    for (board, best) in solvable(white) {
        let rows = (0..16).filter(|&row| chase(board, row).count_ones() == best.count_ones());
        map.entry(board, rows.map(|row| 1 << row).sum::<u16>().to_string());
    }
    map.build().to_string()
}

/// A `&[&[Board]]`: for each number of presses, the boards that need it, in ascending order.
/// They are parts of one array, since a linker cannot drop a short list that nobody uses.
fn puzzles(best: &[Option<u16>]) -> String {
    let mut boards = Vec::from_iter(solvable(best).map(|(board, set)| (set.count_ones(), board)));
    boards.sort();
    let (mut all, mut levels, mut start) = (String::new(), String::new(), 0);
    for level in boards.chunk_by(|a, b| a.0 == b.0) {
        all.extend(
            level
                .iter()
                .map(|(_, board)| format!("Board::from_bits({board}),")),
        );
        levels += &format!("ALL.split_at({start}).1.split_at({}).0,", level.len());
        start += level.len();
    }
    format!("{{ static ALL: [Board; {SOLVABLE}] = [{all}]; &[{levels}] }}")
}

/// The table of `src/deal.rs`. It has the lowest board of each puzzle, whichever of `goals` it is
/// drawn on, and however it is turned or mirrored.
fn deals(best: &[Option<u16>], goals: &[u16]) -> Vec<u8> {
    let is_lowest = |board| {
        goals
            .iter()
            .all(|goal| (0..8).all(|which| board <= image(board ^ goal, which)))
    };
    let puzzles = solvable(best).filter(|&(board, _)| is_lowest(board));
    let mut puzzles = Vec::from_iter(puzzles.map(|(board, set)| (set.count_ones(), board)));
    puzzles.sort();
    let start = |moves| 9 + puzzles.partition_point(|puzzle| puzzle.0 < moves) as u16;
    let mut entries = Vec::from_iter((0..9).map(start));
    entries.extend(puzzles.iter().map(|&(_, board)| chase(board, 0) >> 4));
    // An ESP8266 reads its flash in whole words.
    entries.resize(entries.len().next_multiple_of(8), 0);
    let bytes = |two: &[u16]| [two[0], (two[0] >> 8) | (two[1] << 4), two[1] >> 4];
    entries
        .chunks(2)
        .flat_map(bytes)
        .map(|byte| byte as u8)
        .collect()
}

/// A `[u16; 15]`: the sets of presses that change nothing, smallest first.
fn quiet_sets() -> String {
    let mut sets: Vec<u16> = (1..16).map(|row| chase(ALL_WHITE, row)).collect();
    assert!(
        sets.iter()
            .all(|&set| flips(set) == 0 && set.count_ones() % 2 == 0)
    );
    sets.sort_by_key(|set| set.count_ones());
    format!("{sets:?}")
}

/// A `[u16; 16]`: for each row that a chase can leave over, the best pieces to change to clear it.
/// Chasing is linear, so those are the pieces that leave the same row over by themselves.
fn repairs() -> String {
    let best = |row| {
        (0..=u16::MAX)
            .filter(|&pieces| left_over(pieces) == row)
            .reduce(better)
    };
    format!(
        "{:?}",
        Vec::from_iter((0..16).map(|row| best(row).expect("any row can be left")))
    )
}

fn emit(name: &str, contents: impl AsRef<[u8]>) {
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), contents).expect("OUT_DIR is writable");
}
