//! A run of records that are all laid out alike.
//!
//! A record is the text of one board, with all that separates it from the last.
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

/// Kernels compare this many bytes at once. A record has at least as many.
pub const LANE: usize = 16;
/// A kernel is first given room for this many boards.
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
    /// The length of one record.
    pub fn length(&self) -> usize {
        self.white.len()
    }

    /// Appends the boards of the records that start `text`, and counts them.
    /// This many records of the run have come `before` it.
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
