//! The counts to either colour from a table of 4,096 bytes, for small chips.

use crate::board::Board;
use crate::rules::{lower_rows, top_row};

/// A byte for each way to colour the lower three rows. Its low half is the one
/// top row that makes them solvable, and its high half is that board's answer.
static TABLE: [u8; 4096] = *include_bytes!(concat!(env!("OUT_DIR"), "/compact_either.bin"));

/// What [`Board::min_moves`] answers, in constant time from a sixteenth of the
/// memory.
///
/// ```
/// use flip_game::{Board, compact};
///
/// let board: Board = "bwwb
///                     bbwb
///                     bwwb
///                     bwww".parse()?;
/// assert_eq!(compact::min_moves(board), Some(4));
/// # Ok::<(), flip_game::ParseBoardError>(())
/// ```
#[inline]
#[must_use]
pub const fn min_moves(board: Board) -> Option<u8> {
    let entry = TABLE[lower_rows(board.bits()) as usize];
    let solvable_top_row = entry & 0xf;
    if solvable_top_row == top_row(board.bits()) as u8 {
        Some(entry >> 4)
    } else {
        None
    }
}
