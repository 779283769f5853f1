//! The kernel for records of board bits, such as `0x19b9`.

use flip_game::Board;

use super::usual::{board_bits, four};
use crate::input::run::{BitsPattern, DIGITS};

/// Fills the boards from the first records of the text, for as long as those
/// fit the pattern, and counts them.
pub fn read(pattern: &BitsPattern, text: &[u8], boards: &mut [Board]) -> usize {
    let mut done = 0;
    for (record, board) in text.chunks_exact(pattern.length).zip(boards) {
        let mut differences = 0;
        for window in &pattern.windows {
            differences |= (four(record, window.start) ^ window.bytes) & window.mask;
        }
        let digits = &record[pattern.first_digit..][..DIGITS];
        let (0, Some(pieces)) = (differences, board_bits(digits)) else {
            break;
        };
        *board = Board::from_bits(pieces.bits);
        done += 1;
    }
    done
}
