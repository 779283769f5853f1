//! Does what the command line asks.

use std::io::{IsTerminal, Write};

use crate::args::{self, Command};
use crate::error::Error;
use crate::export::Export;
use crate::output::Printer;
use crate::source::Source;
use crate::{list, platform};

pub fn status(arguments: lexopt::Parser) -> u8 {
    args::parse(arguments).and_then(run).map_or_else(Error::report, |()| 0)
}

fn run(command: Command) -> Result<(), Error> {
    let out = &mut *platform::stdout();
    match command {
        Command::Print(text) => out.write_all(text.as_bytes()).map_err(Error::Write)?,
        Command::Export(Export::Raw, _) if out.is_terminal() => {
            let cause = "--export raw is not text: send it to a file, as in > flip_game.bin";
            return Err(Error::Usage(cause.into()));
        }
        Command::Export(export, goal) => export.write(out, goal).map_err(Error::Write)?,
        Command::List { selection, goal, format } => {
            list::write(out, selection, goal, format).map_err(Error::Write)?;
        }
        Command::Answer { operands, pair, field, goal, style, parted } => {
            let mut printer = Printer::new(out, goal, style, parted);
            // If all memory were freed, musl would spend a system call on giving it back.
            for source in Source::from_operands(operands, pair).leak() {
                source.answer(pair, field.as_deref(), &mut printer)?;
            }
        }
    }
    out.flush().map_err(Error::Write)
}
