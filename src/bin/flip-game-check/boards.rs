//! Which boards are tried, and in what order.

use flip_game::{Board, Goal, board, puzzles};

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

/// The few boards that expose the usual faults.
pub fn spread() -> Vec<Board> {
    let mut spread = [puzzles(Goal::Either, 0), puzzles(Goal::Either, 1)].concat();
    let harder = (2..=6).map(|moves| puzzles(Goal::Either, moves));
    let harder = harder.flat_map(|level| [level[0], level[level.len() / 3]]);
    for board in harder.chain([board!("bwww/wwww/wwww/wwww"), SAMPLES[0]]) {
        spread.extend([board, !board]);
    }
    spread
}

/// In both directions, so that easy boards follow hard and impossible ones too.
pub fn spread_together() -> [Case; 2] {
    [spread(), spread().into_iter().rev().collect()]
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
            cases.extend(spread_together());
            cases.extend(rest.chunks(BATCH).map(Case::from));
        }
    }
    cases
}

/// All solvable boards, and one in every `step` impossible ones.
fn beyond_the_spread(step: usize) -> Vec<Board> {
    let spread = spread();
    let others = (0..=u16::MAX).map(Board::from_bits).filter(|board| !spread.contains(board));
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
    cases.iter().flatten().collect::<std::collections::HashSet<_>>().len()
}
