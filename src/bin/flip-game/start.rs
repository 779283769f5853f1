//! A shorter way into the program on Unix.
//!
//! Rust's usual start-up sets up a stack-overflow message, which takes far
//! longer than reading and answering a board. It also hides a closed standard
//! output by opening `/dev/null` in its place.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;

/// # Safety
///
/// `words` must point to `count` C strings that last as long as the program.
// SAFETY: `no_main` leaves this name free.
#[unsafe(no_mangle)]
unsafe extern "C" fn main(count: c_int, words: *const *const c_char) -> c_int {
    // SAFETY: ignoring a signal runs no code. As in any Rust program, a closed
    // pipe then shows as a write error.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    let arguments = (1..count as usize).map(|index| {
        // SAFETY: the caller promises it.
        let word = unsafe { CStr::from_ptr(*words.add(index)) };
        OsStr::from_bytes(word.to_bytes())
    });
    crate::run::status(lexopt::Parser::from_args(arguments)).into()
}
