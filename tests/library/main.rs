//! The library, against the oracle.

mod board;
#[path = "../oracle/mod.rs"]
mod oracle;
mod solutions;
mod table;
