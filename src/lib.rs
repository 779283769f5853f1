//! Flip Game (POJ 1753, ZOJ 2050, Timus 1060) answered by lookup.
//!
//! A 4×4 board holds black (`b`) and white (`w`) pieces. A press flips one piece and its
//! neighbours above, below, left and right; nothing wraps around. The answer is the fewest
//! presses that leave the board one colour. Lights Out is the same game with [`Goal::White`], and
//! `1` for a lit cell.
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
//! wrote: it needs no `std`, never allocates and never panics. A program links only the
//! tables that it calls.
//!
//! | Question | Call | Feature |
//! |---|---|---|
//! | How many presses to either colour? | [`Board::min_moves`] | |
//! | The same, from 4 KiB | [`compact::min_moves`] | |
//! | How many to a goal? From 2 KiB, as are the next two. | [`Board::min_moves_to`] | |
//! | Which presses? | [`Board::solve`] | |
//! | Which are good to make next? | [`Board::hints`] | |
//! | What would make this board possible? | [`Board::nearest_solvable`] | |
//! | Are these two the same puzzle? | [`Board::canonical`] | |
//! | Which board shall I deal? From under 1 KiB. | [`deal`] | |
//! | Which boards need this many? | [`puzzles`] | |
//! | Which other presses are as short? | `Board::solutions` | `solutions` |
//!
//! The default feature `cli` builds the command and implies `solutions`. With
//! `default-features = false` the crate has no dependencies. `serde` saves each value as its text.
//! `c-symbols` exports the functions of `flip_game.h`, for a Rust program that holds C code too.

#![no_std]
#![cfg_attr(feature = "c-symbols", deny(unsafe_code))]
#![cfg_attr(not(feature = "c-symbols"), forbid(unsafe_code))]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs)]

mod board;
#[cfg(feature = "c-symbols")]
#[allow(unsafe_code, reason = "exporting a symbol is unsafe")]
mod capi;
mod cell;
pub mod compact;
mod deal;
mod goal;
mod parse;
mod parse_error;
mod presses;
mod puzzles;
mod repair;
mod rules;
#[cfg(feature = "serde")]
mod saving;
#[cfg(feature = "solutions")]
mod solutions;
mod solve;
mod symmetry;
mod table;
mod text;
// With `cli`, this is a build of all features, which makes no archive.
#[cfg(all(feature = "_archive", not(feature = "cli"), not(trimmed)))]
#[path = "tools/untrimmed.rs"]
mod untrimmed;

pub use board::{Board, Colour};
pub use cell::{Cell, ParseCellError};
pub use deal::deal;
pub use goal::{Goal, ParseGoalError};
pub use parse_error::ParseBoardError;
pub use presses::{ParsePressesError, Presses, PressesIter};
pub use puzzles::puzzles;
pub use rules::IMPOSSIBLE;
#[cfg(not(target_pointer_width = "16"))]
pub use table::MIN_MOVES;

#[cfg(doctest)]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/rust.md"))]
struct Manual;
