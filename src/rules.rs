//! The rules of the game, on bare bits. `build.rs` shares this file.

/// The entry of the answer table for a board that no presses can turn one colour.
pub const IMPOSSIBLE: u8 = 255;

pub const ALL_WHITE: u16 = 0;
pub const ALL_BLACK: u16 = u16::MAX;

/// The pieces that end up flipped when every cell in `presses` is pressed once.
pub const fn flips(presses: u16) -> u16 {
    const FIRST_COLUMN: u16 = 0x1111;
    const LAST_COLUMN: u16 = 0x8888;
    let left = (presses & !FIRST_COLUMN) >> 1;
    let right = (presses & !LAST_COLUMN) << 1;
    presses ^ left ^ right ^ (presses >> 4) ^ (presses << 4)
}

/// The tie rule: the fewest presses, then the lowest mask.
#[allow(dead_code, reason = "the library needs it only for solutions")]
pub fn better(a: u16, b: u16) -> u16 {
    core::cmp::min_by_key(a, b, |&presses| (presses.count_ones(), presses))
}
