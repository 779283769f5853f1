//! A game with hints: `cargo run --example play -- [PRESSES]`, for 1 to 6 presses.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use flip_game::{Board, Cell, Goal, Presses, puzzles};

fn main() -> io::Result<ExitCode> {
    let level = std::env::args_os().nth(1).map_or(Some(3), |level| level.to_str()?.parse().ok());
    let Some(level @ 1..=6) = level else {
        eprintln!("play: the difficulty is a number of presses from 1 to 6");
        return Ok(ExitCode::from(2));
    };
    let choices = puzzles(Goal::Either, level);
    let mut board = choices[RandomState::new().hash_one(()) as usize % choices.len()];

    let mut out = io::stdout();
    let mut lines = io::stdin().lines();
    let mut presses = 0;
    writeln!(out, "Turn the board one colour. Fewest presses: {level}.")?;
    while !board.has_reached(Goal::Either) {
        draw(&mut out, board)?;
        write!(out, "A cell such as r2c3, h for a hint, or q to quit: ")?;
        out.flush()?;
        let line = lines.next().transpose()?.unwrap_or("q".into()).to_lowercase();
        let hint = board.solve(Goal::Either).and_then(Presses::first);
        match (line.trim(), line.parse::<Cell>(), hint) {
            ("q", ..) => return Ok(ExitCode::SUCCESS),
            ("h", _, Some(hint)) => writeln!(out, "Try {hint}.")?,
            (_, Ok(cell), _) => {
                board = board.press(cell);
                presses += 1;
            }
            (_, Err(error), _) => writeln!(out, "That is no cell: {error}.")?,
        }
    }
    draw(&mut out, board)?;
    writeln!(out, "Solved in {presses}; the best is {level}.")?;
    Ok(ExitCode::SUCCESS)
}

fn draw(out: &mut impl Write, board: Board) -> io::Result<()> {
    writeln!(out, "\n    c1 c2 c3 c4")?;
    for (row, pieces) in (1..).zip(format!("{board:#}").lines()) {
        let pieces: Vec<String> = pieces.chars().map(String::from).collect();
        writeln!(out, "r{row}  {}", pieces.join("  "))?;
    }
    Ok(())
}
