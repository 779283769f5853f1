//! Answers a long run of like records on two threads, which read the file at different places.
//!
//! Copying out of the kernel is most of the work, so each thread reads, matches and renders a
//! chunk by itself. Whichever finishes the earliest chunk writes it, and those that wait behind it.
//! The first chunk that does not match to its end is the last, and the general reader goes on from
//! there and finds any fault.

use std::fs::File;
use std::io::{self, Seek};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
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

/// A thread sleeps only when this many chunks wait to be written.
const MOST_WAITING: usize = 3;

struct Work<'a> {
    file: &'a File,
    start: u64,
    run: &'a Run,
    lines: &'a Lines,
    /// In each chunk but the last.
    records: usize,
    next_chunk: AtomicUsize,
    queue: Mutex<Queue<'a>>,
    has_written: Condvar,
}

#[derive(Default)]
struct Chunk {
    number: usize,
    records: usize,
    /// Its text is `buffer[..length]`.
    buffer: Vec<u8>,
    length: usize,
}

struct Queue<'a> {
    out: Out<'a>,
    /// The chunk to write next, or `None` once the run has ended.
    due: Option<usize>,
    waiting: Vec<Chunk>,
    spare: Vec<Chunk>,
    /// The records answered so far.
    outcome: io::Result<u64>,
}

/// Answers the records of `run` from the offset `start`, and counts them. An error is from `out`.
pub fn answer(file: &File, start: u64, run: &Run, lines: &Lines, out: Out<'_>) -> io::Result<u64> {
    let queue = Queue { out, due: Some(0), waiting: Vec::new(), spare: Vec::new(), outcome: Ok(0) };
    let work = Work {
        file,
        start,
        run,
        lines,
        records: lines.batch().min(CHUNK_BYTES / run.record_length()) / LINE * LINE,
        next_chunk: AtomicUsize::new(0),
        queue: Mutex::new(queue),
        has_written: Condvar::new(),
    };
    thread::scope(|scope| {
        if platform::has_two_cores() {
            // If it cannot start, this thread takes every chunk.
            let _ = thread::Builder::new().spawn_scoped(scope, || work.take_chunks());
        }
        work.take_chunks();
    });
    work.queue.into_inner().expect("no thread panics").outcome
}

impl Work<'_> {
    fn take_chunks(&self) {
        let length = self.run.record_length();
        // A record counts only once the next has matched too.
        let size = (self.records + 1) * length;
        // The kernel copies fastest between the same places in two cache lines.
        let mut room = vec![0; size + LINE];
        let skew = (self.start as usize).wrapping_sub(room.as_ptr().addr()) % LINE;
        let bytes = &mut room[skew..][..size];
        let mut boards = Vec::new();
        let mut next = Some(Chunk::default());
        while let Some(mut chunk) = next {
            chunk.number = self.next_chunk.fetch_add(1, Ordering::Relaxed);
            let before = chunk.number as u64 * self.records as u64;
            let offset = self.start + before * length as u64;
            // The general reader meets a read error again, and reports it.
            let filled = platform::read_at(self.file, bytes, offset).unwrap_or(0);
            boards.clear();
            chunk.records = self.run.read(&bytes[..filled], before, &mut boards);
            chunk.length = self.lines.render(&boards, &mut chunk.buffer).len();
            next = self.hand_in(chunk);
        }
    }

    /// Writes what is due, and returns a chunk to fill unless the run has ended.
    fn hand_in(&self, chunk: Chunk) -> Option<Chunk> {
        let mut queue = self.queue.lock().expect("no thread panics");
        queue.waiting.push(chunk);
        while let Some(index) = queue.waiting.iter().position(|it| Some(it.number) == queue.due) {
            let chunk = queue.waiting.swap_remove(index);
            let records = chunk.number as u64 * self.records as u64 + chunk.records as u64;
            queue.outcome = queue.out.write_all(&chunk.buffer[..chunk.length]).map(|()| records);
            let goes_on = queue.outcome.is_ok() && chunk.records == self.records;
            queue.due = goes_on.then_some(chunk.number + 1);
            queue.spare.push(chunk);
            self.has_written.notify_all();
        }
        let is_full =
            |queue: &mut Queue<'_>| queue.due.is_some() && queue.waiting.len() >= MOST_WAITING;
        let mut queue = self.has_written.wait_while(queue, is_full).expect("no thread panics");
        queue.due.map(|_| queue.spare.pop().unwrap_or_default())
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
