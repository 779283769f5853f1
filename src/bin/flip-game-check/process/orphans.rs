//! Catches processes that leave their group, as a daemon does.
//!
//! To kill the program's process group would miss those. When a process ends,
//! its children usually pass to `init`. Linux lets us ask for them instead, and
//! then we can find them and end them. On other systems this does nothing.

use std::fs;
use std::path::Path;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait, waitpid};

pub struct Orphans {
    /// The children that we were started with, such as the shell's `tee` in
    /// `> >(tee log)`. They are not the program's, and must be left alone.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// From now on, any descendant whose parent ends becomes a child of ours.
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self {
            inherited: children(),
        }
    }

    /// Ends every child that we have gained. Their own children then pass to
    /// us, so it goes on until a round finds none that it can end.
    pub fn kill(self) {
        loop {
            let mut has_ended_one = false;
            for child in children() {
                if !self.inherited.contains(&child) {
                    has_ended_one |= end(child).is_ok();
                }
            }
            if !has_ended_one {
                return;
            }
        }
    }
}

/// Kills a child, and waits until it is gone.
fn end(child: Pid) -> rustix::io::Result<()> {
    kill_process(child, Signal::KILL)?;
    waitpid(Some(child), WaitOptions::empty())?;
    Ok(())
}

/// Clears away the orphans that have ended by themselves. Until then each holds
/// a process number, and thousands of runs could use those up.
///
/// It looks only at the calling thread's children, so it cannot take the exit
/// status of a program that another thread is running. The caller must have
/// none running itself. Orphans pass to the main thread, which calls this too.
pub fn reap() {
    /// Linux's `__WNOTHREAD`.
    const OWN_THREAD: WaitOptions = WaitOptions::from_bits_retain(0x2000_0000);
    if cfg!(target_os = "linux") {
        while let Ok(Some(_)) = wait(WaitOptions::NOHANG | OWN_THREAD) {}
    }
}

/// Our children. `/proc` has a folder for each process, named by its number.
fn children() -> Vec<Pid> {
    let Ok(entries) = fs::read_dir("/proc") else {
        return Vec::new();
    };
    entries
        .flatten()
        .filter_map(|entry| child_at(&entry.path()))
        .collect()
}

/// The process of this `folder` in `/proc`, if it is one, and is our child.
fn child_at(folder: &Path) -> Option<Pid> {
    let number = folder.file_name()?.to_str()?.parse().ok()?;
    // It has the name of the process in it, which need not be UTF-8.
    let status = fs::read(folder.join("status")).ok()?;
    let parent_line = format!("\nPPid:\t{}\n", getpid().as_raw_nonzero());
    if !String::from_utf8_lossy(&status).contains(&parent_line) {
        return None;
    }
    Pid::from_raw(number)
}
