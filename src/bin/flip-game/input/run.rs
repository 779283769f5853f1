//! A run of records that are all laid out alike.
//!
//! A record is the text of one board, with all that separates it from the last.
//! Another record that differs only in the colours of its pieces, or in the
//! digits of its bits, must mean the same.

use flip_game::Board;

/// Kernels compare this many bytes at once. A record of pieces has at least as
/// many.
pub const LANE: usize = 16;
/// The hexadecimal digits of a record of bits.
pub const DIGITS: usize = 4;
/// A kernel is first given room for this many boards.
const FIRST_ROOM: usize = 64;
/// The room then grows with each success, so that a short run costs little.
const GROWTH: usize = 16;

/// Fills the boards from the first records of the text, for as long as those
/// fit the run, and counts them.
pub type Kernel = fn(&Run, &[u8], &mut [Board]) -> usize;

/// Records of one pattern, at most `limit` of them.
pub struct Run {
    pub pattern: Pattern,
    pub limit: u64,
}

pub enum Pattern {
    Pieces(PiecePattern),
    Bits(BitsPattern),
}

/// The first record is kept twice, all white and all black:
///
/// ```text
/// record   bwwb/bbwb/bwwb/bwww;
/// white    wwww/wwww/wwww/wwww;
/// black    bbbb/bbbb/bbbb/bbbb;
/// ```
///
/// A later record fits if each of its bytes equals that of `white` or `black`.
pub struct PiecePattern {
    pub white: Vec<u8>,
    pub black: Vec<u8>,
    /// The offset of each piece in a record.
    pub cells: [usize; 16],
}

/// A later record fits if it has four digits in the same place, and all its
/// other bytes are those of the first. Windows of four bytes cover those:
///
/// ```text
/// record    0 x 1 9 b 9 \n
/// windows   0 x . .
///                 . . . \n
/// ```
pub struct BitsPattern {
    pub length: usize,
    pub first_digit: usize,
    pub windows: Vec<Window>,
}

pub struct Window {
    pub start: usize,
    pub bytes: u32,
    /// It is zero for each byte that is a digit.
    pub mask: u32,
}

impl Run {
    /// The length of one record.
    pub fn length(&self) -> usize {
        match &self.pattern {
            Pattern::Pieces(pieces) => pieces.white.len(),
            Pattern::Bits(bits) => bits.length,
        }
    }

    /// How many records pay for learning the pattern. The line reader is quick
    /// at bits, so it takes more of those.
    pub fn shortest_worthwhile(&self) -> u64 {
        match self.pattern {
            Pattern::Pieces(_) => 4,
            Pattern::Bits(_) => 32,
        }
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
