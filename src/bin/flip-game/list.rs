//! `--list`: boards by difficulty.

use std::io::{self, BufWriter, Write};

use flip_game::{Board, Goal};

use crate::output::{Form, Format, Out, Printer, Style};

#[derive(Clone, Copy)]
pub enum Selection {
    Moves(u8),
    Solvable,
    Impossible,
    All,
}

pub fn write(out: Out<'_>, selection: Selection, goal: Goal, format: Format) -> io::Result<()> {
    let is_listed = |board: &Board| match selection {
        Selection::Moves(moves) => board.min_moves_to(goal) == Some(moves),
        Selection::Solvable => board.min_moves().is_some(),
        Selection::Impossible => board.min_moves().is_none(),
        Selection::All => true,
    };
    let boards: Vec<Board> = (0..=u16::MAX).map(Board::from_bits).filter(is_listed).collect();
    let mut out = BufWriter::new(out);
    match format {
        Format::Lines => boards.iter().try_for_each(|board| writeln!(out, "{board}"))?,
        Format::Zoj => {
            writeln!(out, "{}", boards.len())?;
            boards.iter().try_for_each(|board| writeln!(out, "\n{board:#}"))?;
        }
        Format::Json => {
            Printer::new(&mut out, goal, Style::Line(Form::Json), None).print(&boards, false)?
        }
    }
    out.flush()
}
