//! `--list`: boards by difficulty.

use std::io::{self, BufWriter, Write};

use flip_game::{Board, Goal, IMPOSSIBLE};

use crate::error::Error;
use crate::output::{Form, Format, Out, Printer, Style, count};

pub fn boards(which: &str, goal: Goal) -> Result<Vec<Board>, Error> {
    let most = goal.max_moves();
    let moves = match (which, which.parse()) {
        ("solvable", _) => 0..=most,
        ("impossible", _) => IMPOSSIBLE..=IMPOSSIBLE,
        ("all", _) => 0..=IMPOSSIBLE,
        (_, Ok(moves)) if moves <= most => moves..=moves,
        _ => {
            let choices = format!("0 to {most} for this goal, solvable, impossible or all");
            return Err(Error::Usage(format!(
                "--list takes {choices}, not {which:?}"
            )));
        }
    };
    let is_listed = |&board: &Board| moves.contains(&count(board, goal).unwrap_or(IMPOSSIBLE));
    Ok((0..=u16::MAX)
        .map(Board::from_bits)
        .filter(is_listed)
        .collect())
}

pub fn write(out: Out<'_>, boards: &[Board], goal: Goal, format: Format) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    match format {
        Format::Lines => boards
            .iter()
            .try_for_each(|board| writeln!(out, "{board}"))?,
        Format::Zoj => {
            writeln!(out, "{}", boards.len())?;
            boards
                .iter()
                .try_for_each(|board| writeln!(out, "\n{board:#}"))?;
        }
        Format::Json => {
            Printer::new(&mut out, goal, Style::Line(Form::Json), None).print(boards, false)?
        }
    }
    out.flush()
}
