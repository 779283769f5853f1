//! The ways in which the benchmark of streams writes its boards.

use flip_game::{Board, Goal};

#[derive(Clone, Copy)]
pub enum Layout {
    Zoj,
    Crlf,
    Lines,
    Spaced,
    /// A nested list on each line.
    Digits,
    /// One list of those, on a single line.
    OneLine,
    Bits,
    /// An array of bits in C, with a value on each line.
    CList,
    /// What `--format json` writes.
    Objects,
    Table,
    /// One of the first four, at random for each board.
    Mixed,
}

impl Layout {
    pub fn file(self, boards: &[Board]) -> String {
        let records: Vec<String> = boards.iter().map(|&board| self.record(board)).collect();
        match self {
            Self::OneLine => format!("[{}]\n", records.join(", ")),
            Self::CList => format!("uint16_t levels[] = {{\n{}}};\n", records.concat()),
            Self::Table => format!("id,name,board\n{}", records.concat()),
            _ => records.concat(),
        }
    }

    fn record(self, board: Board) -> String {
        let bits = board.bits();
        match self {
            Self::Zoj => format!("\n{board:#}\n"),
            Self::Crlf => Self::Zoj.record(board).replace('\n', "\r\n"),
            Self::Lines => format!("{board}\n"),
            Self::Spaced => format!("{board:#}\n").replace('b', "B ").replace('w', "W "),
            Self::Digits => nested_list(bits) + "\n",
            Self::OneLine => nested_list(bits),
            Self::Bits => format!("{bits:#06x}\n"),
            Self::CList => format!("    {bits:#06x},\n"),
            Self::Objects => object(board) + "\n",
            Self::Table => format!("{bits},Level {},{board}\n", bits % 97),
            Self::Mixed => {
                let layouts = [Self::Zoj, Self::Crlf, Self::Lines, Self::Spaced];
                fastrand::choice(layouts).unwrap().record(board)
            }
        }
    }
}

fn nested_list(bits: u16) -> String {
    let mut grid = [[0; 4]; 4];
    for (cell, piece) in grid.as_flattened_mut().iter_mut().enumerate() {
        *piece = (bits >> cell) & 1;
    }
    format!("{grid:?}")
}

fn object(board: Board) -> String {
    let Some(presses) = board.solve(Goal::Either) else {
        return format!(r#"{{"board":"{board}","moves":null,"goal":null,"presses":null}}"#);
    };
    let moves = presses.len();
    let colour = board.apply(presses).colour().unwrap();
    let cells: Vec<String> = presses.iter().map(|cell| format!("\"{cell}\"")).collect();
    let cells = cells.join(",");
    format!(r#"{{"board":"{board}","moves":{moves},"goal":"{colour}","presses":[{cells}]}}"#)
}
