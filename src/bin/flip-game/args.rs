//! The command line.

use std::ffi::OsString;

use flip_game::Goal;
use lexopt::prelude::*;

use crate::error::Error;
use crate::export::Export;
use crate::input::Pair;
use crate::output::{Form, Format, Style};

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("flip-game ", env!("CARGO_PKG_VERSION"), "\n");
const FORMATS: [(&str, Format); 3] = [
    ("lines", Format::Lines),
    ("zoj", Format::Zoj),
    ("json", Format::Json),
];
const EXPORTS: [(&str, Export); 4] = [
    ("raw", Export::Raw),
    ("c", Export::C),
    ("c-compact", Export::CCompact),
    ("c-game", Export::CGame),
];

#[derive(Default)]
pub struct Flags {
    /// The help or the version, which is then all that is wanted.
    pub text: Option<&'static str>,
    pub operands: Vec<OsString>,
    pub pair: Option<Pair>,
    pub field: Option<String>,
    pub goal: Option<Goal>,
    pub format: Option<Format>,
    pub list: Option<String>,
    pub export: Option<Export>,
    moves: bool,
    all_moves: bool,
    explain: bool,
}

pub fn parse(mut parser: lexopt::Parser) -> Result<Flags, Error> {
    let mut flags = Flags::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => {
                return Ok(Flags {
                    text: Some(HELP),
                    ..flags
                });
            }
            Short('V') | Long("version") => {
                return Ok(Flags {
                    text: Some(VERSION),
                    ..flags
                });
            }
            Long("goal") => set(&mut flags.goal, "--goal", goal(&parser.value()?)?)?,
            Long("format") => choose(&mut flags.format, "--format", parser.value()?, &FORMATS)?,
            Long("export") => choose(&mut flags.export, "--export", parser.value()?, &EXPORTS)?,
            Long("list") => set(&mut flags.list, "--list", parser.value()?.string()?)?,
            Long("pieces") => set(&mut flags.pair, "--pieces", pair(&parser.value()?)?)?,
            Long("field") => set(&mut flags.field, "--field", parser.value()?.string()?)?,
            Long("moves") => flags.moves = true,
            Long("all-moves") => flags.all_moves = true,
            Long("explain") => flags.explain = true,
            Value(operand) => flags.operands.push(operand),
            _ => return Err(argument.unexpected().into()),
        }
    }
    flags.refuse_clashes()?;
    Ok(flags)
}

impl Flags {
    fn refuse_clashes(&self) -> Result<(), Error> {
        let operands = (!self.operands.is_empty(), "a board or file");
        let format = (self.format.is_some(), "--format");
        let json = (self.format == Some(Format::Json), "--format json");
        let list = (self.list.is_some(), "--list");
        let moves = (self.moves, "--moves");
        let all_moves = (self.all_moves, "--all-moves");
        let explain = (self.explain, "--explain");
        let goal = (self.goal.is_some(), "--goal");
        let export = (self.export.is_some(), "--export");
        let pieces = (self.pair.is_some(), "--pieces");
        let field = (self.field.is_some(), "--field");
        let game = (self.export == Some(Export::CGame), "--export c-game");
        let clashes: [(_, &[_]); 6] = [
            (
                export,
                &[
                    operands, format, list, moves, all_moves, explain, pieces, field,
                ],
            ),
            (game, &[goal]),
            (list, &[operands, moves, all_moves, explain, pieces, field]),
            (explain, &[moves, all_moves, format]),
            (all_moves, &[moves, format]),
            (moves, &[json]),
        ];
        for ((given, flag), others) in clashes {
            if let Some((_, other)) = others.iter().find(|&&(also, _)| given && also) {
                return Err(Error::Usage(format!("{flag} cannot be used with {other}")));
            }
        }
        Ok(())
    }

    /// The style of the answers, and whether empty lines part them. `None` leaves it to each file.
    pub fn style(&self) -> (Style, Option<bool>) {
        let parted = self.format.map(|format| format == Format::Zoj);
        match self.format {
            Some(Format::Json) => (Style::Line(Form::Json), parted),
            _ if self.explain => (Style::Explain, Some(true)),
            _ if self.all_moves => (Style::AllMoves, Some(true)),
            _ if self.moves => (Style::Line(Form::Moves), parted.or(Some(false))),
            _ => (Style::Line(Form::Count), parted),
        }
    }
}

fn goal(value: &OsString) -> Result<Goal, Error> {
    let refuse = |_| {
        Error::Usage(format!(
            "--goal takes either, white or black, not {value:?}"
        ))
    };
    value.to_string_lossy().parse().map_err(refuse)
}

fn pair(value: &OsString) -> Result<Pair, Error> {
    value.to_str().and_then(Pair::choose).ok_or_else(|| {
        let rule = "--pieces takes two different symbols, black first, as in XO";
        Error::Usage(format!("{rule}, not {value:?}"))
    })
}

fn choose<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    flag: &str,
    value: OsString,
    choices: &[(&str, T)],
) -> Result<(), Error> {
    let Some(&(_, choice)) = choices.iter().find(|(name, _)| value == *name) else {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        let (others, last) = names.split_at(names.len() - 1);
        let cause = format!(
            "{flag} takes {} or {}, not {value:?}",
            others.join(", "),
            last[0]
        );
        return Err(Error::Usage(cause));
    };
    set(slot, flag, choice)
}

fn set<T: PartialEq>(slot: &mut Option<T>, flag: &str, value: T) -> Result<(), Error> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Error::Usage(format!(
            "{flag} is given twice, with different values"
        )));
    }
    *slot = Some(value);
    Ok(())
}
