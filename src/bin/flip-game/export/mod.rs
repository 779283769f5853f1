//! `--export`: the answer table for programs with no Rust in them.

use std::io::{self, BufWriter, Write};

use flip_game::MIN_MOVES;

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Raw,
    C,
    CCompact,
}

/// The library keeps this table private, so it comes straight from the build script.
const COMPACT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/compact.bin"));

impl Export {
    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Raw => out.write_all(&MIN_MOVES),
            Self::C => header(out, include_str!("table.h.in"), &MIN_MOVES),
            Self::CCompact => header(out, include_str!("compact.h.in"), COMPACT),
        }
    }
}

/// Writes `template` with the table in place of its line `@TABLE@`.
fn header(out: &mut dyn Write, template: &str, table: &[u8]) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    for line in template.lines() {
        if line != "@TABLE@" {
            writeln!(out, "{line}")?;
            continue;
        }
        for row in table.chunks(16) {
            row.iter().try_for_each(|byte| write!(out, "{byte:4},"))?;
            writeln!(out)?;
        }
    }
    out.flush()
}
