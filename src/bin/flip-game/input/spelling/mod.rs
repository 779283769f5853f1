//! How a board is spelt.
//!
//! ```text
//! a line ──> grid ──> stack ──> take
//!           (rows)   (boards)
//! ```
//!
//! `singles` gathers pieces that are a word each, and a `gap` is what stands
//! between two words. `stray` says why a word is no pieces. `field` uses all of
//! these to read just one board.

pub mod field;
pub mod gap;
pub mod grid;
mod singles;
mod stack;
pub mod stray;
pub mod take;
