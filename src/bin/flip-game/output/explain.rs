//! Draws a solution press by press, or the proof that there is none.

use std::env;
use std::io::{self, IsTerminal, Write};

use flip_game::{Board, Cell, Colour, Goal, Presses};

use super::lookup::Solution;

/// Five pictures, with their gaps and the labels of the rows, take 76 columns.
const SIDE_BY_SIDE: usize = 5;
const GAP: &str = "   ";
const COLUMN_LABELS: &str = " c1 c2 c3 c4";

/// Black and white among a terminal's 256 colours. Themes leave these alone.
const PAINT_BLACK: u8 = 16;
const PAINT_WHITE: u8 = 231;

/// The sets of presses that change nothing, smallest first. Flipping is mutual,
/// so every press flips an even number of the cells of each.
const QUIET_SETS: [u16; 15] = include!(concat!(env!("OUT_DIR"), "/quiet_sets.rs"));

/// A board under a title, with some of its pieces in brackets.
struct Picture {
    title: String,
    board: Board,
    marked: Presses,
    brackets: [char; 2],
}

/// Whether the output is a terminal that can show colours, and may.
pub fn wants_paint() -> bool {
    if !io::stdout().is_terminal() {
        return false;
    }
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let can_paint = match env::var_os("TERM") {
        Some(terminal) => terminal != "dumb",
        // Windows Terminal sets this. The older console would print the codes.
        None => env::var_os("WT_SESSION").is_some(),
    };
    can_paint && !is_refused
}

pub fn draw(text: &mut Vec<u8>, mut board: Board, goal: Goal, paint: bool) -> io::Result<()> {
    let mut pictures = vec![Picture::step("start".into(), board, Presses::EMPTY)];
    let Some(Solution { presses, colour }) = Solution::best(board, goal) else {
        writeln!(text, "{board}: Impossible")?;
        draw_side_by_side(text, &pictures, paint)?;
        return prove_impossible(text, board, paint);
    };
    let count = presses.len();
    let noun = if count == 1 { "press" } else { "presses" };
    writeln!(text, "{board}: {count} {noun} to all {colour}")?;
    for cell in presses {
        board = board.press(cell);
        pictures.push(Picture::step(format!("press {cell}"), board, cell.into()));
    }
    for band in pictures.chunks(SIDE_BY_SIDE) {
        draw_side_by_side(text, band, paint)?;
    }
    Ok(())
}

/// A board is impossible exactly when a quiet set holds an odd number of its
/// black pieces. This shows the smallest such set.
fn prove_impossible(text: &mut Vec<u8>, board: Board, paint: bool) -> io::Result<()> {
    for set in QUIET_SETS {
        let black = (set & board.bits()).count_ones();
        if black % 2 == 0 {
            continue;
        }
        let size = set.count_ones();
        let picture = Picture {
            title: "why".into(),
            board,
            marked: Presses::from_bits(set),
            brackets: ['(', ')'],
        };
        draw_side_by_side(text, &[picture], paint)?;
        return writeln!(
            text,
            "\nEvery press flips an even number of the {size} marked pieces, so the number of\n\
             black ones among them, now {black}, stays odd. All white needs 0 and all black\n\
             needs {size}, and both are even.",
        );
    }
    Ok(())
}

fn draw_side_by_side(text: &mut Vec<u8>, pictures: &[Picture], paint: bool) -> io::Result<()> {
    writeln!(text)?;
    draw_line(text, "", pictures.iter().map(Picture::padded_title))?;
    draw_line(text, "", pictures.iter().map(|_| COLUMN_LABELS.into()))?;
    for (number, cells) in (1..).zip(Cell::ALL.chunks(4)) {
        let rows = pictures.iter().map(|picture| picture.row(cells, paint));
        draw_line(text, &format!("r{number}"), rows)?;
    }
    Ok(())
}

/// Writes one line, which has a part of each picture after its `label`.
fn draw_line(
    text: &mut Vec<u8>,
    label: &str,
    parts: impl Iterator<Item = String>,
) -> io::Result<()> {
    let parts: Vec<String> = parts.collect();
    writeln!(text, "{label:4}{}", parts.join(GAP).trim_end())
}

impl Picture {
    fn step(title: String, board: Board, pressed: Presses) -> Self {
        Self {
            title,
            board,
            marked: pressed,
            brackets: ['[', ']'],
        }
    }

    fn padded_title(&self) -> String {
        format!(" {:width$}", self.title, width = COLUMN_LABELS.len() - 1)
    }

    fn row(&self, cells: &[Cell], paint: bool) -> String {
        cells.iter().map(|&cell| self.piece(cell, paint)).collect()
    }

    /// Paint sets both the ink and the paper, so that it suits any theme.
    fn piece(&self, cell: Cell, paint: bool) -> String {
        let (letter, ink, paper) = match self.board.get(cell) {
            Colour::White => ('w', PAINT_BLACK, PAINT_WHITE),
            Colour::Black => ('b', PAINT_WHITE, PAINT_BLACK),
        };
        let [left, right] = if self.marked.contains(cell) {
            self.brackets
        } else {
            [' ', ' ']
        };
        if paint {
            format!("\x1b[38;5;{ink};48;5;{paper}m{left}{letter}{right}\x1b[0m")
        } else {
            format!("{left}{letter}{right}")
        }
    }
}
