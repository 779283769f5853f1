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

/// The presses that start with `top_row`, and then press under every piece that is still black.
/// They leave the upper three rows white, and the last too if the board is solvable.
pub const fn chase(board: u16, top_row: u16) -> u16 {
    let mut presses = top_row;
    let mut row = 0x000f;
    while row != 0xf000 {
        presses |= ((board ^ flips(presses)) & row) << 4;
        row <<= 4;
    }
    presses
}

/// The tie rule: the fewest presses, then the lowest mask.
pub const fn better(a: u16, b: u16) -> u16 {
    const fn rank(presses: u16) -> u32 {
        (presses.count_ones() << 16) | presses as u32
    }
    if rank(a) <= rank(b) { a } else { b }
}
