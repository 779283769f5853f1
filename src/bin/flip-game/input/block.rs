//! The block reader: it reads records that repeat one the general reader has accepted.
//!
//! A record is the text of one board with its line ends and empty lines. Another record that
//! differs only in the colours of its pieces must mean the same, and every other byte is compared.

use std::array;

use flip_game::Board;

/// Fills `boards` from the leading records of the text that fit the pattern, and counts them.
pub type Kernel = fn(&Pattern, &[u8], &mut [Board]) -> usize;

/// The first and the last sixteen bytes of a record. They overlap, and together they cover it.
pub type Ends = [[u8; 16]; 2];

pub struct Pattern {
    pub length: usize,
    /// The record with every piece white, and with every piece black.
    pub white: Ends,
    pub black: Ends,
    /// Where each row starts.
    pub rows: [usize; 4],
}

impl Pattern {
    /// The pattern of an ASCII record of up to 32 bytes whose rows are unbroken.
    pub fn learn(record: &[u8]) -> Option<Self> {
        // In ASCII every piece is one of these letters, so if there are just sixteen of them,
        // none is in a comment.
        if record.len() > 32 || !record.is_ascii() {
            return None;
        }
        let mut pieces = (0..record.len()).filter(|&at| b"bwBW".contains(&record[at]));
        let mut row = || pieces.next().filter(|&start| pieces.nth(2) == Some(start + 3));
        let rows = [row()?, row()?, row()?, row()?];
        let ends = ends(record)?;
        let paint = |piece: u8| {
            ends.map(|end| {
                end.map(|byte| match byte {
                    b'b' | b'w' => piece,
                    b'B' | b'W' => piece.to_ascii_uppercase(),
                    _ => byte,
                })
            })
        };
        let (white, black) = (paint(b'w'), paint(b'b'));
        pieces.next().is_none().then_some(Self { length: record.len(), white, black, rows })
    }

    /// Appends at most `limit` boards from the start of `text`, and counts them.
    pub fn read(&self, kernel: Kernel, text: &[u8], limit: u64, boards: &mut Vec<Board>) -> usize {
        const BATCH: usize = 2048;
        let mut batch = [Board::default(); BATCH];
        let mut done = 0;
        loop {
            let room = (limit - done as u64).min(BATCH as u64) as usize;
            let read = kernel(self, &text[done * self.length..], &mut batch[..room]);
            boards.extend_from_slice(&batch[..read]);
            done += read;
            if read < BATCH {
                return done;
            }
        }
    }
}

#[inline]
fn ends(record: &[u8]) -> Option<[&[u8; 16]; 2]> {
    Some([record.first_chunk()?, record.last_chunk()?])
}

/// The best kernel for this processor.
pub fn fastest(pattern: &Pattern, text: &[u8], boards: &mut [Board]) -> usize {
    #[cfg(target_arch = "x86_64")]
    let done = super::avx2::groups(pattern, text, boards);
    #[cfg(not(target_arch = "x86_64"))]
    let done = 0;
    done + portable(pattern, &text[done * pattern.length..], &mut boards[done..])
}

/// The kernel in safe code, written so that the compiler can vectorise the comparison.
pub fn portable(pattern: &Pattern, text: &[u8], boards: &mut [Board]) -> usize {
    let Pattern { length, white, black, rows } = *pattern;
    // Known before the loop, this removes the bounds checks from it.
    assert!(length >= 16 && rows.iter().all(|&start| start <= length - 4));
    let mut done = 0;
    for (record, board) in text.chunks_exact(length).zip(boards) {
        let Some(ends) = ends(record) else { break };
        let miss = |end: usize, at: usize| {
            (ends[end][at] ^ white[end][at]).min(ends[end][at] ^ black[end][at])
        };
        if array::from_fn::<u8, 16, _>(|at| miss(0, at) | miss(1, at)) != [0; 16] {
            break;
        }
        // A white piece has its low bit set. The product collects those bits in its top byte.
        let row = |row: usize| {
            let pieces = &record[rows[row]..rows[row] + 4];
            u32::from_le_bytes([pieces[0], pieces[1], pieces[2], pieces[3]]) & 0x0101_0101
        };
        let gather =
            |upper: u32, lower: u32| (upper + (lower << 4)).wrapping_mul(0x0102_0408) >> 24;
        let whites = gather(row(0), row(1)) | (gather(row(2), row(3)) << 8);
        *board = Board::from_bits(!whites as u16);
        done += 1;
    }
    done
}
