//! Answers a long run of like records on two threads, which read the file at
//! different places.
//!
//! Copying out of the kernel is most of the work. So each thread reads, matches
//! and renders a chunk by itself, and writes it when its turn comes:
//!
//! ```text
//! thread A   chunk 0 ──> write 0 ──> chunk 2 ─────> write 2
//! thread B   chunk 1 ───────> write 1 ──> chunk 3 ─────> write 3
//! ```
//!
//! The first chunk that does not match to its end is the last. The text reader
//! goes on from there, and finds any fault.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread;

use crate::input::fast::kernel::fastest;
use crate::input::run::Run;
use crate::output::{FastWriter, Out};
use crate::platform;

/// For less than this, starting a thread is not worth it.
pub const MANY_BYTES: u64 = 1 << 20;
const CHUNK_BYTES: usize = 1 << 18;
/// More than the buffers of both threads, and the second one's stack.
const MEMORY_NEEDED: usize = 8 * CHUNK_BYTES;
const STACK_BYTES: usize = 1 << 17;
const CACHE_LINE: usize = 64;

/// Whether enough of a real file follows `start`, and there is memory to spare.
pub fn is_worthwhile(file: &File, start: u64) -> bool {
    let is_large = file
        .metadata()
        .is_ok_and(|about| about.is_file() && about.len() > start + MANY_BYTES);
    is_large && has_memory()
}

fn has_memory() -> bool {
    let mut trial = Vec::<u8>::new();
    // The optimiser would drop an allocation that is never used.
    std::hint::black_box(&mut trial)
        .try_reserve(MEMORY_NEEDED)
        .is_ok()
}

/// What both threads share.
struct Work<'a> {
    file: &'a File,
    start: u64,
    run: &'a Run,
    writer: &'a FastWriter,
    /// Only the last chunk has fewer.
    records_per_chunk: usize,
    next_chunk: AtomicUsize,
    turn: Mutex<Turn<'a>>,
    has_written: Condvar,
}

struct Turn<'a> {
    out: Out<'a>,
    /// The chunk to write next, or `None` once the run has ended.
    due: Option<usize>,
    /// The number of records that have been answered.
    outcome: io::Result<u64>,
}

/// Answers the records of `run` from the offset `start` on, and counts them.
/// An error is one of `out`.
pub fn answer(
    file: &File,
    start: u64,
    run: &Run,
    writer: &FastWriter,
    out: Out<'_>,
) -> io::Result<u64> {
    // With a multiple of this, every chunk starts at one place in a cache line.
    let most_records = writer.batch().min(CHUNK_BYTES / run.length());
    let records_per_chunk = most_records - most_records % CACHE_LINE;
    let work = Work {
        file,
        start,
        run,
        writer,
        records_per_chunk,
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
        let chunk_bytes = self.records_per_chunk * self.run.length();
        let mut room = vec![0; chunk_bytes + CACHE_LINE];
        // The kernel copies fastest between the same places in two cache lines.
        let skew = (self.start as usize).wrapping_sub(room.as_ptr().addr()) % CACHE_LINE;
        let bytes = &mut room[skew..][..chunk_bytes];
        let mut boards = Vec::new();
        let mut buffer = Vec::new();
        loop {
            let chunk = self.next_chunk.fetch_add(1, Ordering::Relaxed);
            let offset = self.start + chunk as u64 * chunk_bytes as u64;
            // The text reader meets a read error again, and reports it.
            let filled = platform::read_at(self.file, bytes, offset).unwrap_or(0);

            boards.clear();
            let before = self.records_before(chunk);
            let records = self
                .run
                .read(fastest, &bytes[..filled], before, &mut boards);
            let text = self.writer.render(&boards, &mut buffer);

            let was_written = self.write_in_turn(chunk, records, text);
            if !was_written {
                return;
            }
        }
    }

    fn records_before(&self, chunk: usize) -> u64 {
        chunk as u64 * self.records_per_chunk as u64
    }

    /// Waits for the turn of `chunk`, and writes the `text` of its `records`.
    /// It returns false, and writes nothing, if an earlier chunk was the last.
    fn write_in_turn(&self, chunk: usize, records: usize, text: &[u8]) -> bool {
        let mut turn = self.turn.lock().expect("no thread panics");
        while turn.due.is_some_and(|due| due != chunk) {
            turn = self.has_written.wait(turn).expect("no thread panics");
        }
        if turn.due.is_none() {
            return false;
        }
        let answered = self.records_before(chunk) + records as u64;
        turn.outcome = turn.out.write_all(text).map(|()| answered);
        let goes_on = turn.outcome.is_ok() && records == self.records_per_chunk;
        turn.due = goes_on.then_some(chunk + 1);
        self.has_written.notify_all();
        true
    }
}
