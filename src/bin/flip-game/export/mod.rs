//! `--export`: the answer table for programs with no Rust in them.

use flip_game::{Board, Goal, IMPOSSIBLE, MIN_MOVES};

use crate::output::count;

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Raw,
    C,
    CCompact,
    CGame,
}

/// The library keeps these tables private, so they come straight from the build script.
const COMPACT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/compact.bin"));
const TOP_ROWS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/top_rows.bin"));
const REPAIRS: [u16; 16] = include!(concat!(env!("OUT_DIR"), "/repairs.rs"));

impl Export {
    pub fn bytes(self, goal: Goal) -> Vec<u8> {
        let answer = |bits| count(Board::from_bits(bits), goal).unwrap_or(IMPOSSIBLE);
        match self {
            Self::Raw => (0..=u16::MAX).map(answer).collect(),
            Self::C => header(include_str!("table.h.in"), &MIN_MOVES),
            Self::CCompact => header(include_str!("compact.h.in"), COMPACT),
            Self::CGame => header(include_str!("game.h.in"), TOP_ROWS),
        }
    }
}

/// Fills in a template. Git may have given it CRLF.
fn header(template: &str, table: &[u8]) -> Vec<u8> {
    template
        .replace("@FLASH@", include_str!("flash.h.in").trim_end())
        .replace("@REPAIRS@", &numbers(REPAIRS.map(u16::to_le_bytes).as_flattened()))
        .replace("@TABLE@", &numbers(table))
        .replace('\r', "")
        .into()
}

fn numbers(table: &[u8]) -> String {
    let line = |row: &[u8]| String::from_iter(row.iter().map(|byte| format!("{byte:4},")));
    Vec::from_iter(table.chunks(16).map(line)).join("\n")
}
