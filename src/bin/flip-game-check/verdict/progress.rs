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
        let pace = Pace { runs_left: cases.len() as u32, ..Pace::default() };
        Self { bar, pace: Mutex::new(may_warn.then_some(pace)) }
    }

    pub fn passed(&self, boards: &[Board], time: Duration, jobs: usize) {
        self.bar.inc(boards.len() as u64);
        let Ok(mut slot) = self.pace.lock() else { return };
        let Some(pace) = slot.as_mut() else { return };
        if boards.len() > pace.size {
            *pace = Pace { size: boards.len(), runs_left: pace.runs_left, ..Pace::default() };
        }
        pace.runs += 1;
        pace.time += time;
        pace.runs_left = pace.runs_left.saturating_sub(1);
        let rest = pace.time / pace.runs * pace.runs_left / jobs as u32;
        if rest > LONG && pace.runs >= ENOUGH_RUNS && pace.time >= ENOUGH_TIME * jobs as u32 {
            *slot = None;
            self.bar.suspend(|| warn(rest.as_secs()));
        }
    }
}

fn warn(seconds: u64) {
    let time = match seconds {
        ..120 => format!("{seconds} seconds"),
        120..7200 => format!("{} minutes", (seconds + 30) / 60),
        _ => format!("{} hours", (seconds + 1800) / 3600),
    };
    let advice = "--quick tries only the boards that catch the usual faults";
    let _ = writeln!(io::stderr(), "flip-game-check: the rest will take about {time}; {advice}");
}
