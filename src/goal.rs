//! What counts as solved.

use crate::board::{Board, Colour};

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
        matches!(
            (goal, self.colour()),
            (Goal::Either | Goal::White, Some(Colour::White))
                | (Goal::Either | Goal::Black, Some(Colour::Black))
        )
    }
}
