//! Cuts a line into its parts, and says whether words are prose.
//!
//! ```text
//! - Level #1: bwwb/bbwb/bwwb/bwww  # easy
//! ^ ^^^^^^^^  ^^^^^^^^^^^^^^^^^^^  ^^^^^^
//! | name      data                 comment
//! bullet
//! ```
//!
//! `parts` cuts off the `comment` and the bullet, and what is left is the
//! line's content. That is a `heading`, or else data, which a `name` may stand
//! before. All of them ask `prose` which words can be no data.

mod comment;
pub mod heading;
pub mod missing;
pub mod name;
pub mod parts;
pub mod prose;
