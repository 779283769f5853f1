//! Feeds the program and collects what it writes, without ever blocking on it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::Duration;

use os_pipe::{PipeReader, PipeWriter};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, ioctl_fionread};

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

/// An end is `None` once it has closed.
pub struct Pipes<'a> {
    /// The program's end of its input, kept to see what it left there.
    reader: PipeReader,
    writer: Option<PipeWriter>,
    input: &'a [u8],
    sent: usize,
    /// Standard output and standard error.
    sources: [Option<File>; 2],
    pub output: Vec<u8>,
    pub errors: Errors,
}

impl<'a> Pipes<'a> {
    pub fn new(input: &'a [u8]) -> io::Result<Self> {
        let (reader, writer) = os_pipe::pipe()?;
        ioctl_fionbio(&writer, true)?;
        let mut pipes = Self {
            reader,
            writer: Some(writer),
            input,
            sent: 0,
            sources: [None, None],
            output: Vec::new(),
            errors: Errors::default(),
        };
        pipes.send()?;
        Ok(pipes)
    }

    pub fn input(&self) -> io::Result<PipeReader> {
        self.reader.try_clone()
    }

    pub fn listen_to(&mut self, child: &mut Child) {
        let ends = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        self.sources = ends.map(|end| end.map(File::from));
    }

    pub fn are_open(&self) -> bool {
        self.sources.iter().any(Option::is_some)
    }

    pub fn was_read(&self) -> io::Result<bool> {
        Ok(ioctl_fionread(&self.reader)? < self.sent as u64)
    }

    /// Writes as much of the input as the pipe takes.
    fn send(&mut self) -> io::Result<()> {
        let Some(writer) = &mut self.writer else { return Ok(()) };
        match writer.write(&self.input[self.sent..]) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            written => self.sent += written?,
        }
        if self.sent == self.input.len() {
            self.writer = None;
        }
        Ok(())
    }

    /// Writes, and reads once from each source that is ready within `wait`. Says whether any was.
    pub fn exchange(&mut self, wait: Duration) -> io::Result<bool> {
        self.send()?;
        let sources = self.sources.iter().flatten();
        let mut polled: Vec<_> = sources.map(|file| PollFd::new(file, PollFlags::IN)).collect();
        match poll(&mut polled, Some(&Timespec::try_from(wait).map_err(io::Error::other)?)) {
            Ok(0) | Err(Errno::INTR) => return Ok(false),
            other => other?,
        };
        let ready: Vec<bool> = polled.iter().map(|file| !file.revents().is_empty()).collect();
        let open = self.sources.iter_mut().enumerate().filter(|(_, source)| source.is_some());
        let mut buffer = [0; READ_SIZE];
        for ((index, source), ready) in open.zip(ready) {
            let Some(file) = source.as_mut().filter(|_| ready) else { continue };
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
            if !self.are_open() || !self.exchange(Duration::ZERO)? {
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
    fn input_may_be_larger_than_a_pipe() {
        let input = vec![b'b'; 1 << 20];
        let mut pipes = Pipes::new(&input).unwrap();
        // The pipe is full now, which is no error.
        pipes.send().unwrap();
        let mut command = Command::new("wc");
        let command = command.arg("-c").stdin(pipes.input().unwrap()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        pipes.listen_to(&mut child);
        while pipes.are_open() {
            pipes.exchange(Duration::from_millis(1)).unwrap();
        }
        assert!(child.wait().unwrap().success() && pipes.was_read().unwrap());
        assert_eq!(pipes.output.trim_ascii(), b"1048576");
    }

    #[test]
    fn what_a_program_leaves_behind_is_drained() {
        let mut pipes = Pipes::new(b"").unwrap();
        let mut command = Command::new("printf");
        let mut child = command.args(["%16000d", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        pipes.listen_to(&mut child);
        assert!(child.wait().unwrap().success());
        pipes.drain().unwrap();
        assert_eq!(pipes.output.len(), 16000);
    }
}
