//! Collects what the program writes, without ever blocking on it.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

/// More standard output than this is a flood.
pub const MAX_OUTPUT: usize = 64 * 1024;
const READ_SIZE: usize = 8 * 1024;
const KEPT_ERRORS: usize = 4 * 1024;

/// Judges ignore standard error, so it has no limit, and only its two ends are
/// kept.
#[derive(Default)]
pub struct Errors {
    pub start: Vec<u8>,
    pub has_a_gap: bool,
    pub end: Vec<u8>,
}

impl Errors {
    fn add(&mut self, bytes: &[u8]) {
        let room_at_start = KEPT_ERRORS - self.start.len();
        let (early, late) = bytes.split_at(bytes.len().min(room_at_start));
        self.start.extend(early);
        self.end.extend(late);
        if self.end.len() > KEPT_ERRORS {
            self.end.drain(..self.end.len() - KEPT_ERRORS);
            self.has_a_gap = true;
        }
    }
}

pub struct Pipes {
    /// Each is `None` once it has closed.
    stdout: Option<File>,
    stderr: Option<File>,
    pub output: Vec<u8>,
    pub errors: Errors,
}

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        Self {
            stdout: child.stdout.take().map(OwnedFd::from).map(File::from),
            stderr: child.stderr.take().map(OwnedFd::from).map(File::from),
            output: Vec::new(),
            errors: Errors::default(),
        }
    }

    pub fn are_open(&self) -> bool {
        self.stdout.is_some() || self.stderr.is_some()
    }

    pub fn is_flooded(&self) -> bool {
        self.output.len() > MAX_OUTPUT
    }

    /// Reads once from each pipe that is ready within `wait`, and says whether
    /// any was.
    pub fn collect(&mut self, wait: Duration) -> io::Result<bool> {
        let [has_output, has_errors] = self.ready(wait)?;
        let mut buffer = [0; READ_SIZE];
        if has_output {
            self.output
                .extend(read_once(&mut self.stdout, &mut buffer)?);
        }
        if has_errors {
            self.errors.add(read_once(&mut self.stderr, &mut buffer)?);
        }
        Ok(has_output || has_errors)
    }

    /// Whether standard output and standard error can be read without blocking.
    fn ready(&self, wait: Duration) -> io::Result<[bool; 2]> {
        let open = self.stdout.iter().chain(&self.stderr);
        let mut polled: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        let wait = Timespec::try_from(wait).map_err(io::Error::other)?;
        match poll(&mut polled, Some(&wait)) {
            Ok(_) => {}
            Err(Errno::INTR) => return Ok([false, false]),
            Err(error) => return Err(error.into()),
        }
        // An open standard output is the first, and standard error the last.
        let has_output = self.stdout.is_some() && is_ready(polled.first());
        let has_errors = self.stderr.is_some() && is_ready(polled.last());
        Ok([has_output, has_errors])
    }

    /// Takes what is waiting. It has a limit, since a process that left the
    /// group may write for ever.
    pub fn drain(&mut self) -> io::Result<()> {
        for _ in 0..=MAX_OUTPUT / READ_SIZE {
            let had_more = self.are_open() && self.collect(Duration::ZERO)?;
            if !had_more {
                break;
            }
        }
        Ok(())
    }
}

fn is_ready(polled: Option<&PollFd<'_>>) -> bool {
    polled.is_some_and(|pipe| !pipe.revents().is_empty())
}

/// Reads from the pipe in `slot`, and closes it if it has ended.
fn read_once<'a>(slot: &mut Option<File>, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let length = match slot {
        Some(pipe) => pipe.read(buffer)?,
        None => 0,
    };
    if length == 0 {
        *slot = None;
    }
    Ok(&buffer[..length])
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn what_a_program_leaves_behind_is_drained() {
        let mut command = Command::new("printf");
        let mut child = command
            .args(["%16000d", "0"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut pipes = Pipes::of(&mut child);
        assert!(child.wait().unwrap().success());
        pipes.drain().unwrap();
        assert_eq!(pipes.output.len(), 16000);
    }
}
