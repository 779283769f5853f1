//! `deal` and `puzzles` keep their results in every version, since a toy is
//! flashed once while its app is upgraded. The numbers here are those of 0.2.0.
//! If one no longer holds, the code is wrong: never renew it.

use flip_game::{Board, Goal, deal, puzzles};

/// It depends on every board, and on their order.
fn fingerprint(boards: impl Iterator<Item = Board>) -> u32 {
    boards.fold(0, |sum: u32, board| {
        sum.wrapping_mul(65599).wrapping_add(board.bits().into())
    })
}

#[test]
fn deal_gives_the_boards_that_it_always_gave() {
    for (goal, expected) in [
        (Goal::Either, 0xf12a_9541),
        (Goal::White, 0x4381_024d),
        (Goal::Black, 0x7b7e_fdb3),
    ] {
        let level = |moves| (0..=u16::MAX).map(move |random| deal(goal, moves, random).unwrap());
        let dealt = (0..=goal.max_moves()).flat_map(level);
        assert_eq!(fingerprint(dealt), expected, "{goal}");
    }
}

#[test]
fn puzzles_lists_the_boards_in_the_order_that_it_always_did() {
    for (goal, expected) in [
        (Goal::Either, 0x2874_b0e2),
        (Goal::White, 0x2e44_3c64),
        (Goal::Black, 0x7cea_72c8),
    ] {
        let listed = (0..=goal.max_moves()).flat_map(|moves| puzzles(goal, moves));
        assert_eq!(fingerprint(listed.copied()), expected, "{goal}");
    }
}

/// The manual's recipe for a daily puzzle makes these claims.
#[test]
fn a_daily_deal_repeats_and_a_walk_through_the_puzzles_does_not() {
    const FIRST_DAY_OF_2027: u16 = 20819;
    let days = FIRST_DAY_OF_2027..FIRST_DAY_OF_2027 + 365;
    let year = Vec::from_iter(days.map(|day| deal(Goal::White, 5, day).unwrap()));
    let waits = (0..year.len())
        .filter_map(|day| year[day + 1..].iter().position(|&later| later == year[day]));
    let days_between = Vec::from_iter(waits.map(|wait| wait + 1));
    assert_eq!(year.len() - days_between.len(), 278);
    assert_eq!(days_between.iter().min(), Some(&89));

    for goal in [Goal::Either, Goal::White, Goal::Black] {
        for moves in 0..=goal.max_moves() {
            let count = puzzles(goal, moves).len();
            let mut places = Vec::from_iter((0..count).map(|day| day * 1009 % count));
            places.sort_unstable();
            assert!(places.into_iter().eq(0..count));
        }
    }
}
