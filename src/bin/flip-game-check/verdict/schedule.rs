//! Runs cases side by side, with the same result as running them one by one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, panic, thread};

use flip_game::Board;

use super::judge::{Failure, Judge};

/// The number of a case, and its failure or why it could not run.
pub type Stop = (usize, io::Result<Box<Failure>>);

/// The earliest case that does not pass. Those before it all finish, and those after it are
/// abandoned. `case` gives each by its number, until it gives `None`.
pub fn race<'a>(
    judge: &Judge<'_>,
    jobs: usize,
    case: impl Fn(usize) -> Option<&'a [Board]> + Sync,
    on_pass: impl Fn(&[Board], Duration) + Sync,
) -> Option<Stop> {
    let next = AtomicUsize::new(0);
    let earliest = AtomicUsize::new(usize::MAX);
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let overtaken = || earliest.load(Relaxed) < index;
        let boards = case(index).filter(|_| !overtaken())?;
        let stop = match judge.test_unless(boards, overtaken) {
            Ok(Ok(time)) => {
                on_pass(boards, time);
                continue;
            }
            Ok(Err(failure)) => Ok(failure),
            Err(error) => Err(error),
        };
        earliest.fetch_min(index, Relaxed);
        return Some((index, stop));
    };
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
