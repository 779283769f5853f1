//! Tests that need the command's insides. The others are in the crate's `tests`.

mod compare;
mod fast;
mod layouts;
mod reader;
#[cfg(unix)]
mod threads;
