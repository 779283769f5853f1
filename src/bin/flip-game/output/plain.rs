//! The text of each answer. The fast writer copies what these functions write.
//!
//! It calls them some thousands of times as it starts. `write!` would copy each
//! small part with `memcpy`, which is slow to start in musl. So a solution is
//! written in parts of fixed lengths, whose copies need no call.

use std::io::{self, Write};

use flip_game::{Board, Cell, Colour, Goal};

use super::lookup::{self, Solution};

/// An answer that takes one line.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Count,
    Moves,
    Json,
}

pub fn line(text: &mut Vec<u8>, form: Form, board: Board, goal: Goal) -> io::Result<()> {
    match form {
        Form::Count => count(text, lookup::count(board, goal)),
        Form::Moves => moves(text, Solution::best(board, goal)),
        Form::Json => {
            json_board(text, board)?;
            json_solution(text, Solution::best(board, goal))
        }
    }
}

/// A line for each shortest solution, or one that says that there is none.
pub fn all_moves(text: &mut Vec<u8>, board: Board, goal: Goal) -> io::Result<()> {
    let mut solutions = Solution::all(board, goal);
    moves(text, solutions.next())?;
    for solution in solutions {
        moves(text, Some(solution))?;
    }
    Ok(())
}

pub fn count(text: &mut Vec<u8>, count: Option<u8>) -> io::Result<()> {
    match count {
        Some(count) => text.write_all(&[digit(count), b'\n']),
        None => text.write_all(b"Impossible\n"),
    }
}

/// Such as `1 white r1c4`.
pub fn moves(text: &mut Vec<u8>, solution: Option<Solution>) -> io::Result<()> {
    let Some(Solution { presses, colour }) = solution else {
        return count(text, None);
    };
    text.extend([digit(presses.len() as u8), b' ']);
    text.extend(colour_name(colour));
    for cell in presses {
        text.push(b' ');
        text.extend(cell_name(cell));
    }
    text.write_all(b"\n")
}

/// The start of a JSON line, up to the last piece of its board.
pub fn json_board(text: &mut Vec<u8>, board: Board) -> io::Result<()> {
    write!(text, r#"{{"board":"{board}"#)
}

/// The rest of that line.
pub fn json_solution(text: &mut Vec<u8>, solution: Option<Solution>) -> io::Result<()> {
    let Some(Solution { presses, colour }) = solution else {
        return writeln!(text, r#"","moves":null,"goal":null,"presses":null}}"#);
    };
    text.extend(br#"","moves":"#);
    text.push(digit(presses.len() as u8));
    text.extend(br#","goal":""#);
    text.extend(colour_name(colour));
    text.extend(br#"","presses":["#);
    for (index, cell) in presses.iter().enumerate() {
        if index > 0 {
            text.push(b',');
        }
        text.push(b'"');
        text.extend(cell_name(cell));
        text.push(b'"');
    }
    text.write_all(b"]}\n")
}

/// No number in an answer has two digits.
fn digit(number: u8) -> u8 {
    b'0' + number
}

fn colour_name(colour: Colour) -> [u8; 5] {
    match colour {
        Colour::White => *b"white",
        Colour::Black => *b"black",
    }
}

fn cell_name(cell: Cell) -> [u8; 4] {
    [b'r', digit(cell.row() + 1), b'c', digit(cell.col() + 1)]
}
