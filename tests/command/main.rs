//! The real command. Its tests are one program, which builds far sooner than
//! one for each file.

mod advice;
mod arguments;
mod changelog;
#[path = "../common/mod.rs"]
mod common;
mod corners;
mod docs;
mod doubts;
mod export;
mod grammar;
mod input;
mod large;
mod layers;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;
mod notations;
#[path = "../oracle/mod.rs"]
mod oracle;
mod output;
mod pinned;
mod readings;
mod records;
mod release;
#[cfg(target_os = "linux")]
mod terminal;
