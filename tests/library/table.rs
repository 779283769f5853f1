//! The answer tables, on every board.

use flip_game::{Board, IMPOSSIBLE, MIN_MOVES, compact};

use crate::oracle;

#[test]
fn every_board_has_the_oracles_answer() {
    for bits in 0..=u16::MAX {
        let expected = oracle::min_moves(bits);
        assert_eq!(Board::from_bits(bits).min_moves(), expected, "{bits:#06x}");
        assert_eq!(
            compact::min_moves(Board::from_bits(bits)),
            expected,
            "{bits:#06x}"
        );
        assert_eq!(MIN_MOVES[usize::from(bits)], expected.unwrap_or(255));
    }
}

#[test]
fn histogram() {
    let count = |moves| MIN_MOVES.iter().filter(|&&entry| entry == moves).count();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, IMPOSSIBLE].map(count),
        [2, 32, 228, 880, 1562, 1136, 256, 61440]
    );
}
