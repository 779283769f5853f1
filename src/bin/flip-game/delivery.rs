//! Takes what the reader finds to the printer.

use std::fs::File;
use std::io::{Seek, SeekFrom};

use flip_game::Board;

use crate::error::say;
use crate::input::fault::{Fault, Place, Result};
use crate::input::job::Sink;
use crate::input::run::Run;
use crate::output::Printer;
use crate::parallel;

pub struct Delivery<'a, 'b> {
    /// The name of the input, for notes.
    pub name: &'a str,
    /// The input itself, for as long as it may be worth reading on two threads.
    pub file: Option<&'a File>,
    pub printer: &'a mut Printer<'b>,
}

impl Sink for Delivery<'_, '_> {
    fn answer(&mut self, boards: &[Board], counted: bool) -> Result<()> {
        self.printer.print(boards, counted).map_err(Fault::Write)
    }

    fn answer_run(&mut self, run: &Run, unread: usize, counted: bool) -> Result<u64> {
        // The file is put back below, if the threads were of use.
        let Some(mut file) = self.file.take() else {
            return Ok(0);
        };
        let Some(start) = start_of_a_large_rest(file, unread) else {
            return Ok(0);
        };
        let Some((writer, out)) = self.printer.fast_writer(counted) else {
            return Ok(0);
        };
        // UTF-16 gives no records here, since its bytes never fit the pattern
        // of its decoded text.
        let records = parallel::answer(file, start, run, writer, out).map_err(Fault::Write)?;
        let bytes = records * run.length() as u64;
        if bytes > unread as u64 {
            file.seek(SeekFrom::Start(start + bytes))?;
        }
        // After a short run, the next is likely to be short too.
        if bytes >= parallel::MANY_BYTES {
            self.file = Some(file);
        }
        Ok(records)
    }

    fn note(&mut self, at: Place, note: &str) {
        say(format_args!("{}:{at}: note: {note}", self.name));
    }
}

/// The offset in `file` of the first `unread` byte. There is none for a pipe,
/// or if too little is left to be worth a second thread.
fn start_of_a_large_rest(mut file: &File, unread: usize) -> Option<u64> {
    let position = file.stream_position().ok()?;
    let start = position.checked_sub(unread as u64)?;
    parallel::is_worthwhile(file, start).then_some(start)
}
