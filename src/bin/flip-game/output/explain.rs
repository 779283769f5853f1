//! Draws a solution press by press, or the proof that there is none.

use std::env;
use std::io::{self, IsTerminal, Write};

use flip_game::{Board, Cell, Colour, Goal, Presses};

use super::lookup::Solution;

/// Five boards of 12 columns, with their gaps and the row labels, take 76 columns.
const SIDE_BY_SIDE: usize = 5;
const GAP: &str = "   ";

/// The sets of presses that change nothing, smallest first. Flipping is mutual, so every press
/// flips an even number of the cells of each.
const QUIET_SETS: [u16; 15] = include!(concat!(env!("OUT_DIR"), "/quiet_sets.rs"));

struct Picture {
    title: String,
    board: Board,
    marked: Presses,
    brackets: [char; 2],
}

pub fn wants_paint() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        // The older Windows console sets neither variable, and would print the escape codes.
        && env::var_os("TERM").map_or(env::var_os("WT_SESSION").is_some(), |term| term != "dumb")
}

pub fn draw(text: &mut Vec<u8>, mut board: Board, goal: Goal, paint: bool) -> io::Result<()> {
    let step = |title, board, marked| Picture {
        title,
        board,
        marked,
        brackets: ['[', ']'],
    };
    let mut pictures = vec![step("start".into(), board, Presses::EMPTY)];
    let Some(Solution { presses, colour }) = Solution::best(board, goal) else {
        writeln!(text, "{board}: Impossible")?;
        band(text, &pictures, paint)?;
        return prove(text, board, paint);
    };
    let noun = if presses.len() == 1 {
        "press"
    } else {
        "presses"
    };
    writeln!(text, "{board}: {} {noun} to all {colour}", presses.len())?;
    for cell in presses {
        board = board.press(cell);
        pictures.push(step(format!("press {cell}"), board, cell.into()));
    }
    pictures
        .chunks(SIDE_BY_SIDE)
        .try_for_each(|pictures| band(text, pictures, paint))
}

/// A board is impossible exactly when a quiet set holds an odd number of black pieces.
fn prove(text: &mut Vec<u8>, board: Board, paint: bool) -> io::Result<()> {
    let black_in = |set: u16| (set & board.bits()).count_ones();
    let Some(set) = QUIET_SETS.into_iter().find(|&set| black_in(set) % 2 == 1) else {
        return Ok(());
    };
    let marked = Presses::from_bits(set);
    band(
        text,
        &[Picture {
            title: "why".into(),
            board,
            marked,
            brackets: ['(', ')'],
        }],
        paint,
    )?;
    writeln!(
        text,
        "\nEvery press flips an even number of the {size} marked pieces, so the number of\n\
         black ones among them, now {black}, stays odd. All white needs 0 and all black\n\
         needs {size}, and both are even.",
        size = marked.len(),
        black = black_in(set),
    )
}

fn band(text: &mut Vec<u8>, pictures: &[Picture], paint: bool) -> io::Result<()> {
    writeln!(text)?;
    let mut line = |label: &str, part: &dyn Fn(&Picture) -> String| {
        let parts: Vec<String> = pictures.iter().map(part).collect();
        writeln!(text, "{label:4}{}", parts.join(GAP).trim_end())
    };
    line("", &|picture| format!(" {:11}", picture.title))?;
    line("", &|_| " c1 c2 c3 c4".into())?;
    for (row, cells) in (1..).zip(Cell::ALL.chunks(4)) {
        let pieces = |picture: &Picture| {
            cells
                .iter()
                .map(|&cell| picture.piece(cell, paint))
                .collect()
        };
        line(&format!("r{row}"), &pieces)?;
    }
    Ok(())
}

impl Picture {
    /// Paint sets both ink and paper, from the part of the palette that themes leave alone.
    fn piece(&self, cell: Cell, paint: bool) -> String {
        let (letter, ink, paper) = match self.board.get(cell) {
            Colour::White => ('w', 16, 231),
            Colour::Black => ('b', 231, 16),
        };
        let [left, right] = if self.marked.contains(cell) {
            self.brackets
        } else {
            [' '; 2]
        };
        match paint {
            true => format!("\x1b[38;5;{ink};48;5;{paper}m{left}{letter}{right}\x1b[0m"),
            false => format!("{left}{letter}{right}"),
        }
    }
}
