//! Puts pieces together into rows and boards.
//!
//! A line holds one row or whole boards. A word, which is a run of pieces, is a single piece, a
//! row or a board. The rules are there so that a lost piece or row cannot shift later boards.

use std::mem;

use flip_game::Board;

use super::class::Class;
use super::fault::{Cause, Fault, Position};

#[derive(Default)]
pub struct Rows {
    count: Option<u64>,
    boards_read: u64,
    board: Partial,
    line: Line,
    line_start: Position,
    /// Pieces in the current word, and where it began.
    word: u8,
    word_start: Position,
    /// Empty lines since the last word.
    gap: u64,
    /// The visible separators since the last word, folded into one number.
    marks: u64,
}

/// The board being read.
#[derive(Default)]
struct Partial {
    start: Position,
    /// The pieces so far, entering from the top bit.
    bits: u16,
    /// Pieces on finished lines.
    above: u8,
    /// Pieces in finished words of this line.
    here: u8,
    /// What parts its rows: `gap` if they are on separate lines, `marks` if on one.
    joints: [u64; 3],
}

#[derive(Default, Clone, Copy, PartialEq)]
enum Line {
    #[default]
    Empty,
    Spaced,
    Rows,
    AfterBoard,
}

impl Rows {
    pub fn set_count(&mut self, count: Option<u64>) {
        self.count = count;
    }

    pub fn is_counted(&self) -> bool {
        self.count.is_some()
    }

    pub fn boards_left(&self) -> u64 {
        self.count.map_or(u64::MAX, |count| count - self.boards_read)
    }

    pub fn skip(&mut self, boards: u64) {
        self.boards_read += boards;
    }

    /// Asked at the end of a line.
    pub fn is_between_boards(&self) -> bool {
        self.board.above == 0
    }

    #[inline(always)]
    pub fn push(
        &mut self,
        c: char,
        class: Class,
        at: Position,
        boards: &mut Vec<Board>,
    ) -> Result<(), Fault> {
        match class {
            Class::Piece => {
                if self.word == 0 {
                    self.word_start = at;
                    if self.line != Line::Spaced {
                        self.begin_row(at)?;
                    }
                } else if self.word == 16 {
                    return Cause::EndlessRow.at(self.word_start);
                }
                self.word += 1;
                self.board.shift_in([c as u8]);
            }
            Class::Space => self.end_word(boards)?,
            Class::Mark => {
                self.end_word(boards)?;
                self.marks = self.marks.rotate_left(8) ^ u64::from(c);
            }
            _ => return Cause::NotAPiece(c).at(at),
        }
        Ok(())
    }

    /// Takes a whole line that holds these pieces as a row, and nothing else.
    #[inline(always)]
    pub fn row_line(
        &mut self,
        row: [u8; 4],
        at: Position,
        boards: &mut Vec<Board>,
    ) -> Result<(), Fault> {
        self.begin_row(at)?;
        self.board.shift_in(row);
        self.board.above += 4;
        self.next_line(boards);
        Ok(())
    }

    #[inline(always)]
    fn end_word(&mut self, boards: &mut Vec<Board>) -> Result<(), Fault> {
        match (mem::take(&mut self.word), self.line) {
            (0, _) => {}
            (1, Line::Empty | Line::Spaced) if self.board.here < 16 => {
                self.line = Line::Spaced;
                self.board.here += 1;
            }
            (pieces, _) => self.end_row(pieces, boards)?,
        }
        Ok(())
    }

    #[inline(always)]
    fn begin_row(&mut self, at: Position) -> Result<(), Fault> {
        let (board, first_on_line) = (&mut self.board, self.line == Line::Empty);
        match board.above + board.here {
            0 if self.count == Some(self.boards_read) => {
                return Cause::TooManyBoards { count: self.boards_read }.at(at);
            }
            0 => board.start = at,
            _ if board.above > 0 && board.here > 0 => return Cause::SecondRow.at(at),
            16.. => return Cause::MissingRow.at(board.start),
            pieces => {
                let joint = if first_on_line { self.gap } else { self.marks };
                board.joints[usize::from(pieces / 4) - 1] = joint;
            }
        }
        if first_on_line {
            self.line_start = at;
        }
        (self.gap, self.marks) = (0, 0);
        Ok(())
    }

