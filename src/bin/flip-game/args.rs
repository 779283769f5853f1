//! The command line.

use std::ffi::OsString;

use lexopt::prelude::*;

use crate::error::Error;

pub enum Command {
    Print(&'static str),
    Answer { operands: Vec<OsString>, parted: Option<bool> },
}

pub fn parse(mut parser: lexopt::Parser) -> Result<Command, Error> {
    let (mut operands, mut parted) = (Vec::new(), None);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Print(include_str!("help.txt"))),
            Short('V') | Long("version") => {
                return Ok(Command::Print(concat!("flip-game ", env!("CARGO_PKG_VERSION"), "\n")));
            }
            Long("format") => match parser.value()?.to_str() {
                Some("lines") => parted = Some(false),
                Some("zoj") => parted = Some(true),
                _ => return Err(Error::Usage("--format takes lines or zoj".into())),
            },
            Value(operand) => operands.push(operand),
            _ => return Err(argument.unexpected().into()),
        }
    }
    Ok(Command::Answer { operands, parted })
}
