//! `--list`: boards by difficulty.

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use flip_game::{Board, Goal, IMPOSSIBLE};

use crate::error::Error;
use crate::output::{Form, Format, Out, Printer, Spacing, Style, count};

/// The boards that `which`, the value of `--list`, asks for.
pub fn boards(which: &str, goal: Goal) -> Result<Vec<Board>, Error> {
    let wanted = answers(which, goal)?;
    let all = (0..=u16::MAX).map(Board::from_bits);
    let listed = all.filter(|&board| wanted.contains(&count(board, goal).unwrap_or(IMPOSSIBLE)));
    Ok(listed.collect())
}

/// The answers of those boards. `IMPOSSIBLE` is above every number of presses.
fn answers(which: &str, goal: Goal) -> Result<RangeInclusive<u8>, Error> {
    let most = goal.max_moves();
    match (which, which.parse()) {
        ("solvable", _) => Ok(0..=most),
        ("impossible", _) => Ok(IMPOSSIBLE..=IMPOSSIBLE),
        ("all", _) => Ok(0..=IMPOSSIBLE),
        (_, Ok(moves)) if moves <= most => Ok(moves..=moves),
        _ => Err(Error::Usage(format!(
            "--list takes 0 to {most} for this goal, solvable, impossible or all, not {which:?}"
        ))),
    }
}

pub fn write(out: Out<'_>, boards: &[Board], goal: Goal, format: Format) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    match format {
        Format::Lines => {
            for board in boards {
                writeln!(out, "{board}")?;
            }
        }
        Format::Zoj => {
            writeln!(out, "{}", boards.len())?;
            for board in boards {
                writeln!(out, "\n{board:#}")?;
            }
        }
        Format::Json => {
            let mut printer = Printer::new(&mut out, goal, Style::Line(Form::Json), Spacing::Close);
            printer.print(boards, false)?;
        }
    }
    out.flush()
}
