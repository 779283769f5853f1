//! Shows how far the check has come, and warns once if the rest will take long.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

use flip_game::Board;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::boards::Case;

const LONG: Duration = Duration::from_secs(30);
/// An estimate needs this many runs and this much time, since the first runs are often slow.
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

    pub fn passed(&self, boards: &[Board], time: Duration, jobs: usize) {
        self.bar.inc(boards.len() as u64);
        let Ok(mut pace) = self.pace.lock() else {
            return;
        };
        if let Some(rest) = pace
            .as_mut()
            .and_then(|pace| pace.add(boards.len(), time, jobs as u32))
        {
            *pace = None;
            let advice = "--quick tries only the boards that catch the usual faults";
            let note = format!("flip-game-check: the rest will take about {rest}; {advice}");
            let _ = self.bar.suspend(|| writeln!(io::stderr(), "{note}"));
        }
    }
}

impl Pace {
    /// Counts a run, and words the time left if that is known to be long.
    fn add(&mut self, size: usize, time: Duration, jobs: u32) -> Option<String> {
        if size > self.size {
            *self = Self {
                size,
                runs_left: self.runs_left,
                ..Self::default()
            };
        }
        self.runs += 1;
        self.time += time;
        self.runs_left = self.runs_left.saturating_sub(1);
        let rest = self.time / self.runs * self.runs_left / jobs;
        let is_known = self.runs >= ENOUGH_RUNS && self.time >= ENOUGH_TIME * jobs;
        (is_known && rest > LONG).then(|| match rest.as_secs() {
            seconds @ ..120 => format!("{seconds} seconds"),
            seconds @ 120..7200 => format!("{} minutes", (seconds + 30) / 60),
            seconds => format!("{} hours", (seconds + 1800) / 3600),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first warning on two jobs, and the number of its run, after one slow single board.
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
