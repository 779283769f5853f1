//! Draws a solution, press by press.

use std::env;
use std::io::{self, IsTerminal, Write};

use flip_game::{Board, Cell, Colour};

use crate::output::Solution;

/// Five boards of 12 columns, with their gaps and the row labels, take 76 columns.
const SIDE_BY_SIDE: usize = 5;
const GAP: &str = "   ";

/// A board, and the press that led to it.
type Step = (Board, Option<Cell>);

pub fn wants_paint() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        // The older Windows console sets neither variable, and would print the escape codes.
        && env::var_os("TERM").map_or(env::var_os("WT_SESSION").is_some(), |term| term != "dumb")
}

pub fn draw(
    text: &mut Vec<u8>,
    mut board: Board,
    solution: Option<Solution>,
    paint: bool,
) -> io::Result<()> {
    let mut steps = vec![(board, None)];
    if let Some(Solution { presses, colour }) = solution {
        let noun = if presses.len() == 1 { "press" } else { "presses" };
        writeln!(text, "{board}: {} {noun} to all {colour}", presses.len())?;
        for cell in presses {
            board = board.press(cell);
            steps.push((board, Some(cell)));
        }
    } else {
        writeln!(text, "{board}: Impossible")?;
    }
    for band in steps.chunks(SIDE_BY_SIDE) {
        writeln!(text)?;
        line(text, "", band, |(_, pressed)| match pressed {
            Some(cell) => format!(" press {cell} "),
            None => format!("{:12}", " start"),
        })?;
        line(text, "", band, |_| " c1 c2 c3 c4".into())?;
        for row in 0..4 {
            line(text, &format!("r{}", row + 1), band, |step| {
                let cells = (0..4).filter_map(|col| Cell::new(row, col));
                cells.map(|cell| piece(step, cell, paint)).collect()
            })?;
        }
    }
    Ok(())
}

fn line(
    text: &mut Vec<u8>,
    label: &str,
    band: &[Step],
    part: impl Fn(Step) -> String,
) -> io::Result<()> {
    let parts: Vec<String> = band.iter().copied().map(part).collect();
    writeln!(text, "{label:4}{}", parts.join(GAP).trim_end())
}

/// Paint sets both ink and paper, from the part of the palette that themes leave alone.
fn piece((board, pressed): Step, cell: Cell, paint: bool) -> String {
    let (letter, ink, paper) = match board.get(cell) {
        Colour::White => ('w', 16, 231),
        Colour::Black => ('b', 231, 16),
    };
    let (left, right) = if pressed == Some(cell) { ('[', ']') } else { (' ', ' ') };
    match paint {
        true => format!("\x1b[38;5;{ink};48;5;{paper}m{left}{letter}{right}\x1b[0m"),
        false => format!("{left}{letter}{right}"),
    }
}
