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

/// These add up to any of a board's eight turns and mirrorings.
pub const MIRRORED: u16 = 1;
pub const UPSIDE_DOWN: u16 = 2;
pub const TRANSPOSED: u16 = 4;

/// One of those, by the low three bits of `which`. A branch on them could not be predicted, so a
/// step that is not wanted swaps no bits.
#[inline]
pub const fn image(mut bits: u16, which: u16) -> u16 {
    const fn all_if(which: u16, step: u16) -> u16 {
        (which / step % 2).wrapping_neg()
    }
    bits = swap(bits, 0x0a0a & all_if(which, TRANSPOSED), 3);
    bits = swap(bits, 0x00cc & all_if(which, TRANSPOSED), 6);
    bits = swap(bits, 0x5555 & all_if(which, MIRRORED), 1);
    bits = swap(bits, 0x3333 & all_if(which, MIRRORED), 2);
    bits = swap(bits, 0x0f0f & all_if(which, UPSIDE_DOWN), 4);
    bits.rotate_left(8 & all_if(which, UPSIDE_DOWN) as u32)
}

/// Exchanges each bit in `mask` with the one `distance` above it.
const fn swap(bits: u16, mask: u16, distance: u32) -> u16 {
    let differences = (bits ^ (bits >> distance)) & mask;
    bits ^ differences ^ (differences << distance)
}
