//! Catches the signals that ask us to stop. The programs run in groups of their
//! own, which the terminal's Ctrl-C does not reach, so they must be ended
//! first.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use libc::{SIG_DFL, SIG_IGN, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};

static CAUGHT: AtomicI32 = AtomicI32::new(0);

extern "C" fn note(signal: c_int) {
    CAUGHT.store(signal, Relaxed);
}

pub fn catch() {
    // SAFETY: the only handler stores to an atomic.
    unsafe {
        // If it were ignored, the system would discard the programs' exit
        // statuses.
        libc::signal(SIGCHLD, SIG_DFL);
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            // One that is ignored, as under `nohup`, stays so.
            if libc::signal(signal, SIG_IGN) != SIG_IGN {
                libc::signal(signal, note as *const () as libc::sighandler_t);
            }
        }
    }
}

pub fn is_caught() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// Ends by the signal itself, so that a shell's loop stops too.
pub fn die_if_caught() {
    if let signal @ 1.. = CAUGHT.load(Relaxed) {
        // SAFETY: the default action runs none of our code.
        unsafe {
            libc::signal(signal, SIG_DFL);
            libc::raise(signal);
        }
    }
}
