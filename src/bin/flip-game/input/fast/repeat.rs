//! Reads records that repeat one which the text reader has accepted.
//!
//! A record is the text of one board with all that parts it from the last. Another record that
//! differs only in the colours of its pieces must mean the same, and every other byte is compared.

use flip_game::Board;

use crate::input::Pair;

pub const LONGEST_PATTERN: usize = 128;

/// Fills `boards` from the leading records of the text that fit the run, and counts them.
pub type Kernel = fn(&Run, &[u8], &mut [Board]) -> usize;

/// Records of one pattern, at most `limit` of them.
pub struct Run {
    /// A record with every piece white, and with every piece black.
    pub white: Vec<u8>,
    pub black: Vec<u8>,
    /// The offset of each piece.
    pub cells: [usize; 16],
    pub limit: u64,
}

impl Run {
    /// The pattern of a `record` that gave one board in this `pair`. If it has just sixteen of
    /// those symbols, they must be its pieces.
    pub fn learn(record: &[u8], pair: Pair, limit: u64) -> Option<Self> {
        let (black, white) = pair
            .symbols()
            .filter(|(b, w)| b.is_ascii() && w.is_ascii())?;
        if record.len() > LONGEST_PATTERN || !record.is_ascii() {
            return None;
        }
        let cells = (0..record.len()).filter(|&at| pair.is_black(record[at].into()).is_some());
        let cells = Vec::from_iter(cells).try_into().ok()?;
        let mut run = Self {
            white: record.into(),
            black: record.into(),
            cells,
            limit,
        };
        let cases = [u8::clone, u8::to_ascii_uppercase, u8::to_ascii_lowercase];
        let twins = cases.map(|case| [case(&(white as u8)), case(&(black as u8))]);
        for at in run.cells {
            [run.white[at], run.black[at]] = *twins.iter().find(|it| it.contains(&record[at]))?;
        }
        Some(run)
    }

    pub fn length(&self) -> usize {
        self.white.len()
    }

    /// Appends the boards from the start of `text`, which comes after `before` records of the run,
    /// and counts them.
    pub fn read(&self, kernel: Kernel, text: &[u8], before: u64, boards: &mut Vec<Board>) -> usize {
        let start = boards.len();
        let most = self
            .limit
            .saturating_sub(before)
            .min((text.len() / self.length()) as u64) as usize;
        let mut done = 0;
        // The room grows with success, so that a short stretch costs little.
        while done < most && boards.len() == start + done {
            boards.resize(start + most.min(64 + 16 * done), Board::default());
            done += kernel(
                self,
                &text[done * self.length()..],
                &mut boards[start + done..],
            );
        }
        boards.truncate(start + done);
        done
    }
}
