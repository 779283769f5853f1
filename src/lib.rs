//! Flip Game (POJ 1753, ZOJ 2050, Timus 1060) answered by lookup.
//!
//! A 4×4 board holds black (`b`) and white (`w`) pieces. A press flips one
//! piece and its neighbours above, below, left and right; nothing wraps around.
//! The answer is the fewest presses that leave the board one colour. Lights Out
//! is the same game with [`Goal::White`], and `1` for a lit cell.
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
//! The build script searches all 65,536 boards, and writes the answers to
//! [`MIN_MOVES`]. The library only reads that table and some smaller ones. It
//! needs no `std`, never allocates and never panics.
//!
//! A program links only the tables that it calls, so each question has a price
//! in memory. The examples are for the board above:
//!
//! | Question | Call | Example | Table |
//! |---|---|---|---|
//! | How many presses make it one colour? | [`Board::min_moves`] | `Some(4)` | 64 KiB |
//! | The same, on a small chip | [`compact::min_moves`] | `Some(4)` | 4 KiB |
//! | How many make it one given colour? | [`Board::min_moves_to`] | `Some(4)` to white | 2 KiB |
//! | Which presses are they? | [`Board::solve`] | `r1c1 r2c2 r2c4 r3c1` | The same 2 KiB |
//! | Which presses are good to make next? | [`Board::hints`] | Those of any shortest way | The same 2 KiB |
//! | Which other ways are as short? | `Board::solutions` | Each as a set of presses | 23 KiB |
//! | What is the nearest board that can be solved? | [`Board::nearest_solvable`] | The board itself | 32 bytes |
//! | Is another board just this one, turned or mirrored? | [`Board::canonical`] | Both give one board | None |
//! | Which board shall I give a player? | [`deal`] | One that needs 4 presses | Under 1 KiB |
//! | Which boards need a given number of presses? | [`puzzles`] | All 1,562 that need 4 | 8 KiB a goal |
//!
//! With `default-features = false`, the crate has no dependencies. Its features
//! add these:
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli`, the default | The `flip-game` command, and `solutions` |
//! | `solutions` | `Board::solutions` |
//! | `serde` | Saving of each value as its text |
//! | `c-symbols` | The functions of `flip_game.h`, for a Rust program that holds C code too |

#![no_std]
#![cfg_attr(feature = "c-symbols", deny(unsafe_code))]
#![cfg_attr(not(feature = "c-symbols"), forbid(unsafe_code))]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs)]

mod ascii;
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
