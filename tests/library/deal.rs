//! Dealing, for every goal, length and `random`.

use std::collections::{BTreeMap, BTreeSet};

use flip_game::{Board, deal};

use crate::oracle;
use crate::solutions::GOALS;

/// One name for a board's turns and mirror images, and for their inverses if
/// `both_colours`.
fn puzzle(bits: u16, both_colours: bool) -> u16 {
    let lowest = |bits: u16| if both_colours { bits.min(!bits) } else { bits };
    oracle::images(bits).map(lowest).min().unwrap()
}

#[test]
fn it_deals_just_the_boards_of_that_length_and_each_puzzle_as_often() {
    for (goal, grids) in GOALS {
        let solutions = oracle::solutions(grids);
        let puzzles = Vec::from_iter((0..=u16::MAX).map(|bits| puzzle(bits, grids.len() == 2)));
        let length = |bits: u16| solutions[usize::from(bits)].map(|set| set.count_ones() as u8);
        assert_eq!(
            (0..=u16::MAX).filter_map(length).max(),
            Some(goal.max_moves())
        );
        for moves in 0..=goal.max_moves() {
            let dealt =
                Vec::from_iter((0..=u16::MAX).map(|it| deal(goal, moves, it).unwrap().bits()));
            let wanted = (0..=u16::MAX).filter(|&bits| length(bits) == Some(moves));
            assert!(
                wanted.eq(BTreeSet::from_iter(dealt.iter().copied())),
                "{goal} {moves}"
            );

            let names = Vec::from_iter(dealt.iter().map(|&bits| puzzles[usize::from(bits)]));
            let mut times = BTreeMap::new();
            names
                .iter()
                .for_each(|name| *times.entry(name).or_insert(0) += 1);
            let fair = 65536 / times.len();
            assert!(fair >= 300 && times.values().all(|&it| it == fair || it == fair + 1));
            assert!(
                moves == 0 || names.windows(2).all(|two| two[0] != two[1]),
                "{goal} {moves}"
            );
        }
    }
}

#[test]
fn no_board_needs_more() {
    for (goal, _) in GOALS {
        for moves in goal.max_moves() + 1..=u8::MAX {
            assert!((0..=u16::MAX).all(|random| deal(goal, moves, random).is_none()));
        }
    }
}

#[test]
fn it_deals_in_a_constant() {
    const SOLVED: Option<Board> = deal(flip_game::Goal::Black, 0, 99);
    assert_eq!(SOLVED, Some(Board::BLACK));
}
