//! The command line.

use std::ffi::OsString;

use flip_game::{Goal, puzzles};
use lexopt::prelude::*;

use crate::error::Error;
use crate::export::Export;
use crate::input::Pair;
use crate::list::Selection;
use crate::output::{Format, Style};

pub enum Command {
    Print(&'static str),
    Answer {
        operands: Vec<OsString>,
        pair: Option<Pair>,
        goal: Goal,
        style: Style,
        parted: Option<bool>,
    },
    List {
        selection: Selection,
        goal: Goal,
        format: Format,
    },
    Export(Export),
}

const GOALS: [(&str, Goal); 3] =
    [("either", Goal::Either), ("white", Goal::White), ("black", Goal::Black)];
const FORMATS: [(&str, Format); 3] =
    [("lines", Format::Lines), ("zoj", Format::Zoj), ("json", Format::Json)];
const EXPORTS: [(&str, Export); 3] =
    [("raw", Export::Raw), ("c", Export::C), ("c-compact", Export::CCompact)];

#[derive(Default)]
struct Flags {
    operands: Vec<OsString>,
    pair: Option<Pair>,
    goal: Option<Goal>,
    format: Option<Format>,
    list: Option<OsString>,
    export: Option<Export>,
    moves: bool,
    explain: bool,
}

pub fn parse(mut parser: lexopt::Parser) -> Result<Command, Error> {
    let mut flags = Flags::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Print(include_str!("help.txt"))),
            Short('V') | Long("version") => {
                return Ok(Command::Print(concat!("flip-game ", env!("CARGO_PKG_VERSION"), "\n")));
            }
            Long("goal") => choose(&mut flags.goal, "--goal", parser.value()?, GOALS)?,
            Long("format") => choose(&mut flags.format, "--format", parser.value()?, FORMATS)?,
            Long("export") => choose(&mut flags.export, "--export", parser.value()?, EXPORTS)?,
            Long("list") => set(&mut flags.list, "--list", parser.value()?)?,
            Long("pieces") => set(&mut flags.pair, "--pieces", pair(&parser.value()?)?)?,
            Long("moves") => flags.moves = true,
            Long("explain") => flags.explain = true,
            Value(operand) => flags.operands.push(operand),
            _ => return Err(argument.unexpected().into()),
        }
    }
    flags.refuse_clashes()?;
    flags.into_command()
}

impl Flags {
    fn refuse_clashes(&self) -> Result<(), Error> {
        let operands = (!self.operands.is_empty(), "a board or file");
        let format = (self.format.is_some(), "--format");
        let json = (self.format == Some(Format::Json), "--format json");
        let list = (self.list.is_some(), "--list");
        let (moves, explain) = ((self.moves, "--moves"), (self.explain, "--explain"));
        let (goal, export) = ((self.goal.is_some(), "--goal"), (self.export.is_some(), "--export"));
        let pieces = (self.pair.is_some(), "--pieces");
        let clashes: [(_, &[_]); 4] = [
            (export, &[operands, goal, format, list, moves, explain, pieces]),
            (list, &[operands, moves, explain, pieces]),
            (explain, &[moves, format]),
            (moves, &[json]),
        ];
        for ((given, flag), others) in clashes {
            if let Some((_, other)) = others.iter().find(|&&(also, _)| given && also) {
                return Err(Error::Usage(format!("{flag} cannot be used with {other}")));
            }
        }
        Ok(())
    }

    fn into_command(self) -> Result<Command, Error> {
        if let Some(export) = self.export {
            return Ok(Command::Export(export));
        }
        let goal = self.goal.unwrap_or_default();
        if let Some(value) = self.list {
            let format = self.format.unwrap_or(Format::Lines);
            return Ok(Command::List { selection: selection(&value, goal)?, goal, format });
        }
        let parted = self.format.map(|format| format == Format::Zoj);
        let (style, parted) = match self.format {
            Some(Format::Json) => (Style::Json, parted),
            _ if self.explain => (Style::Explain, Some(true)),
            _ if self.moves => (Style::Moves, parted.or(Some(false))),
            _ => (Style::Count, parted),
        };
        Ok(Command::Answer { operands: self.operands, pair: self.pair, goal, style, parted })
    }
}

fn pair(value: &OsString) -> Result<Pair, Error> {
    value.to_str().and_then(Pair::choose).ok_or_else(|| {
        let rule = "--pieces takes two different symbols, black first, as in XO";
        Error::Usage(format!("{rule}, not {value:?}"))
    })
}

fn selection(value: &OsString, goal: Goal) -> Result<Selection, Error> {
    let exists = |moves: &u8| !puzzles(goal, *moves).is_empty();
    match &*value.to_string_lossy() {
        "solvable" => Ok(Selection::Solvable),
        "impossible" => Ok(Selection::Impossible),
        "all" => Ok(Selection::All),
        text => text.parse().ok().filter(exists).map(Selection::Moves).ok_or_else(|| {
            let most = (0..=u8::MAX).take_while(exists).last().unwrap_or_default();
            Error::Usage(format!(
                "--list takes 0 to {most} for this goal, solvable, impossible or all, not {text:?}"
            ))
        }),
    }
}

fn choose<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    flag: &str,
    value: OsString,
    choices: [(&str, T); 3],
) -> Result<(), Error> {
    let Some(&(_, choice)) = choices.iter().find(|(name, _)| value == *name) else {
        let [first, second, third] = choices.map(|(name, _)| name);
        let cause = format!("{flag} takes {first}, {second} or {third}, not {value:?}");
        return Err(Error::Usage(cause));
    };
    set(slot, flag, choice)
}

fn set<T: PartialEq>(slot: &mut Option<T>, flag: &str, value: T) -> Result<(), Error> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Error::Usage(format!("{flag} is given twice, with different values")));
    }
    *slot = Some(value);
    Ok(())
}
