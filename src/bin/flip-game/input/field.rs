//! The one board in a record's field.

use flip_game::Board;

use super::general::General;
use super::kernel;
use super::line::{Position, Stop};
use super::repeat::Run;
use super::symbol::Pair;
use super::word;

/// A board's bits, and the pair that it is written in.
pub type Field = (u16, Option<Pair>);

/// Reads a field in any notation.
pub fn read(bytes: &[u8], at: Position, chosen: Option<Pair>) -> Result<Field, Stop> {
    let mut general = General::new(chosen, at);
    general.read(bytes)?;
    general.assembler.finish()?;
    match general.assembler.boards[..] {
        [board] => Ok((board.bits(), general.lexer.pair)),
        ref boards => at.fault(format!("this field needs one board, and has {}", boards.len())),
    }
}

/// The fast way to `read` many fields, which are mostly bits, or else laid out as the last was.
#[derive(Clone, Default)]
pub struct Fields {
    pub chosen: Option<Pair>,
    last: Option<(Run, Pair)>,
}

impl Fields {
    pub fn new(chosen: Option<Pair>) -> Self {
        Self { chosen, last: None }
    }

    #[inline]
    pub fn common(&self, bytes: &[u8]) -> Option<Field> {
        if let Some((run, pair)) = self.last.as_ref().filter(|last| last.0.length() == bytes.len())
        {
            let mut board = [Board::default()];
            if kernel::portable(run, bytes, &mut board) == 1 {
                return Some((board[0].bits(), Some(*pair)));
            }
        }
        let word = std::str::from_utf8(bytes).ok()?.trim_matches(['"', ' ']);
        word::board_bits(word).filter(|_| self.chosen.is_none()).map(|board| (board.bits, None))
    }

    /// Only a fault needs to know where the field is `at`.
    #[inline]
    pub fn read(&mut self, bytes: &[u8], at: impl FnOnce() -> Position) -> Result<Field, Stop> {
        if let Some(field) = self.common(bytes) {
            return Ok(field);
        }
        let (bits, pair) = read(bytes, at(), self.chosen)?;
        self.last = pair.and_then(|pair| Some((Run::learn(bytes, pair, 0, 1)?, pair)));
        Ok((bits, pair))
    }
}
