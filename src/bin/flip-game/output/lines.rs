//! The fast writer, for every goal and line form.
//!
//! A branch on the answer would be mispredicted half of the time. So each text that a part of a
//! line can have is written once, by `plain`, and padded to a fixed size. Rendering copies the
//! whole of such a fragment, and the next copy overwrites its padding.

use std::io;

use flip_game::{Board, Goal};

use super::lookup::{self, Counts, SOLVABLE, Solution};
use super::plain::{self, Form};

/// The room for a batch's text. It stays in the processor's cache.
const BATCH_BYTES: usize = 1 << 18;

/// Counts are so short that a fragment holds two.
const TWO_COUNTS: usize = 32;
const MOVES: usize = 48;
const JSON_TOP: usize = 32;
const JSON_BOTTOM: usize = 16;
const JSON_SOLUTION: usize = 96;
const KINDS: usize = Counts::IMPOSSIBLE as usize + 1;
const SLOTS: usize = 128;
const WINDOW: usize = 256 + TWO_COUNTS;
const TWO_ROWS: usize = "bbbb/bbbb".len();

// Every text fits beside its length, and every two counts have a slot of their own.
const _: () = {
    let most_presses = Counts::IMPOSSIBLE as usize - 1;
    assert!(2 * "\nImpossible\n".len() < TWO_COUNTS);
    assert!("\n7 white\n".len() + most_presses * " r1c1".len() < MOVES);
    assert!("\n{\"board\":\"/".len() + TWO_ROWS < JSON_TOP && TWO_ROWS < JSON_BOTTOM);
    let around_presses = r#"","moves":7,"goal":"white","presses":[]}"#.len() + 1;
    assert!(around_presses + most_presses * r#""r1c1","#.len() < JSON_SOLUTION);
    assert!(KINDS * KINDS <= SLOTS && 4 * TWO_COUNTS <= u8::MAX as usize);
};

pub struct Lines {
    counts: Counts,
    parts: Parts,
}

enum Parts {
    Count(Vec<Fragment<TWO_COUNTS>>),
    Moves(Vec<Fragment<MOVES>>),
    Json(
        Vec<Fragment<JSON_TOP>>,
        Vec<Fragment<JSON_BOTTOM>>,
        Vec<Fragment<JSON_SOLUTION>>,
    ),
}

impl Lines {
    /// A writer that puts an empty line before each answer if they are `parted`.
    pub fn new(form: Form, goal: Goal, parted: bool) -> Self {
        let gap: &[u8] = if parted { b"\n" } else { b"" };
        let mut solutions = vec![None; if form == Form::Count { 0 } else { SOLVABLE + 1 }];
        for board in lookup::solvable().take(solutions.len()) {
            solutions[usize::from(board.bits() >> 4)] = Solution::best(board, goal);
        }
        let parts = match form {
            Form::Count => Parts::Count(fragments(SLOTS, &|text, slot| {
                [slot / KINDS, slot % KINDS]
                    .into_iter()
                    .try_for_each(|kind| {
                        text.extend_from_slice(gap);
                        plain::count(
                            text,
                            Some(kind as u8).filter(|&kind| kind < Counts::IMPOSSIBLE),
                        )
                    })
            })),
            Form::Moves => Parts::Moves(fragments(solutions.len(), &|text, number| {
                text.extend_from_slice(gap);
                plain::moves(text, solutions[number])
            })),
            Form::Json => Parts::Json(
                fragments(256, &|text, rows| {
                    text.extend_from_slice(gap);
                    plain::json_board(text, Board::from_bits(rows as u16))?;
                    text.truncate(text.len() - TWO_ROWS);
                    Ok(())
                }),
                fragments(256, &|text, rows| {
                    plain::json_board(text, Board::from_bits((rows as u16) << 8))?;
                    text.drain(..text.len() - TWO_ROWS);
                    Ok(())
                }),
                fragments(solutions.len(), &|text, number| {
                    plain::json_solution(text, solutions[number])
                }),
            ),
        };
        Self {
            counts: Counts::new(goal),
            parts,
        }
    }

    /// How many boards to render at a time.
    pub fn batch(&self) -> usize {
        BATCH_BYTES / self.room_for_a_board()
    }

    fn room_for_a_board(&self) -> usize {
        match self.parts {
            Parts::Count(_) => TWO_COUNTS / 2,
            Parts::Moves(_) => MOVES,
            Parts::Json(..) => JSON_TOP + JSON_BOTTOM + JSON_SOLUTION,
        }
    }

    /// A line for each board. `buffer` is scratch space.
    pub fn render<'a>(&self, boards: &[Board], buffer: &'a mut Vec<u8>) -> &'a [u8] {
        let room = self.room_for_a_board() * boards.len() + WINDOW;
        if buffer.len() < room {
            // Pages of fresh zeros cost nothing until text reaches them.
            *buffer = vec![0; room];
        }
        let end = self.fill(boards, buffer);
        &buffer[..end]
    }

    /// Writes the lines at the start of `text`, and returns their length.
    fn fill(&self, boards: &[Board], text: &mut [u8]) -> usize {
        let counts = &self.counts;
        let mut end = 0;
        match &self.parts {
            Parts::Count(two_counts) => {
                let two_counts = &two_counts[..SLOTS];
                let record = |first, second| {
                    let kind = |board| usize::from(counts.of(board));
                    &two_counts[(KINDS * kind(first) + kind(second)) % SLOTS]
                };
                let eights = boards.chunks_exact(8);
                for eight in eights.clone() {
                    // Offsets that fit a byte need no bounds checks in a window of this size.
                    let window = &mut text[end..][..WINDOW];
                    let mut at = 0;
                    for first in [0, 2, 4, 6] {
                        let record = record(eight[first], eight[first + 1]);
                        at = copy(record, window, usize::from(at)) as u8;
                    }
                    end += usize::from(at);
                }
                for &board in eights.remainder() {
                    let after_two = copy(record(board, board), text, end);
                    end += (after_two - end) / 2;
                }
            }
            Parts::Moves(moves) => {
                for &board in boards {
                    end = copy(&moves[counts.number(board)], text, end);
                }
            }
            Parts::Json(top, bottom, solution) => {
                for &board in boards {
                    end = copy(&top[usize::from(board.bits() & 0xff)], text, end);
                    end = copy(&bottom[usize::from(board.bits() >> 8)], text, end);
                    end = copy(&solution[counts.number(board)], text, end);
                }
            }
        }
        end
    }
}

/// A padded text with its length in its last byte.
#[derive(Clone)]
#[repr(align(32))]
struct Fragment<const SIZE: usize>([u8; SIZE]);

fn fragments<const SIZE: usize>(
    count: usize,
    write: &dyn Fn(&mut Vec<u8>, usize) -> io::Result<()>,
) -> Vec<Fragment<SIZE>> {
    let mut fragments = vec![Fragment([0; SIZE]); count];
    let mut text = Vec::new();
    for (number, Fragment(bytes)) in fragments.iter_mut().enumerate() {
        text.clear();
        assert!(
            write(&mut text, number).is_ok(),
            "writing to memory cannot fail"
        );
        bytes[..text.len()].copy_from_slice(&text);
        bytes[SIZE - 1] = text.len() as u8;
    }
    fragments
}

/// Adds a fragment to the text that ends at `end`, and returns the new end.
#[inline(always)]
fn copy<const SIZE: usize>(Fragment(bytes): &Fragment<SIZE>, text: &mut [u8], end: usize) -> usize {
    text[end..][..SIZE].copy_from_slice(bytes);
    end + usize::from(bytes[SIZE - 1])
}
