//! Whether a program that fails was written for the other judge.
//!
//! One right answer in that format proves nothing: a program that takes the
//! count for a piece reads another board, and may be right by luck.

use std::io;

use flip_game::{Board, Presses};

use super::judge::{Failure, Judge};
use crate::boards::{self, Case};

/// One, two and three presses from white, and the same from black. No cell is
/// pressed twice, so a program with one bug still gets half of them right.
const PROBES: [Board; 6] = [
    pressed(0x0000, 0x0001),
    pressed(0x0000, 0x0404),
    pressed(0x0000, 0x6040),
    pressed(0xffff, 0x8000),
    pressed(0xffff, 0x0202),
    pressed(0xffff, 0x1110),
];

const fn pressed(board: u16, presses: u16) -> Board {
    Board::from_bits(board).apply(Presses::from_bits(presses))
}

/// Whether the other format loses none of the `passed` boards, gets half of the
/// probes right, and gains something: the failing boards, or else a probe.
pub fn suits(judge: &Judge<'_>, passed: &[Case], failure: &Failure) -> io::Result<bool> {
    // A program that has come beyond the quick set reads this format well
    // enough.
    if boards::count(passed) > boards::quick_set().len() {
        return Ok(false);
    }
    let other = &judge.in_other_format();
    // A program may answer here, and then hang or crash. It gains only if it
    // does not do the same there.
    if failure.has_right_answers() && other.test(&failure.boards[..1])?.is_err() {
        return Ok(false);
    }
    if !answers_each(other, &passed.concat())? {
        return Ok(false);
    }

    let mut right_probes = Vec::new();
    for board in PROBES {
        if answers(other, board)? {
            right_probes.push(board);
        }
    }
    if 2 * right_probes.len() < PROBES.len() {
        return Ok(false);
    }
    let gains_the_failing_boards = answers_each(other, &failure.boards)?;
    Ok(gains_the_failing_boards || !answers_each(judge, &right_probes)?)
}

fn answers_each(judge: &Judge<'_>, boards: &[Board]) -> io::Result<bool> {
    for &board in boards {
        if !answers(judge, board)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a run on this one board has the right answer. A wrong form or exit
/// status is a bug of another kind, and does not count here.
fn answers(judge: &Judge<'_>, board: Board) -> io::Result<bool> {
    Ok(match judge.test(&[board])? {
        Ok(_) => true,
        Err(failure) => failure.has_right_answers(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::verdict::simulate::{Act, Call, check};
    use crate::verdict::{Clue, Ending};

    /// A breadth-first solver's answers, with one wrong bit in one of its 16
    /// masks.
    fn with_a_typo(cell: usize, bit: usize) -> Vec<Option<u8>> {
        let mut masks: [u16; 16] = std::array::from_fn(|cell| pressed(0, 1 << cell).bits());
        masks[cell] ^= 1 << bit;
        let mut answers = vec![None; 65536];
        let mut queue = VecDeque::from([(0x0000, 0), (0xffff, 0)]);
        while let Some((board, moves)) = queue.pop_front() {
            if answers[usize::from(board)].is_none() {
                answers[usize::from(board)] = Some(moves);
                queue.extend(masks.map(|mask| (board ^ mask, moves + 1)));
            }
        }
        answers
    }

    fn gets_the_advice(flags: &str, act: impl Fn(&Call) -> Act + Sync) -> bool {
        let ending = check(flags, |call, _| act(call)).unwrap().outcome.ending;
        matches!(ending, Ending::Failed(_, Some(Clue::OtherFormat)))
    }

    #[test]
    fn a_mistyped_mask_neither_causes_the_advice_nor_hides_it() {
        for typo in 0..256 {
            let answers = with_a_typo(typo / 16, typo % 16);
            let says = |bits: u16| match answers[usize::from(bits)] {
                Some(moves) => Act::Prints(format!("{moves}\n")),
                None => Act::Prints("Impossible\n".into()),
            };
            // It takes a count for a white piece, which moves the others along.
            let poj = |call: &Call| says(call.boards[0].bits() << u8::from(call.has_a_count));
            let both = |call: &Call| says(call.boards[0].bits());
            let zoj = |call: &Call| {
                if call.has_a_count {
                    both(call)
                } else {
                    Act::Wrong(1)
                }
            };
            let one_board = format!("--board {}", pressed(0, 1 << (typo / 16)));
            for flags in ["--quick", &one_board] {
                assert!(
                    !gets_the_advice(flags, poj) && !gets_the_advice(flags, both),
                    "{typo}"
                );
                assert!(gets_the_advice(flags, zoj), "{typo}");
            }
            assert!(!gets_the_advice("--quick --format zoj", zoj), "{typo}");
            assert!(gets_the_advice("--quick --format zoj", poj), "{typo}");
        }
    }

    #[test]
    fn it_needs_half_of_the_probes_and_every_board_that_has_passed() {
        let quick_set = boards::quick_set();
        for (misses, is_named) in [
            (&PROBES[..3], true),
            (&PROBES[..4], false),
            (&quick_set[1..2], false),
        ] {
            let is_wrong = |call: &Call| match call.has_a_count {
                true => misses.contains(&call.boards[0]),
                false => !quick_set[..2].contains(&call.boards[0]),
            };
            let act = |call: &Call| {
                if is_wrong(call) {
                    Act::Wrong(1)
                } else {
                    Act::Right(1)
                }
            };
            assert_eq!(gets_the_advice("", act), is_named, "{misses:?}");
        }
    }
}
