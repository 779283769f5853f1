//! Runs the program once, within limits of time and output, and ends whatever
//! it started.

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
/// The pipes close just before a program ends, so the first wait after that is
/// this short. Each later one is twice as long, up to a tick.
const FIRST_PAUSE: Duration = Duration::from_micros(10);

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    /// Whether it is known to have read its input. To map the file or to rewind
    /// it leaves no trace on a disk that keeps no times of access.
    pub read_input: bool,
    pub output: Vec<u8>,
    pub errors: Errors,
}

/// Fails with `Interrupted` as soon as a signal is caught.
pub fn run(mut command: Command, input: &[u8], limit: Duration) -> io::Result<Run> {
    let mut file = input_file(input)?;
    command
        .stdin(file.try_clone()?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0);
    let started = Instant::now();
    let mut group = Group(command.spawn()?);
    let mut pipes = Pipes::of(&mut group.0);
    let mut end = watch(&mut group.0, &mut pipes, started + limit)?;
    let time = started.elapsed();

    drop(group);
    pipes.drain()?;
    if pipes.is_flooded() {
        end = End::Flooded;
    }
    Ok(Run {
        end,
        time,
        read_input: was_read(&mut file)?,
        output: pipes.output,
        errors: pipes.errors,
    })
}

/// Collects the program's output until it ends, or passes a limit.
fn watch(program: &mut Child, pipes: &mut Pipes, deadline: Instant) -> io::Result<End> {
    let mut pause = FIRST_PAUSE;
    loop {
        if pipes.are_open() {
            pipes.collect(TICK)?;
        } else {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
        let status = program.try_wait()?;
        if signals::is_caught() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if let Some(status) = status {
            return Ok(End::Exited(status));
        }
        if pipes.is_flooded() {
            return Ok(End::Flooded);
        }
        if Instant::now() > deadline {
            return Ok(End::TimedOut);
        }
    }
}

/// Judges give a file, which a program may measure, map or rewind. Each run has
/// its own. Its time of access is set far back, so that a read will show.
fn input_file(input: &[u8]) -> io::Result<File> {
    let file = match read_only_file(input) {
        Ok(file) => file,
        // The report has its own advice for a lack of descriptors.
        Err(error) if error.raw_os_error() == Some(libc::EMFILE) => return Err(error),
        Err(error) => {
            let cause = format!("its input needs a temporary file (set TMPDIR): {error}");
            return Err(io::Error::other(cause));
        }
    };
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
    Ok(file)
}

/// The file's name is removed again at once.
fn read_only_file(input: &[u8]) -> io::Result<File> {
    // Unlike `NamedTempFile::new`, this keeps the system's number for an error.
    let mut named = tempfile::Builder::new().make(|path| File::create_new(path))?;
    named.write_all(input)?;
    File::open(named.path())
}

/// The program shares our position in the file.
fn was_read(file: &mut File) -> io::Result<bool> {
    Ok(file.stream_position()? > 0 || file.metadata()?.accessed()? > UNIX_EPOCH)
}

/// A child that leads a process group. Dropping it ends them all.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        let Self(leader) = self;
        let id = Pid::from_child(leader);
        let had_members = kill_process_group(id, Signal::KILL).is_ok();
        // The leader itself may have left its group.
        if leader.kill().is_ok() {
            let _ = leader.wait();
        }
        // Where `Orphans::adopt` works, the other members are our children now.
        // This waits for each, and fails once none is left.
        if had_members {
            while retry_on_intr(|| waitpgid(id, WaitOptions::empty())).is_ok() {}
        }
        orphans::reap();
    }
}
