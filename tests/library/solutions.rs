//! Solutions and puzzles, for every board and goal.

use flip_game::{Board, Cell, Goal, Presses, puzzles};

use crate::oracle::{self, BLACK, Grid, WHITE};

pub const GOALS: [(Goal, &[Grid]); 3] = [
    (Goal::Either, &[WHITE, BLACK]),
    (Goal::White, &[WHITE]),
    (Goal::Black, &[BLACK]),
];

fn boards() -> impl Iterator<Item = Board> {
    (0..=u16::MAX).map(Board::from_bits)
}

#[test]
fn solutions_are_the_shortest_then_the_lowest() {
    for (goal, grids) in GOALS {
        for (board, expected) in boards().zip(oracle::solutions(grids)) {
            assert_eq!(
                board.solve(goal).map(Presses::bits),
                expected,
                "{board} {goal:?}"
            );
        }
    }
}

#[test]
fn solutions_reach_the_colour_on_the_oracles_grid() {
    for (goal, grids) in GOALS {
        for (board, presses) in boards().filter_map(|board| Some((board, board.solve(goal)?))) {
            let mut grid = oracle::grid(board.bits());
            for cell in presses {
                oracle::press(&mut grid, cell.row().into(), cell.col().into());
            }
            assert!(grids.contains(&grid), "{board} {goal:?}");
            assert_eq!(board.apply(presses).bits(), oracle::bits(grid));
        }
    }
}

#[test]
fn first_presses_finish_in_exactly_the_fewest_presses() {
    for (goal, grids) in GOALS {
        for (mut board, best) in boards().zip(oracle::solutions(grids)) {
            let Some(best) = best else { continue };
            for _ in 0..best.count_ones() {
                board = board.press(board.solve(goal).unwrap().first().unwrap());
            }
            assert!(grids.contains(&oracle::grid(board.bits())));
            assert!(board.solve(goal).unwrap().is_empty());
        }
    }
}

#[test]
fn any_press_of_a_solution_leaves_the_rest() {
    for (goal, _) in GOALS {
        for (board, presses) in boards().filter_map(|board| Some((board, board.solve(goal)?))) {
            for cell in presses {
                let rest = board.press(cell).solve(goal).unwrap();
                assert!(
                    rest.iter()
                        .eq(presses.iter().filter(|&other| other != cell))
                );
            }
        }
    }
}

#[test]
fn counts_are_to_the_goal_and_hints_lower_them() {
    for (goal, grids) in GOALS {
        let best = oracle::solutions(grids);
        let count = |grid| best[usize::from(oracle::bits(grid))].map(|set| set.count_ones() as u8);
        for board in boards() {
            let grid = oracle::grid(board.bits());
            assert_eq!(board.min_moves_to(goal), count(grid), "{board} {goal}");
            let nearer = oracle::cells(u16::MAX).filter(|&(row, col)| {
                let mut next = grid;
                oracle::press(&mut next, row, col);
                count(next) < count(grid)
            });
            assert!(
                oracle::cells(board.hints(goal).bits()).eq(nearer),
                "{board} {goal}"
            );
        }
    }
    assert_eq!(
        boards()
            .map(|board| board.hints(Goal::White).len())
            .sum::<usize>(),
        32_768
    );
}

#[test]
fn the_nearest_solvable_board_has_the_fewest_changes_then_the_lowest() {
    let mut changes: Vec<u16> = (0..=u16::MAX).collect();
    changes.sort_by_key(|pieces| pieces.count_ones());
    let mut boards_by_changes = [0; 3];
    for board in boards() {
        let mut others = changes.iter().map(|pieces| board.bits() ^ pieces);
        let nearest = others
            .find(|&bits| oracle::min_moves(bits).is_some())
            .unwrap();
        assert_eq!(board.nearest_solvable().bits(), nearest, "{board}");
        boards_by_changes[(board.bits() ^ nearest).count_ones() as usize] += 1;
    }
    assert_eq!(boards_by_changes, [4096, 49_152, 12_288]);
}

