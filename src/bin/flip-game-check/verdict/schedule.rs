//! Runs cases side by side, with the same result as running them one by one.
//!
//! Each thread takes the next case in order. When one does not pass, no more
//! are handed out, and the runs that have begun are left to finish. So every
//! earlier case has been tried, and the earliest that did not pass is the one
//! at which a single thread would have stopped.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, panic, thread};

use flip_game::Board;

use super::judge::{Failure, Judge};
use crate::boards::Case;

/// A case that did not pass.
pub struct Stop {
    /// Its place among the cases.
    pub index: usize,
    pub cause: Cause,
}

pub enum Cause {
    Failed(Box<Failure>),
    /// The program could not be started.
    CannotRun(io::Error),
}

/// Is told the boards and the time of each case that passes, from any thread.
pub type OnPass<'a> = &'a (dyn Fn(&[Board], Duration) + Sync);

/// Tries `cases` with up to `jobs` runs at a time. It returns the earliest that
/// does not pass, or `None` if all do.
///
/// A program may be saving a table for its later runs. So the first case runs
/// alone, and no run is cut short because another has failed.
pub fn first_stop(
    judge: &Judge<'_>,
    cases: &[Case],
    jobs: usize,
    on_pass: OnPass<'_>,
) -> Option<Stop> {
    if cases.is_empty() {
        return None;
    }
    let queue = Queue {
        judge,
        cases,
        on_pass,
        next: AtomicUsize::new(1),
    };
    queue.try_case(0).or_else(|| queue.work_on_threads(jobs))
}

/// What the threads share.
struct Queue<'a> {
    judge: &'a Judge<'a>,
    cases: &'a [Case],
    on_pass: OnPass<'a>,
    /// The first case that no thread has taken.
    next: AtomicUsize,
}

impl Queue<'_> {
    /// Works on this thread and on `jobs - 1` others, and keeps the earliest
    /// of their stops.
    fn work_on_threads(&self, jobs: usize) -> Option<Stop> {
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for _ in 1..jobs {
                // If the system grants fewer threads, the work only takes
                // longer.
                if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, || self.work()) {
                    helpers.push(helper);
                }
            }
            let mut stops = vec![self.work()];
            for helper in helpers {
                match helper.join() {
                    Ok(stop) => stops.push(stop),
                    Err(payload) => panic::resume_unwind(payload),
                }
            }
            stops.into_iter().flatten().min_by_key(|stop| stop.index)
        })
    }

    /// Takes cases until none is left, or one does not pass.
    fn work(&self) -> Option<Stop> {
        loop {
            let index = self.next.fetch_add(1, Ordering::Relaxed);
            if index >= self.cases.len() {
                return None;
            }
            if let Some(stop) = self.try_case(index) {
                // This leaves nothing for the other threads to take.
                self.next.store(self.cases.len(), Ordering::Relaxed);
                return Some(stop);
            }
        }
    }

    /// Runs the program on one case, and returns `None` if it passes.
    fn try_case(&self, index: usize) -> Option<Stop> {
        let boards = &self.cases[index];
        let cause = match self.judge.test(boards) {
            Ok(Ok(time)) => {
                (self.on_pass)(boards, time);
                return None;
            }
            Ok(Err(failure)) => Cause::Failed(failure),
            Err(error) => Cause::CannotRun(error),
        };
        Some(Stop { index, cause })
    }
}
