//! Holds the fast writer to the plain one.

use flip_game::{Board, Goal};

use super::{FastWriter, Form, lookup, plain};

/// Every board, and then each ordered pair of different answers at an even and
/// an odd place.
fn boards(goal: Goal) -> Vec<Board> {
    let mut boards: Vec<Board> = (0..=u16::MAX).map(Board::from_bits).collect();
    let mut kinds = boards.clone();
    kinds.sort_by_key(|&board| lookup::count(board, goal));
    kinds.dedup_by_key(|board| lookup::count(*board, goal));
    for _ in 0..2 {
        for &first in &kinds {
            boards.extend(kinds.iter().flat_map(|&second| [first, second]));
        }
        boards.push(kinds[0]);
    }
    boards
}

#[test]
fn a_batch_of_the_longest_answers_fits() {
    let longest = [flip_game::puzzles(Goal::White, 7)[0], Board::from_bits(1)];
    for form in [Form::Count, Form::Moves, Form::Json] {
        let writer = FastWriter::new(form, Goal::White, true);
        for board in longest {
            let batch = writer
                .render(&[board], &mut Vec::new())
                .repeat(writer.batch());
            assert!(writer.render(&vec![board; writer.batch()], &mut Vec::new()) == batch);
        }
    }
}

#[test]
fn it_writes_what_the_plain_writer_does() {
    for goal in [Goal::Either, Goal::White, Goal::Black] {
        let boards = boards(goal);
        for form in [Form::Count, Form::Moves, Form::Json] {
            for gap in ["", "\n"] {
                let writer = FastWriter::new(form, goal, !gap.is_empty());
                let mut expected = Vec::new();
                for &board in &boards {
                    let start = expected.len();
                    expected.extend(gap.bytes());
                    plain::line(&mut expected, form, board, goal).unwrap();
                    assert_eq!(writer.render(&[board], &mut Vec::new()), &expected[start..]);
                }
                assert!(writer.render(&boards, &mut Vec::new()) == expected);
            }
        }
    }
}
