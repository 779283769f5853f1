//! The kernel for AVX2. It must agree with the portable one.
//!
//! A record is covered by lanes of sixteen bytes. A vector has two halves, and
//! holds the same lane of two records. Each lane takes three steps:
//!
//! ```text
//! the bytes               b w w b / b b w b / b w w b / b
//! equal to all black      1 0 0 1 1 1 1 0 1 1 1 0 0 1 1 1
//! shuffled to the cells   1 0 0 1 1 1 0 1 1 0 0 1 1 0 0 0
//! ```
//!
//! The last three cells come from the next lane. Once all lanes are joined, the
//! top bits of the vector's bytes are the two boards. `pext` could do the
//! gathering, but is slow on AMD processors before Zen 3.

use std::arch::x86_64::*;
use std::ptr::write_volatile;

use flip_game::Board;

use crate::input::run::{LANE, Pattern, PiecePattern, Run};

/// This many records are checked together.
const GROUP: usize = 8;
/// A shuffle gives zero for this place.
const NOT_IN_THIS_LANE: u8 = 0x80;

/// Reads whole groups of records of pieces, and none on a processor without
/// AVX2.
pub fn read(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    let Pattern::Pieces(pattern) = &run.pattern else {
        return 0;
    };
    // To ask the processor what it has is too slow for a few boards.
    if boards.len() < GROUP || !is_x86_feature_detected!("avx2") {
        return 0;
    }
    // A fixed number of lanes keeps the pattern in registers.
    let read_groups = match run.length().div_ceil(LANE) {
        1 | 2 => read_groups::<2>,
        3 => read_groups::<3>,
        4 => read_groups::<4>,
        _ => read_groups::<8>,
    };
    // SAFETY: the processor has AVX2, as just checked.
    unsafe { read_groups(pattern, text, boards) }
}

/// The pattern of one lane. Each vector has it in both halves.
#[derive(Clone, Copy)]
struct Lane {
    white: __m256i,
    black: __m256i,
    /// For each cell of the board, the place of its piece in the lane.
    shuffle: __m256i,
}

impl Lane {
    /// # Safety
    ///
    /// The processor must have AVX2.
    #[inline(always)]
    unsafe fn new(pattern: &PiecePattern, start: usize) -> Self {
        let places = pattern.cells.map(|offset| match offset.checked_sub(start) {
            Some(place) if place < LANE => place as u8,
            _ => NOT_IN_THIS_LANE,
        });
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            Self {
                white: in_both_halves(&pattern.white[start..]),
                black: in_both_halves(&pattern.black[start..]),
                shuffle: in_both_halves(&places),
            }
        }
    }
}

/// # Safety
///
/// The processor must have AVX2.
#[inline(always)]
unsafe fn in_both_halves(bytes: &[u8]) -> __m256i {
    let lane = &bytes[..LANE];
    // SAFETY: the caller vouches for AVX2, and the load takes just `lane`.
    unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(lane.as_ptr().cast())) }
}

/// # Safety
///
/// The processor must have AVX2.
#[target_feature(enable = "avx2")]
unsafe fn read_groups<const LANES: usize>(
    pattern: &PiecePattern,
    text: &[u8],
    boards: &mut [Board],
) -> usize {
    let length = pattern.white.len();
    assert!(LANE <= length && length <= LANE * LANES);
    // No lane may pass the record's end. To read some bytes twice does no harm.
    let mut starts: [usize; LANES] = std::array::from_fn(|lane| (LANE * lane).min(length - LANE));
    // SAFETY: the caller vouches for AVX2. Each load takes a lane of a record,
    // by the `min` above, and `records` holds a whole group of those.
    unsafe {
        let lanes = starts.map(|start| Lane::new(pattern, start));
        // It is zero already, but to say so saves a register.
        starts[0] = 0;

        let mut done = 0;
        let groups = text.chunks_exact(GROUP * length);
        for (records, boards) in groups.zip(boards.chunks_exact_mut(GROUP)) {
            let mut all_fit = _mm256_set1_epi8(-1);
            for first in [0, 2, 4, 6] {
                let mut pieces = _mm256_setzero_si256();
                for (lane, start) in lanes.iter().zip(starts) {
                    let in_first = records.as_ptr().add(first * length + start);
                    let in_second = in_first.add(length);
                    let bytes = _mm256_loadu2_m128i(in_second.cast(), in_first.cast());
                    let is_black = _mm256_cmpeq_epi8(bytes, lane.black);
                    let is_white = _mm256_cmpeq_epi8(bytes, lane.white);
                    all_fit = _mm256_and_si256(all_fit, _mm256_or_si256(is_black, is_white));
                    pieces = _mm256_or_si256(pieces, _mm256_shuffle_epi8(is_black, lane.shuffle));
                }
                let bits = _mm256_movemask_epi8(pieces);
                let first_board = Board::from_bits(bits as u16);
                let second_board = Board::from_bits((bits >> 16) as u16);
                // The compiler would gather plain stores in a vector, which is
                // slower.
                write_volatile(&mut boards[first], first_board);
                write_volatile(&mut boards[first + 1], second_board);
            }
            if _mm256_movemask_epi8(all_fit) != -1 {
                break;
            }
            done += GROUP;
        }
        done
    }
}
