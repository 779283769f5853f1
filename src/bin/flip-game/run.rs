//! Does what the command line asks.

use std::io::{IsTerminal, Write};

use crate::args::{self, Flags};
use crate::error::Error;
use crate::export::Export;
use crate::output::{Format, Out, Printer};
use crate::source::Source;
use crate::{list, platform};

/// Runs the command, and returns its exit status.
pub fn status(arguments: lexopt::Parser) -> u8 {
    match args::parse(arguments).and_then(run) {
        Ok(()) => 0,
        Err(error) => error.report(),
    }
}

fn run(flags: Flags) -> Result<(), Error> {
    let out = &mut *platform::stdout();
    let goal = flags.goal.unwrap_or_default();
    if let Some(text) = flags.text {
        out.write_all(text.as_bytes()).map_err(Error::Write)?;
    } else if let Some(export) = flags.export {
        if export == Export::Raw && out.is_terminal() {
            let cause = "--export raw is not text: send it to a file, as in > flip_game.bin";
            return Err(Error::Usage(cause.into()));
        }
        out.write_all(&export.bytes(goal)).map_err(Error::Write)?;
    } else if let Some(which) = &flags.list {
        let boards = list::boards(which, goal)?;
        let format = flags.format.unwrap_or(Format::Lines);
        list::write(out, &boards, goal, format).map_err(Error::Write)?;
    } else {
        answer(flags, out)?;
    }
    out.flush().map_err(Error::Write)
}

fn answer(flags: Flags, out: Out<'_>) -> Result<(), Error> {
    let goal = flags.goal.unwrap_or_default();
    let mut printer = Printer::new(out, goal, flags.style(), flags.spacing());
    let alphabet = flags.pieces.unwrap_or_default();
    // If all memory were freed, musl would spend a system call to give it back.
    let sources = Source::from_operands(flags.operands, alphabet).leak();
    for source in sources {
        source.answer(alphabet, flags.field.as_deref(), &mut printer)?;
    }
    Ok(())
}
