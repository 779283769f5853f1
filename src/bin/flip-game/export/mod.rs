//! `--export`: the answer table for programs with no Rust in them.

use flip_game::{Board, Goal, IMPOSSIBLE};

use crate::output::count;

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Raw,
    C,
    CCompact,
    CGame,
}

/// The library keeps these tables private, so they come straight from the build
/// script.
const TOP_ROWS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/top_rows.bin"));
const REPAIRS: [u16; 16] = include!(concat!(env!("OUT_DIR"), "/repairs.rs"));
const DEALS_WHITE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/deals_white.bin"));
const DEALS_EITHER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/deals_either.bin"));

const BYTES_PER_LINE: usize = 16;

impl Export {
    /// The whole of the exported file.
    pub fn bytes(self, goal: Goal) -> Vec<u8> {
        match self {
            Self::Raw => full_table(goal),
            Self::C => header(include_str!("table.h.in"), &full_table(goal), goal),
            Self::CCompact => header(include_str!("compact.h.in"), compact_table(goal), goal),
            Self::CGame => header(include_str!("game.h.in"), TOP_ROWS, goal),
        }
    }
}

fn full_table(goal: Goal) -> Vec<u8> {
    (0..=u16::MAX)
        .map(|bits| count(Board::from_bits(bits), goal).unwrap_or(IMPOSSIBLE))
        .collect()
}

fn compact_table(goal: Goal) -> &'static [u8] {
    match goal {
        Goal::Either => include_bytes!(concat!(env!("OUT_DIR"), "/compact_either.bin")),
        Goal::White => include_bytes!(concat!(env!("OUT_DIR"), "/compact_white.bin")),
        Goal::Black => include_bytes!(concat!(env!("OUT_DIR"), "/compact_black.bin")),
    }
}

/// Fills in the `@NAMES@` of a template.
fn header(template: &str, table: &[u8], goal: Goal) -> Vec<u8> {
    let suffix = match goal {
        Goal::Either => String::new(),
        _ => format!("_to_{goal}"),
    };
    let repairs = REPAIRS.map(u16::to_le_bytes);
    template
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@GOAL@", &goal.to_string())
        .replace("@_to_goal@", &suffix)
        .replace("@_TO_GOAL@", &suffix.to_uppercase())
        .replace("@FLASH@", include_str!("flash.h.in").trim_end())
        .replace("@REPAIRS@", &numbers(repairs.as_flattened()))
        .replace("@DEALS_WHITE@", &numbers(DEALS_WHITE))
        .replace("@DEALS_EITHER@", &numbers(DEALS_EITHER))
        .replace("@TABLE@", &numbers(table))
        .replace('\r', "") // Git may have given the templates CRLF.
        .into()
}

/// The lines inside the braces of a C array.
fn numbers(table: &[u8]) -> String {
    let mut lines = Vec::new();
    for bytes in table.chunks(BYTES_PER_LINE) {
        let mut line = String::new();
        for byte in bytes {
            line += &format!("{byte:4},");
        }
        lines.push(line);
    }
    lines.join("\n")
}
