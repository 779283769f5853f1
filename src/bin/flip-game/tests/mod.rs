//! Tests that need the command's insides. The others are in the crate's
//! `tests`.

mod bits;
mod compare;
mod fast;
mod layouts;
mod parts;
mod reader;
mod records;
mod slips;
#[cfg(unix)]
mod threads;
