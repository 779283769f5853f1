//! The rules of the game, on bare bits. `build.rs` shares this file.
//!
//! Bit `4 * row + col` of a board is 1 for a black piece. A set of presses uses
//! the same bits. So a shift by 1 moves a cell sideways, and by 4 a whole row.

/// The entry of the answer table for a board that no presses can turn one
/// colour.
pub const IMPOSSIBLE: u8 = 255;

pub const ALL_WHITE: u16 = 0;
pub const ALL_BLACK: u16 = u16::MAX;

/// The bits of the top row.
const ROW: u16 = 0xf;

pub const fn top_row(bits: u16) -> u16 {
    bits & ROW
}

/// The twelve bits of the other three rows.
pub const fn lower_rows(bits: u16) -> u16 {
    bits >> 4
}

/// The pieces that end up flipped when every cell in `presses` is pressed once.
pub const fn flips(presses: u16) -> u16 {
    const FIRST_COLUMN: u16 = 0x1111;
    const LAST_COLUMN: u16 = 0x8888;
    let left = (presses & !FIRST_COLUMN) >> 1;
    let right = (presses & !LAST_COLUMN) << 1;
    let above = presses >> 4;
    let below = presses << 4;
    presses ^ left ^ right ^ above ^ below
}

/// Light chasing: the presses that start with the row `first`, and then press
/// under every piece that is still black.
///
/// Once a row has been pressed, only the cell below a black piece can still
/// flip it. So the upper three rows always end white, and the last does too if
/// the board is solvable.
pub const fn chase(board: u16, first: u16) -> u16 {
    // A row is flipped by its own presses, and by those of the row above it.
    let second = (board ^ flips_in_own_row(first)) & ROW;
    let third = ((board >> 4) ^ flips_in_own_row(second) ^ first) & ROW;
    // This needs no mask, since the shift below drops all that is above a row.
    let fourth = (board >> 8) ^ flips_in_own_row(third) ^ second;
    first | (second << 4) | (third << 8) | (fourth << 12)
}

/// The same from the bottom: the presses that end with the row `last`, and
/// press above every piece that is still black.
#[cfg(feature = "solutions")]
pub const fn chase_upwards(board: u16, last: u16) -> u16 {
    let third = ((board >> 12) ^ flips_in_own_row(last)) & ROW;
    let second = ((board >> 8) ^ flips_in_own_row(third) ^ last) & ROW;
    let first = ((board >> 4) ^ flips_in_own_row(second) ^ third) & ROW;
    first | (second << 4) | (third << 8) | (last << 12)
}

const fn flips_in_own_row(presses: u16) -> u16 {
    presses ^ (presses << 1) ^ (presses >> 1)
}

/// The last row after a chase, which is the same whichever row it starts with.
/// It is 0 if the board is solvable.
pub const fn left_over(board: u16) -> usize {
    let chased = board ^ flips(chase(board, 0));
    (chased >> 12) as usize
}

/// The better of two sets: the one with fewer presses, or else the lower.
pub const fn better(a: u16, b: u16) -> u16 {
    // Many processors have no instruction that counts bits, so both sets are
    // counted at once, as the halves of one number. Each step adds neighbouring
    // counts: those of 2 bits, then of 4, of 8 and of 16.
    let both = ((a as u32) << 16) | b as u32;
    let twos = both - ((both >> 1) & 0x5555_5555);
    let fours = (twos & 0x3333_3333) + ((twos >> 2) & 0x3333_3333);
    let eights = (fours + (fours >> 4)) & 0x0f0f_0f0f;
    let sixteens = eights + (eights >> 8);

    // A rank has the count above the set, so one comparison applies both rules.
    const COUNT: u32 = 0x1f;
    let rank_of_a = (sixteens & (COUNT << 16)) | a as u32;
    let rank_of_b = ((sixteens & COUNT) << 16) | b as u32;
    let lower_rank = if rank_of_a < rank_of_b {
        rank_of_a
    } else {
        rank_of_b
    };
    lower_rank as u16
}

// A board has eight turns and mirror images, counting itself. Each is made by
// some of these three steps, and is numbered by their sum.
pub const MIRRORED: u16 = 1;
pub const UPSIDE_DOWN: u16 = 2;
pub const TRANSPOSED: u16 = 4;

/// The image whose number is in the low three bits of `which`.
///
/// A branch on those bits could not be predicted. So every step is taken, and
/// one that is not wanted gets an empty mask.
#[inline]
pub const fn image(mut bits: u16, which: u16) -> u16 {
    // To transpose, swap across the diagonal within each 2×2 block, and then
    // swap the two blocks that are off the diagonal.
    let transpose = all_bits_if(which, TRANSPOSED);
    bits = swap(bits, 0x0a0a & transpose, 3);
    bits = swap(bits, 0x00cc & transpose, 6);
    // To mirror, swap neighbouring columns, and then the left and right halves.
    let mirror = all_bits_if(which, MIRRORED);
    bits = swap(bits, 0x5555 & mirror, 1);
    bits = swap(bits, 0x3333 & mirror, 2);
    // The same with the rows. A rotation by 8 swaps the upper and lower halves.
    let turn_over = all_bits_if(which, UPSIDE_DOWN);
    bits = swap(bits, 0x0f0f & turn_over, 4);
    bits.rotate_left(8 & turn_over as u32)
}

/// All ones if `which` includes the `step`, and else all zeros.
const fn all_bits_if(which: u16, step: u16) -> u16 {
    (which / step % 2).wrapping_neg()
}

/// Exchanges each bit in `mask` with the one `distance` above it.
const fn swap(bits: u16, mask: u16, distance: u32) -> u16 {
    let differences = (bits ^ (bits >> distance)) & mask;
    bits ^ differences ^ (differences << distance)
}
