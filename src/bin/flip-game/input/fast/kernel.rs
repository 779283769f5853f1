//! The kernels, which match records against a `Run` and gather their pieces.

use flip_game::Board;

use super::hex;
use crate::input::run::{LANE, Pattern, PiecePattern, Run};

/// The best kernel for this processor.
pub fn fastest(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    #[cfg(target_arch = "x86_64")]
    let done = super::avx2::read(run, text, boards);
    #[cfg(not(target_arch = "x86_64"))]
    let done = 0;
    // AVX2 reads only whole groups of records.
    done + portable(run, &text[done * run.length()..], &mut boards[done..])
}

pub fn portable(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    match &run.pattern {
        Pattern::Pieces(pattern) => read_pieces(pattern, text, boards),
        Pattern::Bits(pattern) => hex::read(pattern, text, boards),
    }
}

fn read_pieces(pattern: &PiecePattern, text: &[u8], boards: &mut [Board]) -> usize {
    let mut done = 0;
    for (record, board) in text.chunks_exact(pattern.white.len()).zip(boards) {
        if !fits(pattern, record) {
            break;
        }
        let mut bits = 0;
        for &offset in pattern.cells.iter().rev() {
            bits = (bits << 1) | u16::from(record[offset] == pattern.black[offset]);
        }
        *board = Board::from_bits(bits);
        done += 1;
    }
    done
}

/// The last lane ends with the record, and so may overlap the one before.
#[inline]
fn fits(pattern: &PiecePattern, record: &[u8]) -> bool {
    let last_start = record.len() - LANE;
    let mut starts = (0..last_start).step_by(LANE);
    starts.all(|start| lane_fits(pattern, record, start)) && lane_fits(pattern, record, last_start)
}

/// It has no early exit, so that the compiler can use one vector.
#[inline]
fn lane_fits(pattern: &PiecePattern, record: &[u8], start: usize) -> bool {
    let bytes = &record[start..][..LANE];
    let white = &pattern.white[start..][..LANE];
    let black = &pattern.black[start..][..LANE];
    let mut all_fit = true;
    for place in 0..LANE {
        all_fit &= (bytes[place] == white[place]) | (bytes[place] == black[place]);
    }
    all_fit
}
