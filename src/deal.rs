//! Dealing a puzzle, from a table of 924 bytes, or of 492 for either colour.

use crate::board::Board;
use crate::goal::Goal;
use crate::rules::{flips, image};

// Entry `n` says where the puzzles of `n` presses start, and entry `n + 1`
// where they end. `tools/deal_table.rs` draws the layout.
static TO_WHITE: [u8; 924] = *include_bytes!(concat!(env!("OUT_DIR"), "/deals_white.bin"));
static TO_EITHER: [u8; 492] = *include_bytes!(concat!(env!("OUT_DIR"), "/deals_either.bin"));

/// 65,536 over the golden ratio. Multiplying by it takes neighbours far apart,
/// and loses no value.
const SCATTER: u16 = 40503;

/// A board that needs exactly `moves` presses to reach `goal`, or `None` if no
/// board does.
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
/// Every such board comes from some `random`. Neighbouring values give varied
/// puzzles, so a counter or a timer will do. The same arguments give the same
/// board in every version.
///
/// Each puzzle is equally likely, to within 1 part in 300, where its turns and
/// mirror images count as one, and for [`Goal::Either`] their inverses too. So
/// a symmetrical board comes more often than another. To make every board as
/// likely, pick from [`puzzles`](crate::puzzles).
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

    // Take `random` as a fraction of 65,536, and multiply it by the count. The
    // whole part picks a puzzle, with no division, and the fraction that is
    // left picks how it looks:
    //
    //     bits 31 to 16   15 to 13    12
    //     the puzzle      its image   whether it is inverted
    let pick = random.wrapping_mul(SCATTER) as u32 * count as u32;
    let puzzle = start as usize + (pick >> 16) as usize;
    // An entry holds the presses of the lower three rows.
    let presses = entry(table, puzzle) << 4;
    let which_image = (pick >> 13) as u16;
    let bits = image(flips(presses), which_image);
    let is_inverted = match goal {
        Goal::Either => pick & (1 << 12) != 0,
        Goal::White => false,
        Goal::Black => true,
    };
    Some(Board::from_bits(if is_inverted { !bits } else { bits }))
}

/// An entry takes a byte and a half, so an odd one starts halfway into a byte.
const fn entry(table: &[u8], index: usize) -> u16 {
    let offset = index + index / 2;
    // Every entry is in the table, but indexing would link the code of a panic.
    let Some((_, &[low, high, ..])) = table.split_at_checked(offset) else {
        return 0;
    };
    let both_bytes = u16::from_le_bytes([low, high]);
    let skipped_bits = index % 2 * 4;
    (both_bytes >> skipped_bits) & 0xfff
}
