//! The text of each answer. The fast writer copies what these functions write.

use std::io::{self, Write};

use flip_game::{Board, Goal};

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
        Some(count) => text.write_all(&[b'0' + count, b'\n']),
        None => text.write_all(b"Impossible\n"),
    }
}

/// Such as `1 white r1c4`.
pub fn moves(text: &mut Vec<u8>, solution: Option<Solution>) -> io::Result<()> {
    let Some(Solution { presses, colour }) = solution else {
        return count(text, None);
    };
    let space = if presses.is_empty() { "" } else { " " };
    writeln!(text, "{} {colour}{space}{presses}", presses.len())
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
    write!(
        text,
        r#"","moves":{},"goal":"{colour}","presses":["#,
        presses.len()
    )?;
    for (index, cell) in presses.iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(text, r#"{comma}"{cell}""#)?;
    }
    writeln!(text, "]}}")
}
