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

/// The library keeps these tables private, so they come straight from the build script.
const TOP_ROWS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/top_rows.bin"));
const REPAIRS: [u16; 16] = include!(concat!(env!("OUT_DIR"), "/repairs.rs"));
const DEALS_WHITE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/deals_white.bin"));
const DEALS_EITHER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/deals_either.bin"));

impl Export {
    pub fn bytes(self, goal: Goal) -> Vec<u8> {
        let moves = |bits| count(Board::from_bits(bits), goal);
        let answers = (0..=u16::MAX).map(|bits| moves(bits).unwrap_or(IMPOSSIBLE));
        let compact = (0..=u16::MAX).filter_map(|it| Some((moves(it)? << 4) | (it as u8 & 15)));
        let (template, table) = match self {
            Self::Raw => return answers.collect(),
            Self::C => (include_str!("table.h.in"), answers.collect()),
            Self::CCompact => (include_str!("compact.h.in"), compact.collect()),
            Self::CGame => (include_str!("game.h.in"), TOP_ROWS.to_vec()),
        };
        let suffix = if goal == Goal::Either {
            String::new()
        } else {
            format!("_to_{goal}")
        };
        template
            .replace("@GOAL@", &goal.to_string())
            .replace("@_to_goal@", &suffix)
            .replace("@_TO_GOAL@", &suffix.to_uppercase())
            .replace("@FLASH@", include_str!("flash.h.in").trim_end())
            .replace(
                "@REPAIRS@",
                &numbers(REPAIRS.map(u16::to_le_bytes).as_flattened()),
            )
            .replace("@DEALS_WHITE@", &numbers(DEALS_WHITE))
            .replace("@DEALS_EITHER@", &numbers(DEALS_EITHER))
            .replace("@TABLE@", &numbers(&table))
            .replace('\r', "") // Git may have given the templates CRLF.
            .into()
    }
}

fn numbers(table: &[u8]) -> String {
    let line = |row: &[u8]| String::from_iter(row.iter().map(|byte| format!("{byte:4},")));
    Vec::from_iter(table.chunks(16).map(line)).join("\n")
}
