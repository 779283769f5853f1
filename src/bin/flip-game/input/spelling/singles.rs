//! Gathers pieces that are a word each, as in `1 0 0 1`, into a row or a board.

use super::gap::Gap;
use super::stack::Stack;
use super::take::Take;
use crate::input::alphabet::Pair;
use crate::input::fault::{Place, Result};

#[derive(Default)]
pub struct Singles {
    bits: u16,
    /// The gap before each piece.
    gaps: Vec<Gap>,
    /// The place of the first.
    at: Place,
}

impl Singles {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.gaps.is_empty()
    }

    /// Whether a piece after `gap` belongs with these. It does if it is
    /// separated as the first two are, so in `1 0 0 1 / 1` the last piece does
    /// not.
    pub fn go_on_after(&self, gap: Gap) -> bool {
        match self.gaps.get(1) {
            Some(first) => first.delimiters == gap.delimiters,
            None => true,
        }
    }

    /// Adds a piece, whose `bit` is 1 for black.
    pub fn push(&mut self, bit: u16, gap: Gap, at: Place) -> Result<()> {
        match self.gaps.len() {
            0 => self.at = at,
            16 => return self.at.fault("a board needs 16 pieces, and this has more"),
            _ => {}
        }
        self.bits |= bit << self.gaps.len();
        self.gaps.push(gap);
        Ok(())
    }

    /// Moves the pieces, which are in this `pair`, to the `stack`.
    pub fn end(&mut self, pair: Pair, stack: &mut Stack, out: &mut impl Take) -> Result<()> {
        let Some(&gap_before) = self.gaps.first() else {
            return Ok(());
        };
        let length = self.gaps.len();
        // NumPy pads `True` to the width of `False`, and that marks no row.
        if length == 16 && pair != Pair::Truths {
            self.refuse_misplaced_rows()?;
        }
        let bits = self.bits;
        self.bits = 0;
        self.gaps.clear();
        stack.push(bits, length, &gap_before, self.at, out)
    }

    /// Just three wider gaps mark rows, as in `1 0 0 1  1 1 0 1  1 0 0 1  …`.
    /// They must then stand after every fourth piece.
    fn refuse_misplaced_rows(&self) -> Result<()> {
        let narrowest = self.gaps[1..].iter().map(|gap| gap.spaces).min();
        let row_starts = (1..16).filter(|&piece| Some(self.gaps[piece].spaces) > narrowest);
        if row_starts.clone().count() == 3 && !row_starts.eq([4, 8, 12]) {
            let cause = "a row needs 4 pieces, and the wider gaps here mark other rows";
            return self.at.fault(cause);
        }
        Ok(())
    }
}
