//! Runs the program once, within limits of time and output, and ends whatever it started.

mod orphans;
mod pipes;
#[allow(unsafe_code, reason = "no safe interface tells whether a signal is ignored")]
pub mod signals;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};

pub use orphans::Orphans;
use pipes::Pipes;
pub use pipes::{Errors, MAX_OUTPUT};

/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub read_input: bool,
    pub output: Vec<u8>,
    pub errors: Errors,
}

/// Fails with `Interrupted` as soon as a signal is caught or `unwanted` is true.
pub fn run(
    mut command: Command,
    input: &[u8],
    limit: Duration,
    unwanted: impl Fn() -> bool,
) -> io::Result<Run> {
    let mut pipes = Pipes::new(input)?;
    command.stdin(pipes.input()?).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let started = Instant::now();
    let mut group = Group(command.spawn()?);
    drop(command);
    pipes.listen_to(&mut group.0);

    // The pipes close just before the program ends, so the first waits after that are short.
    let mut pause = Duration::from_micros(10);
    let mut end = loop {
        if pipes.are_open() {
            pipes.exchange(TICK)?;
        } else {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
        match group.0.try_wait()? {
            _ if signals::is_caught() || unwanted() => {
                return Err(io::ErrorKind::Interrupted.into());
            }
            Some(status) => break End::Exited(status),
            None if pipes.output.len() > MAX_OUTPUT => break End::Flooded,
            None if started.elapsed() > limit => break End::TimedOut,
            None => {}
        }
    };
    let time = started.elapsed();
    drop(group);
    pipes.drain()?;
    if pipes.output.len() > MAX_OUTPUT {
        end = End::Flooded;
    }
    Ok(Run { end, time, read_input: pipes.was_read()?, output: pipes.output, errors: pipes.errors })
}

/// A child that leads a process group. Dropping it ends them all.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        let id = Pid::from_child(&self.0);
        let had_members = kill_process_group(id, Signal::KILL).is_ok();
        if self.0.kill().is_ok() {
            let _ = self.0.wait();
        }
        // Its children have become ours where `Orphans::adopt` works.
        while had_members && retry_on_intr(|| waitpgid(id, WaitOptions::empty())).is_ok() {}
        orphans::reap();
    }
}
