//! A shorter way into the program on x86-64 GNU/Linux, the one platform where it is tested.
//!
//! Rust's usual start-up reads `/proc/self/maps` to set up a stack-overflow message, and loads
//! `libgcc_s`. Together they take far longer than reading and answering a board.

use std::ffi::c_int;

// The unwinder, linked in so that `libgcc_s` is not needed. A static build has it already.
#[cfg(not(target_feature = "crt-static"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

unsafe extern "C" {
    fn signal(signal: c_int, handler: usize) -> usize;
}

/// `std` gets the arguments from glibc without our help, so they are not taken here.
// SAFETY: `no_main` leaves this name free.
#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    const SIGPIPE: c_int = 13;
    const SIG_IGN: usize = 1;
    // SAFETY: ignoring a signal runs no code. As in any Rust program, a closed pipe then shows
    // as a write error.
    unsafe { signal(SIGPIPE, SIG_IGN) };
    crate::status().into()
}
