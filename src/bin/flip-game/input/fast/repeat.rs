//! Reads records that repeat one which the text reader has accepted.
//!
//! A record is the text of one board, with all that parts it from the last.
//! Another record that differs only in the colours of its pieces must mean the
//! same. So the first is kept twice, all white and all black:
//!
//! ```text
//! record   bwwb/bbwb/bwwb/bwww;
//! white    wwww/wwww/wwww/wwww;
//! black    bbbb/bbbb/bbbb/bbbb;
//! ```
//!
//! A later record fits if each of its bytes equals that of `white` or `black`.

use flip_game::Board;

use crate::input::Pair;

pub const LONGEST_PATTERN: usize = 128;
/// A kernel is first given room for so many boards.
const FIRST_ROOM: usize = 64;
/// The room then grows with each success, so that a short run costs little.
const GROWTH: usize = 16;

/// Fills the boards from the first records of the text, for as long as those
/// fit the run, and counts them.
pub type Kernel = fn(&Run, &[u8], &mut [Board]) -> usize;

/// Records of one pattern, at most `limit` of them.
pub struct Run {
    pub white: Vec<u8>,
    pub black: Vec<u8>,
    /// The offset of each piece in a record.
    pub cells: [usize; 16],
    pub limit: u64,
}

impl Run {
    /// The pattern of a `record` that gave one board in this `pair`. If it has
    /// just sixteen of those symbols, they must be its pieces.
    pub fn learn(record: &[u8], pair: Pair, limit: u64) -> Option<Self> {
        let (black, white) = pair.symbols()?;
        let is_ascii = black.is_ascii() && white.is_ascii() && record.is_ascii();
        if !is_ascii || record.len() > LONGEST_PATTERN {
            return None;
        }
        let cells: Vec<usize> = (0..record.len())
            .filter(|&offset| pair.is_black(record[offset].into()).is_some())
            .collect();
        let mut run = Self {
            white: record.into(),
            black: record.into(),
            cells: cells.try_into().ok()?,
            limit,
        };
        for offset in run.cells {
            let [white, black] = in_the_case_of(record[offset], [white as u8, black as u8])?;
            run.white[offset] = white;
            run.black[offset] = black;
        }
        Some(run)
    }

    /// The length of one record.
    pub fn length(&self) -> usize {
        self.white.len()
    }

    /// Appends the boards of the records that start `text`, and counts them.
    /// So many records of the run have come `before` it.
    pub fn read(&self, kernel: Kernel, text: &[u8], before: u64, boards: &mut Vec<Board>) -> usize {
        let whole_records = (text.len() / self.length()) as u64;
        let most = whole_records.min(self.limit.saturating_sub(before)) as usize;
        let start = boards.len();
        let mut done = 0;
        while done < most {
            let room = most.min(FIRST_ROOM + GROWTH * done);
            boards.resize(start + room, Board::default());
            let rest = &text[done * self.length()..];
            done += kernel(self, rest, &mut boards[start + done..]);
            if done < room {
                break;
            }
        }
        boards.truncate(start + done);
        done
    }
}

/// Both `symbols`, in the letter case in which one of them is `piece`.
fn in_the_case_of(piece: u8, symbols: [u8; 2]) -> Option<[u8; 2]> {
    let capitals = symbols.map(|symbol| symbol.to_ascii_uppercase());
    let small = symbols.map(|symbol| symbol.to_ascii_lowercase());
    [symbols, capitals, small]
        .into_iter()
        .find(|both| both.contains(&piece))
}
