//! Boards by difficulty.

use crate::board::Board;
use crate::goal::Goal;

type Levels = &'static [&'static [Board]];
static EITHER: Levels = include!(concat!(env!("OUT_DIR"), "/puzzles_either.rs"));
static WHITE: Levels = include!(concat!(env!("OUT_DIR"), "/puzzles_white.rs"));
static BLACK: Levels = include!(concat!(env!("OUT_DIR"), "/puzzles_black.rs"));

/// The boards that need exactly `moves` presses to reach `goal`, in ascending
/// order.
///
/// The slice is empty if no board needs that many. Pick from it with your own
/// random numbers:
///
/// ```
/// use flip_game::{Goal, puzzles};
///
/// # let random = 0x5eed;
/// let hardest = puzzles(Goal::White, 7);
/// assert_eq!(hardest.len(), 32);
/// let board = hardest[random % hardest.len()];
/// assert_eq!(board.min_moves_to(Goal::White), Some(7));
/// ```
///
/// A goal's lists take 8 KiB. In a constant, only the one board is linked:
///
/// ```
/// use flip_game::{Board, Goal, puzzles};
///
/// const LEVEL: Board = puzzles(Goal::White, 5)[100];
/// assert_eq!(LEVEL.min_moves_to(Goal::White), Some(5));
/// ```
///
/// [`deal`](crate::deal) needs a ninth of that at run time.
#[inline]
#[must_use]
pub const fn puzzles(goal: Goal, moves: u8) -> &'static [Board] {
    let levels = match goal {
        Goal::Either => EITHER,
        Goal::White => WHITE,
        Goal::Black => BLACK,
    };
    if (moves as usize) < levels.len() {
        levels[moves as usize]
    } else {
        &[]
    }
}
