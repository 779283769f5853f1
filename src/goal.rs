//! What counts as solved.

use core::fmt;
use core::str::FromStr;

use crate::board::{Board, Colour};

/// The colour that a board should end in. The same 4,096 boards can reach each
/// goal.
///
/// It prints as `either`, `white` or `black`, and parses from those in any
/// case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Whichever colour is nearer, as in Flip Game.
    #[default]
    Either,
    /// All white, as in Lights Out with black for a lit cell.
    White,
    /// All black.
    Black,
}

impl Goal {
    /// The most presses that any board needs: 6 to either colour, and 7 to a
    /// given one.
    #[inline]
    #[must_use]
    pub const fn max_moves(self) -> u8 {
        match self {
            Self::Either => 6,
            Self::White | Self::Black => 7,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Either => "either",
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl From<Colour> for Goal {
    #[inline]
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::White => Self::White,
            Colour::Black => Self::Black,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Goal {
    type Err = ParseGoalError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        for goal in [Self::Either, Self::White, Self::Black] {
            if goal.name().eq_ignore_ascii_case(text.trim()) {
                return Ok(goal);
            }
        }
        Err(ParseGoalError(()))
    }
}

/// Some text is not a [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseGoalError(());

impl fmt::Display for ParseGoalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a goal is either, white or black")
    }
}

impl core::error::Error for ParseGoalError {}

impl Board {
    /// Whether the game is won.
    ///
    /// ```
    /// use flip_game::{Goal, board};
    ///
    /// let all_lit = board!("bbbb/bbbb/bbbb/bbbb");
    /// assert!(all_lit.has_reached(Goal::Either));
    /// assert!(!all_lit.has_reached(Goal::White));
    /// ```
    #[inline]
    #[must_use]
    pub const fn has_reached(self, goal: Goal) -> bool {
        match self.colour() {
            Some(Colour::White) => !matches!(goal, Goal::Black),
            Some(Colour::Black) => !matches!(goal, Goal::White),
            None => false,
        }
    }
}
