//! How a board is spelt.
//!
//! ```text
//! symbol ──> words ──> grid ──> stack
//!                     (rows)   (boards)
//! ```
//!
//! `singles` gathers pieces that are a word each, and a `gap` is what stands
//! between two words. `bytes` and `stray` refuse what is no board.

pub mod bytes;
pub mod gap;
pub mod grid;
mod singles;
pub mod stack;
pub mod stray;
pub mod symbol;
pub mod words;
