//! Answers a long run of like records on two threads, which read the file at different places.
//!
//! Copying out of the kernel is most of the work, so each thread does all steps for a chunk: it
//! reads, matches, renders, waits for its turn and writes. The first chunk that does not match
//! to its end is the last, and the general reader goes on from there and finds any fault.

use std::fs::File;
use std::io::{self, Seek};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;

use crate::input::Run;
use crate::output::{Lines, Out};
use crate::platform;

/// For less than this, starting a thread is not worth it.
pub const MANY_BYTES: u64 = 1 << 20;
const CHUNK_BYTES: usize = 1 << 18;
const LINE: usize = 64;

pub fn has_much_left(mut file: &File) -> bool {
    let Ok(position) = file.stream_position() else { return false };
    file.metadata().is_ok_and(|about| about.is_file() && about.len() > position + MANY_BYTES)
}

struct Work<'a> {
    file: &'a File,
    start: u64,
    run: &'a Run,
    lines: &'a Lines,
    next_chunk: AtomicUsize,
    turn: Mutex<Turn<'a>>,
    turn_is_over: Condvar,
}

struct Turn<'a> {
    out: Out<'a>,
    /// The chunk that writes next, or `None` once the run has ended.
    chunk: Option<u64>,
    /// The records answered so far.
    outcome: io::Result<u64>,
}

/// Answers the records of `run` from the offset `start`, and counts them. An error is from `out`.
pub fn answer(file: &File, start: u64, run: &Run, lines: &Lines, out: Out<'_>) -> io::Result<u64> {
    let work = Work {
        file,
        start,
        run,
        lines,
        next_chunk: AtomicUsize::new(0),
        turn: Mutex::new(Turn { out, chunk: Some(0), outcome: Ok(0) }),
        turn_is_over: Condvar::new(),
    };
    thread::scope(|scope| {
        if platform::has_two_cores() {
            // If it cannot start, this thread takes every chunk.
            let _ = thread::Builder::new().spawn_scoped(scope, || work.take_chunks());
        }
        work.take_chunks();
    });
    work.turn.into_inner().expect("no thread panics").outcome
}

impl<'a> Work<'a> {
    /// Waits until it is this chunk's turn, or the run has ended.
    fn wait_for(&self, chunk: u64) -> MutexGuard<'_, Turn<'a>> {
        let is_early = |turn: &mut Turn<'_>| turn.chunk.is_some_and(|next| next < chunk);
        let turn = self.turn.lock().expect("no thread panics");
        self.turn_is_over.wait_while(turn, is_early).expect("no thread panics")
    }

    fn take_chunks(&self) {
        let length = self.run.record_length();
        let records = self.lines.batch().min(CHUNK_BYTES / length) / LINE * LINE;
        // A record counts only once the next has matched too.
        let size = (records + 1) * length;
        // The kernel copies fastest between the same places in two cache lines.
        let mut room = vec![0; size + LINE];
        let skew = (self.start as usize).wrapping_sub(room.as_ptr().addr()) % LINE;
        let bytes = &mut room[skew..][..size];
        let mut boards = Vec::new();
        let mut buffer = Vec::new();
        loop {
            let chunk = self.next_chunk.fetch_add(1, Ordering::Relaxed) as u64;
            let before = chunk * records as u64;
            let offset = self.start + before * length as u64;
            // The general reader meets a read error again, and reports it.
            let filled = platform::read_at(self.file, bytes, offset).unwrap_or(0);
            boards.clear();
            self.run.read(&bytes[..filled], before, &mut boards);
            let text = self.lines.render(&boards, &mut buffer);

            let mut turn = self.wait_for(chunk);
            if turn.chunk.is_none() {
                return;
            }
            turn.outcome = turn.out.write_all(text).map(|()| before + boards.len() as u64);
            let goes_on = turn.outcome.is_ok() && boards.len() == records;
            turn.chunk = goes_on.then_some(chunk + 1);
            drop(turn);
            self.turn_is_over.notify_all();
            if !goes_on {
                return;
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;

    use flip_game::Goal;

    use super::*;
    use crate::input::{Found, Reader};
    use crate::output::Form;

    /// The general reader would hide it if this stopped early.
    #[test]
    fn it_answers_all_but_the_last_record_of_a_run() {
        let text = "bwwb/bbwb/bwwb/bwww\n".repeat(100_000);
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        assert!(!has_much_left(&file));
        file.rewind().unwrap();
        assert!(has_much_left(&file));

        let mut reader = Reader::for_file(None);
        reader.pauses_at_runs = true;
        reader.read(&mut &text.as_bytes()[..50_000], false, &mut Found::default()).unwrap();
        let run = reader.take_run().unwrap();
        let lines = Lines::new(Form::Count, Goal::Either, false);
        let mut out = Vec::new();
        // A record starts with the line end that parts it from the last.
        assert_eq!(answer(&file, 19, &run, &lines, &mut out).unwrap(), 99_998);
        assert!(out == "4\n".repeat(99_998).as_bytes());
    }
}
