//! The fast writer, for every goal and every form of one line.
//!
//! A branch on the answer would be mispredicted half of the time. So `plain`
//! writes each text that a part of a line can have, once, as a `Fragment`. To
//! render a board is then to look up its fragments, and to copy them.

use std::io;

use flip_game::{Board, Goal};

use super::fragment::Fragment;
use super::lookup::{self, Counts, Solution};
use super::plain::{self, Form};

/// The room for the text of a batch, which stays in the processor's cache.
const BATCH_BYTES: usize = 1 << 18;

// The sizes of the fragments.
const TWO_COUNTS: usize = 32;
const MOVES: usize = 48;
const JSON_UPPER: usize = 32;
const JSON_LOWER: usize = 16;
const JSON_SOLUTION: usize = 96;

/// The number of different counts: 0 to 7, and impossible.
const KINDS: usize = Counts::IMPOSSIBLE as usize + 1;
/// A power of two that gives each two counts a slot. The remainder by it costs
/// nothing, and shows the compiler that a slot needs no bounds check.
const SLOTS: usize = 128;
/// In a slice of this length, a fragment of two counts fits at any offset that
/// a byte can hold. So that needs no bounds check either.
const WINDOW: usize = 256 + TWO_COUNTS;
/// The number of ways to colour two rows, and the length of their text.
const HALF_BOARDS: usize = 1 << 8;
const TWO_ROWS: usize = "bbbb/bbbb".len();

// The longest text of each kind fits its fragment, beside its length.
const _: () = {
    let most_presses = Counts::IMPOSSIBLE as usize - 1;
    assert!(2 * "\nImpossible\n".len() < TWO_COUNTS);
    assert!("\n7 white\n".len() + most_presses * " r1c1".len() < MOVES);
    assert!("\n{\"board\":\"/".len() + TWO_ROWS < JSON_UPPER);
    assert!(TWO_ROWS < JSON_LOWER);
    let around_presses = r#"","moves":7,"goal":"white","presses":[]}"#.len() + 1;
    assert!(around_presses + most_presses * r#""r1c1","#.len() < JSON_SOLUTION);
    assert!(KINDS * KINDS <= SLOTS);
    assert!(4 * TWO_COUNTS <= u8::MAX as usize);
};

pub struct FastWriter {
    counts: Counts,
    fragments: Fragments,
}

enum Fragments {
    /// Counts are so short that a fragment holds the lines of two boards. Its
    /// slot is `KINDS` times the first count, plus the second.
    Counts(Vec<Fragment<TWO_COUNTS>>),
    /// A whole line for each `Counts::number`.
    Moves(Vec<Fragment<MOVES>>),
    /// A line of JSON has its board in it, so whole lines would be too many:
    ///
    /// ```text
    /// {"board":"bwwb/bbwb/   bwwb/bwww   ","moves":4,"goal":"white",…}
    /// upper                  lower       solution
    /// ```
    Json {
        upper: Vec<Fragment<JSON_UPPER>>,
        lower: Vec<Fragment<JSON_LOWER>>,
        solution: Vec<Fragment<JSON_SOLUTION>>,
    },
}

impl FastWriter {
    /// If the answers are separated, it puts an empty line before each.
    pub fn new(form: Form, goal: Goal, is_separated: bool) -> Self {
        let gap: &[u8] = if is_separated { b"\n" } else { b"" };
        let fragments = match form {
            Form::Count => count_fragments(gap),
            Form::Moves => moves_fragments(gap, &lookup::solutions_by_number(goal)),
            Form::Json => json_fragments(gap, &lookup::solutions_by_number(goal)),
        };
        Self {
            counts: Counts::new(goal),
            fragments,
        }
    }

    /// How many boards to render at a time.
    pub fn batch(&self) -> usize {
        BATCH_BYTES / self.room_for_a_board()
    }

    fn room_for_a_board(&self) -> usize {
        match self.fragments {
            Fragments::Counts(_) => TWO_COUNTS / 2,
            Fragments::Moves(_) => MOVES,
            Fragments::Json { .. } => JSON_UPPER + JSON_LOWER + JSON_SOLUTION,
        }
    }

    /// A line for each board. `buffer` is scratch space, to use again.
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
        let mut end = 0;
        match &self.fragments {
            Fragments::Counts(slots) => end = self.fill_counts(slots, boards, text),
            Fragments::Moves(lines) => {
                for &board in boards {
                    end = lines[self.counts.number(board)].append(text, end);
                }
            }
            Fragments::Json {
                upper,
                lower,
                solution,
            } => {
                for &board in boards {
                    let [upper_rows, lower_rows] = board.bits().to_le_bytes();
                    end = upper[usize::from(upper_rows)].append(text, end);
                    end = lower[usize::from(lower_rows)].append(text, end);
                    end = solution[self.counts.number(board)].append(text, end);
                }
            }
        }
        end
    }

    /// This is the hottest loop of the output. It writes eight boards for one
    /// bounds check, which is that of their window.
    fn fill_counts(
        &self,
        slots: &[Fragment<TWO_COUNTS>],
        boards: &[Board],
        text: &mut [u8],
    ) -> usize {
        let slots = &slots[..SLOTS];
        let mut end = 0;
        let mut groups = boards.chunks_exact(8);
        for eight in &mut groups {
            let window = &mut text[end..][..WINDOW];
            let mut length: u8 = 0;
            for first in [0, 2, 4, 6] {
                let fragment = &slots[self.slot(eight[first], eight[first + 1])];
                length = fragment.append(window, length.into()) as u8;
            }
            end += usize::from(length);
        }
        // Each board that is left is written twice, and half of that is kept.
        for &board in groups.remainder() {
            let after_both = slots[self.slot(board, board)].append(text, end);
            end += (after_both - end) / 2;
        }
        end
    }

    #[inline(always)]
    fn slot(&self, first: Board, second: Board) -> usize {
        let first = usize::from(self.counts.of(first));
        let second = usize::from(self.counts.of(second));
        (KINDS * first + second) % SLOTS
    }
}

fn count_fragments(gap: &[u8]) -> Fragments {
    Fragments::Counts(Fragment::table(SLOTS, &|text, slot| {
        write_count(text, gap, slot / KINDS)?;
        write_count(text, gap, slot % KINDS)
    }))
}

fn write_count(text: &mut Vec<u8>, gap: &[u8], kind: usize) -> io::Result<()> {
    let count = kind as u8;
    text.extend_from_slice(gap);
    plain::count(text, (count < Counts::IMPOSSIBLE).then_some(count))
}

fn moves_fragments(gap: &[u8], solutions: &[Option<Solution>]) -> Fragments {
    Fragments::Moves(Fragment::table(solutions.len(), &|text, number| {
        text.extend_from_slice(gap);
        plain::moves(text, solutions[number])
    }))
}

/// `plain` writes a whole board, and each half of it is cut from that.
fn json_fragments(gap: &[u8], solutions: &[Option<Solution>]) -> Fragments {
    let upper = Fragment::table(HALF_BOARDS, &|text, rows| {
        text.extend_from_slice(gap);
        plain::json_board(text, Board::from_bits(rows as u16))?;
        text.truncate(text.len() - TWO_ROWS);
        Ok(())
    });
    let lower = Fragment::table(HALF_BOARDS, &|text, rows| {
        plain::json_board(text, Board::from_bits((rows as u16) << 8))?;
        text.drain(..text.len() - TWO_ROWS);
        Ok(())
    });
    let solution = Fragment::table(solutions.len(), &|text, number| {
        plain::json_solution(text, solutions[number])
    });
    Fragments::Json {
        upper,
        lower,
        solution,
    }
}
