//! The judges' answers, written without a branch for each board.

use flip_game::{Board, MIN_MOVES};

/// The text of an answer, padded so that it can be copied whole. The last byte is its length.
type Record = [u8; 16];

/// Distances are below 8 and `IMPOSSIBLE` ends in four ones, so the low bits tell all apart.
const fn records(parted: bool) -> [Record; 16] {
    let mut records = [[b'\n'; 16]; 16];
    let mut moves = 0;
    while moves < 16 {
        let digit = [b'0' + moves as u8];
        let text: &[u8] = if moves == 15 { b"Impossible" } else { &digit };
        let mut at = 0;
        while at < text.len() {
            records[moves][parted as usize + at] = text[at];
            at += 1;
        }
        records[moves][15] = (parted as usize + text.len() + 1) as u8;
        moves += 1;
    }
    records
}

static RECORDS: [[Record; 16]; 2] = [records(false), records(true)];

/// A line for each board, each after an empty line if `parted`. `buffer` is scratch space.
pub fn render<'a>(boards: &[Board], parted: bool, buffer: &'a mut Vec<u8>) -> &'a [u8] {
    let records = &RECORDS[usize::from(parted)];
    let room = size_of::<Record>() * boards.len();
    if buffer.len() < room {
        buffer.resize(room, 0);
    }
    let (text, mut length) = (buffer.as_mut_slice(), 0);
    for board in boards {
        let record = &records[usize::from(MIN_MOVES[usize::from(board.bits())] & 15)];
        text[length..length + 16].copy_from_slice(record);
        length += usize::from(record[15]);
    }
    &text[..length]
}
