//! `--export`: the answer table for programs with no Rust in them.

use std::io::{self, BufWriter, Write};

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
    pub fn write(self, out: &mut dyn Write, goal: Goal) -> io::Result<()> {
        let answer = |bits| count(Board::from_bits(bits), goal).unwrap_or(IMPOSSIBLE);
        match self {
            Self::Raw => out.write_all(&Vec::from_iter((0..=u16::MAX).map(answer))),
            Self::C => header(out, include_str!("table.h.in"), &MIN_MOVES),
            Self::CCompact => header(out, include_str!("compact.h.in"), COMPACT),
            Self::CGame => header(out, include_str!("game.h.in"), TOP_ROWS),
        }
    }
}

/// Writes `template` with its lines such as `@TABLE@` filled in.
fn header(out: &mut dyn Write, template: &str, table: &[u8]) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for line in template.lines() {
        match line {
            "@TABLE@" => numbers(&mut out, table)?,
            "@REPAIRS@" => numbers(&mut out, REPAIRS.map(u16::to_le_bytes).as_flattened())?,
            "@FLASH@" => {
                include_str!("flash.h.in").lines().try_for_each(|line| writeln!(out, "{line}"))?;
            }
            _ => writeln!(out, "{line}")?,
        }
    }
    out.flush()
}

fn numbers(out: &mut impl Write, table: &[u8]) -> io::Result<()> {
    for row in table.chunks(16) {
        row.iter().try_for_each(|byte| write!(out, "{byte:4},"))?;
        writeln!(out)?;
    }
    Ok(())
}
