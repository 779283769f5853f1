//! Solutions and puzzles, for every board and goal.

#![cfg(feature = "solutions")]

mod oracle;

use flip_game::{Board, Cell, Goal, Presses, puzzles};
use oracle::{BLACK, Grid, WHITE};

const GOALS: [(Goal, &[Grid]); 3] =
    [(Goal::Either, &[WHITE, BLACK]), (Goal::White, &[WHITE]), (Goal::Black, &[BLACK])];

fn boards() -> impl Iterator<Item = Board> {
    (0..=u16::MAX).map(Board::from_bits)
}

#[test]
fn solutions_are_the_shortest_then_the_lowest() {
    for (goal, grids) in GOALS {
        for (board, expected) in boards().zip(oracle::solutions(grids)) {
            assert_eq!(board.solve(goal).map(Presses::bits), expected, "{board} {goal:?}");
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
fn hints_finish_in_exactly_the_fewest_presses() {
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
                assert!(rest.iter().eq(presses.iter().filter(|&other| other != cell)));
            }
        }
    }
}

#[test]
fn puzzles_are_all_the_boards_of_a_difficulty() {
    for (goal, grids) in GOALS {
        let mut levels = vec![Vec::new(); 256];
        for (board, best) in boards().zip(oracle::solutions(grids)) {
            best.inspect(|best| levels[best.count_ones() as usize].push(board));
        }
        for moves in 0..=u8::MAX {
            assert_eq!(puzzles(goal, moves), levels[usize::from(moves)], "{goal:?} {moves}");
        }
    }
    let sizes = [0, 1, 2, 3, 4, 5, 6, 7].map(|moves| puzzles(Goal::White, moves).len());
    assert_eq!(sizes, [1, 16, 120, 560, 1387, 1440, 540, 32]);
}

#[test]
fn presses_are_a_set_in_reading_order() {
    let cell = |(row, col)| Cell::new(row as u8, col as u8).unwrap();
    for bits in 0..=u16::MAX {
        let (presses, cells) = (Presses::from_bits(bits), oracle::cells(bits).map(cell));
        let cells: Vec<_> = cells.collect();
        assert_eq!(presses.iter().collect::<Vec<_>>(), cells);
        assert_eq!((presses.len(), presses.iter().len()), (cells.len(), cells.len()));
        assert_eq!(presses.contains(cell((2, 1))), cells.contains(&cell((2, 1))));
    }
}
