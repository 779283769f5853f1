//! A game with hints: `cargo run --example play -- [PRESSES [GOAL]]`. For
//! Lights Out, the goal is `white`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;

use flip_game::{Board, Cell, Goal, deal};

/// A dealt puzzle. Its par is the fewest presses that solve it.
struct Game {
    board: Board,
    goal: Goal,
    par: u8,
}

fn main() -> io::Result<ExitCode> {
    match choose() {
        Ok(game) => {
            play(game)?;
            Ok(ExitCode::SUCCESS)
        }
        Err(error) => {
            writeln!(io::stderr(), "play: {error}")?;
            Ok(ExitCode::from(2))
        }
    }
}

/// Deals the game that the command line asks for.
fn choose() -> Result<Game, Box<dyn Error>> {
    let par = argument(1).unwrap_or("3".into()).parse().unwrap_or(0);
    let goal = argument(2).unwrap_or("either".into()).parse()?;
    // The standard library seeds each hasher at random, which saves a crate.
    let random = RandomState::new().hash_one(()) as u16;
    match deal(goal, par, random) {
        Some(board) if par > 0 => Ok(Game { board, goal, par }),
        _ => Err("the difficulty is 1 to 6 presses, or 7 for one given colour".into()),
    }
}

fn argument(place: usize) -> Option<String> {
    let word = std::env::args_os().nth(place)?;
    Some(word.to_string_lossy().into_owned())
}

fn play(game: Game) -> io::Result<()> {
    let Game {
        mut board,
        goal,
        par,
    } = game;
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
        let Some(line) = lines.next() else {
            return Ok(());
        };
        let line = line?.to_lowercase();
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