    fn end_row(&mut self, pieces: u8, boards: &mut Vec<Board>) -> Result<(), Fault> {
        let Partial { start, above, here, .. } = self.board;
        match (pieces, self.line) {
            (1, Line::Spaced) => return Cause::EndlessSpacedRow.at(self.line_start),
            (4 | 16, Line::Spaced) => return Cause::MixedSpacing.at(self.word_start),
            (16, _) if above + here > 0 => return Cause::TooFewRows((above + here) / 4).at(start),
            (16, _) => self.emit(boards),
            (4, line) => {
                self.board.here += 4;
                if line == Line::Empty {
                    self.line = Line::Rows;
                }
                // Unevenly parted rows may belong to two boards: those wait for the line's end.
                if here == 12 && self.board.is_even() {
                    self.emit(boards);
                }
            }
            _ => return Cause::RowLength(pieces).at(self.word_start),
        }
        Ok(())
    }

    #[inline(always)]
    pub fn end_line(&mut self, boards: &mut Vec<Board>) -> Result<(), Fault> {
        self.end_word(boards)?;
        let Partial { start, above, here, .. } = self.board;
        match (self.line, here) {
            (Line::Empty, _) => self.gap += 1,
            (Line::AfterBoard, 0) => {}
            (Line::Spaced | Line::Rows, 4) => (self.board.above, self.board.here) = (above + 4, 0),
            (_, 16) if above == 0 => self.emit(boards),
            (_, 16) => return Cause::TooFewRows(above / 4).at(start),
            (Line::Spaced, _) => return Cause::SpacedLength(here).at(self.line_start),
            _ => return Cause::RowsOnLine(here / 4).at(start),
        }
        self.next_line(boards);
        Ok(())
    }

    #[inline(always)]
    fn next_line(&mut self, boards: &mut Vec<Board>) {
        if self.board.above == 16 && self.gap >= self.board.closing_gap() {
            self.emit(boards);
        }
        self.line = Line::Empty;
    }

    /// Called after the last line has ended.
    pub fn finish(&mut self, end: Position, boards: &mut Vec<Board>) -> Result<(), Fault> {
        match self.board.above {
            0 => {}
            16 => self.emit(boards),
            pieces => return Cause::TooFewRows(pieces / 4).at(self.board.start),
        }
        match (self.count, self.boards_read) {
            (None, 0) => Cause::NoBoard.at(end),
            (Some(count), found) if found < count => Cause::TooFewBoards { count, found }.at(end),
            _ => Ok(()),
        }
    }

    fn emit(&mut self, boards: &mut Vec<Board>) {
        boards.push(Board::from_bits(mem::take(&mut self.board).bits));
        self.boards_read += 1;
        self.line = Line::AfterBoard;
    }
}

impl Partial {
    #[inline(always)]
    fn shift_in<const N: usize>(&mut self, pieces: [u8; N]) {
        // `w` and `W` are odd, `b` and `B` are even.
        let whites = pieces.iter().rfold(0, |bits, piece| 2 * bits + u16::from(piece & 1));
        self.bits = (self.bits >> N) | (!whites << (16 - N));
    }

    fn is_even(&self) -> bool {
        self.joints[0] == self.joints[1] && self.joints[1] == self.joints[2]
    }

    /// The empty lines that must follow this board to show that its rows belong together.
    fn closing_gap(&self) -> u64 {
        let [first, second, third] = self.joints;
        if self.is_even() {
            first.min(1)
        } else {
            // More than the usual spacing of its rows, which is 1 in a double-spaced file.
            first.min(second).min(third) + 1
        }
    }
}
