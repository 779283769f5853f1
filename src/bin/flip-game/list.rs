//! `--list`: boards by difficulty.

use std::io::{self, BufWriter, Write};

use flip_game::{Board, Goal, puzzles};

use crate::output::{Format, Printer, Style};

#[derive(Clone, Copy)]
pub enum Selection {
    Moves(u8),
    Solvable,
    Impossible,
    All,
}

pub fn write(
    out: &mut dyn Write,
    selection: Selection,
    goal: Goal,
    format: Format,
) -> io::Result<()> {
    let all = (0..=u16::MAX).map(Board::from_bits);
    let boards: Vec<Board> = match selection {
        Selection::Moves(moves) => puzzles(goal, moves).to_vec(),
        Selection::Solvable => all.filter(|board| board.min_moves().is_some()).collect(),
        Selection::Impossible => all.filter(|board| board.min_moves().is_none()).collect(),
        Selection::All => all.collect(),
    };
    let mut out = BufWriter::new(out);
    match format {
        Format::Lines => boards.iter().try_for_each(|board| writeln!(out, "{board}"))?,
        Format::Zoj => {
            writeln!(out, "{}", boards.len())?;
            boards.iter().try_for_each(|board| writeln!(out, "\n{board:#}"))?;
        }
        Format::Json => Printer::new(&mut out, goal, Style::Json, None).print(&boards, false)?,
    }
    out.flush()
}
