//! Which boards are tried, and in what order.

use std::collections::HashSet;

use flip_game::{Board, Cell, board};

use crate::format::Format;

/// The most boards in one run.
const BATCH: usize = 128;
/// A usual check tries one in this many of the impossible boards.
const IMPOSSIBLE_STEP: usize = 100;
/// One in this many of the boards beyond the quick set makes a second as large.
const SECOND_QUICK_SET_STEP: usize = 75;

/// The samples in the judges' statements.
pub const SAMPLES: [Board; 2] = [board!("bwbw/wwww/bbwb/bwwb"), board!("bwwb/bbwb/bwwb/bwww")];

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    One(Board),
    Quick,
    Usual,
    All,
}

/// The boards of one run.
pub type Case = Vec<Board>;

/// Boards of 2 to 6 presses, fewest first. Most have their best solution under
/// just one first row.
const HARDER: [u16; 30] = [
    0x0069, 0x69ff, 0x7bb7, 0xedde, 0x1232, 0x2321, 0x7b3b, 0xa1ff, 0xa700, 0xb3b7, 0xff1a, 0xff85,
    0x0819, 0x3005, 0x5003, 0x9180, 0x9810, 0xfe76, 0x0f06, 0x2aa2, 0x2cc2, 0x4dbb, 0x90ff, 0x9f0f,
    0xb33b, 0xbbd4, 0xdccd, 0xff09, 0x4050, 0xee6b,
];
/// One board from each class of those that no presses can solve.
const IMPOSSIBLE: [u16; 15] = [
    0x0001, 0x0010, 0x2000, 0xbfff, 0xf7ff, 0xfeff, 0xff7f, 0xffbf, 0xffdf, 0xfff7, 0xfffb, 0xfffd,
    0x0600, 0x7dff, 0xf77f,
];

/// The few boards that expose the usual faults. `tests/check/quick_set.rs`
/// proves that they do.
pub fn quick_set() -> Vec<Board> {
    let mut boards = vec![Board::WHITE, Board::BLACK];
    // A single press of each cell. The colours alternate as on a chessboard.
    for cell in Cell::ALL {
        let is_a_black_square = cell.row() % 2 == cell.col() % 2;
        let finished = if is_a_black_square {
            Board::BLACK
        } else {
            Board::WHITE
        };
        boards.push(finished.press(cell));
    }
    boards.extend(HARDER.map(Board::from_bits));
    boards.extend(IMPOSSIBLE.map(Board::from_bits));
    boards
}

/// As many other boards, hardest first. So easy boards follow impossible ones,
/// which shows state that leaks from case to case.
pub fn second_quick_set() -> Vec<Board> {
    let others = beyond_the_quick_set(IMPOSSIBLE_STEP).into_iter();
    others.step_by(SECOND_QUICK_SET_STEP).rev().collect()
}

/// A case for each board.
pub fn singly(boards: impl IntoIterator<Item = Board>) -> Vec<Case> {
    boards.into_iter().map(|board| vec![board]).collect()
}

/// The quick set, and then the other boards, simplest first.
pub fn cases(scope: Scope, format: Format) -> Vec<Case> {
    let rest = match scope {
        Scope::One(board) => return singly([board]),
        Scope::Quick => Vec::new(),
        Scope::Usual => beyond_the_quick_set(IMPOSSIBLE_STEP),
        Scope::All => beyond_the_quick_set(1),
    };
    let mut cases = singly(quick_set());
    match format {
        Format::Poj => cases.extend(singly(rest)),
        Format::Zoj => {
            // In both directions, so that easy boards follow hard and
            // impossible ones too.
            cases.push(quick_set());
            cases.push(quick_set().into_iter().rev().collect());
            cases.extend(rest.chunks(BATCH).map(Case::from));
        }
    }
    cases
}

/// The other solvable boards, and then one in every `step` impossible ones.
fn beyond_the_quick_set(step: usize) -> Vec<Board> {
    let quick_set = quick_set();
    let mut solvable = Vec::new();
    let mut impossible = Vec::new();
    for board in (0..=u16::MAX).map(Board::from_bits) {
        if quick_set.contains(&board) {
            continue;
        }
        match board.min_moves() {
            Some(_) => solvable.push(board),
            None => impossible.push(board),
        }
    }
    solvable.sort_by_key(|board| (board.min_moves(), pieces_of_the_rarer_colour(board)));
    impossible.sort_by_key(pieces_of_the_rarer_colour);
    let some_impossible = impossible.into_iter().step_by(step);
    solvable.into_iter().chain(some_impossible).collect()
}

/// A board with few of these is easy to work through by hand.
fn pieces_of_the_rarer_colour(board: &Board) -> u32 {
    board.bits().count_ones().min(board.bits().count_zeros())
}

/// How many different boards the cases hold.
pub fn count(cases: &[Case]) -> usize {
    let different: HashSet<&Board> = cases.iter().flatten().collect();
    different.len()
}
