//! The forms of an answer.

use std::io::{self, Write};

use flip_game::{Board, Colour, Goal, Presses};

use crate::{answers, explain};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Lines,
    Zoj,
    Json,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Count,
    Moves,
    AllMoves,
    Explain,
    Json,
}

pub struct Printer<'a> {
    out: &'a mut dyn Write,
    parted: Option<bool>,
    goal: Goal,
    style: Style,
    paint: bool,
    started: bool,
    buffer: Vec<u8>,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut dyn Write, goal: Goal, style: Style, parted: Option<bool>) -> Self {
        let paint = style == Style::Explain && explain::wants_paint();
        Self { out, parted, goal, style, paint, started: false, buffer: Vec::new() }
    }

    /// Writes and flushes the answers, with an empty line between any two if they are parted.
    pub fn print(&mut self, boards: &[Board], counted: bool) -> io::Result<()> {
        let parted = self.parted.unwrap_or(counted);
        let judges = (self.style, self.goal) == (Style::Count, Goal::Either);
        // Longer answers go in smaller batches, to keep the buffer small.
        for batch in boards.chunks(if judges { usize::MAX } else { 512 }) {
            let text = match judges {
                true => answers::render(batch, parted, &mut self.buffer),
                false => {
                    self.render(batch, parted)?;
                    &self.buffer
                }
            };
            self.out.write_all(&text[usize::from(parted && !self.started)..])?;
            self.started = true;
        }
        self.out.flush()
    }

    fn render(&mut self, boards: &[Board], parted: bool) -> io::Result<()> {
        let text = &mut self.buffer;
        text.clear();
        for &board in boards {
            if parted {
                text.push(b'\n');
            }
            let solution = Solution::of(board, self.goal);
            match (self.style, solution) {
                (Style::Json, _) => json(text, board, solution)?,
                (Style::Explain, _) => explain::draw(text, board, solution, self.paint)?,
                (_, None) => writeln!(text, "Impossible")?,
                (Style::Count, Some(Solution { presses, .. })) => {
                    writeln!(text, "{}", presses.len())?
                }
                (Style::Moves, Some(solution)) => moves(text, solution)?,
                (Style::AllMoves, Some(_)) => {
                    for presses in board.solutions(self.goal) {
                        let colour = board.apply(presses).get(flip_game::Cell::ALL[0]);
                        moves(text, Solution { presses, colour })?;
                    }
                }
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Solution {
    pub presses: Presses,
    pub colour: Colour,
}

impl Solution {
    fn of(board: Board, goal: Goal) -> Option<Self> {
        let presses = board.solve(goal)?;
        Some(Self { presses, colour: board.apply(presses).colour()? })
    }
}

fn moves(text: &mut Vec<u8>, Solution { presses, colour }: Solution) -> io::Result<()> {
    let space = if presses.is_empty() { "" } else { " " };
    writeln!(text, "{} {colour}{space}{presses}", presses.len())
}

fn json(text: &mut Vec<u8>, board: Board, solution: Option<Solution>) -> io::Result<()> {
    write!(text, r#"{{"board":"{board}","#)?;
    let Some(Solution { presses, colour }) = solution else {
        return writeln!(text, r#""moves":null,"goal":null,"presses":null}}"#);
    };
    write!(text, r#""moves":{},"goal":"{colour}","presses":["#, presses.len())?;
    for (index, cell) in presses.iter().enumerate() {
        write!(text, r#"{}"{cell}""#, if index == 0 { "" } else { "," })?;
    }
    writeln!(text, "]}}")
}
