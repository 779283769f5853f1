//! Does what the command line asks.

use std::io::{IsTerminal, Write};

use crate::args::{self, Flags};
use crate::error::Error;
use crate::export::Export;
use crate::output::{Format, Printer};
use crate::source::Source;
use crate::{list, platform};

pub fn status(arguments: lexopt::Parser) -> u8 {
    args::parse(arguments)
        .and_then(run)
        .map_or_else(Error::report, |()| 0)
}

fn run(flags: Flags) -> Result<(), Error> {
    let out = &mut *platform::stdout();
    let goal = flags.goal.unwrap_or_default();
    if let Some(text) = flags.text {
        out.write_all(text.as_bytes()).map_err(Error::Write)?;
    } else if flags.export == Some(Export::Raw) && out.is_terminal() {
        let cause = "--export raw is not text: send it to a file, as in > flip_game.bin";
        return Err(Error::Usage(cause.into()));
    } else if let Some(export) = flags.export {
        out.write_all(&export.bytes(goal)).map_err(Error::Write)?;
    } else if let Some(which) = &flags.list {
        let format = flags.format.unwrap_or(Format::Lines);
        list::write(out, &list::boards(which, goal)?, goal, format).map_err(Error::Write)?;
    } else {
        let (style, parted) = flags.style();
        let mut printer = Printer::new(out, goal, style, parted);
        // If all memory were freed, musl would spend a system call on giving it back.
        for source in Source::from_operands(flags.operands, flags.pair).leak() {
            source.answer(flags.pair, flags.field.as_deref(), &mut printer)?;
        }
    }
    out.flush().map_err(Error::Write)
}