#[test]
fn the_canonical_board_is_the_lowest_turn_or_mirroring() {
    for board in boards() {
        assert_eq!(
            Some(board.canonical().bits()),
            oracle::images(board.bits()).min(),
            "{board}"
        );
    }
    let hardest = puzzles(Goal::White, 7)
        .iter()
        .map(|board| board.canonical());
    assert_eq!(std::collections::BTreeSet::from_iter(hardest).len(), 6);
}

#[test]
fn puzzles_are_all_the_boards_of_a_difficulty() {
    for (goal, grids) in GOALS {
        let mut levels = vec![Vec::new(); 256];
        for (board, best) in boards().zip(oracle::solutions(grids)) {
            best.inspect(|best| levels[best.count_ones() as usize].push(board));
        }
        for moves in 0..=u8::MAX {
            assert_eq!(
                puzzles(goal, moves),
                levels[usize::from(moves)],
                "{goal:?} {moves}"
            );
        }
    }
    let sizes = [0, 1, 2, 3, 4, 5, 6, 7].map(|moves| puzzles(Goal::White, moves).len());
    assert_eq!(sizes, [1, 16, 120, 560, 1387, 1440, 540, 32]);
}

#[test]
fn presses_are_a_set_in_reading_order() {
    let cell = |(row, col)| Cell::new(row as u8, col as u8).unwrap();
    for bits in 0..=u16::MAX {
        let presses = Presses::from_bits(bits);
        let cells = oracle::cells(bits).map(cell);
        let cells: Vec<_> = cells.collect();
        assert_eq!(presses.iter().collect::<Vec<_>>(), cells);
        assert_eq!(
            cells.iter().chain(&cells).copied().collect::<Presses>(),
            presses
        );
        assert_eq!(
            (presses.len(), presses.iter().len()),
            (cells.len(), cells.len())
        );
        assert_eq!(
            presses.contains(cell((2, 1))),
            cells.contains(&cell((2, 1)))
        );
    }
}

#[cfg(feature = "solutions")]
#[test]
fn every_shortest_solution_comes_in_ascending_order() {
    for (goal, grids) in GOALS {
        for (board, expected) in boards().zip(oracle::all_solutions(grids)) {
            assert!(
                board.solutions(goal).map(Presses::bits).eq(expected),
                "{board} {goal:?}"
            );
        }
    }
    let counts = || boards().map(|board| board.solutions(Goal::White).count());
    assert_eq!(
        (counts().filter(|&count| count > 1).count(), counts().max()),
        (2263, Some(12))
    );
}

#[test]
fn a_goal_is_reached_only_on_its_own_grids() {
    for (goal, grids) in GOALS {
        for board in boards() {
            assert_eq!(
                board.has_reached(goal),
                grids.contains(&oracle::grid(board.bits()))
            );
        }
    }
}

/// So dealing by random presses is fair.
#[test]
fn each_solvable_board_comes_from_as_many_sets_of_presses() {
    let mut sets = vec![0; 65536];
    for presses in (0..=u16::MAX).map(Presses::from_bits) {
        sets[usize::from(Board::default().apply(presses).bits())] += 1;
    }
    assert!(
        (0..=u16::MAX)
            .map(|bits| oracle::min_moves(bits).map_or(0, |_| 16))
            .eq(sets)
    );
}

#[test]
fn a_game_can_be_played_in_a_constant() {
    const LEVEL: Board = flip_game::board!("wwbb/wwwb/wwww/wwww");
    const PRESSES: Presses = LEVEL.solve(Goal::White).unwrap();
    const WON: bool = LEVEL.apply(PRESSES).has_reached(Goal::White);
    const FIRST: Board = puzzles(Goal::White, 1)[0];
    assert_eq!((PRESSES.bits(), WON, FIRST.bits()), (8, true, 0x13));

    const MENDED: Board = flip_game::board!("0001/0001/0000/0000")
        .nearest_solvable()
        .canonical();
    const ADVICE: (Option<u8>, Presses) =
        (MENDED.min_moves_to(Goal::White), MENDED.hints(Goal::White));
    assert_eq!((MENDED, ADVICE), (FIRST, (Some(1), Presses::from_bits(1))));
}
