//! Runs cases side by side, with the same result as running them one by one.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, panic, thread};

use flip_game::Board;

use super::judge::{Failure, Judge};
use crate::boards::Case;

/// The number of a case, and its failure or why it could not run.
pub type Stop = (usize, io::Result<Box<Failure>>);

/// The earliest case that does not pass. A program may be saving a table for its later runs, so
/// the first case runs alone, and no run is cut short because another has failed.
pub fn race(
    judge: &Judge<'_>,
    jobs: usize,
    cases: &[Case],
    on_pass: impl Fn(&[Board], Duration) + Sync,
) -> Option<Stop> {
    let next = AtomicUsize::new(0);
    let run_next = || {
        let index = next.fetch_add(1, Relaxed);
        let Some(boards) = cases.get(index) else {
            return Break(None);
        };
        let stop = match judge.test(boards) {
            Ok(Ok(time)) => {
                on_pass(boards, time);
                return Continue(());
            }
            Ok(Err(failure)) => Ok(failure),
            Err(error) => Err(error),
        };
        next.store(cases.len(), Relaxed);
        Break(Some((index, stop)))
    };
    if let Break(stop) = run_next() {
        return stop;
    }
    let work = || std::iter::repeat_with(run_next).find_map(|flow| flow.break_value())?;
    thread::scope(|scope| {
        // If the system grants fewer threads, the work only takes longer.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..jobs).filter_map(spawn).collect();
        let own = work();
        let stops = helpers.into_iter().map(|helper| helper.join());
        let stops =
            stops.filter_map(|stop| stop.unwrap_or_else(|panic| panic::resume_unwind(panic)));
        stops.chain(own).min_by_key(|&(index, _)| index)
    })
}
