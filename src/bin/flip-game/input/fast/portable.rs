//! The block kernel in safe code, written so that the compiler can vectorise it.

use flip_game::Board;

use super::pattern::Pattern;

pub fn read(pattern: &Pattern, text: &[u8], boards: &mut [Board]) -> usize {
    let mut done = 0;
    for (record, board) in text.chunks_exact(pattern.length).zip(boards) {
        let mut misses = [0; 16];
        let mut bits = [0; 16];
        for lane in &pattern.lanes {
            for (at, &byte) in record[lane.start..][..16].iter().enumerate() {
                misses[at] |= (byte ^ lane.white[at]).min(byte ^ lane.black[at]);
                bits[at] |= lane.bits[at] & u16::from(byte == lane.black[at]).wrapping_neg();
            }
        }
        if misses != [0; 16] {
            break;
        }
        *board = Board::from_bits(bits.iter().fold(0, |all, bit| all | bit));
        done += 1;
    }
    done
}
