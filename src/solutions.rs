//! Shortest solutions, and puzzles by difficulty.

use crate::rules::better;
use crate::{Board, Presses};

static TO_WHITE: phf::Map<u16, u16> = include!(concat!(env!("OUT_DIR"), "/to_white.rs"));

type Levels = &'static [&'static [Board]];
static PUZZLES_EITHER: Levels = include!(concat!(env!("OUT_DIR"), "/puzzles_either.rs"));
static PUZZLES_WHITE: Levels = include!(concat!(env!("OUT_DIR"), "/puzzles_white.rs"));
static PUZZLES_BLACK: Levels = include!(concat!(env!("OUT_DIR"), "/puzzles_black.rs"));

/// The colour that a board should end in. The same 4,096 boards can reach each goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Whichever colour is nearer, as in Flip Game. It takes at most 6 presses.
    #[default]
    Either,
    /// All white, as in Lights Out with black for a lit cell. It takes at most 7 presses.
    White,
    /// All black. It takes at most 7 presses.
    Black,
}

impl Board {
    /// The fewest presses that reach `goal`, or `None` if no presses do.
    ///
    /// Of equally short solutions this is the one with the lowest [`Presses::bits`]. So after any
    /// one of its presses the rest are the new solution, and hints never go round in circles.
    ///
    /// ```
    /// use flip_game::{Board, Colour, Goal};
    ///
    /// let board: Board = "bwwb
    ///                     bbwb
    ///                     bwwb
    ///                     bwww".parse()?;
    /// let presses = board.solve(Goal::Either).unwrap();
    /// assert_eq!(presses.to_string(), "r1c1 r2c2 r2c4 r3c1");
    /// assert_eq!(board.apply(presses).colour(), Some(Colour::White));
    /// # Ok::<(), flip_game::ParseBoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn solve(self, goal: Goal) -> Option<Presses> {
        let bits = self.bits();
        Some(Presses::from_bits(match goal {
            Goal::Either => better(to_white(bits)?, to_white(!bits)?),
            Goal::White => to_white(bits)?,
            Goal::Black => to_white(!bits)?,
        }))
    }
}

fn to_white(bits: u16) -> Option<u16> {
    TO_WHITE.get(&bits).copied()
}

/// The boards that need exactly `moves` presses to reach `goal`, in ascending order.
///
/// The slice is empty if no board needs that many. Pick from it with your own random numbers:
///
/// ```
/// use flip_game::{Goal, puzzles};
///
/// # let random = 0x5eed;
/// let hardest = puzzles(Goal::White, 7);
/// assert_eq!(hardest.len(), 32);
/// let board = hardest[random % hardest.len()];
/// assert_eq!(board.solve(Goal::White).unwrap().len(), 7);
/// ```
#[inline]
#[must_use]
pub fn puzzles(goal: Goal, moves: u8) -> &'static [Board] {
    let levels = match goal {
        Goal::Either => PUZZLES_EITHER,
        Goal::White => PUZZLES_WHITE,
        Goal::Black => PUZZLES_BLACK,
    };
    levels.get(usize::from(moves)).copied().unwrap_or_default()
}
