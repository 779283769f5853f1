//! A shorter way into the program on Unix.
//!
//! Rust's usual start-up sets up a stack-overflow message, which takes far longer than reading and
//! answering a board. It also hides a closed standard output by opening `/dev/null` in its place.

mod arena;

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;

#[global_allocator]
static ALLOCATOR: arena::Arena = arena::Arena::new();

// Linked in so that `libgcc_s` is not loaded. The build script looks for it.
#[cfg(static_unwinder)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

unsafe extern "C" {
    fn signal(signal: c_int, handler: usize) -> usize;
    safe fn _exit(status: c_int) -> !;
}

// SAFETY: `no_main` leaves this name free. The test harness has a `main` of its own.
#[cfg_attr(not(test), unsafe(no_mangle))]
#[cfg_attr(test, allow(dead_code))]
extern "C" fn main(count: c_int, words: *const *const c_char) -> c_int {
    const SIGPIPE: c_int = 13;
    const SIG_IGN: usize = 1;
    // SAFETY: ignoring a signal runs no code. As in any Rust program, a closed pipe then shows
    // as a write error.
    unsafe { signal(SIGPIPE, SIG_IGN) };
    // SAFETY: the C library passes `count` strings, which last as long as the program.
    let word = |index| OsStr::from_bytes(unsafe { CStr::from_ptr(*words.add(index)) }.to_bytes());
    let status = crate::run::status(lexopt::Parser::from_args((1..count as usize).map(word)));
    // Nothing is buffered, so the C library has nothing to clean up.
    _exit(status.into())
}
