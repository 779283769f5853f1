//! Flip Game (POJ 1753, ZOJ 2050, Timus 1060) answered by lookup.
//!
//! A 4×4 board holds black (`b`) and white (`w`) pieces. A press flips one piece and its
//! neighbours above, below, left and right; nothing wraps around. The answer is the fewest
//! presses that leave the board one colour.
//!
//! ```
//! use flip_game::Board;
//!
//! let board: Board = "bwwb
//!                     bbwb
//!                     bwwb
//!                     bwww".parse()?;
//! assert_eq!(board.min_moves(), Some(4));
//! # Ok::<(), flip_game::ParseBoardError>(())
//! ```
//!
//! The build script searches all 65,536 boards. The library only reads the tables that it
//! wrote: it needs no `std`, never allocates and never panics.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod board;
mod cell;
#[cfg(feature = "solutions")]
mod presses;
mod rules;
#[cfg(feature = "solutions")]
mod solutions;
mod table;
mod text;

pub use board::{Board, Colour};
pub use cell::Cell;
pub use rules::IMPOSSIBLE;
pub use table::MIN_MOVES;
pub use text::ParseBoardError;
#[cfg(feature = "solutions")]
pub use {
    presses::{Presses, PressesIter},
    solutions::{Goal, puzzles},
};
