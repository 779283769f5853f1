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
    /// What presses flip in their own row.
    const fn along(row: u16) -> u16 {
        row ^ (row << 1) ^ (row >> 1)
    }
    let second = (board ^ along(top_row)) & 15;
    let third = ((board >> 4) ^ along(second) ^ top_row) & 15;
    let fourth = (board >> 8) ^ along(third) ^ second;
    top_row | (second << 4) | (third << 8) | (fourth << 12)
}

/// The last row after a chase, whichever top row it starts with. It is 0 if the board is solvable.
pub const fn left_over(board: u16) -> usize {
    ((board ^ flips(chase(board, 0))) >> 12) as usize
}

/// The tie rule: the fewest presses, then the lowest mask.
pub const fn better(a: u16, b: u16) -> u16 {
    // Both are counted at once, since many processors have no instruction for it.
    let both = ((a as u32) << 16) | b as u32;
    let twos = both - ((both >> 1) & 0x5555_5555);
    let fours = (twos & 0x3333_3333) + ((twos >> 2) & 0x3333_3333);
    let eights = (fours + (fours >> 4)) & 0x0f0f_0f0f;
    let counts = eights + (eights >> 8);
    let rank_a = (counts & 0x001f_0000) | a as u32;
    let rank_b = ((counts & 0x1f) << 16) | b as u32;
    (if rank_a < rank_b { rank_a } else { rank_b }) as u16
}

/// One of a board's eight turns and mirrorings, by the low three bits of `which`.
#[inline]
pub const fn image(mut bits: u16, which: u8) -> u16 {
    if which & 1 != 0 {
        bits = mirrored(bits);
    }
    if which & 2 != 0 {
        bits = upside_down(bits);
    }
    if which & 4 != 0 { transposed(bits) } else { bits }
}

#[inline]
pub const fn mirrored(bits: u16) -> u16 {
    swap(swap(bits, 0x5555, 1), 0x3333, 2)
}

#[inline]
pub const fn upside_down(bits: u16) -> u16 {
    swap(bits, 0x0f0f, 4).swap_bytes()
}

#[inline]
pub const fn transposed(bits: u16) -> u16 {
    swap(swap(bits, 0x0a0a, 3), 0x00cc, 6)
}

/// Exchanges each bit in `mask` with the one `distance` above it.
const fn swap(bits: u16, mask: u16, distance: u32) -> u16 {
    let differences = (bits ^ (bits >> distance)) & mask;
    bits ^ differences ^ (differences << distance)
}
