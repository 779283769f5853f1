//! The judges' answers, written two at a time and without branching on them.

use flip_game::{Board, IMPOSSIBLE, MIN_MOVES};

/// The text of two answers, padded so that every copy has one size. The last byte is its length.
type Record = [u8; 32];

const LONGEST_ANSWER: usize = "\nImpossible\n".len();

/// Every entry of the answer table. They differ in their low three bits.
const ANSWERS: [u8; 8] = [0, 1, 2, 3, 4, 5, 6, IMPOSSIBLE];

/// The records without and with empty lines, by `slot`.
static RECORDS: [Records; 2] = [records(0), records(1)];

#[repr(align(32))]
struct Records([Record; 64]);

const fn slot(first: u8, second: u8) -> usize {
    (8 * first as usize + second as usize) % 64
}

const fn records(empty_lines: usize) -> Records {
    let (mut records, mut index) = ([[b'\n'; 32]; 64], 0);
    while index < 64 {
        let (first, second) = (ANSWERS[index / 8], ANSWERS[index % 8]);
        let record = &mut records[slot(first, second)];
        let middle = put_line(record, empty_lines, first);
        record[31] = put_line(record, middle + empty_lines, second) as u8;
        index += 1;
    }
    Records(records)
}

/// Writes an answer over the line ends at `at`, and returns where the next line starts.
const fn put_line(record: &mut Record, mut at: usize, answer: u8) -> usize {
    let mut text: &[u8] = if answer == IMPOSSIBLE { b"Impossible" } else { &[b'0' + answer] };
    while let [byte, rest @ ..] = text {
        (record[at], at, text) = (*byte, at + 1, rest);
    }
    at + 1
}

/// A line for each board, each after an empty line if `parted`. `buffer` is scratch space.
pub fn render<'a>(boards: &[Board], parted: bool, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    // Asking the processor what it has is too slow for a few boards.
    #[cfg(target_arch = "x86_64")]
    if boards.len() >= 64 && is_x86_feature_detected!("avx2") {
        /// The same code, compiled to copy a record in one move.
        #[target_feature(enable = "avx2")]
        unsafe fn wide<'a>(boards: &[Board], parted: bool, buffer: &'a mut Vec<u8>) -> &'a [u8] {
            copy_records(boards, parted, buffer)
        }
        // SAFETY: the processor has AVX2, as just checked.
        return unsafe { wide(boards, parted, buffer) };
    }
    copy_records(boards, parted, buffer)
}

#[inline(always)]
fn copy_records<'a>(boards: &[Board], parted: bool, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    /// Enough for eight answers, at offsets that fit a `u8` and so need no bounds checks.
    type Window = [u8; 256 + size_of::<Record>()];

    let Records(records) = &RECORDS[usize::from(parted)];
    let answer = |board: Board| MIN_MOVES[usize::from(board.bits())];
    let record = |first, second| &records[slot(answer(first), answer(second))];
    let room = LONGEST_ANSWER * boards.len() + size_of::<Window>();
    if buffer.len() < room {
        buffer.resize(room, 0);
    }
    let (text, mut length) = (buffer.as_mut_slice(), 0);
    let eights = boards.chunks_exact(8);
    let rest = eights.remainder();
    for eight in eights {
        let window = &mut text[length..][..size_of::<Window>()];
        let mut at = 0u8;
        for first in [0, 2, 4, 6] {
            let record = record(eight[first], eight[first + 1]);
            window[usize::from(at)..][..record.len()].copy_from_slice(record);
            at += record[31];
        }
        length += usize::from(at);
    }
    for &board in rest {
        let twice = record(board, board);
        text[length..][..twice.len()].copy_from_slice(twice);
        length += usize::from(twice[31] / 2);
    }
    &text[..length]
}
