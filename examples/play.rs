//! A game with hints: `cargo run --example play -- [PRESSES [GOAL]]`. For Lights Out, the goal is
//! `white`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use flip_game::{Board, Cell, Goal, deal};

fn main() -> io::Result<ExitCode> {
    match choose() {
        Ok((board, goal, par)) => play(board, goal, par).map(|()| ExitCode::SUCCESS),
        Err(error) => writeln!(io::stderr(), "play: {error}").map(|()| ExitCode::from(2)),
    }
}

fn choose() -> Result<(Board, Goal, u8), Box<dyn Error>> {
    let argument = |place| {
        Some(
            std::env::args_os()
                .nth(place)?
                .to_string_lossy()
                .into_owned(),
        )
    };
    let par = argument(1).map_or(Ok(3), |text| text.parse()).unwrap_or(0);
    let goal = argument(2).map_or(Ok(Goal::Either), |text| text.parse())?;
    let random = RandomState::new().hash_one(()) as u16;
    let board = deal(goal, par, random).filter(|_| par > 0);
    Ok((
        board.ok_or("the difficulty is 1 to 6 presses, or 7 for one given colour")?,
        goal,
        par,
    ))
}

fn play(mut board: Board, goal: Goal, par: u8) -> io::Result<()> {
    let mut out = io::stdout();
    let mut lines = io::stdin().lines();
    let mut presses = 0;
    writeln!(
        out,
        "Turn the board one colour: {goal}. Fewest presses: {par}."
    )?;
    while !board.has_reached(goal) {
        draw(&mut out, board)?;
        write!(out, "A cell such as r2c3, h for hints, or q to quit: ")?;
        out.flush()?;
        let line = lines
            .next()
            .transpose()?
            .unwrap_or("q".into())
            .to_lowercase();
        match (line.trim(), line.parse::<Cell>()) {
            ("q", _) => return Ok(()),
            ("h", _) => writeln!(out, "Try one of {}.", board.hints(goal))?,
            (_, Ok(cell)) => {
                board = board.press(cell);
                presses += 1;
            }
            (_, Err(error)) => writeln!(out, "That is no cell: {error}.")?,
        }
    }
    draw(&mut out, board)?;
    writeln!(out, "Solved in {presses}; the best is {par}.")
}

fn draw(out: &mut impl Write, board: Board) -> io::Result<()> {
    writeln!(out, "\n    c1 c2 c3 c4")?;
    for (row, pieces) in (1..).zip(format!("{board:#}").lines()) {
        let pieces: Vec<String> = pieces.chars().map(String::from).collect();
        writeln!(out, "r{row}  {}", pieces.join("  "))?;
    }
    Ok(())
}
