//! Which boards are tried, and in what order.

use flip_game::{Board, Goal, puzzles};

use crate::args::Format;

/// The most boards in one run. Their text is under 4,096 bytes, which any empty pipe takes at
/// once, so a program that never reads cannot block us.
const BATCH: usize = 128;

/// The short spread that exposes the usual faults, and then the other boards, simplest first.
pub fn in_order(all: bool) -> (Vec<Board>, Vec<Board>) {
    let mut spread = [puzzles(Goal::Either, 0), puzzles(Goal::Either, 1)].concat();
    let harder = (2..=6).map(|moves| puzzles(Goal::Either, moves));
    let harder = harder.flat_map(|level| [level[0].bits(), level[level.len() / 3].bits()]);
    // A lone corner piece, and the judges' impossible sample.
    for bits in harder.chain([0x0001, 0x9b05]) {
        spread.extend([bits, !bits].map(Board::from_bits));
    }

    let others = (0..=u16::MAX).map(Board::from_bits).filter(|board| !spread.contains(board));
    let (mut rest, mut impossible): (Vec<_>, Vec<_>) =
        others.partition(|board| board.min_moves().is_some());
    let odd_pieces = |board: &Board| board.bits().count_ones().min(board.bits().count_zeros());
    rest.sort_by_key(|board| (board.min_moves(), odd_pieces(board)));
    impossible.sort_by_key(odd_pieces);
    rest.extend(impossible.into_iter().step_by(if all { 1 } else { 100 }));
    (spread, rest)
}

/// The boards for each run.
pub fn cases(spread: &[Board], rest: &[Board], format: Format) -> Vec<Vec<Board>> {
    let mut cases: Vec<_> = spread.iter().map(|&board| vec![board]).collect();
    match format {
        Format::Poj => cases.extend(rest.iter().map(|&board| vec![board])),
        Format::Zoj => {
            // In both directions, so that easy boards follow hard and impossible ones too.
            cases.extend([spread.to_vec(), spread.iter().rev().copied().collect()]);
            cases.extend(rest.chunks(BATCH).map(<[Board]>::to_vec));
        }
    }
    cases
}
