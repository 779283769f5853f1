//! Which boards are tried, and in what order.

use flip_game::{Board, Cell, board};

use crate::format::Format;

/// The most boards in one run.
const BATCH: usize = 128;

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

/// Boards of 2 to 6 presses, fewest first. Most have their best solution under just one first row.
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

/// The few boards that expose the usual faults. `tests/check/spread.rs` proves that they do.
pub fn spread() -> Vec<Board> {
    let finished = [0x0000, 0xffff].map(Board::from_bits);
    let pressed =
        Cell::ALL.map(|cell| finished[usize::from(cell.row() % 2 == cell.col() % 2)].press(cell));
    [
        &finished[..],
        &pressed,
        &HARDER.map(Board::from_bits),
        &IMPOSSIBLE.map(Board::from_bits),
    ]
    .concat()
}

/// As many boards from beyond the spread, hardest first: easy boards follow impossible ones here.
pub fn second_spread() -> Vec<Board> {
    beyond_the_spread(100)
        .into_iter()
        .step_by(75)
        .rev()
        .collect()
}

pub fn singly(boards: impl IntoIterator<Item = Board>) -> Vec<Case> {
    boards.into_iter().map(|board| vec![board]).collect()
}

/// The spread, and then the other boards, simplest first.
pub fn cases(scope: Scope, format: Format) -> Vec<Case> {
    let rest = match scope {
        Scope::One(board) => return singly([board]),
        Scope::Quick => Vec::new(),
        Scope::Usual => beyond_the_spread(100),
        Scope::All => beyond_the_spread(1),
    };
    let mut cases = singly(spread());
    match format {
        Format::Poj => cases.extend(singly(rest)),
        Format::Zoj => {
            // In both directions, so that easy boards follow hard and impossible ones too.
            cases.extend([spread(), spread().into_iter().rev().collect()]);
            cases.extend(rest.chunks(BATCH).map(Case::from));
        }
    }
    cases
}

/// All solvable boards, and one in every `step` impossible ones.
fn beyond_the_spread(step: usize) -> Vec<Board> {
    let spread = spread();
    let others = (0..=u16::MAX)
        .map(Board::from_bits)
        .filter(|board| !spread.contains(board));
    let (mut rest, mut impossible): (Vec<_>, Vec<_>) =
        others.partition(|board| board.min_moves().is_some());
    let odd_pieces = |board: &Board| board.bits().count_ones().min(board.bits().count_zeros());
    rest.sort_by_key(|board| (board.min_moves(), odd_pieces(board)));
    impossible.sort_by_key(odd_pieces);
    rest.extend(impossible.into_iter().step_by(step));
    rest
}

/// How many different boards the cases hold.
pub fn count(cases: &[Case]) -> usize {
    cases
        .iter()
        .flatten()
        .collect::<std::collections::HashSet<_>>()
        .len()
}
