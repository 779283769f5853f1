//! Dealing a puzzle, from a table of 924 bytes, or of 492 for either colour.

use crate::board::Board;
use crate::goal::Goal;
use crate::rules::{flips, image};

/// Entries of 12 bits. Entry `n` says where the puzzles of `n` presses start, and entry `n + 1`
/// where they end. A puzzle's entry is presses in the lower three rows that make it.
static TO_WHITE: [u8; 924] = *include_bytes!(concat!(env!("OUT_DIR"), "/deals_white.bin"));
static TO_EITHER: [u8; 492] = *include_bytes!(concat!(env!("OUT_DIR"), "/deals_either.bin"));

/// 65,536 over the golden ratio. Multiplying by it takes neighbours far apart, and loses no value.
const SCATTER: u16 = 40503;

/// A board that needs exactly `moves` presses to reach `goal`, or `None` if no board does.
///
/// ```
/// use flip_game::{Goal, deal};
///
/// # let timer = 0x5eed;
/// let board = deal(Goal::White, 7, timer).unwrap();
/// assert_eq!(board.min_moves_to(Goal::White), Some(7));
/// assert_eq!(deal(Goal::White, 8, timer), None);
/// ```
///
/// Every such board comes from some `random`. Neighbouring values give varied puzzles, so a
/// counter or a timer will do.
///
/// Each puzzle is equally likely, to within 1 part in 300, where its turns and mirror images count
/// as one, and for [`Goal::Either`] their inverses too. So a symmetrical board comes more often
/// than another. To make every board as likely, pick from [`puzzles`](crate::puzzles).
#[inline]
#[must_use]
pub const fn deal(goal: Goal, moves: u8, random: u16) -> Option<Board> {
    if moves > goal.max_moves() {
        return None;
    }
    let table: &[u8] = if matches!(goal, Goal::Either) {
        &TO_EITHER
    } else {
        &TO_WHITE
    };
    let start = entry(table, moves as usize);
    let count = entry(table, moves as usize + 1) - start;
    // The high half picks the puzzle with no division, and the four bits below it pick its look.
    let pick = random.wrapping_mul(SCATTER) as u32 * count as u32;
    let presses = entry(table, start as usize + (pick >> 16) as usize) << 4;
    let bits = image(flips(presses), (pick >> 13) as u16);
    let is_inverted = match goal {
        Goal::Either => pick & (1 << 12) != 0,
        Goal::White => false,
        Goal::Black => true,
    };
    Some(Board::from_bits(if is_inverted { !bits } else { bits }))
}

/// Two entries take three bytes, the low bits first. Indexing would link the code for a panic.
const fn entry(table: &[u8], index: usize) -> u16 {
    let Some((_, &[low, high, ..])) = table.split_at_checked(index + index / 2) else {
        return 0;
    };
    (u16::from_le_bytes([low, high]) >> (index % 2 * 4)) & 0xfff
}
