//! Runs cases side by side, with the same result as running them one by one.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, panic, thread};

use flip_game::Board;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::judge::{Failure, Judge, Verdict};

pub fn first_failure(judge: &Judge<'_>, mut cases: &[Vec<Board>]) -> io::Result<Option<Failure>> {
    let boards = |cases: &[Vec<Board>]| cases.iter().map(|case| case.len() as u64).sum();
    let total = boards(cases);
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(total)
        .with_style(style.map_err(io::Error::other)?)
        .with_finish(ProgressFinish::AndClear);

    while let Some((index, failure)) = race(judge, cases, &progress)? {
        if judge.options.jobs == 1 || !matches!(failure.verdict, Verdict::TimeOut(_)) {
            return Ok(Some(failure));
        }
        // The other jobs may have slowed it down, so it gets the machine to itself.
        if let Some(failure) = judge.test(&cases[index])? {
            return Ok(Some(failure));
        }
        cases = &cases[index + 1..];
        progress.set_position(total - boards(cases));
    }
    Ok(None)
}

/// The earliest case that fails. Those before it all finish, and those after it are abandoned.
fn race(
    judge: &Judge<'_>,
    cases: &[Vec<Board>],
    progress: &ProgressBar,
) -> io::Result<Option<(usize, Failure)>> {
    let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let overtaken = || earliest.load(Relaxed) < index;
        let case = cases.get(index).filter(|_| !overtaken())?;
        if let Some(outcome) = judge.test_unless(case, overtaken).transpose() {
            earliest.fetch_min(index, Relaxed);
            return Some((index, outcome));
        }
        progress.inc(case.len() as u64);
    };
    thread::scope(|scope| {
        // If the system grants fewer threads, the work only takes longer.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..judge.options.jobs).filter_map(spawn).collect();
        let own = work();
        let stops = helpers.into_iter().map(|helper| helper.join());
        let stops =
            stops.filter_map(|stop| stop.unwrap_or_else(|panic| panic::resume_unwind(panic)));
        let first = stops.chain(own).min_by_key(|&(index, _)| index);
        first.map(|(index, outcome)| Ok((index, outcome?))).transpose()
    })
}
