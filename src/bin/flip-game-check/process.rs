//! Runs the program once, within limits of time and output, and ends whatever it started.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};
use wait_timeout::ChildExt;

/// More standard output than this is a flood.
pub const MAX_OUTPUT: usize = 64 * 1024;
/// Judges ignore standard error, so it has no limit, and only its end is kept.
const KEPT_ERRORS: usize = 1024;
/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);
const READ_SIZE: usize = 8 * 1024;

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// Fails with `Interrupted` as soon as `unwanted` is true. `input` must fit in a pipe.
pub fn run(
    command: &mut Command,
    input: &[u8],
    limit: Duration,
    unwanted: impl Fn() -> bool,
) -> io::Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let mut group = Group(command.spawn()?);
    let (child, started) = (&mut group.0, Instant::now());
    // The program may have left without reading, and is judged by its output all the same.
    let _ = child.stdin.take().map(|mut stdin| stdin.write_all(input));
    let mut pipes = [Pipe::new(child.stdout.take()), Pipe::new(child.stderr.take())];

    let mut end = loop {
        let status = if pipes.iter().any(|pipe| pipe.file.is_some()) {
            collect(&mut pipes, TICK)?;
            child.try_wait()?
        } else {
            child.wait_timeout(TICK)?
        };
        match status {
            _ if unwanted() => return Err(io::ErrorKind::Interrupted.into()),
            Some(status) => break End::Exited(status),
            None if pipes[0].bytes.len() > MAX_OUTPUT => break End::Flooded,
            None if started.elapsed() > limit => break End::TimedOut,
            None => {}
        }
    };
    drop(group);
    // A process that left the group may write for ever, so this does not wait for the end.
    for _ in 0..=MAX_OUTPUT / READ_SIZE {
        if !collect(&mut pipes, Duration::ZERO)? {
            break;
        }
    }
    let [output, errors] = pipes.map(|pipe| pipe.bytes);
    if output.len() > MAX_OUTPUT {
        end = End::Flooded;
    }
    Ok(Run { end, output, errors })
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
    }
}

struct Pipe {
    /// `None` once it has closed.
    file: Option<File>,
    bytes: Vec<u8>,
}

impl Pipe {
    fn new(pipe: Option<impl Into<OwnedFd>>) -> Self {
        Self { file: pipe.map(|pipe| pipe.into().into()), bytes: Vec::new() }
    }
}

/// Reads once from standard output and error if they are ready, and says whether either was.
fn collect(pipes: &mut [Pipe; 2], wait: Duration) -> io::Result<bool> {
    let files = pipes.iter().filter_map(|pipe| pipe.file.as_ref());
    let mut polled: Vec<_> = files.map(|file| PollFd::new(file, PollFlags::IN)).collect();
    if polled.is_empty() {
        return Ok(false);
    }
    match poll(&mut polled, Some(&Timespec::try_from(wait).map_err(io::Error::other)?)) {
        Ok(0) | Err(Errno::INTR) => return Ok(false),
        other => other?,
    };
    let ready: Vec<bool> = polled.iter().map(|file| !file.revents().is_empty()).collect();
    let mut buffer = [0; READ_SIZE];
    for (pipe, ready) in pipes.iter_mut().filter(|pipe| pipe.file.is_some()).zip(ready) {
        let Some(file) = pipe.file.as_mut().filter(|_| ready) else { continue };
        match file.read(&mut buffer)? {
            0 => pipe.file = None,
            length => pipe.bytes.extend_from_slice(&buffer[..length]),
        }
    }
    let errors = &mut pipes[1].bytes;
    errors.drain(..errors.len().saturating_sub(KEPT_ERRORS));
    Ok(true)
}
