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

/// Judges ignore standard error, so it has no limit, and only its two ends are kept.
#[derive(Default)]
pub struct Errors {
    pub start: Vec<u8>,
    pub has_a_gap: bool,
    pub end: Vec<u8>,
}

impl Errors {
    fn add(&mut self, bytes: &[u8]) {
        let (early, late) = bytes.split_at(bytes.len().min(KEPT_ERRORS - self.start.len()));
        self.start.extend(early);
        self.end.extend(late);
        self.has_a_gap |= self.end.len() > KEPT_ERRORS;
        self.end.drain(..self.end.len().saturating_sub(KEPT_ERRORS));
    }
}

pub struct Pipes {
    /// Standard output and standard error. Each is `None` once it has closed.
    sources: [Option<File>; 2],
    pub output: Vec<u8>,
    pub errors: Errors,
}

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        let ends = [
            child.stdout.take().map(OwnedFd::from),
            child.stderr.take().map(OwnedFd::from),
        ];
        let sources = ends.map(|end| end.map(File::from));
        Self {
            sources,
            output: Vec::new(),
            errors: Errors::default(),
        }
    }

    pub fn are_open(&self) -> bool {
        self.sources.iter().any(Option::is_some)
    }

    /// Reads once from each source that is ready within `wait`, and says whether any was.
    pub fn collect(&mut self, wait: Duration) -> io::Result<bool> {
        let sources = self.sources.iter().flatten();
        let mut polled: Vec<_> = sources
            .map(|file| PollFd::new(file, PollFlags::IN))
            .collect();
        match poll(
            &mut polled,
            Some(&Timespec::try_from(wait).map_err(io::Error::other)?),
        ) {
            Ok(0) | Err(Errno::INTR) => return Ok(false),
            other => other?,
        };
        let ready: Vec<bool> = polled
            .iter()
            .map(|file| !file.revents().is_empty())
            .collect();
        let open = self
            .sources
            .iter_mut()
            .enumerate()
            .filter(|(_, source)| source.is_some());
        let mut buffer = [0; READ_SIZE];
        for ((index, source), ready) in open.zip(ready) {
            let Some(file) = source.as_mut().filter(|_| ready) else {
                continue;
            };
            match file.read(&mut buffer)? {
                0 => *source = None,
                length if index == 0 => self.output.extend(&buffer[..length]),
                length => self.errors.add(&buffer[..length]),
            }
        }
        Ok(true)
    }

    /// Takes what is waiting. A process that left the group may write for ever, so it has a limit.
    pub fn drain(&mut self) -> io::Result<()> {
        for _ in 0..=MAX_OUTPUT / READ_SIZE {
            if !self.are_open() || !self.collect(Duration::ZERO)? {
                break;
            }
        }
        Ok(())
    }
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
