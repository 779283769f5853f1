//! The library, against the oracle.

mod board;
mod deal;
#[path = "../oracle/mod.rs"]
mod oracle;
#[cfg(all(feature = "serde", feature = "cli"))]
mod saving;
mod solutions;
mod stable;
mod table;
