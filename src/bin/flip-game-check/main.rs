//! The `flip-game-check` command: it finds the board that a solution gets
//! wrong.
//!
//! `process` runs the program, `verdict` decides what its runs mean, and
//! `report` words that.

#![deny(unsafe_code)]

/// Gathers this folder's modules under one condition.
#[cfg(unix)]
#[path = "."]
mod system {
    pub mod args;
    pub mod boards;
    pub mod data;
    pub mod format;
    pub mod process;
    pub mod report;
    pub mod run;
    pub mod verdict;
}

#[cfg(not(unix))]
mod system {
    compile_error!("flip-game-check needs Unix process groups: on Windows, build it under WSL");

    /// Without this, a second error would bury that one.
    pub mod run {
        pub fn status() -> u8 {
            2
        }
    }
}

use system::*;

fn main() -> std::process::ExitCode {
    run::status().into()
}
