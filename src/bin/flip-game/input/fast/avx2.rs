//! The kernel for AVX2. It must agree with the portable one.
//!
//! Each half of a vector holds the same lane of a different record. A comparison marks the black
//! pieces, a shuffle moves each mark to the number of its cell, and the top bits of the result are
//! two boards. `pext` could do the gathering, but is slow on AMD processors before Zen 3.

use std::arch::x86_64::*;
use std::ptr::write_volatile;

use flip_game::Board;

use super::repeat::Run;

/// Records that are checked together.
const GROUP: usize = 8;

/// Reads whole groups of records, and none on a processor without AVX2.
pub fn read(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    // Asking the processor what it has is too slow for a few boards.
    if boards.len() < GROUP || !is_x86_feature_detected!("avx2") {
        return 0;
    }
    // A fixed number of lanes keeps the pattern in registers.
    let groups = match run.length().div_ceil(16) {
        1 | 2 => groups::<2>,
        3 => groups::<3>,
        4 => groups::<4>,
        _ => groups::<8>,
    };
    // SAFETY: the processor has AVX2, as just checked.
    unsafe { groups(run, text, boards) }
}

/// # Safety
///
/// The processor must have AVX2.
#[target_feature(enable = "avx2")]
unsafe fn groups<const LANES: usize>(run: &Run, text: &[u8], boards: &mut [Board]) -> usize {
    let length = run.length();
    assert!(length >= 16 && length <= 16 * LANES);
    // The lanes cover the record. Reading some bytes twice does no harm.
    let mut starts: [usize; LANES] = std::array::from_fn(|lane| (16 * lane).min(length - 16));
    // SAFETY: the caller vouches for AVX2. Each load takes 16 bytes that end within their slice
    // or record, by the `min` above, and `records` holds all eight records.
    unsafe {
        let twice = |bytes: &[u8]| {
            _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes[..16].as_ptr().cast()))
        };
        let lanes = starts.map(|start| {
            // For each cell, the place of its piece in the lane. 0x80 stands for none.
            let place = |at: usize| {
                if (start..start + 16).contains(&at) {
                    (at - start) as u8
                } else {
                    0x80
                }
            };
            [
                &run.white[start..],
                &run.black[start..],
                &run.cells.map(place),
            ]
            .map(twice)
        });
        // It is so already, but this saves a register.
        starts[0] = 0;
        let mut done = 0;
        for (records, boards) in text
            .chunks_exact(GROUP * length)
            .zip(boards.chunks_exact_mut(GROUP))
        {
            let mut all_fit = _mm256_set1_epi8(-1);
            for first in [0, 2, 4, 6] {
                let mut pieces = _mm256_setzero_si256();
                for (&[white, black, shuffle], start) in lanes.iter().zip(starts) {
                    let low = records.as_ptr().add(first * length + start);
                    let bytes = _mm256_loadu2_m128i(low.add(length).cast(), low.cast());
                    let is_black = _mm256_cmpeq_epi8(bytes, black);
                    let fit = _mm256_or_si256(is_black, _mm256_cmpeq_epi8(bytes, white));
                    all_fit = _mm256_and_si256(all_fit, fit);
                    pieces = _mm256_or_si256(pieces, _mm256_shuffle_epi8(is_black, shuffle));
                }
                // Plain stores would first be gathered in a vector, which is slower.
                let bits = _mm256_movemask_epi8(pieces);
                write_volatile(&mut boards[first], Board::from_bits(bits as u16));
                write_volatile(
                    &mut boards[first + 1],
                    Board::from_bits((bits >> 16) as u16),
                );
            }
            if _mm256_movemask_epi8(all_fit) != -1 {
                break;
            }
            done += GROUP;
        }
        done
    }
}
