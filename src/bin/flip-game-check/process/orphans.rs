//! Catches processes that leave their group. Only Linux allows it: elsewhere this does nothing.

use std::fs;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait, waitpid};

pub struct Orphans {
    /// Children that came with the process, such as the shell's `tee` in `> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// Makes any descendant whose parent ends a child of ours.
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self {
            inherited: children().collect(),
        }
    }

    /// Ends the children gained since, and then theirs as they pass to us.
    pub fn kill(self) {
        let gained = || children().filter(|child| !self.inherited.contains(child));
        let end = |child| {
            kill_process(child, Signal::KILL)?;
            waitpid(Some(child), WaitOptions::empty())
        };
        while gained().filter(|&child| end(child).is_ok()).count() > 0 {}
    }
}

/// Clears away the calling thread's ended children. It must have no program running.
///
/// Orphans pass to the main thread, and other threads' programs are left to those threads.
pub fn reap() {
    /// Linux's `__WNOTHREAD`.
    const OWN_THREAD: WaitOptions = WaitOptions::from_bits_retain(0x2000_0000);
    while cfg!(target_os = "linux") && matches!(wait(WaitOptions::NOHANG | OWN_THREAD), Ok(Some(_)))
    {
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let parent_line = format!("\nPPid:\t{}\n", getpid().as_raw_nonzero());
    fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(move |entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let status = fs::read(entry.path().join("status")).ok()?;
            String::from_utf8_lossy(&status)
                .contains(&parent_line)
                .then_some(id)
        })
}
