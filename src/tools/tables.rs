//! Writes the smaller tables, from the results of the searches in `build.rs`.
//!
//! Most rest on one fact: whatever the lower three rows hold, exactly one top
//! row makes the board solvable. So 4,096 boards are solvable, and the twelve
//! bits of the lower rows number them, in ascending order.
//!
//! Numbers wider than a byte are written as Rust source, so that the byte order
//! of the building machine cannot leak in.

use super::deal_table::deal_table;
use super::solved::{Solved, by_difficulty};
use super::write_out;
use crate::rules::{ALL_BLACK, ALL_WHITE, better, chase, flips, left_over, lower_rows, top_row};

const SOLVABLE: usize = 1 << 12;
/// The number of ways to colour one row, or to press it.
const ROW_PATTERNS: u16 = 1 << 4;

/// Each argument holds the best presses of every board to that goal.
pub fn write(to_either: &[Option<u16>], to_white: &[Option<u16>], to_black: &[Option<u16>]) {
    // To invert every board reverses their order. The library relies on this,
    // and solves to black with the tables to white.
    assert!(to_white.iter().eq(to_black.iter().rev()));
    let either = solvable(to_either);
    let white = solvable(to_white);
    let black = solvable(to_black);

    write_out("compact_either.bin", compact(&either));
    write_out("compact_white.bin", compact(&white));
    write_out("compact_black.bin", compact(&black));
    write_out("top_rows.bin", top_rows(&white));
    #[cfg(feature = "solutions")]
    write_out("best_bottom_rows.rs", best_bottom_rows(&white));
    write_out("puzzles_either.rs", puzzle_lists(&either));
    write_out("puzzles_white.rs", puzzle_lists(&white));
    write_out("puzzles_black.rs", puzzle_lists(&black));
    write_out(
        "deals_either.bin",
        deal_table(&either, &[ALL_WHITE, ALL_BLACK]),
    );
    write_out("deals_white.bin", deal_table(&white, &[ALL_WHITE]));
    write_out("inversions.rs", array(&inversions()));
    write_out("quiet_sets.rs", array(&quiet_sets()));
    write_out("repairs.rs", array(&repairs()));
}

/// The solvable boards, each at the place that its lower rows name.
fn solvable(best: &[Option<u16>]) -> Vec<Solved> {
    let mut all = Vec::new();
    for (board, presses) in (0..=u16::MAX).zip(best) {
        if let Some(presses) = *presses {
            assert_eq!(usize::from(lower_rows(board)), all.len());
            all.push(Solved { board, presses });
        }
    }
    assert_eq!(all.len(), SOLVABLE);
    all
}

/// The table of `src/compact.rs` and of `--export c-compact`: a byte for each
/// solvable board.
///
/// ```text
/// the board 0x19b9, which needs 4:   table[0x19b] = 0x49
///                                                     │└─ its own top row
///                                                     └── its answer
/// ```
///
/// A board with the same lower rows and another top row is impossible.
fn compact(boards: &[Solved]) -> Vec<u8> {
    boards
        .iter()
        .map(|solved| (solved.moves() << 4) | top_row(solved.board) as u8)
        .collect()
}

/// The table of `src/solve.rs`: the top row of each board's best presses to
/// white. `chase` finds the other presses from it.
///
/// A row takes half a byte. Boards 0 and 1 share the first byte, with board 0
/// in its low half, and so on.
fn top_rows(to_white: &[Solved]) -> Vec<u8> {
    let mut rows = Vec::new();
    for &Solved { board, presses } in to_white {
        assert_eq!(chase(board, top_row(presses)), presses);
        rows.push(top_row(presses) as u8);
    }
    rows.chunks(2).map(|two| two[0] | (two[1] << 4)).collect()
}

/// The `phf::Map<u16, u16>` of `src/solutions.rs`. Its keys are the solvable
/// boards. Bit `n` of a value is set if a shortest way to white has `n` for
/// its bottom row of presses.
#[cfg(feature = "solutions")]
fn best_bottom_rows(to_white: &[Solved]) -> String {
    let mut map = phf_codegen::Map::new();
    for &Solved { board, presses } in to_white {
        let mut best_rows: u16 = 0;
        for row in 0..ROW_PATTERNS {
            let way = crate::rules::chase_upwards(board, row);
            assert_eq!(flips(way), board);
            if way.count_ones() == presses.count_ones() {
                best_rows |= 1 << row;
            }
        }
        map.entry(board, best_rows.to_string());
    }
    map.build().to_string()
}

/// The `&[&[Board]]` of `src/puzzles.rs`: for each number of presses, the
/// boards that need it. Its source has this shape:
///
/// ```text
/// { static ALL: [Board; 4096] = [level 0, level 1, …]; &[ALL[0..1], ALL[1..17], …] }
/// ```
///
/// The lists are slices of one array, since a linker cannot drop a short list
/// that nobody uses. A constant cannot index by a range, so each slice is
/// written with `split_at`.
fn puzzle_lists(boards: &[Solved]) -> String {
    let sorted = by_difficulty(boards);
    let mut all = String::new();
    for Solved { board, .. } in &sorted {
        all += &format!("Board::from_bits({board}),");
    }

    let mut slices = String::new();
    let mut start = 0;
    for level in sorted.chunk_by(|a, b| a.moves() == b.moves()) {
        let length = level.len();
        slices += &format!("ALL.split_at({start}).1.split_at({length}).0,");
        start += length;
    }
    format!("{{ static ALL: [Board; {SOLVABLE}] = [{all}]; &[{slices}] }}")
}

/// For each top row, the set of presses that starts with it and flips every
/// piece.
fn inversions() -> Vec<u16> {
    (0..ROW_PATTERNS).map(|row| chase(ALL_BLACK, row)).collect()
}

/// The sets of presses that change nothing, smallest first. There is one for
/// each top row, and the empty set is left out. `--explain` proves with them
/// that a board is impossible, and needs each to have an even size.
fn quiet_sets() -> Vec<u16> {
    let mut sets = Vec::new();
    for row in 1..ROW_PATTERNS {
        let set = chase(ALL_WHITE, row);
        assert!(flips(set) == 0 && set.count_ones() % 2 == 0);
        sets.push(set);
    }
    sets.sort_by_key(|set| set.count_ones());
    sets
}

/// The table of `src/repair.rs`. For each last row that a chase can leave over,
/// it has the fewest pieces to change so that none is left.
///
/// What two boards leave over adds up by exclusive or. So those pieces, on an
/// otherwise white board, leave that same row over.
fn repairs() -> Vec<u16> {
    let mut repairs = Vec::new();
    for row in 0..usize::from(ROW_PATTERNS) {
        let changes = (0..=u16::MAX).filter(|&pieces| left_over(pieces) == row);
        repairs.push(changes.reduce(better).expect("any row can be left over"));
    }
    repairs
}

/// The Rust source of an array.
fn array(numbers: &[u16]) -> String {
    format!("{numbers:?}")
}
