//! Shows how far the check has come, and warns once if the rest will take long.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

use flip_game::Board;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::boards::Case;

const LONG: Duration = Duration::from_secs(30);
/// An estimate needs this many runs and this much time, since the first runs
/// are often slow.
const ENOUGH_RUNS: u32 = 4;
const ENOUGH_TIME: Duration = Duration::from_secs(2);

pub struct Progress {
    /// It draws on standard error, and only if that is a terminal.
    bar: ProgressBar,
    /// `None` when there is no more to say.
    pace: Mutex<Option<Pace>>,
}

/// The runs since their size last changed: a batch takes longer than one board.
#[derive(Default)]
struct Pace {
    size: usize,
    runs: u32,
    time: Duration,
    runs_left: u32,
}

impl Progress {
    pub fn new(cases: &[Case], may_warn: bool) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let bar = ProgressBar::new(cases.iter().map(|case| case.len() as u64).sum())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        let pace = Pace {
            runs_left: cases.len() as u32,
            ..Pace::default()
        };
        Self {
            bar,
            pace: Mutex::new(may_warn.then_some(pace)),
        }
    }

    /// Counts a run that has passed, while there were this many `jobs`.
    pub fn passed(&self, boards: &[Board], time: Duration, jobs: usize) {
        self.bar.inc(boards.len() as u64);
        let Ok(mut slot) = self.pace.lock() else {
            return;
        };
        let Some(pace) = slot.as_mut() else {
            return;
        };
        if let Some(rest) = pace.add(boards.len(), time, jobs as u32) {
            *slot = None;
            let advice = "--quick tries only the boards that catch the usual faults";
            let note = format!("flip-game-check: the rest will take about {rest}; {advice}");
            let _ = self.bar.suspend(|| writeln!(io::stderr(), "{note}"));
        }
    }
}

impl Pace {
    /// Counts a run of `size` boards. It words the time that is left, if that
    /// is known to be long.
    fn add(&mut self, size: usize, time: Duration, jobs: u32) -> Option<String> {
        if size > self.size {
            self.size = size;
            self.runs = 0;
            self.time = Duration::ZERO;
        }
        self.runs += 1;
        self.time += time;
        self.runs_left = self.runs_left.saturating_sub(1);

        let is_known = self.runs >= ENOUGH_RUNS && self.time >= ENOUGH_TIME * jobs;
        let time_per_run = self.time / self.runs;
        let rest = time_per_run * self.runs_left / jobs;
        (is_known && rest > LONG).then(|| in_words(rest))
    }
}

/// Rounds to the largest unit of which there are at least two.
fn in_words(time: Duration) -> String {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    let seconds = time.as_secs();
    if seconds < 2 * MINUTE {
        format!("{seconds} seconds")
    } else if seconds < 2 * HOUR {
        format!("{} minutes", (seconds + MINUTE / 2) / MINUTE)
    } else {
        format!("{} hours", (seconds + HOUR / 2) / HOUR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first warning on two jobs, and the number of its run, after one slow
    /// single board.
    fn warning(runs_left: u32, milliseconds: u64) -> Option<(u32, String)> {
        let mut pace = Pace {
            runs_left: runs_left + 1,
            ..Pace::default()
        };
        assert_eq!(pace.add(1, Duration::from_secs(99), 2), None);
        let time = Duration::from_millis(milliseconds);
        (1..=runs_left).find_map(|run| Some((run, pace.add(128, time, 2)?)))
    }

    #[test]
    fn it_warns_as_soon_as_a_long_wait_is_sure() {
        assert_eq!(warning(64, 1000), None);
        assert_eq!(warning(66, 1000), Some((4, "31 seconds".into())));
        assert_eq!(warning(3440, 100), Some((40, "3 minutes".into())));
        assert_eq!(warning(2004, 10_000), Some((4, "3 hours".into())));
    }
}
