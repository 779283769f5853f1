//! Runs the program once, within limits of time and output, and ends whatever it started.

mod orphans;
mod pipes;
#[allow(
    unsafe_code,
    reason = "no safe interface tells whether a signal is ignored"
)]
pub mod signals;

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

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
    /// Mapping or rewinding leaves no trace on a disk that keeps no times of access.
    pub read_input: bool,
    pub output: Vec<u8>,
    pub errors: Errors,
}

/// Fails with `Interrupted` as soon as a signal is caught.
pub fn run(mut command: Command, input: &[u8], limit: Duration) -> io::Result<Run> {
    let mut file = read_only_file(input).map_err(|error| match error.raw_os_error() {
        Some(libc::EMFILE) => error,
        _ => io::Error::other(format!(
            "its input needs a temporary file (set TMPDIR): {error}"
        )),
    })?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
    command
        .stdin(file.try_clone()?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0);
    let started = Instant::now();
    let mut group = Group(command.spawn()?);
    let mut pipes = Pipes::of(&mut group.0);

    // The pipes close just before the program ends, so the first waits after that are short.
    let mut pause = Duration::from_micros(10);
    let mut end = loop {
        if pipes.are_open() {
            pipes.collect(TICK)?;
        } else {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
        match group.0.try_wait()? {
            _ if signals::is_caught() => return Err(io::ErrorKind::Interrupted.into()),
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
    let read_input = file.stream_position()? > 0 || file.metadata()?.accessed()? > UNIX_EPOCH;
    Ok(Run {
        end,
        time,
        read_input,
        output: pipes.output,
        errors: pipes.errors,
    })
}

/// Judges give a file, which a program may measure, map or rewind. Each run has its own.
fn read_only_file(input: &[u8]) -> io::Result<File> {
    // Unlike `NamedTempFile::new`, this keeps the system's number for an error.
    let mut named = tempfile::Builder::new().make(|path| File::create_new(path))?;
    named.write_all(input)?;
    File::open(named.path())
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
