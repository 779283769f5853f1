//! Answers a long run of like records on two threads, which read the file at different places.
//!
//! Copying out of the kernel is most of the work, so each thread reads, matches and renders a
//! chunk by itself, and writes it when its turn comes. The first chunk that does not match to its
//! end is the last, and the text reader goes on from there and finds any fault.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread;

use crate::input::fast::kernel::fastest;
use crate::input::fast::repeat::Run;
use crate::output::{Lines, Out};
use crate::platform;

/// For less than this, starting a thread is not worth it.
pub const MANY_BYTES: u64 = 1 << 20;
const CHUNK_BYTES: usize = 1 << 18;
const LINE: usize = 64;
const STACK_BYTES: usize = 1 << 17;

/// Whether the file is large enough, and there is memory for the buffers of both threads.
pub fn is_worthwhile(file: &File, start: u64) -> bool {
    file.metadata()
        .is_ok_and(|about| about.is_file() && about.len() > start + MANY_BYTES)
        && std::hint::black_box(&mut Vec::<u8>::new())
            .try_reserve(8 * CHUNK_BYTES)
            .is_ok()
}

struct Work<'a> {
    file: &'a File,
    start: u64,
    run: &'a Run,
    lines: &'a Lines,
    /// In each chunk but the last.
    records: usize,
    next_chunk: AtomicUsize,
    turn: Mutex<Turn<'a>>,
    has_written: Condvar,
}

struct Turn<'a> {
    out: Out<'a>,
    /// The chunk to write next, or `None` once the run has ended.
    due: Option<usize>,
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
        records: lines.batch().min(CHUNK_BYTES / run.length()) / LINE * LINE,
        next_chunk: AtomicUsize::new(0),
        turn: Mutex::new(Turn {
            out,
            due: Some(0),
            outcome: Ok(0),
        }),
        has_written: Condvar::new(),
    };
    thread::scope(|scope| {
        if thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
            // If it cannot start, this thread takes every chunk.
            let second = thread::Builder::new().stack_size(STACK_BYTES);
            let _ = second.spawn_scoped(scope, || work.take_chunks());
        }
        work.take_chunks();
    });
    work.turn.into_inner().expect("no thread panics").outcome
}

impl Work<'_> {
    fn take_chunks(&self) {
        let length = self.run.length();
        let size = self.records * length;
        // The kernel copies fastest between the same places in two cache lines.
        let mut room = vec![0; size + LINE];
        let skew = (self.start as usize).wrapping_sub(room.as_ptr().addr()) % LINE;
        let bytes = &mut room[skew..][..size];
        let mut boards = Vec::new();
        let mut buffer = Vec::new();
        loop {
            let chunk = self.next_chunk.fetch_add(1, Ordering::Relaxed);
            let before = chunk as u64 * self.records as u64;
            let offset = self.start + before * length as u64;
            // The text reader meets a read error again, and reports it.
            let filled = platform::read_at(self.file, bytes, offset).unwrap_or(0);
            boards.clear();
            let records = self
                .run
                .read(fastest, &bytes[..filled], before, &mut boards);
            let text = self.lines.render(&boards, &mut buffer);

            let turn = self.turn.lock().expect("no thread panics");
            let is_early = |turn: &mut Turn<'_>| turn.due.is_some_and(|due| due != chunk);
            let mut turn = self
                .has_written
                .wait_while(turn, is_early)
                .expect("no thread panics");
            if turn.due.is_none() {
                return;
            }
            turn.outcome = turn.out.write_all(text).map(|()| before + records as u64);
            turn.due = (turn.outcome.is_ok() && records == self.records).then_some(chunk + 1);
            self.has_written.notify_all();
        }
    }
}
