//! What takes the boards that are spelt.

use flip_game::Board;

use super::gap::Gap;
use crate::input::fault::{Place, Result};

pub trait Take {
    /// The board's first row comes after `gap`, and is at `at`.
    fn board(&mut self, board: Board, gap: &Gap, at: Place) -> Result<()>;

    /// Something has come that makes no board, but may raise a doubt.
    fn notice(&mut self, _seen: Seen<'_>, _at: Place) -> Result<()> {
        Ok(())
    }
}

pub enum Seen<'a> {
    /// A name within a line, as the `b` of `a = 0x8c, b = 0x13`.
    Name(&'a str),
    /// A word of pieces, as it is written.
    Word(&'a str),
    StartOfList,
    EndOfList,
}
