//! The table of `src/deal.rs`, which is small enough for an 8-bit chip.
//!
//! It holds each puzzle once: dealing turns and mirrors it. Its entries have
//! twelve bits. To white, they are:
//!
//! ```text
//! entry   0   1   2  …   8  │    9    │ 10  11  12 │ 13 …
//! holds   9  10  13  … 611  │ puzzle  │  puzzles   │ puzzles
//!         where each level  │ of 0    │  of 1      │ of 2 …
//!         starts            │ presses │  press     │
//! ```
//!
//! A level ends where the next starts. A puzzle is stored as the one set of
//! presses that makes it and has an empty top row, which leaves twelve bits.

use super::solved::{Solved, by_difficulty};
use crate::rules::{chase, image, lower_rows};

/// A board has this many turns and mirror images, counting itself.
const IMAGES: u16 = 8;
/// The levels run from 0 to 7 presses, and one more start ends the last.
const LEVEL_STARTS: u8 = 9;
/// An ESP8266 reads its flash in words of four bytes. This many entries fill
/// three whole words.
const ENTRIES_IN_WHOLE_WORDS: usize = 8;

/// `boards` are all the solvable ones, with their best presses to `goals`.
pub fn deal_table(boards: &[Solved], goals: &[u16]) -> Vec<u8> {
    let mut puzzles = by_difficulty(boards);
    puzzles.retain(|solved| is_lowest_of_its_puzzle(solved.board, goals));

    let mut entries = level_starts(&puzzles);
    for puzzle in &puzzles {
        entries.push(lower_rows(chase(puzzle.board, 0)));
    }
    entries.resize(entries.len().next_multiple_of(ENTRIES_IN_WHOLE_WORDS), 0);
    pack_12_bits(&entries)
}

/// A board's turns and mirror images are the same puzzle. If black is a goal
/// as well as white, so are their inverses, which are `board ^ ALL_BLACK`.
fn is_lowest_of_its_puzzle(board: u16, goals: &[u16]) -> bool {
    goals
        .iter()
        .all(|goal| (0..IMAGES).all(|which| board <= image(board ^ goal, which)))
}

fn level_starts(puzzles: &[Solved]) -> Vec<u16> {
    let mut starts = Vec::new();
    for moves in 0..LEVEL_STARTS {
        let easier = puzzles.iter().filter(|puzzle| puzzle.moves() < moves);
        starts.push(u16::from(LEVEL_STARTS) + easier.count() as u16);
    }
    starts
}

/// Two entries take three bytes, with the low bits first: `0xabc` and `0xdef`
/// become `bc`, `fa`, `de`.
fn pack_12_bits(entries: &[u16]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for two in entries.chunks(2) {
        let both = u32::from(two[0]) | (u32::from(two[1]) << 12);
        bytes.extend(&both.to_le_bytes()[..3]);
    }
    bytes
}
