//! How a board is spelt: a `symbol` at a time makes `words`, `grid` makes rows of those, and
//! `stack` makes boards of the rows. `stray` words the error for anything else.

pub mod grid;
pub mod stack;
pub mod stray;
pub mod symbol;
pub mod words;
