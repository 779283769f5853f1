//! The command line.

use std::ffi::OsString;

use flip_game::Goal;
use lexopt::prelude::*;

use crate::error::Error;
use crate::export::Export;
use crate::input::alphabet::Alphabet;
use crate::output::{Form, Format, Spacing, Style};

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
    pub pieces: Option<Alphabet>,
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
            Short('h') | Long("help") => flags.text = Some(HELP),
            Short('V') | Long("version") => flags.text = Some(VERSION),
            Long("goal") => set(&mut flags.goal, "--goal", goal(&parser.value()?)?)?,
            Long("format") => choose(&mut flags.format, "--format", parser.value()?, &FORMATS)?,
            Long("export") => choose(&mut flags.export, "--export", parser.value()?, &EXPORTS)?,
            Long("list") => set(&mut flags.list, "--list", parser.value()?.string()?)?,
            Long("pieces") => set(&mut flags.pieces, "--pieces", pieces(&parser.value()?)?)?,
            Long("field") => set(&mut flags.field, "--field", parser.value()?.string()?)?,
            Long("moves") => flags.moves = true,
            Long("all-moves") => flags.all_moves = true,
            Long("explain") => flags.explain = true,
            Value(operand) => flags.operands.push(operand),
            _ => return Err(argument.unexpected().into()),
        }
        if flags.text.is_some() {
            return Ok(flags);
        }
    }
    flags.refuse_clashes()?;
    Ok(flags)
}

/// Something that the command line may ask for, as an error names it.
#[derive(Clone, Copy)]
struct Request {
    name: &'static str,
    is_given: bool,
}

impl Request {
    fn new(name: &'static str, is_given: bool) -> Self {
        Self { name, is_given }
    }

    fn excludes(self, others: &[Self]) -> Result<(), Error> {
        match others.iter().find(|other| other.is_given) {
            Some(other) if self.is_given => Err(Error::Usage(format!(
                "{} cannot be used with {}",
                self.name, other.name
            ))),
            _ => Ok(()),
        }
    }
}

impl Flags {
    /// No flag is ignored, so one that would have no effect is an error.
    fn refuse_clashes(&self) -> Result<(), Error> {
        let boards = Request::new("a board or file", !self.operands.is_empty());
        let format = Request::new("--format", self.format.is_some());
        let json = Request::new("--format json", self.format == Some(Format::Json));
        let list = Request::new("--list", self.list.is_some());
        let moves = Request::new("--moves", self.moves);
        let all_moves = Request::new("--all-moves", self.all_moves);
        let explain = Request::new("--explain", self.explain);
        let goal = Request::new("--goal", self.goal.is_some());
        let export = Request::new("--export", self.export.is_some());
        let game = Request::new("--export c-game", self.export == Some(Export::CGame));
        let pieces = Request::new("--pieces", self.pieces.is_some());
        let field = Request::new("--field", self.field.is_some());

        export.excludes(&[
            boards, format, list, moves, all_moves, explain, pieces, field,
        ])?;
        game.excludes(&[goal])?;
        list.excludes(&[boards, moves, all_moves, explain, pieces, field])?;
        explain.excludes(&[moves, all_moves, format])?;
        all_moves.excludes(&[moves, format])?;
        moves.excludes(&[json])
    }

    pub fn style(&self) -> Style {
        if self.format == Some(Format::Json) {
            Style::Line(Form::Json)
        } else if self.explain {
            Style::Explain
        } else if self.all_moves {
            Style::AllMoves
        } else if self.moves {
            Style::Line(Form::Moves)
        } else {
            Style::Line(Form::Count)
        }
    }

    pub fn spacing(&self) -> Spacing {
        match (self.format, self.style()) {
            (Some(Format::Zoj), _) | (None, Style::Explain | Style::AllMoves) => Spacing::Separated,
            (None, Style::Line(Form::Count)) => Spacing::AsTheJudge,
            _ => Spacing::Close,
        }
    }
}

fn goal(value: &OsString) -> Result<Goal, Error> {
    value.to_string_lossy().parse().map_err(|_| {
        let rule = "--goal takes either, white or black";
        Error::Usage(format!("{rule}, not {value:?}"))
    })
}

fn pieces(value: &OsString) -> Result<Alphabet, Error> {
    value.to_str().and_then(Alphabet::choose).ok_or_else(|| {
        let rule = "--pieces takes two different symbols, black first, as in XO";
        Error::Usage(format!("{rule}, not {value:?}"))
    })
}

/// Sets `slot` to the one of `choices` that `value` names.
fn choose<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    flag: &str,
    value: OsString,
    choices: &[(&str, T)],
) -> Result<(), Error> {
    if let Some(&(_, choice)) = choices.iter().find(|(name, _)| value == *name) {
        return set(slot, flag, choice);
    }
    let mut names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    let last = names.pop().unwrap_or_default();
    let others = names.join(", ");
    Err(Error::Usage(format!(
        "{flag} takes {others} or {last}, not {value:?}"
    )))
}

/// A flag may come twice, but only with the same value.
fn set<T: PartialEq>(slot: &mut Option<T>, flag: &str, value: T) -> Result<(), Error> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Error::Usage(format!(
            "{flag} is given twice, with different values"
        )));
    }
    *slot = Some(value);
    Ok(())
}
